import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { Features, transform } from "lightningcss";
import { LACKING, OLDEST_SAFARI } from "../support/safari.js";
import { Server } from "../support/server.js";
import { eventually } from "../support/visitor.js";
import { firefox, Programs, webkit } from "../support/webdriver.js";

const ENTER = "\ue007";
const server = new Server(["--max-time", "30"]);

before(() => server.start());
after(() => server.remove());

/** A person at a browser that is driven by WebDriver. */
class Guest {
  /** @param {import("../support/webdriver.js").Driver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /** @param {string} selector @param {(element: Element) => unknown} look It runs in the page. */
  read(selector, look) {
    return this.driver.evaluate(`(${look})(document.querySelector(${JSON.stringify(selector)}))`);
  }

  /** @param {RegExp} expected @param {string} selector */
  sees(expected, selector) {
    const text = (element) => element.textContent;
    return eventually(async () => assert.match(await this.read(selector, text), expected));
  }

  /** Presses the mouse on the first, and lets go on the last. @param {...string} selectors */
  async point(...selectors) {
    const centre = (element) => {
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    const moves = [];
    for (const selector of selectors)
      moves.push({ type: "pointerMove", ...(await eventually(() => this.read(selector, centre))) });
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [moves[0], down, ...moves.slice(1), up];
    await this.driver.perform([{ type: "pointer", id: "mouse", actions }]);
  }

  /** @param {string} text */
  type(text) {
    const actions = [...text].flatMap((value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value })),
    );
    return this.driver.perform([{ type: "key", id: "keyboard", actions }]);
  }
}

const square = (name) => `[data-square=${name}]`;

test("Firefox plays WebKit, and each asks a question", { timeout: 300_000 }, async (context) => {
  const programs = new Programs();
  context.after(() => programs.stop());
  const white = new Guest(await firefox(programs));
  const black = new Guest(await webkit(programs));
  const bothSee = async (expected, selector) => {
    for (const guest of [white, black]) await guest.sees(expected, selector);
  };

  await white.driver.go(`${server.url}/play`);
  await white.point("[value=none]");
  await white.point("[value=white]");
  await white.point("form .primary");
  await black.driver.go(await eventually(() => white.read(".veil input", (input) => input.value)));
  await black.point(".veil .primary");
  await bothSee(/White to move/, ".status");
  await black.sees(/You play Black/, "h1");
  await white.point(square("f2"), square("f3"));
  await bothSee(/f3/, ".score-sheet");
  await black.point(square("e7"), square("e5"));
  await bothSee(/e5/, ".score-sheet");
  await white.point(".move-box input");
  await white.type(`g4${ENTER}`);
  await bothSee(/g4/, ".score-sheet");
  await black.point(square("d8"));
  await black.point(square("h4"));
  await bothSee(/Black wins.*checkmate/, ".status");

  for (const guest of [white, black]) {
    await guest.driver.go(`${server.url}/placements?army=2+bishops&size=1`);
    await guest.point(".army-and-size .field + .field input");
    await guest.type(`3${ENTER}`);
    await guest.sees(/12,896 ways on 13×13/, ".tally");
    await guest.sees(/Closed form/, ".results");
  }
});

test("the style sheets have nothing that the oldest Safari needs rewritten", () => {
  const folder = new URL("../../web/styles/", import.meta.url);
  for (const filename of readdirSync(folder)) {
    const code = readFileSync(new URL(filename, folder));
    // The tool rewrites round these two even where they are not used, so they are looked for as text.
    const exclude = Features.LightDark | Features.MediaRangeSyntax;
    assert.doesNotMatch(code.toString(), /light-dark\(|\((width|height) [<>]/, filename);
    const [old, recent] = [OLDEST_SAFARI, 18].map((version) => {
      const targets = { safari: version << 16, ios_saf: version << 16 };
      return transform({ filename, code, targets, exclude }).code.toString();
    });
    assert.equal(old, recent, filename);
  }
});

test("Chromium is deprived of what the oldest Safari lacks, and of nothing that it has", () => {
  const names = LACKING.map((path) => path.join("."));
  for (const name of [
    "AbortSignal.any_static",
    "Navigator.userActivation",
    "Promise.withResolvers",
  ])
    assert(names.includes(name), name);
  for (const name of ["Array.toReversed", "HTMLDialogElement"]) assert(!names.includes(name), name);
});
