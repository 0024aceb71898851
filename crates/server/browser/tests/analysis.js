import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange, sitDown, type } from "../support/games.js";
import { DEVICES, openSite } from "../support/site.js";

const site = openSite();
const oneLine = (pgn) => pgn.replace(/\s+/g, " ");

for (const device of Object.keys(DEVICES)) {
  test(`variations are made, undone, redone, promoted and saved on a ${device}`, async () => {
    const visitor = await site.visit("/analysis", device);
    await visitor.drag("e2", "e4");
    await visitor.sees("e4", ".move-tree");
    await visitor.pick("e7", "e5");
    await visitor.sees("e5", ".move-tree");
    await visitor.press("Previous move");
    await visitor.pick("c7", "c5");
    await visitor.sees("c5", ".variation");
    await visitor.press("Undo");
    await visitor.finds("c7", "black pawn");
    await visitor.press("Redo");
    await visitor.finds("c5", "black pawn");
    await visitor.press("Promote the variation");
    await visitor.sees("e5", ".variation");
    await visitor.page.reload();
    await visitor.sees("e5", ".variation");
    assert.match(oneLine(await visitor.download("Save PGN")), /1\. e4 c5 \(1\.\.\. e5\) \*/);
  });

  test(`a pasted game keeps its names, comments and variations on a ${device}`, async () => {
    const visitor = await site.visit("/analysis", device);
    await visitor.press("Open");
    await visitor.fill("PGN or FEN", "1. e4 e5\n2. Ke3");
    await visitor.press("Open");
    await visitor.sees("Line 2, column 4", "dialog");
    const moves =
      "1. e4 {<i>Best</i> by test} e5 2. Nf3 (2. f4!? exf4 (2... d5)) Nc6 3. Bb5 a6 1-0";
    await visitor.fill("PGN or FEN", `[White "Ann"]\n[Black "Bob"]\n[Result "1-0"]\n\n${moves}`);
    await visitor.press("Open");
    await visitor.sees("<i>Best</i> by test", ".move-tree");
    await visitor.sees("Ann", "[aria-label=White]");
    await visitor.press("Last move");
    await visitor.finds("a6", "black pawn");
    await visitor.audit("analysis");
    assert.match(oneLine(await visitor.download("Save PGN")), /Ann.*by test.*f4.*d5.*a6 1-0/);
  });
}

test("the keyboard plays, steps and undoes", async () => {
  const visitor = await site.visit("/analysis");
  for (const move of ["d4", "d5", "c4"]) await type(visitor, move);
  await visitor.finds("c4", "white pawn");
  await visitor.keys("ArrowLeft");
  await visitor.finds("c2", "white pawn");
  await visitor.pickByKeys("g1", "f3");
  await visitor.sees("Nf3", ".variation");
  await visitor.keys("Control+z");
  await visitor.finds("g1", "white knight");
  await type(visitor, "Qh5");
  await visitor.sees("e2", ".move-box .problem");
});

test("what was dropped from a FEN is said", async () => {
  const visitor = await site.visit("/analysis?fen=4k3/8/8/8/8/8/4P3/4K3+w+K+-+0+1");
  await visitor.sees("Dropped the castling right K");
  await visitor.audit("warning");
});

test("a finished game opens at its last move, from the player's side", async () => {
  const [, black] = await arrange(site, "f3 e5 g4 Qh4");
  const visitor = await sitDown(site, black);
  await visitor.press("Analyse");
  await visitor.sees("0-1", ".move-tree");
  await visitor.finds("e1", "in check");
  assert.equal(await visitor.page.getByRole("gridcell").first().getAttribute("data-square"), "h1");
});
