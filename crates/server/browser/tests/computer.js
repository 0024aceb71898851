import assert from "node:assert/strict";
import { test } from "node:test";
import { type } from "../support/games.js";
import { openSite } from "../support/site.js";

const site = openSite("--engine", "stockfish");

test("Stockfish opens, answers, plays on after a restart and accepts a rematch", async () => {
  const visitor = await site.visit("/play");
  await visitor.press("The computer");
  await visitor.sees("Strength of Stockfish");
  await visitor.press("No clock");
  await visitor.press("Black");
  await visitor.audit("computer");
  await visitor.press("Play the computer");
  await visitor.sees(/^1\s+\S+$/, ".score-sheet");
  await visitor.sees("Level 2, Casual", "[aria-label=White]");
  await visitor.pick("g8", "f6");
  await visitor.sees(/Nf6\s+2\s+\S+$/, ".score-sheet");
  await site.server.kill();
  await site.server.start();
  await type(visitor, "Nc6");
  await visitor.sees(/Nc6\s+3\s+\S+$/, ".score-sheet");
  await visitor.press("Resign");
  await visitor.press("Resign");
  await visitor.press("Rematch");
  await visitor.sees("You play White");
});

test("Stockfish ends a game that it has won", async () => {
  const visitor = await site.visit("/play?fen=r3k3/8/8/8/8/8/1P3PPP/7K+w+-+-+0+1", "phone");
  await visitor.press("The computer");
  const levels = visitor.page.getByRole("group", { name: /Strength/ }).getByRole("radio");
  assert((await levels.count()) >= 3);
  await levels.last().check();
  await visitor.press("White");
  await visitor.press("Play the computer");
  await visitor.sees("You play White");
  await visitor.pick("b2", "b3");
  await visitor.sees(/Black wins.*checkmate/, ".status");
});

test("a position with extra material is refused against the computer", async () => {
  const visitor = await site.visit("/play?fen=4k3/8/8/8/8/8/PPPPPPPP/QQ2K3+w+-+-+0+1");
  await visitor.press("The computer");
  await visitor.press("Play the computer");
  await visitor.sees("White has more", ".field:has([aria-invalid=true])");
});
