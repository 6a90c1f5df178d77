// The line that stands for an entry of a list while it is closed: its first option, and those that it changes.

import { element, svgElement } from "../dom.js";
import { isDefault, liveFields } from "../options/draft.js";
import { hasEntries, isDrawing } from "../options/spec.js";

export function thumbnail(rows) {
  const squares = rows.flatMap((row, y) => [...row].map((mark, x) => (mark === "#" ? `M${x} ${y}h.88v.88h-.88z` : "")));
  const side = Math.max(4, rows.length, ...rows.map((row) => row.length));
  const viewBox = `0 ${(rows.length - side) / 2} ${side} ${side}`;
  return svgElement(
    "svg",
    { class: "thumbnail", viewBox, role: "img", "aria-label": rows.join("/") },
    svgElement("path", { d: squares.join("") }),
  );
}

function phrase(field, draft) {
  if (field.type === "boolean") return draft ? field.name : `${field.name} off`;
  if (hasEntries(field)) return `${field.name} ${draft.map((entry) => Object.values(entry)[0]).join(", ")}`;
  return isDrawing(field) || field.type === "struct" ? field.name : `${field.name} ${draft}`;
}

function heading(field, draft) {
  if (isDrawing(field)) return /^[#./\n]{1,4200}$/.test(draft) ? thumbnail(draft.trim().split(/[\n/]/)) : field.name;
  return ["name", "choice"].includes(field.type) ? draft || "(unnamed)" : phrase(field, draft);
}

export function entryTitle(spec, draft) {
  if (spec.type !== "struct") return [element("strong", {}, [draft].flat().join(", "))];
  const [first, ...others] = liveFields(spec, draft);
  const changed = others.filter((field) => !isDefault(field, draft[field.name]));
  return [
    element("strong", {}, heading(first, draft[first.name])),
    element("small", {}, changed.map((field) => phrase(field, draft[field.name])).join(" · ")),
  ];
}
