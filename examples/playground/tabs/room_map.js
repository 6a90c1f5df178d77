import { counted } from "../dom.js";
import { addRuler, centreOf } from "../result/rulers.js";
import { countsOf, spreadOf } from "../trial/tally.js";
import { visitsOnRoutes } from "./routes.js";

const presets = {
  Deckbuilder: { about: "Shares of each kind, and a few fixed layers", options: { preset: "deckbuilder" } },
  "Fair routes": {
    about: "Every route has shops, elites and rests",
    options: {
      preset: "deckbuilder",
      kinds: { shop: { per_route: "1 to 2" }, elite: { per_route: "1 to 3" }, rest: { per_route: "2 or more" } },
    },
  },
  Pacing: {
    about: "Shops lie apart, fights never drag on, and a rest follows each elite",
    options: {
      preset: "deckbuilder",
      max_width_change: 1,
      rules: [
        { type: "apart", kinds: "shop", limit: 4 },
        { type: "in_a_row", kinds: ["monster", "elite"], limit: 3 },
        { type: "followed_by", kinds: "elite", others: "rest", limit: 4 },
        { type: "every", kinds: ["event", "shop", "treasure"], limit: 7 },
      ],
    },
  },
  "Risk and reward": {
    about: "One route is safe, one is rich in elites, and danger never builds up too far",
    options: {
      preset: "deckbuilder",
      rules: [
        { type: "count", kinds: "elite", visits: 0, some_route: true },
        { type: "count", kinds: "elite", visits: "2 or more", some_route: true },
        { type: "meter", amounts: { monster: 2, elite: 5 }, others: "rest", limit: 14 },
      ],
    },
  },
  "Key and vault": {
    about: "Each map has one vault, and every way to it passes a key",
    options: {
      preset: "deckbuilder",
      kinds: { key: { per_map: "1 to 3", first_layer: 2, last_layer: 7 }, vault: { per_map: 1, first_layer: 9 } },
      rules: [{ type: "preceded_by", kinds: "vault", others: "key" }],
    },
  },
};

// Shares are of the rooms whose layer no override fixes, so the real ones are counted there too.
function fixedLayers({ layers, overrides }) {
  const indexOf = (layer) =>
    ({ first: 0, middle: Math.floor(layers / 2), last: layers - 1 })[layer] ?? (layer < 0 ? layers + layer : layer);
  return new Set(overrides.filter(({ kinds }) => kinds.length).map(({ layer }) => indexOf(layer)));
}

function measure({ result: { kinds, rooms } }, { options }) {
  const fixed = fixedLayers(options);
  const share = (title, among) => ({
    title,
    total: among.length,
    counts: countsOf(
      kinds,
      among.map(({ kind }) => kind),
    ),
  });
  const visits = (kind) =>
    visitsOnRoutes(rooms, kind).map(({ count, weight, path }) => ({
      value: count,
      weight,
      extras: { path: path.join(", ") },
    }));
  return {
    shares: kinds.length
      ? [
          share(
            "Share of the rooms that no override fixes",
            rooms.filter(({ layer }) => !fixed.has(layer)),
          ),
          share("Share of all rooms", rooms),
        ]
      : [],
    spreads: [
      ...kinds.map((kind) => ({ title: `Visits on a route: ${kind}`, values: visits(kind) })),
      spreadOf("Rooms", rooms.length),
    ],
  };
}

function addRulers(svg, { layers, rooms }, { extras }) {
  const marks = Array.from({ length: layers }, (_, text) => ({ text, x: 0, y: 0, count: 0 }));
  for (const drawn of svg.querySelectorAll("[data-room]")) {
    const mark = marks[rooms[drawn.dataset.room].layer];
    const { x, y } = centreOf(svg, drawn);
    ++mark.count;
    mark.x += (x - mark.x) / mark.count;
    mark.y += (y - mark.y) / mark.count;
  }
  addRuler(svg, extras.climb.endsWith("y") ? "left" : "top", marks);
}

export const roomMap = {
  id: "room_map",
  title: "Room map",
  generator: "room_map",
  extras: {
    climb: { default: "plus_x", description: "The way that the layers run on the screen" },
    path: { default: [], type: ["array"], description: "The rooms walked; click rooms to add to it" },
  },
  presets,
  summary: ({ rooms }) => counted(rooms.length, "room"),
  headers: ["render/room_map", "room_map"],
  cpp: ({ extras }) => ({
    statements: [
      "sm::room_progress run{*sm::generate_room_map(options, sm::rng{seed})};",
      ...(extras.path.length
        ? [`for (const int room : {${extras.path.join(", ")}}) {\n    run.move_to(room).value();\n}`]
        : []),
    ],
    drawn: `run, sm::direction::${extras.climb}`,
  }),
  measure,
  addRulers,
};
