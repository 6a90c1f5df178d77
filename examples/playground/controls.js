// Builds the controls that the library describes. They edit `values` in place, and know no option by name.

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function numberBox(value, step = 1) {
  return element("input", { type: "number", step, value });
}

function pairOfBoxes(value, labels) {
  return labels.map((label, index) => Object.assign(numberBox(value[index] ?? ""), { placeholder: label }));
}

const boxesFor = {
  integer: (value) => [numberBox(value)],
  fraction: (value) => [numberBox(value, 0.05)],
  text: (value) => [element("input", { type: "text", value, spellcheck: false })],
  switch: (value) => [element("input", { type: "checkbox", checked: value === true })],
  range: (value) => pairOfBoxes(value, ["low", "high"]),
  point: (value) => pairOfBoxes(value, ["x", "y"]),
  choice: (value, { choices }) => [element("select", {}, ...choices.map((name) => new Option(name, name, false, name === value)))],
  grid: (value) => [element("textarea", { value, spellcheck: false, rows: Math.min(String(value).split("\n").length + 1, 12) })],
};

function field(spec, values, path, page) {
  const boxes = boxesFor[spec.control](values[spec.name] ?? "", spec);
  // A number box hides text that is no number. "?" makes the library say so, instead of reading a blank.
  const read = (box) => (box.type === "checkbox" ? box.checked : box.validity.badInput ? "?" : box.value);
  for (const box of boxes) {
    box.name = [path, box.placeholder].filter(Boolean).join(".");
    box.ariaLabel = `${spec.name} ${box.placeholder ?? ""}`.trim();
    box.addEventListener("input", () => {
      values[spec.name] = boxes.length > 1 ? boxes.map(read) : read(box);
      page.edited(path);
    });
  }
  const parts = [element("span", {}, spec.name), element("div", { className: "boxes" }, ...boxes), element("small", {}, spec.hint)];
  return element("label", { className: `field ${spec.control}` }, ...parts);
}

function group(spec, values, path, page) {
  const fields = element("div", { className: "fields" }, ...controls(spec.controls, values[spec.name], page, `${path}.`));
  return element("fieldset", {}, element("legend", {}, spec.name), fields);
}

function list(spec, values, path, page) {
  const items = values[spec.name];
  const button = (label, name, change) => element("button", { name, onclick: () => page.restructured(change()) }, label);
  const entries = spec.items.map((specs, index) => {
    const itemPath = `${path}.${index}`;
    const { name } = specs[0];
    const title = () => `${name === "name" ? "" : name} ${items[index][name]}`.replaceAll("\n", "/").trim() || "(unnamed)";
    const summary = element("summary", {}, title());
    const fields = element("div", { className: "fields" }, ...controls(specs, items[index], page, `${itemPath}.`));
    fields.addEventListener("input", () => (summary.textContent = title()));
    const remove = button("Remove", `${itemPath}.remove`, () => {
      items.splice(index, 1);
      return `${path}.add`;
    });
    return element("details", { id: itemPath }, summary, fields, remove);
  });
  const add = button(`Add to ${spec.name}`, `${path}.add`, () => `${path}.${items.push({}) - 1}.`);
  return element("fieldset", {}, element("legend", {}, spec.name), ...entries, add);
}

// `page.edited(name)` follows a changed value. `page.restructured(name)` follows a changed list, and names the
// control that should then have the focus.
export function controls(specs, values, page, prefix = "") {
  return specs.map((spec) => (({ group, list })[spec.control] ?? field)(spec, values, prefix + spec.name, page));
}
