// A slow, failing or busy server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite } from "../support/site.js";

// The build under test is not optimised.
const site = openSite("--max-time", "30");

/** Holds the replies back, until the function that it gives is called. */
async function holdBack({ page }, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.fallback()));
  return release;
}

/** A visitor whose first request of this kind is lost. */
async function visitFailing(path, pattern) {
  const visitor = await site.visit("/icon.svg");
  await visitor.page.route(pattern, (route) => route.abort(), { times: 1 });
  await visitor.go(path);
  await visitor.sees("The server cannot be reached");
  return visitor;
}

test("a Java test is of the board on show, however slow the reply", async () => {
  const visitor = await site.visit("/exercise?piece=rooks&board=.../.../...");
  await visitor.sees("9 safe squares");
  const release = await holdBack(visitor, /api\/exercise/);
  await visitor.pick("b2");
  const copied = await visitor.copy("Copy as a Java test", release);
  assert.match(copied, /assertEquals\(4,/);
});

test("a formula that is being replaced is not copied, and does not stay", async () => {
  const visitor = await site.visit("/placements?army=1+rook&size=3");
  const first = await visitor.copy("Copy for LaTeX");
  const release = await holdBack(visitor, /api\/formula/);
  const asked = visitor.page.waitForRequest(/api\/formula/);
  await visitor.fill("Army", "2 rooks");
  await asked;
  await visitor.page.getByRole("button", { name: "Copy for LaTeX" }).press("Enter");
  release();
  await visitor.sees("A163102");
  assert.notEqual(await visitor.copy("Copy for LaTeX"), first);
});

test("in every view, a request that fails can be tried again", async () => {
  for (const [path, pattern, words] of [
    ["/", /api\/exercise/, "20 safe squares"],
    ["/exercise", /api\/exercise/, "20 safe squares"],
    ["/placements?army=2+rooks", /api\/place/, "450 ways"],
    ["/placements?army=2+rooks", /api\/formula/, "Recurrence"],
    ["/puzzle", /api\/puzzle/, "The best takes 16"],
    ["/puzzle", /api\/exchange/, "The best takes 16"],
    ["/tours", /api\/graph/, "0 of 36 squares"],
    ["/tours?size=4&watch=true", /api\/tour/, "No open knight's tour"],
    ["/tours/domination?size=3&show=fewest", /api\/dominate/, "No fewer can do it"],
    ["/pgn", /api\/pgn/, "3 games"],
    ["/analysis", /api\/analysis/, "White to move"],
    ["/play", /api\/server/, "Create the game"],
  ]) {
    const visitor = await visitFailing(path, pattern);
    assert.doesNotMatch(await visitor.page.locator("main").innerText(), /Looking/);
    await visitor.press("Try again");
    await visitor.sees(words);
    await visitor.page.close();
  }
});

test("after a failure, the best can still be watched", async () => {
  const visitor = await visitFailing("/puzzle?board=W../..B&piece=king", /api\/exchange/);
  await visitor.audit("failed");
  await visitor.press("Watch the best");
  await visitor.sees("No solution is shorter than this one");
});

test("a busy server is asked again, with nothing to press", async () => {
  const visitor = await site.visit("/icon.svg");
  const statuses = [429, 503];
  const refuse = (route) => route.fulfill({ status: statuses.shift(), json: { error: "busy" } });
  await visitor.page.route(/api\/place/, refuse, { times: statuses.length });
  await visitor.go("/placements?army=2+rooks");
  await visitor.sees("450 ways");
  assert.deepEqual(statuses, []);
});
