// Numbers the layers, rows and columns along a picture's edges. Only the page has them; a download does not.

import { svgElement } from "../dom.js";

const leastFontSize = 12;
const leastFontPixels = 10;

// The part's box, in the units of the whole picture.
export function boxOf(svg, part) {
  const { x, y, width, height } = part.getBBox();
  const toPicture = svg.getCTM().inverse().multiply(part.getCTM());
  const corner = (left, top) => Object.assign(svg.createSVGPoint(), { x: left, y: top }).matrixTransform(toPicture);
  const [near, far] = [corner(x, y), corner(x + width, y + height)];
  return { x: near.x, y: near.y, width: far.x - near.x, height: far.y - near.y };
}

export function centreOf(svg, part) {
  const { x, y, width, height } = boxOf(svg, part);
  return { x: x + width / 2, y: y + height / 2 };
}

// Each mark has a `text`, and a `y` on the left edge or an `x` on the top one. Where they crowd, only round
// numbers are shown.
export function addRuler(svg, edge, marks) {
  if (!marks.length) return;
  const view = svg.viewBox.baseVal;
  const isLeft = edge === "left";
  const fontSize = Math.max(leastFontSize, (leastFontPixels * view.height) / parseFloat(svg.style.height) || 0);
  const textWidth = 0.65 * fontSize * Math.max(String(marks[0].text).length, String(marks.at(-1).text).length);
  const along = (mark) => (isLeft ? mark.y : mark.x);
  const gap = Math.abs(along(marks.at(-1)) - along(marks[0])) / (marks.length - 1) || Infinity;
  const every =
    [1, 2, 5, 10, 20, 50].find((step) => step * gap >= (isLeft ? fontSize : textWidth) + 0.4 * fontSize) ?? 100;
  const ruler = svgElement("g", {
    class: "ruler",
    "font-size": fontSize,
    "text-anchor": isLeft ? "end" : "middle",
    "aria-hidden": true,
  });
  for (const mark of marks.filter((_, index) => index % every === 0)) {
    ruler.append(
      svgElement("text", isLeft ? { x: view.x + 10, y: mark.y + 0.35 * fontSize } : { x: mark.x, y: 12 }, mark.text),
    );
  }
  svg.append(ruler);
  const [wider, taller] = isLeft ? [textWidth, 0] : [0, fontSize - 6];
  svg.setAttribute("viewBox", `${view.x - wider} ${view.y - taller} ${view.width + wider} ${view.height + taller}`);
}
