import assert from "node:assert/strict";
import { test } from "node:test";
import { DEVICES, openSite } from "../support/site.js";

const site = openSite();

/** Guarini's solution: four rounds of four moves. */
const BEST = [
  ...["a3-c2", "c3-b1", "a1-b3", "c1-a2"],
  ...["c2-a1", "b1-a3", "b3-c1", "a2-c3"],
  ...["a1-b3", "a3-c2", "c1-a2", "c3-b1"],
  ...["b3-c1", "c2-a1", "a2-c3", "b1-a3"],
];

const inGraph = ({ page }, words) => page.locator(`.graph [data-stands="${words}"]`).waitFor();

for (const device of Object.keys(DEVICES)) {
  test(`the puzzle is solved on the board and on its graph, on a ${device}`, async () => {
    const visitor = await site.visit("/puzzle", device);
    await visitor.sees("The best takes 16");
    await visitor.pick("a3", "b2");
    await visitor.sees("The knight on a3 cannot go to b2");
    await visitor.drag("a3", "c2");
    await inGraph(visitor, "white knight on c2");
    for (const square of ["c2", "a3"])
      await visitor.page.locator(`[data-dot=${square}]`)[visitor.hasTouch ? "tap" : "click"]();
    await visitor.finds("a3", "white knight");
    await visitor.sees("2 moves");
    await visitor.press("Hint");
    await visitor.sees("The goal is 16 moves away");
    await visitor.audit("puzzle");
    await visitor.pick(...BEST.flatMap((move) => move.split("-")));
    await visitor.sees("Solved, with 2 moves more than the best");
    await visitor.press("Undo");
    await inGraph(visitor, "black knight on b1");
    await visitor.sees("17 moves");
    const picture = await visitor.download("Download the graph as SVG");
    assert.match(picture, /^<svg xmlns.*id="figure-black-knight"/s);
    assert.equal(picture.match(/<use/g).length, 4);
    assert.match(await visitor.download("Download the board as SVG"), /viewBox="0 0 300 300"/);
  });

  test(`a puzzle of one's own is drawn and played on a ${device}`, async () => {
    const visitor = await site.visit("/puzzle", device);
    await visitor.press("Draw your own");
    await visitor.sees("Brush");
    await visitor.pick("b3");
    await visitor.press("Solve it");
    await visitor.sees("as many white pieces as black. There are 3 white and 2 black", ".problem");
    await visitor.fill("Rows", "4");
    await visitor.press("Clear");
    await visitor.drag("a4", "c4");
    await visitor.press("Black");
    await visitor.drag("a1", "c1");
    await visitor.press("Hole");
    await visitor.pick("b2");
    await visitor.audit("editor");
    await visitor.press("Solve it");
    await visitor.sees(/The best takes \d+/);
    assert.match(visitor.page.url(), /puzzle\?board=WWW\/\.\.\.\/\.%23\.\/BBB$/);
    await visitor.page.goBack();
    await visitor.sees("Brush");
    await visitor.finds("b2", "hole");
  });
}

test("the keyboard follows the hints to a best solution", async () => {
  const visitor = await site.visit(`/puzzle?moves=${BEST.slice(0, 13)}`);
  for (const left of [3, 2, 1]) {
    await visitor.tabTo("[data-key=Hint]");
    await visitor.keys("Enter");
    await visitor.sees(`The goal is ${left} move`);
    const hint = await visitor.page.locator(".remarks").innerText();
    await visitor.pickByKeys(...hint.match(/[a-c]\d/g));
  }
  await visitor.sees("Solved, and no solution is shorter");
  await visitor.page.reload();
  await visitor.sees("Solved, and no solution is shorter");
});

test("the best is watched, paused and shared, and Back returns to one's own moves", async () => {
  const visitor = await site.visit("/puzzle?board=W../..B&piece=king&moves=a2-a1");
  await visitor.sees("The best takes 4");
  await visitor.press("Watch the best");
  await visitor.press("Pause");
  await visitor.press("Go on");
  await visitor.sees("No solution is shorter than this one");
  await inGraph(visitor, "white king on c1");
  const other = await site.visit(visitor.page.url());
  await other.sees("No solution is shorter than this one");
  await visitor.page.goBack();
  await visitor.finds("a1", "white king");
});

test("a goal of one's own can be impossible, and the page says why", async () => {
  const visitor = await site.visit("/puzzle/draw");
  const goal = (square) => visitor.page.locator(`[aria-label="The goal"] [data-square=${square}]`);
  await goal("a3").click();
  await visitor.press("Black");
  await goal("a1").click();
  await visitor.press("Solve it");
  await visitor.sees("This puzzle is impossible. The knights cannot pass each other");
  await visitor.audit("impossible");
});

test("a puzzle too hard to solve can still be tried, and has its command", async () => {
  const board = "BBBBBB/BBBBBB/BBB.BB/WW.WWW/WWWWWW/WWWWWW";
  const visitor = await site.visit(`/puzzle?board=${board}`, "phone");
  await visitor.pick("c2", "d4");
  await visitor.sees("1 move");
  await visitor.sees(`guarini exchange ${board}`, ".command");
  await visitor.audit("hard");
});

test("a bad link says what is wrong with it", async () => {
  const visitor = await site.visit("/puzzle");
  for (const [path, words] of [
    ["/puzzle?moves=a3-c2,a1-c2", "Move 2 of the link, a1-c2, cannot be made"],
    ["/puzzle?board=W.W/../B.B", "This link’s puzzle cannot be read"],
    ["/puzzle?piece=rook", "not a leaper"],
    ["/puzzle/draw?board=<b>", "The link’s board is not rows"],
  ]) {
    await visitor.go(path);
    await visitor.sees(words);
  }
});
