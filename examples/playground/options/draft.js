// A draft holds options as the designer typed them, mistakes included. A struct is an object, a list of entries
// an array, a switch a boolean, a point two texts, and all else one text. Only the library judges them.

import { hasEntries, isDrawing } from "./spec.js";

const textOf = (value) => (["string", "number"].includes(typeof value) ? String(value) : "");

function rangeText([low, high]) {
  return high === "" || high === "unlimited" ? `${textOf(low)} or more` : `${textOf(low)} to ${textOf(high)}`;
}

// For text that is typed as in a file, as the library's messages suggest: [2, 5] or "middle".
function jsonOrText(text) {
  try {
    return /^["[]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

// Quotes keep a name whole when it holds a comma, or ends in a space.
function listText(entries) {
  const quoted = (text) => (/^$|^[\s"]|,|\s$/.test(text) ? JSON.stringify(text) : text);
  return entries.map(textOf).map(quoted).join(", ");
}

function listEntries(text) {
  const entries = text.match(/"(?:[^"\\]|\\.)*"(?=\s*(?:,|$))|[^,\s][^,]*/g) ?? [];
  return entries.map((entry) => (entry.startsWith('"') ? jsonOrText(entry.trim()) : entry.trim()));
}

// `value` is as a file has it, or is a draft. What it lacks takes its default.
export function draftOf(spec, value = spec.default) {
  const isArray = Array.isArray(value);
  if (spec.type === "struct") {
    if (spec.optional && !value) return null;
    return Object.fromEntries(spec.fields.map((field) => [field.name, draftOf(field, value?.[field.name])]));
  }
  if (hasEntries(spec)) return isArray ? value.map((entry) => draftOf(spec.entry, entry)) : [];
  if (spec.type === "boolean") return value === true;
  if (spec.type === "point") return isArray ? [textOf(value[0]), textOf(value[1])] : ["", ""];
  if (!isArray) return textOf(value);
  return spec.type === "range" ? rangeText(value) : isDrawing(spec) ? value.map(textOf).join("\n") : listText(value);
}

export const isDefault = (spec, draft) => JSON.stringify(draft) === JSON.stringify(draftOf(spec));

// `draftOf` gives the whole draft back.
export function withoutDefaults(spec, draft) {
  if (hasEntries(spec)) return draft.map((entry) => withoutDefaults(spec.entry, entry));
  if (spec.type !== "struct" || !draft) return draft;
  const changed = spec.fields.filter((field) => !isDefault(field, draft[field.name]));
  return Object.fromEntries(changed.map((field) => [field.name, withoutDefaults(field, draft[field.name])]));
}

export function isBlank(draft) {
  return Array.isArray(draft) ? draft.every(isBlank) : typeof draft === "string" ? !draft.trim() : !draft;
}

// Whether the first option of a struct, such as a rule's type, has a use for `field`.
export const applies = (struct, field, draft) => !field.when || field.when.includes(draft[struct.fields[0].name]);

// The name of a sibling that is set, and so leaves `field` with no effect.
export const replacedBy = (field, draft) => field.unless.find((name) => !isBlank(draft[name]));

export const liveFields = (struct, draft) =>
  struct.fields.filter((field) => applies(struct, field, draft) && !replacedBy(field, draft));

// Text that is no number stays text, for the library to read or to quote.
function numberOf(text) {
  if (/^[+-]?\d{16,}$/.test(text)) return BigInt(text);
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d\d?)?$/i.test(text) ? Number(text) : jsonOrText(text);
}

// The value that a file would hold. Options with no effect are left out, since the library refuses them.
export function fileValue(spec, draft) {
  if (spec.optional && isBlank(draft)) return null;
  if (spec.type === "struct") {
    return Object.fromEntries(
      liveFields(spec, draft).map((field) => [field.name, fileValue(field, draft[field.name])]),
    );
  }
  if (spec.type === "list")
    return (hasEntries(spec) ? draft : listEntries(draft)).map((entry) => fileValue(spec.entry, entry));
  if (spec.type === "point") return draft.map((text) => numberOf(text.trim()));
  if (spec.type === "limit" && isBlank(draft)) return "unlimited";
  return ["boolean", "name", "choice"].includes(spec.type) || isDrawing(spec) ? draft : numberOf(draft.trim());
}
