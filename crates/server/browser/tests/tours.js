import assert from "node:assert/strict";
import { test } from "node:test";
import { DEVICES, openSite } from "../support/site.js";

// The build under test is not optimised.
const site = openSite("--max-time", "30");

const TOUR_OF_3X4 = "a1 c2 a3 b1 d2 b3 c1 d3 b2 d1 c3 a2".split(" ");

for (const device of Object.keys(DEVICES)) {
  test(`a tour is made by hand on a ${device}`, async () => {
    const visitor = await site.visit("/tours", device);
    await visitor.sees("0 of 36 squares");
    await visitor.pick("c2");
    await visitor.drag("c2", "d4");
    await visitor.pick("c2");
    await visitor.sees("The knight has been to c2 already");
    await visitor.pick("d5");
    await visitor.sees("The knight on d4 cannot go to d5");
    await visitor.pick("b3", "a1");
    await visitor.sees("Stuck on a1, with 32 squares left");
    await visitor.press("Undo");
    await visitor.finds("a5", "can be reached");
    await visitor.audit("tour");
    await visitor.fill("Rows", "3");
    await visitor.fill("Columns", "4");
    await visitor.sees("0 of 12 squares");
    await visitor.pick(...TOUR_OF_3X4);
    await visitor.sees("An open tour");
    assert.match(await visitor.download("Download the tour as SVG"), /<polyline.*>11<\/text>/s);
  });

  test(`a board is covered, and then by the fewest, on a ${device}`, async () => {
    const visitor = await site.visit("/tours", device);
    await visitor.press("Domination");
    await visitor.sees("64 squares left to cover");
    await visitor.pick("d4");
    await visitor.sees("36 squares left to cover");
    await visitor.audit("domination");
    await visitor.drag("a1", "h1");
    await visitor.sees("9 pieces cover the board");
    await visitor.sees("The fewest is 5");
    await visitor.press("The fewest");
    await visitor.sees("5 pieces cover the board");
    await visitor.audit("fewest");
    const picture = await visitor.download("Download the board as SVG");
    assert.equal(picture.match(/<use/g).length, 5);
    await visitor.press("king");
    await visitor.sees("64 squares left to cover");
    await visitor.press("Torus");
    await visitor.page.waitForURL(/torus/);
    await visitor.pick("a1");
    await visitor.finds("h8", "covered");
  });
}

test("the keyboard closes a tour, and covers a board", async () => {
  const visitor = await site.visit("/tours?piece=king&size=2");
  await visitor.pickByKeys("a1", "b2", "a2", "b1");
  await visitor.sees("A closed tour");
  await visitor.page.reload();
  await visitor.sees("A closed tour");
  await visitor.go("/tours/domination?piece=king&size=3");
  await visitor.pickByKeys("b2");
  await visitor.sees("Covered, and no fewer can do it");
  await visitor.page.goBack();
  await visitor.sees("9 squares left to cover");
});

test("a tour is watched from one's own first square, or ruled out", async () => {
  const visitor = await site.visit("/tours?size=5&path=c3,a2");
  await visitor.page.clock.install();
  await visitor.press("Watch a tour");
  await visitor.sees("No closed knight's tour from c3 on 5x5");
  await visitor.page.clock.runFor(15_000);
  await visitor.sees("25 of 25 squares");
  await visitor.finds("c3", "^1$");
  await visitor.page.goBack();
  await visitor.sees("2 of 25 squares");
  await visitor.go("/tours?size=4&watch=true");
  await visitor.sees("No open knight's tour on 4x4");
});

test("a fault is shown at its field, and a question too large as a command", async () => {
  const visitor = await site.visit("/tours/domination?size=24&show=fewest", "phone");
  await visitor.sees("guarini dominate min queen", ".command");
  await visitor.fill("Or any piece", "camle");
  await visitor.sees("camel", ".field:has([aria-invalid=true]) .problem");
  await visitor.audit("refused");
  for (const [path, words] of [
    ["/tours?path=a1,a2", "Step 2 of the link, a2, cannot be made"],
    ["/tours?size=99", "1 to 1,024 squares"],
    ["/tours/domination?squares=a1,constructor", "constructor is not on this board"],
  ]) {
    await visitor.go(path);
    await visitor.sees(words);
  }
});

test("a link whose board is refused leaves one that works", async () => {
  const visitor = await site.visit("/tours?size=40");
  await visitor.sees("1 to 1,024 squares");
  await visitor.pick("a1", "b3");
  await visitor.sees("2 of 36 squares");
});

for (const device of Object.keys(DEVICES)) {
  test(`hexagons, a box and a twist are played on a ${device}`, async () => {
    const visitor = await site.visit("/tours?piece=wazir&size=2", device);
    await visitor.page.getByLabel("Shape").selectOption("hexagon");
    await visitor.sees("0 of 7 squares");
    await visitor.pick("a3", "b3", "c2", "c1", "b1", "a2", "b2");
    await visitor.sees("A closed tour");
    await visitor.audit("hexagon");
    await visitor.go("/tours/domination?piece=rook&size=3x3x3");
    await visitor.pick("2b2");
    await visitor.sees("20 squares left to cover");
    await visitor.finds("3b2", "covered");
    await visitor.audit("box");
    await visitor.go("/tours/domination?piece=rook&size=5");
    await visitor.press("Möbius");
    await visitor.page.waitForURL(/mobius/);
    await visitor.pick("a1");
    await visitor.finds("c5", "covered");
    await visitor.audit("mobius");
  });
}
