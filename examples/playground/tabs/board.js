import { counted } from "../dom.js";
import { addRuler, boxOf } from "../result/rulers.js";
import { countsOf, spreadOf } from "../trial/tally.js";

const vault = [
  ".....#.......#......",
  ".....#.......#......",
  "....................",
  ".....#.......#......",
  "##.######.#######.##",
  "......#.....#.......",
  "......#.....#.......",
  "......#.....#.......",
  "###.######.#####.###",
  ".......#......#.....",
  ".......#......#.....",
  ".......#......#.....",
];

const presets = {
  Dungeon: { about: "Rooms and corridors, with the exit behind a door", options: { preset: "dungeon" } },
  Cave: { about: "Chambers with lakes, patches and flocks", options: { preset: "cave" } },
  "Two locks": {
    about: "A floor of your own, and two doors whose keys can always be reached",
    options: {
      floor: vault,
      margin: 0,
      start: [1, 10],
      exit: "farthest",
      kinds: [
        { name: "gold door", opened_by: "gold key", guards_exit: true, where: "doorway" },
        { name: "gold key", min_steps: 10, away_from: { "gold door": 6 } },
        { name: "iron door", opened_by: "iron key", where: "doorway" },
        { name: "iron key", min_steps: 6, away_from: { "iron door": 6 } },
        { name: "chest", count: 2, blocks: true, approachable: true, where: "room_wall", spacing: 6 },
        { name: "guard", count: 2, close_to: { chest: 2 }, spacing: 4 },
        { name: "trap", count: "3 to 5", avoidable: true, spacing: 3, min_steps: 4 },
      ],
    },
  },
  Maze: {
    about: "Dense walls that never cut the board in two",
    options: {
      columns: 18,
      rows: 12,
      margin: 0,
      exit: "farthest",
      kinds: { wall: { density: 0.35 }, enemy: { count: 5, min_steps: 6, spacing: 3 } },
    },
  },
};

function measure({ result: { kinds, objects, floor }, exit_steps }) {
  const counts = countsOf(
    kinds.map(({ name }) => name),
    objects.map(({ kind }) => kind),
  );
  return {
    shares: [{ title: "Share of the objects", total: objects.length, counts }],
    spreads: [
      spreadOf("Steps to the exit", exit_steps),
      spreadOf("Floor cells", floor.join("").replaceAll("#", "").length),
      ...counts.map(([name, count]) => spreadOf(`On a board: ${name}`, count)),
    ],
  };
}

function addRulers(svg, { columns, rows }) {
  const { x, y, width, height } = boxOf(svg, svg.querySelector("[data-cells]"));
  addRuler(
    svg,
    "left",
    Array.from({ length: rows }, (_, text) => ({ text, y: y + height - ((text + 0.5) * height) / rows })),
  );
  addRuler(
    svg,
    "top",
    Array.from({ length: columns }, (_, text) => ({ text, x: x + ((text + 0.5) * width) / columns })),
  );
}

export const board = {
  id: "board",
  title: "Board",
  generator: "board",
  extras: {},
  presets,
  summary: ({ columns, rows, objects }) => `${columns} × ${rows}, ${counted(objects.length, "object")}`,
  headers: ["board", "render/board"],
  cpp: () => ({ statements: ["const auto board = sm::generate_board(options, sm::rng{seed});"], drawn: "*board" }),
  measuredExtras: { exit_steps: true },
  measure,
  addRulers,
};
