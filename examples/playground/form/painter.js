// A grid of # and . to paint with a mouse, a pen or a finger. A stroke turns cells to the opposite of its first.

import { element } from "../dom.js";

// Two shades of each, as on a chessboard, let the eye count cells of any size.
const shades = { "#": ["#8595c6", "#7686b6"], ".": ["#323c55", "#262e42"] };
const cellPixels = 30;

function* cellsBetween(from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  for (let step = 1; step <= steps; ++step) {
    yield {
      x: Math.round(from.x + ((to.x - from.x) * step) / steps),
      y: Math.round(from.y + ((to.y - from.y) * step) / steps),
    };
  }
}

export class Painter {
  canvas = element("canvas", {
    className: "painter",
    tabIndex: -1,
    role: "img",
    ariaLabel: "The drawing. Drag to paint it, or type in its box.",
  });
  rows = [];
  #stroke;

  // `painted(rows, stroke)` follows each change that the pointer makes.
  constructor(painted) {
    this.painted = painted;
    this.canvas.onpointerdown = (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      const cell = this.#cellUnder(event);
      this.canvas.setPointerCapture(event.pointerId);
      this.canvas.focus({ preventScroll: true });
      this.#stroke = { before: this.rows, last: cell, mark: this.rows[cell.y]?.[cell.x] === "#" ? "." : "#" };
      this.#paintTo(cell);
    };
    this.canvas.onpointermove = (event) => this.#stroke && event.isPrimary && this.#paintTo(this.#cellUnder(event));
    // A second finger turns the stroke into a pinch, which should paint nothing.
    this.canvas.onpointercancel = () => this.#stroke && this.#change(this.#stroke.before);
    this.canvas.onlostpointercapture = () => (this.#stroke = undefined);
  }

  // The rows are of one length, top row first.
  show(rows) {
    this.rows = rows;
    this.canvas.hidden = !rows.length;
    const columns = rows[0]?.length ?? 0;
    Object.assign(this.canvas, { width: columns, height: rows.length });
    this.canvas.style.width = `${columns * Math.min(cellPixels, 420 / rows.length)}px`;
    const context = this.canvas.getContext("2d");
    for (const [y, row] of rows.entries()) {
      for (const [x, mark] of [...row].entries()) {
        context.fillStyle = shades[mark][(x + y) % 2];
        context.fillRect(x, y, 1, 1);
      }
    }
  }

  #cellUnder({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - left) / width) * this.rows[0].length),
      y: Math.floor(((clientY - top) / height) * this.rows.length),
    };
  }

  #paintTo(cell) {
    const { last, mark } = this.#stroke;
    const rows = [...this.rows];
    for (const { x, y } of cellsBetween(last, cell)) {
      if (rows[y]?.[x]) rows[y] = rows[y].slice(0, x) + mark + rows[y].slice(x + 1);
    }
    this.#stroke.last = cell;
    if (rows.some((row, y) => row !== this.rows[y])) this.#change(rows);
  }

  #change(rows) {
    this.show(rows);
    this.painted(rows, this.#stroke);
  }
}
