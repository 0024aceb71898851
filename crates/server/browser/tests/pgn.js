import assert from "node:assert/strict";
import { test } from "node:test";
import { DEVICES, openSite } from "../support/site.js";

// The build under test is not optimised.
const site = openSite("--max-time", "60");

const GAMES = `[White "Réti"]\n[Black "<b>Bob</b>"]\n\n1. Nf3 d5 2. c4 *\n\n[White "Ann"]\n\n1. e4 e5\n2. Nf3 Ke6 3. d4 *\n`;

function choose(visitor, buffer) {
  const file = { name: "club.pgn", mimeType: "text/plain", buffer };
  return visitor.page.locator("[type=file]").setInputFiles(file);
}

for (const device of Object.keys(DEVICES)) {
  test(`a dropped file shows its faults, and any game opens, on a ${device}`, async () => {
    const visitor = await site.visit("/pgn", device);
    await visitor.sees("3 games: 2 legal, 1 illegal");
    await visitor.audit("pgn");
    const dataTransfer = await visitor.page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "club.pgn"));
      return transfer;
    }, GAMES);
    await visitor.page.dispatchEvent(".drop", "drop", { dataTransfer });
    await visitor.sees("2 games: 1 legal, 1 illegal");
    await visitor.sees("Réti – <b>Bob</b>");
    await visitor.sees("Fault at line 9, column 8");
    await visitor.sees(/^Ke6$/, "mark");
    await visitor.press("Open game 2");
    await visitor.sees(/Nf3.*Ke6 3. d4$/s, ".move-tree");
    await visitor.sees("Illegal move 2... Ke6", ".talk");
    await visitor.page.goBack();
    await visitor.press("Open game 1");
    await visitor.sees("Réti", "[aria-label=White]");
  });
}

test("a file gives the same however it was saved", async () => {
  const windows = `\ufeff${GAMES.replaceAll("\n", "\r\n")}`;
  const saved = [
    Buffer.from(windows),
    Buffer.from(windows, "utf16le"),
    Buffer.from(GAMES.replaceAll("\n", "\r")),
  ];
  for (const buffer of saved) {
    const visitor = await site.visit("/pgn");
    await choose(visitor, buffer);
    await visitor.sees("Réti");
    await visitor.sees(/^Ke6$/, "mark");
  }
  const visitor = await site.visit("/pgn");
  await choose(visitor, Buffer.from(GAMES, "latin1"));
  await visitor.sees(/Line \d+ of .* is not utf-8/);
  await visitor.page.getByLabel("Encoding").selectOption("windows-1252");
  await visitor.sees("Réti");
});

test("a long file lists its faults first, and one past the limit is refused", async () => {
  const visitor = await site.visit("/pgn");
  await choose(visitor, Buffer.from(`${"1. e4 e5 *\n\n".repeat(120)}1. e5 *`));
  await visitor.sees("121 games: 120 legal, 1 illegal");
  assert.equal(await visitor.page.locator(".games li").count(), 1);
  await visitor.press("All games");
  await visitor.press("Show more");
  assert.equal(await visitor.page.locator(".games li").count(), 100);
  await choose(visitor, Buffer.alloc(5 << 20, " "));
  await visitor.sees("limit of 4 MiB");
  await visitor.page.reload();
  await visitor.sees("limit of 4 MiB");
});

test("typed games are checked, shared by the address and opened by the keyboard", async () => {
  const visitor = await site.visit("/pgn");
  await visitor.tabTo("textarea");
  await visitor.keys("Control+a");
  await visitor.page.keyboard.type("Dear all");
  await visitor.sees("no game", ".problem");
  await visitor.page.keyboard.type("\n\n1. d4 d5 *");
  await visitor.sees("Line 1, column 1: text outside the games is skipped");
  await visitor.sees("1 game: 1 legal");
  await visitor.page.reload();
  await visitor.sees("1 game: 1 legal");
  await visitor.tabTo('[aria-label="Open game 1"]');
  await visitor.keys("Enter");
  await visitor.sees("d5", ".move-tree");
});

test("a file just under the limit is read, however much JSON adds to it", async () => {
  const game = `1. e4 {${'"a"\r\n'.repeat(2000)}} *\r\n\r\n`;
  const games = Math.floor((4 << 20) / game.length);
  const visitor = await site.visit("/pgn");
  await choose(visitor, Buffer.from(game.repeat(games)));
  await visitor.sees(`${games} games: ${games} legal`);
});

test("a file outlasts a reload, and where there is no game the page says why", async () => {
  const visitor = await site.visit("/pgn");
  await choose(visitor, Buffer.from(GAMES));
  await visitor.sees("Réti");
  await visitor.page.reload();
  await visitor.sees("Réti");
  const other = await site.visit(visitor.page.url());
  await other.sees("A link cannot hold club.pgn");
  for (const [text, words] of [
    ["Dear all, the club meets on Friday.", "no game"],
    ["", "club.pgn is empty"],
  ]) {
    await choose(other, Buffer.from(text));
    await other.sees(words, ".card + .card");
    assert.doesNotMatch(await other.page.locator("main").innerText(), /0 games/);
  }
});
