// The boxes of a bag, a shape or a floor: a painter and a text box, which follow each other.

import { button, element, ignoreRepeatedClicks } from "../dom.js";
import { reader } from "../library/library.js";
import { shownGrid } from "../result/picture.js";
import { Painter } from "./painter.js";

const mostPaintedSide = 160;

const widthOf = (rows) => rows.reduce((most, row) => Math.max(most, row.length), 0);

function resized(rows, columns, count, filler) {
  return Array.from({ length: count }, (_, y) => (rows[y] ?? "").slice(0, columns).padEnd(columns, filler));
}

// A shape always has spare cells to grow into, which its text leaves out.
const withSpareCells = (rows) => resized(rows, Math.max(widthOf(rows) + 1, 5), Math.max(rows.length + 1, 5), ".");

function withoutSpareCells(rows) {
  const trimmed = rows.map((row) => row.replace(/\.+$/, ""));
  return resized(trimmed, widthOf(trimmed), trimmed.findLastIndex(Boolean) + 1, ".");
}

// Rows of # and . that are of one length need no reading.
function plainRows(text) {
  const rows = text.split("\n").filter(Boolean);
  return /^[#.\n]*$/.test(text) && rows.every((row) => row.length === rows[0].length) ? rows : undefined;
}

// The library reads any other text. Gives nothing when it cannot.
async function readRows(text, type) {
  const [generator, key] = type === "level" ? ["board", "floor"] : ["pack_best", "region"];
  const { options } = await reader.ask("read", generator, JSON.stringify({ [key]: text }));
  return (
    options && (JSON.parse(options)[key] ?? (await reader.ask("describe", generator)).schema.properties[key].default)
  );
}

// The cells of the picture, as a drawing of this type. In a floor # is wall, and in a mask it is a cell.
function copyOfPicture(type) {
  const { floor, region } = shownGrid();
  return type === "level"
    ? floor
    : (region ?? floor?.map((row) => row.replace(/./g, (mark) => (mark === "#" ? "." : "#"))));
}

export function drawingBoxes({ name, type, optional }, value, set) {
  const isShape = type === "shape";
  const usable = type === "level" ? "." : "#";
  const box = element("textarea", {
    value,
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
    placeholder: optional ? "unset" : "",
  });
  const size = element("span", { className: "size" });
  const painter = new Painter((rows, stroke) => write(isShape ? withoutSpareCells(rows) : rows, stroke));

  function write(rows, gesture = {}) {
    box.value = rows.join("\n");
    set(box.value, gesture);
    follow();
  }

  async function follow() {
    const text = box.value;
    box.rows = Math.min(text.split("\n").length + (text ? 1 : 0), mostPaintedSide);
    const rows = plainRows(text) ?? (await readRows(text, type));
    if (text !== box.value) return;
    painter.canvas.classList.toggle("stale", !rows);
    if (!rows) return;
    const fits = Math.max(rows.length, widthOf(rows)) <= mostPaintedSide;
    painter.show(!fits ? [] : isShape ? withSpareCells(rows) : rows);
    size.textContent = `${widthOf(rows)} × ${rows.length}${fits ? "" : ", too large to paint"}`;
    starters.hidden = isShape || rows.length > 0;
    tools.hidden = isShape || !rows.length;
  }

  const tool = (label, action, meaning) => button(label, action, { ariaLabel: `${meaning ?? label}: ${name}` });
  const grow = (columns, count) => {
    const { rows } = painter;
    if (!rows.length) return;
    write(resized(rows, Math.max(widthOf(rows) + columns, 1), Math.max(rows.length + count, 1), usable));
  };
  const start = (rows) => {
    write(rows);
    (rows.length ? painter.canvas : starters.firstChild).focus({ preventScroll: true });
    ignoreRepeatedClicks();
  };
  const blank = type === "level" ? resized([], 14, 10, usable) : resized([], 2, 2, usable);
  const starters = element(
    "div",
    { className: "toolbar" },
    tool("Paint a new one", () => start(blank)),
    tool("Start from the picture", () => start(copyOfPicture(type) ?? blank)),
  );
  const tools = element(
    "div",
    { className: "toolbar" },
    tool("− column", () => grow(-1, 0), "Remove a column"),
    tool("+ column", () => grow(1, 0), "Add a column"),
    tool("− row", () => grow(0, -1), "Remove a row"),
    tool("+ row", () => grow(0, 1), "Add a row"),
    ...(optional ? [tool("Unset", () => start([]))] : []),
    size,
  );

  box.addEventListener("input", () => {
    set(box.value);
    follow();
  });
  starters.hidden = tools.hidden = painter.canvas.hidden = true;
  follow();
  return [starters, tools, painter.canvas, box];
}
