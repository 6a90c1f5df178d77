// A sheet is the work in one tab: a seed, a draft of the generator's options, and a draft of the extras, which
// say what to show.

import { reader } from "../library/library.js";
import { draftOf, fileValue, withoutDefaults } from "../options/draft.js";
import { parse } from "../options/json.js";
import { structSpec } from "../options/spec.js";
import { tabs } from "../tabs/tabs.js";
import { fromFirstRelease } from "./first_release.js";

// The library takes a seed as C text, which a null character would end.
export function sheetOf(tab, { seed, extras, options }) {
  const text = String(seed ?? 42).replaceAll("\0", "");
  return { seed: text, extras: draftOf(tab.spec.extras, extras), options: draftOf(tab.spec.options, options) };
}

// Gives the `options` of a file, with its preset filled in, or the library's `error`.
export async function readOptions(tab, file) {
  const { options, error } = await reader.ask("read", tab.generator, file);
  return { options: options && parse(options), error };
}

export async function presetSheet(tab, name, seed) {
  const { options, error } = await readOptions(tab, JSON.stringify(tab.presets[name].options));
  if (error) throw new Error(error.message);
  return sheetOf(tab, { seed, extras: tab.presets[name].extras, options });
}

// Gives a tab its `spec` and its `firstSheet`, and adds the library's presets to its own.
export async function describe(tab) {
  const { schema, extras, presets } = await reader.ask("describe", tab.generator);
  const properties = Object.entries(tab.extras).map(([name, changes]) => [
    name,
    { ...extras.properties[name], ...changes },
  ]);
  tab.spec = { options: structSpec(schema), extras: structSpec({ properties: Object.fromEntries(properties) }) };
  for (const preset of Object.keys(presets)) {
    tab.presets[preset[0].toUpperCase() + preset.slice(1).replaceAll("_", " ")] ??= { options: { preset } };
  }
  tab.firstSheet = await presetSheet(tab, Object.keys(tab.presets)[0]);
}

// What to ask the plugin for.
export function requestOf(tab, { seed, extras, options }) {
  const request = {
    generator: tab.generator,
    seed,
    options: fileValue(tab.spec.options, options),
    extras: fileValue(tab.spec.extras, extras),
  };
  return tab.adjust?.(request) ?? request;
}

// A sheet as text, for an address or for storage.
export function pack(tab, { seed, extras, options }) {
  return JSON.stringify({
    tab: tab.id,
    seed,
    extras: withoutDefaults(tab.spec.extras, extras),
    options: withoutDefaults(tab.spec.options, options),
  });
}

// Gives the `tab` and its `sheet`, or nothing when the text is damaged.
export function unpack(text) {
  try {
    const packed = JSON.parse(text);
    const tab = tabs.find(({ id }) => id === packed.tab);
    return { tab, sheet: sheetOf(tab, packed.values ? fromFirstRelease(packed.values) : packed) };
  } catch {
    return undefined;
  }
}
