import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import { LACKING, remove } from "./safari.js";
import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

export { eventually } from "./visitor.js";

export const DEVICES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true },
};

/** A server and a browser for the tests of one file. Each test fails if a page of it had a fault. */
export function openSite(...flags) {
  const server = new Server(["--no-rate-limit", ...flags]);
  let browser;
  let visitors = [];
  before(async () => {
    await server.start();
    browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    });
  });
  afterEach(async () => {
    const faults = visitors.flatMap((visitor) => visitor.faults);
    visitors = [];
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(faults, []);
  });
  after(async () => {
    await browser?.close();
    await server.remove();
  });

  async function openTab(context, path, hasTouch) {
    const visitor = new Visitor(await context.newPage(), server.url, hasTouch);
    visitors.push(visitor);
    await visitor.go(path);
    return visitor;
  }

  return {
    server,
    /** A new person, who shares nothing with the others. */
    async visit(path, device = "desktop") {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ ...DEVICES[device], permissions });
      await context.addInitScript(remove, LACKING);
      return openTab(context, path, device === "phone");
    },
    secondTab: ({ page, hasTouch }) => openTab(page.context(), page.url(), hasTouch),
  };
}
