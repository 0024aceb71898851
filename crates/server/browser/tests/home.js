import assert from "node:assert/strict";
import { test } from "node:test";
import { DEVICES, openSite } from "../support/site.js";

const site = openSite();

for (const device of Object.keys(DEVICES)) {
  test(`the first screen is live, and leads to every view on a ${device}`, async () => {
    const visitor = await site.visit("/", device);
    await visitor.sees("20 safe squares");
    await visitor.audit("home");
    const saved = await visitor.download("Download the board as SVG");
    assert.equal(saved.match(/href="#figure-white-queen"/g).length, 2);
    await visitor.pick("c6", "g3");
    await visitor.sees("64 safe squares");
    const titles = await visitor.page.locator(".views b").allInnerTexts();
    assert.equal(titles.length, 6);
    for (const title of titles) {
      await visitor.page.locator(".views a", { hasText: title }).click();
      await visitor.sees(new RegExp(title.replace("’", ".")), "h1");
      await visitor.page.goBack();
    }
  });
}

test("the keyboard tries the example, and opens a view", async () => {
  const visitor = await site.visit("/");
  await visitor.pickByKeys("g3");
  await visitor.sees("38 safe squares");
  await visitor.tabTo('.views [href="/puzzle"]');
  await visitor.keys("Enter");
  await visitor.sees("The best takes 16");
});
