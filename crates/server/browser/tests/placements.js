import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { DEVICES, eventually, openSite } from "../support/site.js";

// The build under test is not optimised.
const site = openSite("--max-time", "30");

for (const device of Object.keys(DEVICES)) {
  test(`an army has a count, a gallery, a table, a plot and a formula on a ${device}`, async () => {
    const visitor = await site.visit("/placements", device);
    await visitor.sees("1,024 ways on 6×6");
    await visitor.sees(/8×8\s+10,320/, ".terms");
    await visitor.sees("A047659");
    await visitor.audit("placements");
    assert((await visitor.page.locator(".equation math mfrac").count()) >= 2);
    assert.match(await visitor.download("Download the plot as SVG"), /^<svg.*<polyline/s);

    await visitor.press("n queens");
    await visitor.sees("4 ways on 6×6");
    await visitor.sees("fixed number of pieces", ".results");
    await visitor.press("Placement 4");
    const picture = await visitor.download("Download the placement as SVG");
    assert.match(picture, /aria-label="Placement 4/);
    assert.equal(picture.match(/<use/g).length, 6);
    await visitor.press("Torus");
    await visitor.sees("0 ways on 6×6");
    await visitor.fill("Size", "7");
    await visitor.sees("28 ways on 7×7");
    await visitor.press("More");
    await visitor.press("Placement 13");
    await visitor.audit("torus");
  });
}

test("the keyboard asks, and the address and Back hold the question", async () => {
  const visitor = await site.visit("/placements?army=2+bishops&size=13");
  await visitor.sees("12,896 ways on 13×13");
  await visitor.tabTo("[type=radio][value=bishop]");
  await visitor.keys("ArrowLeft");
  await visitor.sees("12,168 ways");
  assert.match(visitor.page.url(), /army=2\+rooks&size=13/);
  await visitor.page.goBack();
  await visitor.sees("12,896 ways");
});

test("a formula is copied for SymPy, LaTeX and the OEIS", async () => {
  const visitor = await site.visit("/placements?army=2+bishops&size=13");
  const program = `${await visitor.copy("Copy for SymPy")}print(a.subs("n", 13))`;
  assert.equal(execFileSync("python3", ["-c", program], { encoding: "utf8" }).trim(), "12896");
  assert.match(await visitor.copy("Copy for LaTeX"), /\\\[ a\(n\) = \\frac/);
  assert.match(await visitor.copy("Copy for the OEIS"), /^%S 0,0,4,26,92/);
});

test("a strip has its own sequence, and a range its own table", async () => {
  const visitor = await site.visit("/placements?army=any+kings&size=2x5");
  await visitor.sees(/2×5\s+43/, ".terms");
  await visitor.sees("Recurrence");
  await visitor.fill("Army", "1..3 rooks");
  await visitor.fill("Size", "3");
  await visitor.sees(/3×3\s+2\s+18/, ".terms");
  await visitor.audit("range");
});

test("a fault is shown at its field, and a question too large as a command", async () => {
  const visitor = await site.visit("/placements", "phone");
  const invalid = ".field:has([aria-invalid=true])";
  await visitor.fill("Army", "2 bishups");
  await visitor.sees(/Army.*bishop/s, invalid);
  await visitor.fill("Army", "n queens");
  await visitor.fill("Size", "<b>");
  await visitor.sees(/^Size/, invalid);
  await visitor.audit("mistake");
  await visitor.fill("Size", "24");
  await visitor.sees(/guarini place .*n queens.* --size.24/, ".question .command");
});

test("a question that is replaced is cancelled", async () => {
  const visitor = await site.visit("/placements?army=2+rooks");
  await visitor.sees("Recurrence");
  const asked = visitor.page.waitForRequest(/api\/place/);
  await visitor.page.route(/api\/place/, () => {}, { times: 1 });
  await visitor.fill("Size", "9");
  const request = await asked;
  await visitor.fill("Size", "3");
  await visitor.sees("18 ways on 3×3");
  await eventually(() => assert.match(request.failure().errorText, /ABORTED/));
});

test("a number is identified, and leads to its question", async () => {
  const visitor = await site.visit("/placements?army=2+rooks");
  await visitor.fill("A number", "25792");
  await visitor.keys("Enter");
  await visitor.sees("A035288", ".hits");
  await visitor.audit("identify");
  await visitor.press("1 white-bishop 1 black-bishop on 13×13");
  await visitor.sees("25,792 ways on 13×13");
  await visitor.go("/placements?army=2+rooks&number=1072");
  await visitor.sees("guarini tour --piece wazir --count --size 6", ".hits code");
});

test("a switch that a link sets to false is off", async () => {
  const visitor = await site.visit("/placements?army=n+queens&size=6&distinct=false");
  await visitor.sees("4 ways on 6×6");
  await visitor.go("/placements?army=n+queens&size=6&distinct");
  await visitor.sees("1 way on 6×6");
});

test("placements on hexagons and in a box have their gallery and sequence", async () => {
  const visitor = await site.visit("/placements?army=2n-1+rooks&size=4&shape=hexagon");
  await visitor.sees("28 ways on the hexagon board of side 4");
  await visitor.sees("244", ".terms");
  await visitor.page.getByRole("img", { name: "Placement 12" }).waitFor();
  await visitor.audit("hexagon-placements");
  await visitor.go("/placements?army=2+queens&size=3x3x3");
  await visitor.sees("on 3×3×3");
  await visitor.sees("4×4×4", ".terms");
  await visitor.page.getByRole("img", { name: "Placement 12" }).waitFor();
  await visitor.audit("box-placements");
});
