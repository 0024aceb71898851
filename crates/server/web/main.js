import { followOffers } from "./game/rematch.js";
import { start } from "./router.js";
import { guardDoubleClicks } from "./ui/buttons.js";

/** @type {import("./router.js").Route[]} */
const ROUTES = [
  { path: "/", title: "", load: () => import("./home.js") },
  { path: "/play", title: "Play", listed: true, load: () => import("./game/lobby.js") },
  { path: "/game", title: "Game", load: () => import("./game/game.js") },
  {
    path: "/analysis",
    title: "Analysis",
    listed: true,
    load: () => import("./analysis/analysis.js"),
  },
  {
    path: "/exercise",
    title: "Exercise",
    listed: true,
    load: () => import("./exercise/exercise.js"),
  },
  {
    path: "/placements",
    title: "Placements",
    listed: true,
    load: () => import("./placements/placements.js"),
  },
  { path: "/puzzle", title: "Puzzle", listed: true, load: () => import("./puzzle/puzzle.js") },
  {
    path: "/tours",
    title: "Tours and domination",
    listed: true,
    load: () => import("./tours/tours.js"),
  },
  { path: "/pgn", title: "PGN", listed: true, load: () => import("./pgn/pgn.js") },
];

guardDoubleClicks();
start(ROUTES, followOffers);
