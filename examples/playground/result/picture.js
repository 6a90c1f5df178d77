// Shows the library's SVG at a size that can be read, with zoom and scrolling.

import { byId } from "../dom.js";

const readableScale = 0.7;
const largestFit = 1.8;
const smallSide = 700;
const frame = byId("picture");
let svg;
let grid = {};
let chosenScale;

const sizeOf = () => svg.viewBox.baseVal;

// A picture is whole if it is small, or can then be read. Otherwise it fills the frame one way, and scrolls the other.
function scales() {
  const [across, down] = [(frame.offsetWidth - 16) / sizeOf().width, (frame.offsetHeight - 16) / sizeOf().height];
  const whole = Math.min(across, down, largestFit);
  const readable = Math.min(Math.max(across, down), readableScale);
  const isSmall = Math.max(sizeOf().width, sizeOf().height) <= smallSide;
  return { whole, automatic: isSmall || whole > 0.8 * readable ? whole : readable };
}

const currentScale = () => (chosenScale === "whole" ? scales().whole : (chosenScale ?? scales().automatic));

function resize() {
  if (!svg) return;
  const scale = currentScale();
  Object.assign(svg.style, { width: `${sizeOf().width * scale}px`, height: `${sizeOf().height * scale}px` });
}

// Keeps the middle of the frame on the same part of the picture. The frame scrolls from its bottom left.
function zoom(scale) {
  const x = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
  const y = (frame.scrollTop - frame.clientHeight / 2) / frame.scrollHeight;
  chosenScale = scale;
  resize();
  frame.scrollTo(x * frame.scrollWidth - frame.clientWidth / 2, y * frame.scrollHeight + frame.clientHeight / 2);
}

// `decorate(svg)` may add to the picture, and widen it.
export function showPicture(markup, result, decorate) {
  const { scrollLeft, scrollTop } = frame;
  svg = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  grid = result;
  frame.replaceChildren(svg);
  frame.classList.remove("stale");
  resize();
  decorate(svg);
  resize();
  frame.scrollTo(scrollLeft, scrollTop);
}

export function dimPicture() {
  frame.classList.add("stale");
}

export function clearPicture() {
  svg = chosenScale = undefined;
  grid = {};
  frame.replaceChildren();
}

// The `floor` or the `region` of the last picture.
export const shownGrid = () => grid;

byId("zoom-in").onclick = () => svg && zoom(Math.min(currentScale() * 1.3, 6));
byId("zoom-out").onclick = () => svg && zoom(Math.max(currentScale() / 1.3, Math.min(scales().whole, 0.3)));
byId("zoom-fit").onclick = () => svg && zoom(chosenScale === "whole" ? undefined : "whole");
new ResizeObserver(resize).observe(frame, { box: "border-box" });
