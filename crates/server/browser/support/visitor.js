import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";

const PATIENCE_MS = 30_000;

/** Tries `check` until it stops throwing. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

/** A person at a page. On a phone they use a finger, and otherwise the mouse. */
export class Visitor {
  /** Script errors, console errors and requests to other hosts. */
  faults = [];
  /** Whether the page's own address is meant to be wrong. */
  isLost = false;

  constructor(page, url, hasTouch) {
    Object.assign(this, { page, url, hasTouch });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => {
      // The browser itself logs each refusal of the API, and each try at a server that is down.
      const isNetwork = /^(Failed to load resource|WebSocket connection)/.test(message.text());
      const said = `${message.location().url} ${message.text()}`;
      const isApi = said.includes("/api/");
      // It asks for the icon again some time after the address changes, and guesses at one for
      // a document that is not the page.
      const isIcon = /\/icon\.svg .*ERR_CONNECTION_|\/favicon\.ico /.test(said);
      const isMistyped = this.isLost && /status of 404/.test(said);
      if (message.type() === "error" && !(isNetwork && (isApi || isIcon || isMistyped)))
        this.faults.push(said);
    });
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== url) this.faults.push(`loaded ${request.url()}`);
    });
  }

  go(path) {
    return this.page.goto(new URL(path, this.url).href);
  }

  /** Keeps a seat that the API gave, with nothing but its token. */
  holdSeat({ id, token }) {
    const keep = ([key, value]) => localStorage.setItem(key, value);
    return this.page.evaluate(keep, [`seat:${id}`, token]);
  }

  /** Clicks or taps the button, link or radio button with this name. */
  async press(name, within = this.page) {
    const [button, link, radio] = ["button", "link", "radio"].map((role) =>
      within.getByRole(role, { name, exact: true }),
    );
    await button.or(link).or(radio).last()[this.hasTouch ? "tap" : "click"]();
  }

  fill(label, text) {
    return this.page.getByLabel(label, { exact: true }).fill(text);
  }

  /** Waits until the visible text of the page, or of a part of it, has this string or pattern. */
  sees(expected, selector = "main") {
    return eventually(async () => {
      const text = (await this.page.locator(selector).allInnerTexts()).join("\n");
      const found = expected instanceof RegExp ? expected.test(text) : text.includes(expected);
      assert(found, `expected ${expected} in ${selector}:\n${text}`);
    });
  }

  cell(square) {
    return this.page.locator(`[data-square="${square}"]`).first();
  }

  /** Waits until a screen reader would say this of a square, after its name. */
  finds(square, expected) {
    return eventually(async () => {
      const label = await this.cell(square).getAttribute("aria-label");
      assert.match(label.slice(square.length + 2), new RegExp(expected));
    });
  }

  async #centre(square) {
    await this.cell(square).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.cell(square).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Clicks or taps each square in turn. */
  async pick(...squares) {
    for (const square of squares) {
      const { x, y } = await this.#centre(square);
      await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    }
  }

  async drag(from, to) {
    await this.#centre(to);
    const [start, end] = [await this.#centre(from), await this.#centre(to)];
    if (!this.hasTouch) {
      await this.page.mouse.move(start.x, start.y);
      await this.page.mouse.down();
      await this.page.mouse.move(end.x, end.y, { steps: 3 });
      return this.page.mouse.up();
    }
    const browser = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", start);
    await touch("touchMove", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
    await touch("touchMove", end);
    await touch("touchEnd");
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  hasFocusOn(selector) {
    return this.page.locator(selector).and(this.page.locator(":focus")).waitFor();
  }

  /** Presses Tab until the focus is on an element that matches. */
  async tabTo(selector) {
    for (let stops = 0; stops < 80; stops++) {
      if (await this.page.locator(selector).and(this.page.locator(":focus")).count()) return;
      await this.keys("Tab");
    }
    assert.fail(`Tab does not reach ${selector}`);
  }

  /** Walks to each square with Tab and the arrow keys, and presses Enter on it. */
  async pickByKeys(...squares) {
    await this.tabTo("[role=gridcell]");
    for (const square of squares) {
      const [down, right] = await this.cell(square).evaluate((cell) => {
        const index = (element) => [...element.parentNode.children].indexOf(element);
        const focused = document.activeElement;
        return [index(cell.parentNode) - index(focused.parentNode), index(cell) - index(focused)];
      });
      await this.keys(...Array(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"));
      await this.keys(...Array(Math.abs(right)).fill(right > 0 ? "ArrowRight" : "ArrowLeft"));
      await this.keys("Enter");
    }
  }

  /** The text of the file that a button saves. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await file.path(), "utf8");
  }

  /** The text that a button copies. `meanwhile` is called after the press. */
  async copy(name, meanwhile) {
    await this.page.bringToFront();
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.press(name);
    meanwhile?.();
    return eventually(async () => {
      const text = await this.page.evaluate(() => navigator.clipboard.readText());
      assert(text, "nothing was copied");
      return text;
    });
  }

  /** Runs axe-core, light and dark, and checks the width. SCREENSHOTS names a folder for pictures. */
  async audit(name) {
    const { page } = this;
    await eventually(async () => assert.equal(await page.locator("[aria-busy]").count(), 0));
    await page.evaluate(axe.source);
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await page.evaluate(() =>
        Promise.allSettled(document.getAnimations().map((a) => a.finished)),
      );
      if (process.env.SCREENSHOTS) {
        const file = `${name}-${this.hasTouch ? "phone" : "desktop"}-${colorScheme}.png`;
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${file}`, fullPage: true });
      }
      const only = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
      const { violations } = await page.evaluate((options) => window.axe.run(options), only);
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
      assert.deepEqual(found, [], `${name}, ${colorScheme}`);
    }
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert(width <= page.viewportSize().width, `${name} is ${width} pixels wide`);
  }
}
