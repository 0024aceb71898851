import assert from "node:assert/strict";
import { test } from "node:test";
import { playOut, seatPlayers, sitDown, type } from "../support/games.js";
import { openSite } from "../support/site.js";

const site = openSite("--abandon-after", "3");

async function isInView({ page }, selector) {
  const bottom = await page
    .locator(selector)
    .evaluate((it) => it.getBoundingClientRect().bottom + scrollY);
  assert(bottom <= page.viewportSize().height, `${selector} ends at ${bottom}`);
}

test("a whole game by mouse and finger, with a watcher, a restart and a rematch", async () => {
  const ann = await site.visit("/play");
  await ann.press("10+5 Rapid");
  await ann.press("White");
  await ann.fill("Your name", "<b>Ann</b>");
  await ann.audit("lobby");
  await ann.press("Create the game");
  const link = await ann.copy("Copy the link");
  await ann.sees(/You play White$/, "h1");
  await ann.audit("link");

  const watcher = await site.visit(link);
  await watcher.sees("<b>Ann</b> invites you");
  const bob = await site.visit(link, "phone");
  await bob.fill("Your name", "Bob");
  await bob.audit("invitation");
  await bob.press("Accept and play");
  await bob.sees("You play Black", "h1");
  await watcher.sees("You are watching");
  await ann.sees(/Bob\s+here/);

  await ann.pick("e2");
  await ann.finds("e4", "can be reached");
  await ann.pick("e4");
  await bob.finds("e4", "white pawn, last move");
  await bob.sees("1. White: pawn", "#announcements");
  await bob.drag("d7", "d5");
  await ann.finds("d5", "black pawn");
  await ann.drag("e4", "d5");
  await watcher.sees("+1", "[aria-label=White] .material");
  await bob.finds("d5", "white pawn");

  await site.server.kill();
  await bob.sees("The connection is lost");
  await bob.pick("e8", "d7");
  await site.server.start();
  await ann.finds("d7", "black king");
  await ann.drag("d1", "g4");
  await bob.finds("d7", "in check");
  await bob.pick("e7");
  await bob.audit("game");
  await ann.audit("game");
  await bob.pick("e6");
  await ann.finds("e6", "black pawn");
  await playOut(ann, bob, "dxe6+ Ke7 Qh4+ Ke8 exf7+ Kd7 Qg4+ Kc6 Qc4+ Kb6 Qb5#");
  for (const visitor of [ann, bob, watcher]) await visitor.sees(/checkmate/i, ".status");
  await watcher.sees(/1\s+e4\s+d5\s+2\s+exd5\s+Kd7\s+3\s+Qg4\+/, ".score-sheet");
  await bob.audit("ended");
  assert.match(await watcher.download("PGN"), /Qb5#.*1-0/s);

  await bob.press("Rematch");
  await ann.press("Accept");
  await ann.sees("You play Black");
  await bob.sees("You play White");
  await watcher.press("Watch the rematch");
  await bob.pick("d2", "d4");
  await watcher.finds("d4", "white pawn");
});

test("a refused move says why, and the keyboard alone plays", async () => {
  const { white, black } = await seatPlayers(site, {});
  await type(white, "Ke2");
  await white.sees(/king|own/i, ".move-box .problem");
  await type(white, "quit");
  await white.sees(/^quit does nothing here; resign or/, ".move-box .problem");
  await white.pickByKeys("g1", "f3");
  await black.finds("f3", "white knight");
  await black.drag("a8", "a5");
  await black.sees("a7", ".move-box .problem");
  await black.finds("a8", "black rook");
  await isInView(black, ".move-box .problem");
  await black.audit("refused");
  await black.press("Abort");
  await white.sees(/aborted/i, ".status");
});

test("a premove is played when it is legal, and dropped when it is not", async () => {
  const { white, black } = await seatPlayers(site, {});
  await black.pick("e7", "e5");
  await black.finds("e5", "premove");
  await white.pick("e2", "e4");
  await white.finds("e5", "black pawn");
  await black.pick("e5", "d4");
  await black.finds("d4", "premove");
  await white.pick("g1", "f3");
  await black.finds("f3", "white knight");
  await black.finds("d4", "^empty$");
  await black.finds("e5", "^black pawn$");
});

test("a pawn is promoted to the piece that is chosen, and a king castles", async () => {
  const { white, black } = await seatPlayers(site, { fen: "8/1P6/k7/8/8/8/1p4PP/4K2R w K - 0 1" });
  await white.drag("e1", "h1");
  await black.finds("f1", "white rook");
  await black.pick("b2", "b1");
  await black.audit("promotion");
  await black.press("rook");
  await white.finds("b1", "black rook");
  await white.pickByKeys("b7", "b8");
  await white.keys("n");
  await black.finds("b8", "white knight");
});

test("in Chess960 a king castles onto its rook, and a held piece outlasts a move", async () => {
  const fen = "1rk4r/pppppppp/8/8/8/8/PPPPPPPP/R4K1R w HAhb - 0 1";
  const { white, black } = await seatPlayers(site, { fen });
  await white.pick("f1", "h1");
  await black.finds("g1", "white king");
  await white.finds("f1", "white rook");
  await white.cell("a2").hover();
  await white.page.mouse.down();
  await white.cell("a4").hover();
  await black.drag("c8", "b8");
  await white.finds("d8", "black rook");
  await white.page.mouse.up();
  await black.sees(/O-O\s+O-O-O\s+2\s+a4/, ".score-sheet");
});

test("looking back changes nothing, and a reload or a second tab keeps the seat", async () => {
  const { white, black } = await seatPlayers(site, {});
  await playOut(white, black, "e4 e5 Nf3 Nc6");
  await white.page.locator(".move", { hasText: "e4" }).click();
  await white.finds("e7", "black pawn");
  await type(white, "d4");
  await white.sees("d4 was not sent");
  await white.finds("d2", "white pawn");
  await white.press("Flip the board");
  assert.equal(await white.page.getByRole("gridcell").first().getAttribute("data-square"), "h1");

  const tab = await site.secondTab(white);
  await tab.sees("You play White");
  await tab.pick("f1", "b5");
  await white.finds("b5", "white bishop");
  await black.page.reload();
  await black.finds("b5", "white bishop");
  await black.pick("a7", "a6");
  await tab.finds("a6", "black pawn");
});

test("draws are offered, declined and accepted", async () => {
  const { white, black } = await seatPlayers(site, {});
  await playOut(white, black, "e4 e5");
  await white.press("Offer a draw");
  await isInView(black, ".prompt .primary");
  await black.audit("offer");
  await black.page.setViewportSize({ width: 844, height: 340 });
  for (const part of [".board", "[aria-label=Black]", ".prompt"]) await isInView(black, part);
  await black.press("Decline");
  await white.sees(/declines/);
  await black.press("Offer a draw");
  await white.press("Accept");
  await black.sees(/agree/, ".status");
});

test("a claim is offered only when it would be right", async () => {
  const { white, black } = await seatPlayers(site, {});
  await playOut(white, black, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6");
  assert.equal(await white.page.getByRole("button", { name: /Claim/ }).count(), 0);
  await playOut(white, black, "Ng1");
  await black.sees("Claim with Ng8");
  await black.sees("You can claim a draw", "#announcements");
  await playOut(black, white, "Ng8");
  await white.press("Claim a draw");
  await black.sees(/repetition/, ".status");
});

test("resigning is confirmed", async () => {
  const { white, black } = await seatPlayers(site, {});
  await playOut(white, black, "e4 e5");
  await black.press("Resign");
  await black.audit("resign");
  await black.press("Cancel");
  await playOut(white, black, "d4");
  await type(black, "resign");
  await black.press("Resign");
  await white.sees(/White wins/, ".status");
});

test("the win can be claimed against a player who has gone", async () => {
  const { white, black } = await seatPlayers(site, {});
  await playOut(white, black, "e4 e5");
  await black.page.close();
  await white.sees("away", "[aria-label=Black]");
  await white.sees("You can claim the win.", "#announcements");
  await white.press("Claim the win");
  await white.sees(/White wins/, ".status");
});

test("a clock shows tenths, and runs until the flag falls", async () => {
  const { white, black } = await seatPlayers(site, { clock: "0.05+0" });
  await white.sees(/00:03\s*\.0/, "[aria-label=White] .clock");
  await playOut(white, black, "e4 e5");
  await black.sees(/00:0[0-2]/, "[aria-label=White] .clock");
  await black.sees(/Black wins.*time/, ".status");
  await black.sees(/00:00\s*\.0/, "[aria-label=White] .clock");
});

test("the lobby makes Chess960, and says what is wrong with a FEN or a clock", async () => {
  const visitor = await site.visit("/play", "phone");
  await visitor.press("From a FEN");
  await visitor.fill("FEN", "8/8/8/8/8/8/8/8 w - - 0 1");
  await visitor.sees(/king/, ".field:has([aria-invalid=true])");
  await visitor.audit("lobby");
  await visitor.fill("FEN", "4k3/8/8/8/8/8/4P3/4K3 w K - 0 1");
  await visitor.sees("Dropped the castling right K");
  await visitor.press("Chess960");
  await visitor.press("Other clock");
  await visitor.fill("Time control", "soon");
  await visitor.press("Create the game");
  await visitor.sees("Time control", ".field:has([aria-invalid=true])");
  await visitor.fill("Time control", "7+2");
  await visitor.press("Create the game");
  await visitor.sees("7+2 · Chess960");
  await visitor.press("Cancel the game");
  await visitor.sees("You have cancelled the invitation");
  assert.equal(await visitor.page.locator(".veil *").count(), 0);
});

test("moves and short time are heard, until the sound is switched off", async () => {
  const { white, black } = await seatPlayers(site, { clock: "0:21" });
  await white.page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (time) {
      window.tones++;
      start.call(this, time);
    };
  });
  const tones = () => white.page.evaluate(() => window.tones);
  await playOut(white, black, "e4 e5");
  await white.sees("You are short of time", "#announcements");
  assert.equal(await tones(), 2 + 3);
  await white.press("Sound");
  await playOut(white, black, "d4");
  assert.equal(await tones(), 2 + 3);
});

test("a seat that the server does not know is forgotten", async () => {
  const { id } = await site.server.post("games", {});
  const visitor = await sitDown(site, { id, token: "lost" });
  await visitor.press("Accept and play");
  await visitor.sees("You play", "h1");
});

test("a wrong link says so", async () => {
  const visitor = await site.visit("/game/nothing");
  await visitor.sees(/no such game|no game/i);
  await visitor.audit("missing");
  visitor.isLost = true;
  for (const [path, words] of [
    ["/game/nothing.", /no such game/],
    ["/play.html", /no page at this address/],
  ]) {
    await visitor.go(path);
    await visitor.sees(words);
  }
});

test("a guest is told that the invitation is cancelled", async () => {
  const { id, token } = await site.server.post("games", { name: "Ann" });
  const guest = await site.visit(`/game/${id}`);
  await guest.sees("Ann invites you");
  await site.server.post(`games/${id}/actions`, { command: "abort" }, token);
  await guest.sees("Ann has cancelled the invitation", ".status");
  await guest.audit("cancelled");
});

test("a game's end closes “Resign?”, and the fate of a rematch is said", async () => {
  const { white, black } = await seatPlayers(site, {}, "f3 e5 g4");
  await white.press("Resign");
  await white.sees("Resign this game?");
  await type(black, "Qh4");
  await white.hasFocusOn(".status.final");
  await white.press("Rematch");
  await black.press("Decline");
  await white.sees("Bob has declined the rematch");
  await black.press("Rematch");
  await black.tabTo("[data-key=Withdraw]");
  await black.keys("Enter");
  await white.sees("Bob has withdrawn the offer of a rematch");
});

test("the focus is never lost, from the invitation to the rematch", async () => {
  const fen = "8/8/8/8/8/1k6/6p1/K7 b - - 0 1";
  const { id, token } = await site.server.post("games", { color: "white", fen });
  const bob = await site.visit(`/game/${id}`);
  await bob.sees("invites you");
  await bob.tabTo(".veil input");
  await bob.keys("Enter");
  await bob.hasFocusOn("[role=gridcell]");
  await bob.sees("You play Black", "h1");
  await bob.pickByKeys("g2", "g1");
  await bob.hasFocusOn("[aria-label=queen]");
  await bob.keys("ArrowDown", "ArrowRight");
  await bob.hasFocusOn("[aria-label=rook]");
  await bob.keys("Escape");
  await type(bob, "g1=R");
  await bob.hasFocusOn(".status.final");
  await bob.keys("Tab", "Enter");
  await bob.sees("You have offered a rematch");
  await bob.hasFocusOn(".status");
  await site.server.post(`games/${id}/actions`, { command: "rematch" }, token);
  await bob.sees("You play White");
  await bob.hasFocusOn(".status");
});
