// Lists each item of a packing with its letter, its value and its fate, and marks its entry in the form alike.

import { button, byId, counted, element, formatNumber } from "../dom.js";
import { thumbnail } from "../form/entry_title.js";
import { goTo, steadily } from "../form/places.js";

const mostListed = 3000;

function row({ label, shape, value }, index, fate, isOwn) {
  const source = isOwn ? button(`item ${index + 1}`, () => goTo(`items[${index}]`), { className: "link" }) : "random";
  const cells = [thumbnail(shape), formatNumber(value), fate, source].map((content) => element("td", {}, content));
  return element(
    "tr",
    { className: fate === "packed" ? "" : "left-out" },
    element("th", { scope: "row" }, label),
    ...cells,
  );
}

// With no `items`, it hides the list. `ownCount` of them are the designer's, and the rest random.
export function showItems(items, leftOutIndices, ownCount) {
  const badges = document.querySelectorAll('[data-path="items"] > details > summary .badge');
  for (const badge of badges) badge.textContent = "";
  byId("items").classList.toggle("stale", !items);
  if (!items) return;
  const leftOut = new Set(leftOutIndices);
  const fateOf = (index) => (leftOut.has(index) ? "left out" : "packed");
  badges.forEach((badge, index) => (badge.textContent = `${items[index].label}, ${fateOf(index)}`));
  const rows = items.slice(0, mostListed).map((item, index) => row(item, index, fateOf(index), index < ownCount));
  const more = items.length > mostListed ? `The first ${formatNumber(mostListed)} of ` : "";
  byId("item-count").textContent = `${more}${counted(items.length, "item")}`;
  steadily(() => byId("item-rows").replaceChildren(...rows));
}
