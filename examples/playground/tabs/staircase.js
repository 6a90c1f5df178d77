import { counted } from "../dom.js";
import { addRuler, centreOf } from "../result/rulers.js";
import { countsOf, spreadOf } from "../trial/tally.js";

const presets = {
  Climber: {
    about: "A second stage turns more often, and brings traps",
    options: {
      columns: 10,
      stages: [{ items: ["coin"] }, { first_row: 12, runs: "1 to 3", items: { coin: 2, trap: 1 }, item_chance: 0.5 }],
    },
  },
  "Coin trails": {
    about: "Coins come in streaks, with bare bricks between",
    extras: { rows: 40 },
    options: {
      columns: 10,
      stages: [
        {
          runs: "2 to 6",
          items: [{ name: "coin", weight: 3, streak: "3 to 5" }, "gem"],
          item_chance: 0.4,
          item_gap: 2,
        },
      ],
    },
  },
};

// The most bricks in a row for which `continues(brick, the one below)` holds.
function longestStretch(bricks, continues) {
  let length = 0;
  return bricks.reduce(
    (most, brick, index) => Math.max(most, (length = continues(brick, bricks[index - 1]) ? length + 1 : 0)),
    0,
  );
}

function measure({ result: { bricks } }, { options }) {
  const names = options.stages.flatMap(({ items }) => items.map(({ name }) => name));
  const counts = countsOf(names, bricks.map(({ item }) => item).filter(Boolean));
  const turns = bricks.filter((brick, index) => index > 0 && brick.direction !== bricks[index - 1].direction);
  return {
    shares: [{ title: "Share of the bricks shown", total: bricks.length, counts }],
    spreads: [
      spreadOf("Turns", turns.length),
      spreadOf("Longest run", 1 + longestStretch(bricks, (brick, below) => brick.direction === below?.direction)),
      spreadOf(
        "Longest stretch with no item",
        longestStretch(bricks, ({ item }) => !item),
      ),
      ...counts.map(([name, count]) => spreadOf(`In the rows shown: ${name}`, count)),
    ],
  };
}

function addRulers(svg) {
  addRuler(
    svg,
    "left",
    [...svg.querySelectorAll("[data-row]")].map((brick) => ({ text: brick.dataset.row, y: centreOf(svg, brick).y })),
  );
}

export const staircase = {
  id: "staircase",
  title: "Staircase",
  generator: "staircase",
  extras: {
    first_row: { description: "The lowest row to show; try 1000000000000" },
    rows: { default: 24, description: "How many rows to show" },
  },
  presets,
  summary: ({ bricks }) => counted(bricks.length, "brick"),
  headers: ["render/staircase", "staircase"],
  cpp: ({ extras }) => ({
    statements: [
      "auto stairs = *sm::staircase::create(options);",
      `stairs.skip_to(${extras.first_row}).value();`,
      `std::vector<sm::brick> bricks(${extras.rows});`,
      "stairs.fill(sm::rng{seed}, bricks);",
    ],
    drawn: "stairs, bricks",
  }),
  measure,
  addRulers,
};
