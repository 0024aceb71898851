import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange, sitDown } from "../support/games.js";
import { eventually, openSite } from "../support/site.js";

// The build under test is not optimised.
const site = openSite("--max-time", "30");

const SCREENS = [
  { width: 320, height: 568 },
  { width: 375, height: 553 },
  { width: 568, height: 320 },
  { width: 844, height: 340 },
  { width: 1280, height: 800 },
];
const LONG_NAME = "Maximiliana Featherstonehaugh-Wellington";

/** Runs in the page. The controls and names that do not fit, and of `needed` what is not in sight. */
function misfits(needed) {
  const isCut = (element, [start, end, size]) => {
    const box = element.getBoundingClientRect();
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      const clips = getComputedStyle(outer).overflow !== "visible" || outer.matches(".card");
      const frame = outer.getBoundingClientRect();
      if (clips && (box[start] < frame[start] - 1 || box[end] > frame[end] + 1)) return true;
    }
    return box[start] < -1 || box[end] > size + 1;
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const narrow = all("main :is(.button, .name, .presence, .clock, .choice label, .tabs a)").filter(
    (element) =>
      element.clientWidth > 0 &&
      (element.scrollWidth > element.clientWidth + 1 ||
        isCut(element, ["left", "right", document.documentElement.clientWidth])),
  );
  const hidden = needed.filter(
    (selector) =>
      all(selector).length === 0 ||
      all(selector).some((element) => isCut(element, ["top", "bottom", innerHeight])),
  );
  return [...narrow.map((element) => element.outerHTML.slice(0, 200)), ...hidden];
}

/** @param {string} name @param {string[]} [needed] What must be seen without scrolling. */
async function fitsEveryScreen({ page }, name, needed = []) {
  const found = [];
  for (const screen of SCREENS) {
    const size = `${screen.width}x${screen.height}`;
    await page.setViewportSize(screen);
    await page.evaluate(() => scrollTo(0, 0));
    for (const colorScheme of process.env.SCREENSHOTS ? ["dark", "light"] : []) {
      const path = `${process.env.SCREENSHOTS}/${name}-${size}-${colorScheme}.png`;
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path });
    }
    found.push(...(await page.evaluate(misfits, needed)).map((misfit) => `${size}: ${misfit}`));
  }
  assert.deepEqual(found, [], name);
}

test("an offer, a result and both players are in sight on every screen", async () => {
  const [white, black] = await arrange(site, "e4 d5 exd5 Qxd5 offer", {
    clock: "90+30",
    name: LONG_NAME,
  });
  const act = (command) => site.server.post(`games/${white.id}/actions`, { command }, white.token);
  // With no page open, White would soon count as gone.
  await sitDown(site, white);
  const bob = await sitDown(site, black);
  const table = [".board", ".player"];
  await bob.sees("offers a draw");
  await fitsEveryScreen(bob, "offer", [...table, ".prompt .button"]);
  await act("resign");
  await bob.sees("Black wins");
  await fitsEveryScreen(bob, "result", [...table, ".status", ".actions > .primary"]);
  await act("rematch");
  await bob.sees("offers a rematch");
  await fitsEveryScreen(bob, "rematch", [...table, ".status", ".prompt .button"]);
  for (const path of ["/", "/play"]) {
    await bob.go(path);
    await bob.sees(LONG_NAME);
    await fitsEveryScreen(bob, `games-${path.slice(1)}`);
  }
});

test("an invitation can be sent and accepted on every screen", async () => {
  const seat = await site.server.post("games", { name: LONG_NAME });
  const [host, guest] = [await sitDown(site, seat), await site.visit(`/game/${seat.id}`)];
  await host.sees("Send this link");
  await fitsEveryScreen(host, "link", [".veil .button"]);
  await guest.sees("invites you");
  await fitsEveryScreen(guest, "invitation", [".veil .button"]);
});

test("no view cuts a button", async () => {
  const visitor = await site.visit("/icon.svg");
  const views =
    "analysis exercise?piece=any placements puzzle puzzle/draw tours tours/domination pgn";
  for (const view of views.split(" ")) {
    await visitor.go(`/${view}`);
    await visitor.sees(/\w/, "h1");
    await eventually(async () =>
      assert.equal(await visitor.page.locator("[aria-busy]").count(), 0),
    );
    await fitsEveryScreen(visitor, view.replace(/\W/g, "-"));
  }
});
