import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange, playOut, seatPlayers, sitDown } from "../support/games.js";
import { eventually, openSite } from "../support/site.js";

const site = openSite();

test("the first page and Play list this browser's games", async () => {
  const [finished] = await arrange(site, "f3 e5 g4 Qh4");
  const [going, opponent] = await arrange(site, "e4");
  const ann = await sitDown(site, finished, "phone");
  await ann.sees("checkmate");
  await ann.holdSeat(going);
  await ann.holdSeat({ id: "gone", token: "with its database" });
  await ann.go("/");
  await ann.sees(/Bob\s+Their move.*Bob\s+You lost/s, ".my-games");
  assert.match(await ann.download("PGN"), /Qh4#.*0-1/s);
  await site.server.post(`games/${going.id}/actions`, { command: "e5" }, opponent.token);
  await ann.press("Play");
  await ann.sees(/Play chess.*Your move/s);
  await ann.audit("my-games");
  await ann.page.locator(".due a").tap();
  await ann.pick("g1", "f3");
  await ann.sees("Nf3", ".score-sheet");

  const stranger = await site.visit("/play");
  await stranger.sees("Create the game");
  assert(await stranger.page.locator(".my-games").isHidden());
});

test("cancelled invitations crowd no game out of the list", async () => {
  const [finished] = await arrange(site, "f3 e5 g4 Qh4");
  const ann = await sitDown(site, finished);
  await ann.sees("checkmate");
  for (let count = 0; count < 3; count++) {
    await ann.press("New game");
    await ann.press("Create the game");
    await ann.press("Cancel the game");
  }
  await ann.press("New game");
  await ann.sees("You lost", ".my-games");
});

test("a private link carries a seat, and its token is in no address that is sent", async () => {
  const { white, black, id } = await seatPlayers(site, {});
  await white.press("Play on another device");
  await white.audit("private-link");
  const link = await white.copy("Copy the private link");
  const [, token] = link.split("#seat=");

  const phone = await site.visit("/", "phone");
  const sent = [];
  phone.page.on("request", (request) => sent.push(request.url(), request.headers().referer));
  phone.page.on("websocket", (socket) => sent.push(socket.url()));
  await phone.go(link);
  await phone.pick("e2", "e4");
  await black.finds("e4", "white pawn");
  assert.equal(phone.page.url(), `${site.server.url}/game/${id}`);
  assert(sent.length > 10 && !sent.join().includes(token));

  await black.go(link);
  await black.sees("keeps the other seat");
  await black.sees("You play Black");
  const watcher = await site.visit(link.slice(0, -1));
  await watcher.sees("gives no seat");
  assert(await watcher.page.getByLabel("Play on another device").isHidden());
});

test("without a clock, nobody wins by the other's absence", async () => {
  for (const [clock, isCounted] of [
    ["10", true],
    [undefined, false],
  ]) {
    const { white, black } = await seatPlayers(site, { clock }, "e4 e5");
    await black.page.close();
    await white.sees("away", "[aria-label=Black]");
    assert.equal(await white.page.getByText("You can claim the win in").isVisible(), isCounted);
  }
});

test("the answer to a rematch reaches a player who has gone to analyse", async () => {
  const { white, black } = await seatPlayers(site, {}, "e4 e5 resign");
  for (const [answer, news] of [
    ["Decline", "Bob has declined the rematch"],
    ["Accept", "Bob has accepted the rematch"],
  ]) {
    await white.press("Rematch");
    await white.sees("You have offered");
    await white.press("Analyse");
    await white.sees("Analysis", "h1");
    await black.press(answer);
    await white.sees(news, "#notices");
    if (answer === "Accept") break;
    await white.press("Dismiss");
    await white.page.goBack();
  }
  await white.audit("notice");
  await white.press("Go to the rematch");
  await white.sees("You play Black");
  await white.sees(/^$/, "#notices");
  await playOut(black, white, "d4 d5");
});

test("a rematch that was agreed while away gives its seat, by its link or the list", async () => {
  const [white] = await arrange(site, "e4 e5 resign rematch rematch");
  const { rematch } = await (await fetch(`${site.server.url}/api/games/${white.id}`)).json();
  for (const [path, words] of [
    [`/game/${rematch.game}`, /You play Black/],
    ["/", /Their move.*You lost/s],
  ]) {
    const ann = await site.visit("/icon.svg");
    await ann.holdSeat(white);
    await ann.go(path);
    await ann.sees(words);
  }
});

test("a socket outlasts slow timers, and is replaced at once when a ping is unanswered", async () => {
  const [seat] = await arrange(site, "e4 e5");
  const ann = await site.visit("/icon.svg");
  const line = { sockets: 0, pings: 0, pongs: 0, isDead: false };
  await ann.page.routeWebSocket(/socket/, (socket) => {
    line.sockets++;
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (message.includes("ping")) line.pings++;
      if (!line.isDead) server.send(message);
    });
    server.onMessage((message) => {
      socket.send(message);
      if (message.includes("pong")) line.pongs++;
    });
  });
  // Playwright's stand-in for a socket needs this, which the oldest Safari lacks.
  await ann.page.addInitScript(() => {
    URL.parse = (...parts) => new URL(...parts);
  });
  await ann.page.clock.install();
  await ann.holdSeat(seat);
  await ann.go(`/game/${seat.id}`);
  await eventually(() => assert.equal(line.sockets, 1));
  await ann.pick("g1", "f3");
  await ann.sees("Nf3", ".score-sheet");
  // Each timer runs once for the whole minute, as in a hidden tab.
  const aMinute = () => ann.page.clock.fastForward(60_000);
  await aMinute();
  await eventually(() => assert(line.pongs > 0));
  assert.equal(line.sockets, 1);

  line.isDead = true;
  const { pings } = line;
  await eventually(() => assert(line.pings > pings));
  await ann.page.clock.pauseAt((await ann.page.evaluate(() => Date.now())) + 60_000);
  await eventually(() => assert.equal(line.sockets, 2));
});

test("a browser that keeps nothing still asks and plays", async () => {
  const visitor = await site.visit("/icon.svg");
  await visitor.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await visitor.go("/");
  await visitor.sees("20 safe squares");
  await visitor.press("Play chess");
  await visitor.press("Create the game");
  await visitor.sees("Send this link");
});
