// Builds the controls of a spec. They edit a draft in place, and know no option by name. Each has its option's
// path, as the library's errors give it, in `data-path`.
//
// `form.edited(path, gesture)` follows a changed value. `form.rebuild(path)` follows a changed list, and names the
// control that should then have the focus.

import { button, element } from "../dom.js";
import { applies, draftOf, replacedBy } from "../options/draft.js";
import { hasEntries, isDrawing, isWide } from "../options/spec.js";
import { boxesFor } from "./boxes.js";
import { entryTitle } from "./entry_title.js";
import { newEntry } from "./new_entries.js";

// An "edit" event rises from a changed control, so that those round it can follow.
function announce(control, path, form, gesture) {
  control.dispatchEvent(new Event("edit", { bubbles: true }));
  form.edited(path, gesture);
}

function placed(control, path) {
  control.dataset.path = path;
  return control;
}

const helpLine = (spec, path) => element("small", { className: "help", id: `${path}/help` }, spec.help ?? "");

function field(spec, holder, key, path, form) {
  const boxes = boxesFor(spec, holder[key], (value, gesture) => {
    holder[key] = value;
    announce(made, path, form, gesture);
  });
  const inputs = boxes.filter((box) => box.matches("input, select, textarea"));
  for (const input of inputs) {
    input.id = input.name = path + input.name;
    input.setAttribute("aria-describedby", `${path}/help`);
  }
  const label = element("label", { htmlFor: inputs[0].id }, spec.name);
  const className = `field ${isDrawing(spec) ? "drawing" : spec.type}`;
  const made = element(
    "fieldset",
    { className, role: "none" },
    label,
    element("div", { className: "boxes" }, ...boxes),
    helpLine(spec, path),
  );
  return placed(made, path);
}

function group(spec, holder, key, path, form) {
  const legend = element("legend", {}, spec.name);
  if (spec.optional) {
    const oninput = ({ target }) => {
      holder[key] = target.checked ? draftOf(spec, {}) : null;
      form.rebuild(path);
    };
    legend.replaceChildren(
      element(
        "label",
        {},
        element("input", { type: "checkbox", name: path, checked: !!holder[key], oninput }),
        spec.name,
      ),
    );
  }
  const inner = holder[key] ? [fields(spec, holder[key], `${path}.`, form)] : [];
  return placed(element("fieldset", { className: "group" }, legend, helpLine(spec, path), ...inner), path);
}

// A list may have thousands of entries, so each builds its controls when it is first opened.
function entry(spec, entries, index, listPath, form) {
  const path = `${listPath}[${index}]`;
  const title = element("span", { className: "title" }, ...entryTitle(spec, entries[index]));
  const made = element("details", {}, element("summary", {}, title, element("span", { className: "badge" })));
  const remove = () => {
    entries.splice(index, 1);
    form.removed(listPath);
  };
  const fill = () => {
    const inner =
      spec.type === "struct" ? fields(spec, entries[index], `${path}.`, form) : field(spec, entries, index, path, form);
    made.append(inner, button("Remove", remove, { ariaLabel: `Remove number ${index + 1} from ${spec.name}` }));
  };
  made.addEventListener("fill", fill, { once: true });
  made.addEventListener("toggle", () => made.open && expand(made));
  made.addEventListener("edit", () => title.replaceChildren(...entryTitle(spec, entries[index])));
  return placed(made, path);
}

export function expand(entryControl) {
  entryControl.dispatchEvent(new Event("fill"));
  entryControl.open = true;
}

function list(spec, holder, key, path, form) {
  const entries = holder[key];
  const add = () => form.rebuild(`${path}[${entries.push(newEntry(spec, holder, form.options)) - 1}]`);
  const made = element(
    "fieldset",
    { className: "group", tabIndex: -1 },
    element("legend", {}, spec.name),
    helpLine(spec, path),
  );
  for (const index of entries.keys()) made.append(entry(spec.entry, entries, index, path, form));
  made.append(button(`Add to ${spec.name}`, add));
  return placed(made, path);
}

// An option that its struct has no use for is hidden. One that a sibling replaces is disabled, and says why.
function showEffect(control, struct, spec, draft) {
  const sibling = replacedBy(spec, draft);
  control.hidden = !applies(struct, spec, draft);
  control.disabled = Boolean(sibling);
  control.querySelector(":scope > .help").textContent = sibling ? `No effect while ${sibling} is set` : spec.help;
}

// After a struct's first option, the small controls come before the wide ones.
export function fields(struct, draft, prefix, form) {
  const isEarly = (spec, index) => index === 0 || !isWide(spec);
  const specs = [...struct.fields.filter(isEarly), ...struct.fields.filter((spec, index) => !isEarly(spec, index))];
  const makerOf = (spec) => (spec.type === "struct" ? group : hasEntries(spec) ? list : field);
  const controls = specs.map((spec) => makerOf(spec)(spec, draft, spec.name, prefix + spec.name, form));
  const made = element("div", { className: "fields" }, ...controls);
  const showEffects = () => controls.forEach((control, index) => showEffect(control, struct, specs[index], draft));
  made.addEventListener("edit", showEffects);
  showEffects();
  return made;
}
