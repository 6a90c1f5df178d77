// The boxes that edit one value. Each maker takes a spec, the draft's value and `set(value, gesture)`.
// Numbers are typed in text boxes: those keep a mistake for the library to quote, and ignore the wheel.

import { button, element } from "../dom.js";
import { drawingBoxes } from "./drawing.js";

function textBox(value, set, properties = {}) {
  const box = element("input", {
    type: "text",
    value,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off",
    ...properties,
  });
  box.addEventListener("input", () => set(box.value));
  return box;
}

// Moves each number in the text, so "2 to 5" becomes "3 to 6". Text with no number starts from the least.
function stepped(text, spec, direction) {
  if (spec.type === "fraction")
    return String(Math.min(1, Math.max(0, +((Number(text) || 0) + direction * 0.05).toFixed(4))));
  const numbers = /(?<!\d\s*)-\d+|\d+/g;
  const moved = (digits) => BigInt(digits) + BigInt(direction);
  const found = text.match(numbers);
  if (!found) return String(Math.max(spec.minimum ?? 0, 0));
  return found.some((digits) => direction < 0 && moved(digits) < spec.minimum) ? text : text.replace(numbers, moved);
}

function numberBox(spec, value, set, properties) {
  const box = textBox(value, set, properties);
  const step = (direction) => set((box.value = stepped(box.value, spec, direction)));
  box.addEventListener("keydown", (event) => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    step(direction);
  });
  return { box, step };
}

function numberBoxes(spec, value, set) {
  const isDigits = spec.type === "integer" && spec.minimum >= 0;
  const placeholder = spec.optional ? "unset" : spec.words.join(", ");
  const { box, step } = numberBox(spec, value, set, { placeholder, inputMode: isDigits ? "numeric" : "text" });
  if (spec.type === "range") box.title = "Such as 3, 2 to 5, 2 or more, or at most 5";
  // The arrow keys do the same, so the keyboard skips these.
  const stepper = (label, direction) =>
    button(label, () => step(direction), { className: "stepper", tabIndex: -1, ariaHidden: true });
  return [box, stepper("−", -1), stepper("+", 1)];
}

function pointBoxes(spec, value, set) {
  const pair = [...value];
  return ["x", "y"].map((axis, index) => {
    const setAxis = (text) => {
      pair[index] = text;
      set([...pair]);
    };
    return numberBox(spec, pair[index], setAxis, {
      name: `.${axis}`,
      placeholder: axis,
      ariaLabel: `${spec.name} ${axis}`,
    }).box;
  });
}

function switchBoxes(_spec, checked, set) {
  return [element("input", { type: "checkbox", checked, oninput: ({ target }) => set(target.checked) })];
}

function choiceBoxes({ choices, optional }, value, set) {
  const options = [...new Set([...(optional ? [""] : []), ...choices, value])].map(
    (name) => new Option(name, name, false, name === value),
  );
  return [element("select", { oninput: ({ target }) => set(target.value) }, ...options)];
}

// A box that refers to a kind offers the names that the options have.
function nameBoxes(spec, value, set) {
  const isName = (spec.entry ?? spec).type === "name";
  const box = textBox(value, set, { placeholder: !spec.entry ? "" : isName ? "names, with commas" : "1, 2, …" });
  if (isName && spec.name !== "name") box.setAttribute("list", "names");
  return [box];
}

const makers = {
  boolean: switchBoxes,
  choice: choiceBoxes,
  point: pointBoxes,
  name: nameBoxes,
  list: nameBoxes,
  mask: drawingBoxes,
  level: drawingBoxes,
  shape: drawingBoxes,
};

export const boxesFor = (spec, value, set) => (makers[spec.type] ?? numberBoxes)(spec, value, set);
