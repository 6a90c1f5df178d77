import { counted, formatNumber } from "../dom.js";
import { spreadOf } from "../trial/tally.js";

const backpack = ".#######./#########/#########/#########/#########/.#######.";
const gear = [".#./###/.#./.#.", "###/###/.#.", "##/##", "#./#./##"].map((shape) => ({ shape, value: 50 }));
const pentominoes =
  ".##/##./.#. ##### #./#./#./## .#/.#/##/#. ##/##/#. ###/.#./.#. #.#/### #../#../### #../##./.## .#./###/.#. .#/##/.#/.# ##./.#./.##";

const presets = {
  Backpack: {
    about: "More than fits, so the most valuable items go in",
    options: {
      region: backpack,
      items: [
        ...gear,
        { shape: "4x3", value: 90 },
        { shape: "5x1", value: 35 },
        { shape: "3x3", value: 40 },
        { shape: "#.#/###", value: 45 },
        { shape: "##./.##", value: 20 },
        { shape: "2x1", value: 15 },
      ],
    },
  },
  "Random loot": {
    about: "Each seed adds ten items to your own",
    extras: { random_items: 10 },
    options: { region: backpack, items: gear },
  },
  "Belt and pouch": {
    about: "Potions lie only on the belt, and the sword stays upright",
    options: {
      region: "#####.##/#####.##/#####.##/#####.../......../########",
      items: [
        ...[30, 25, 20].map((value) => ({
          shape: "3x1",
          value,
          allowed_cells: [...Array(5).fill("........"), "########"],
        })),
        { shape: ".#./.#./###/.#.", value: 80, may_turn: false },
        ...gear.slice(1),
        { shape: "3x2", value: 40 },
        { shape: "2x1", value: 10 },
      ],
    },
  },
  Pentominoes: {
    about: "All twelve, with no cell to spare",
    extras: { need_all: true },
    options: { region: "10x6", motion: "rotate_and_mirror", items: pentominoes.split(" ") },
  },
};

function measure({ items, result: { left_out, placed, value } }, { options }) {
  const counts = items
    .slice(0, options.items.length)
    .map(({ label }, index) => [label, left_out.includes(index) ? 0 : 1]);
  return {
    shares: [{ title: "How often each of your items is packed", total: 1, counts }],
    spreads: [
      spreadOf("Value packed", value),
      spreadOf("Items left out", left_out.length),
      spreadOf(
        "Cells filled",
        placed.reduce((total, { cells }) => total + cells.length, 0),
      ),
    ],
  };
}

function summary({ placed, left_out, value, optimal }) {
  const items = counted(placed.length + left_out.length, "item");
  return `${formatNumber(left_out.length)} of ${items} left out, value ${formatNumber(value)} (${optimal ? "proved best" : "best found"})`;
}

const randomItems = (count) => `sm::rng rng{seed};
for (int made = 0; made < ${count}; ++made) {
    const int cells = rng.between(2, 6);
    options.items.push_back({*sm::random_polyomino(cells, rng), rng.between(1, 12) * cells});
}`;

export const packing = {
  id: "packing",
  title: "Packing",
  generator: "pack_best",
  extras: {
    need_all: {
      "x-type": "boolean",
      type: ["boolean"],
      default: false,
      description: "Pack every item, instead of the most value",
    },
    random_items: { description: "More items, made from the seed" },
  },
  adjust: ({ extras: { need_all, ...extras }, ...request }) => ({
    ...request,
    extras,
    generator: need_all ? "pack_all" : "pack_best",
  }),
  whySeedIsUnused: ({ extras }) =>
    extras.random_items === 0
      ? "Every seed packs alike until random_items is above 0. Raise it, or try the Random loot preset."
      : undefined,
  presets,
  summary,
  headers: ["describe/polyomino", "render/polyomino"],
  cpp: ({ generator, extras }) => ({
    statements: [
      ...(extras.random_items ? [randomItems(extras.random_items)] : []),
      `const auto packed = sm::${generator}(options.region, options.items, options);`,
    ],
    drawn: "options.region, options.items, *packed",
  }),
  measure,
};
