/** A visitor at a game's page, who holds a seat that the API gave. */
export async function sitDown(site, seat, device) {
  const visitor = await site.visit("/icon.svg", device);
  await visitor.holdSeat(seat);
  await visitor.go(`/game/${seat.id}`);
  return visitor;
}

/** White's seat and Black's, after they have given these commands in turn through the API. */
export async function arrange({ server }, commands, settings = {}) {
  const first = await server.post("games", { color: "white", name: "Ann", ...settings });
  const seats = [first, await server.post(`games/${first.id}/join`, { name: "Bob" })];
  for (const [index, command] of commands.split(" ").filter(Boolean).entries())
    await server.post(`games/${first.id}/actions`, { command }, seats[index % 2].token);
  return seats;
}

/** Such a game, with White at a desktop and Black on a phone. */
export async function seatPlayers(site, settings, commands = "") {
  const [first, second] = await arrange(site, commands, settings);
  const devices = ["desktop", "phone"];
  const [white, black] = await Promise.all(
    [first, second].map((seat, index) => sitDown(site, seat, devices[index])),
  );
  await white.sees("here", "[aria-label=Black]");
  await black.sees("here", "[aria-label=White]");
  return { white, black, id: first.id };
}

export async function type(visitor, text) {
  await visitor.fill("Type a move", text);
  await visitor.keys("Enter");
}

/** Types the moves in turn, and waits for each to reach the other player. */
export async function playOut(first, second, moves) {
  const players = [first, second];
  for (const [index, move] of moves.split(" ").entries()) {
    await type(players[index % 2], move);
    for (const player of players) await player.sees(move, ".move[aria-current]");
  }
}
