// A change of mind, or a slip of the hand, loses no move and no work.

import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange, seatPlayers, sitDown, type } from "../support/games.js";
import { openSite } from "../support/site.js";

// The build under test is not optimised.
const site = openSite("--max-time", "30");
const oneLine = (pgn) => pgn.replace(/\s+/g, " ");
const act = ({ id, token }, command) => site.server.post(`games/${id}/actions`, { command }, token);

test("Esc takes back a premove of the mouse's, and puts down a piece", async () => {
  const [white, black] = await arrange(site, "");
  const bob = await sitDown(site, black);
  await bob.drag("e7", "e5");
  await bob.finds("e5", "premove");
  await bob.keys("Escape");
  await act(white, "e4");
  await bob.finds("e4", "white pawn");
  await bob.finds("e7", "^black pawn$");
  await bob.pick("d7");
  await bob.finds("d7", "selected");
  await bob.keys("Escape");
  await bob.pick("d5", "c7", "c5");
  await bob.sees(/^1\s+e4\s+c5$/, ".score-sheet");
});

test("a swipe from an empty square moves nothing", async () => {
  const [white] = await arrange(site, "");
  const ann = await sitDown(site, white, "phone");
  await ann.pick("e2");
  await ann.drag("e4", "e7");
  await ann.finds("e2", "white pawn, selected");
  await ann.pick("e3");
  await ann.sees(/^1\s+e3$/, ".score-sheet");
});

test("in a premove, a drag is of the piece that is dragged, and a click may aim at one's own", async () => {
  const [, black] = await arrange(site, "");
  const bob = await sitDown(site, black);
  await bob.pick("d8");
  await bob.drag("d7", "d5");
  await bob.finds("d5", "premove");
  await bob.finds("d8", "^black queen$");
  await bob.pick("d8", "e7");
  await bob.finds("e7", "premove");
});

test("a double click presses one button", async () => {
  const { white, black } = await seatPlayers(site, {}, "e4 e5");
  /** The second click comes after the buttons have changed. */
  async function clickTwice(name, changed) {
    const box = await white.page.getByRole("button", { name }).boundingBox();
    const { mouse } = white.page;
    await mouse.click(box.x + 0.8 * box.width, box.y + box.height / 2);
    await white.sees(changed);
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
  }
  await clickTwice("Offer a draw", "You have offered a draw");
  assert.equal(await white.page.locator("dialog").count(), 0);
  await black.press("Accept");
  await clickTwice("Rematch", "You have offered a rematch");
  await black.press("Accept");
  await white.sees("You play Black");
});

test("a move after a resignation is a variation, and the result stands", async () => {
  const [{ id }] = await arrange(site, "e4 e5 resign");
  const visitor = await site.visit(`/analysis?game=${id}`);
  await type(visitor, "Nf3");
  await visitor.sees("Nf3", ".variation");
  await visitor.page.reload();
  await type(visitor, "Nc3");
  await visitor.sees("Nc3", ".variation .variation");
  const saved = oneLine(await visitor.download("Save PGN"));
  assert.match(saved, /\[Result "0-1"\].* e5 .*\(1\.\.\. e5 2\. Nf3 \(2\. Nc3\)\) 0-1/);
});

test("each game of a PGN keeps its variations, over a change of game and a reload", async () => {
  const visitor = await site.visit("/analysis");
  await visitor.press("Open");
  await visitor.fill("PGN or FEN", "1. e4 e5 *\n\n1. d4 d5 *");
  await visitor.press("Open");
  await visitor.sees("e5", ".move-tree");
  await type(visitor, "c4");
  await visitor.sees("c4", ".variation");
  const choose = (index) =>
    visitor.page.getByLabel("Game", { exact: true }).selectOption({ index });
  await choose(1);
  await visitor.sees("d5", ".move-tree");
  await type(visitor, "f4");
  await visitor.sees("f4", ".variation");
  await visitor.page.reload();
  await visitor.sees("f4", ".variation");
  await choose(0);
  await visitor.sees("c4", ".variation");
});

test("Ctrl-Z undoes letters while a move is typed, and otherwise a move", async () => {
  const visitor = await site.visit("/analysis");
  await type(visitor, "e4");
  await visitor.finds("e4", "white pawn");
  await visitor.keys("e", "Control+z", "Control+z");
  await visitor.finds("e4", "white pawn");
  await type(visitor, "e5");
  await visitor.finds("e5", "black pawn");
  await visitor.keys("Control+z");
  await visitor.finds("e7", "black pawn");
});

test("pawns keep their colours through another army", async () => {
  const visitor = await site.visit("/exercise?piece=pawns&board=.p./.../P..");
  await visitor.press("Knights");
  await visitor.finds("b3", "white knight");
  await visitor.press("Pawns");
  await visitor.finds("b3", "black pawn");
  await visitor.finds("a1", "white pawn");
});

test("a click on the fewest leaves one's own pieces alone", async () => {
  const visitor = await site.visit("/tours/domination?piece=king&size=3&squares=a1&show=fewest");
  await visitor.finds("b2", "white king");
  await visitor.pick("c3");
  await visitor.sees("To paint, show your pieces");
  await visitor.press("Your pieces");
  await visitor.sees("1 piece so far");
  await visitor.finds("a1", "white king");
});

test("the address catches up when the browser has refused to change it", async () => {
  const visitor = await site.visit("/exercise?piece=rooks&board=../..");
  await visitor.page.evaluate(() => {
    history.pushState = () => {
      delete history.pushState;
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await visitor.pick("a1");
  await visitor.page.waitForURL(/board=\.\.\/R\./);
});
