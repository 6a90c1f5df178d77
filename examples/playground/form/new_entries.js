// What a list's new entry starts with, where its defaults alone would be an error.

import { draftOf } from "../options/draft.js";

// Every name that the options give to something.
export function namesIn(draft) {
  if (typeof draft !== "object" || !draft) return [];
  return draft.name ? [draft.name] : [...new Set(Object.values(draft).flatMap(namesIn))];
}

function unusedName(noun, entries) {
  const names = new Set(entries.map(({ name }) => name));
  let number = 1;
  while (names.has(`${noun} ${number}`)) ++number;
  return `${noun} ${number}`;
}

// By C++ type. Each is given the list's spec and entries, the struct that holds it, and the names of other things.
const starters = {
  staircase_stage: ({ entries }) => {
    const last = entries.at(-1)?.first_row;
    return { first_row: /^\s*\d+\s*$/.test(last) ? String(BigInt(last) + 10n) : 0 };
  },
  brick_item: ({ entries }) => ({ name: unusedName("item", entries) }),
  room_kind: ({ entries }) => ({ name: unusedName("kind", entries) }),
  object_kind: ({ entries }) => ({ name: unusedName("kind", entries) }),
  pack_item: () => ({ shape: "##", value: 10 }),
  layer_override: () => ({ layer: 1 }),
  route_rule: ({ names }) => ({
    kinds: names.slice(0, 1),
    visits: "1 or more",
    others: names.slice(1, 2),
    limit: 4,
    amounts: [{ kind: names[0], amount: 1 }],
  }),
  kind_amount: ({ entries, names }) => ({
    kind: names.find((name) => !entries.some(({ kind }) => kind === name)),
    amount: 0,
  }),
  kind_distance: ({ list, names }) => ({ kind: names[0], distance: list.name === "close_to" ? 100 : 2 }),
};

export function newEntry(list, holder, options) {
  const names = namesIn(options).filter((name) => name !== holder.name);
  const start = starters[list.entry.cppType]?.({ list, entries: holder[list.name], names });
  return draftOf(list.entry, list.entry.type === "point" ? [1, 1] : start);
}
