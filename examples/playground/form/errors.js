// Shows the library's error twice: over the picture, and at the control that it blames, which is opened and marked.

import { button, byId, element } from "../dom.js";
import { goTo, openTo, steadily } from "./places.js";

// The entries that only an error opened. They close when it goes, unless the designer has moved into them.
let openedEntries = [];

function unmark() {
  for (const marked of document.querySelectorAll("#options .blamed")) marked.classList.remove("blamed");
  for (const box of document.querySelectorAll("#options [aria-invalid]")) {
    box.removeAttribute("aria-invalid");
    box.setAttribute("aria-describedby", box.getAttribute("aria-describedby").replace("field-error ", ""));
  }
  byId("field-error")?.remove();
  for (const entry of openedEntries) entry.open &&= entry.contains(document.activeElement);
  openedEntries = [];
}

function mark(trail, text) {
  const control = trail.at(-1);
  const line = element("p", { id: "field-error" }, text);
  for (const outer of trail) outer.classList.toggle("blamed", outer === control || outer.matches("details"));
  if (!control.matches(".field")) return control.querySelector(":scope > .help, :scope > summary").after(line);
  control.append(line);
  for (const box of control.querySelectorAll("input, select, textarea")) {
    box.setAttribute("aria-invalid", true);
    box.setAttribute("aria-describedby", `field-error ${box.getAttribute("aria-describedby")}`);
  }
}

// What the page calls a control: its label, or an entry's name or number.
function nameOf(control) {
  if (!control.matches("details")) return control.querySelector("label, legend").textContent;
  return control.querySelector("strong").textContent || Number(control.dataset.path.match(/(\d+)\]$/)[1]) + 1;
}

// With no error, it clears the last. `reveal` scrolls to the control.
export function showError(error, reveal) {
  steadily(() => {
    unmark();
    byId("problem").replaceChildren();
    if (!error) return;
    const { option = "", message } = error;
    const trail = openTo(option, (entry) => openedEntries.push(entry));
    if (!trail.length) return byId("problem").append(element("span", {}, message));

    // The file reader starts its messages with the path, which the page spells by its labels.
    const text = message.startsWith(`${option}: `) ? message.slice(option.length + 2) : message;
    const place = text === message ? "" : `${trail.map(nameOf).join(" › ")}: `;
    byId("problem").append(
      element("span", {}, place + text),
      button("Show", () => goTo(option), { ariaLabel: "Show the option to change" }),
    );
    mark(trail, text);
  });
  if (reveal) byId("field-error")?.parentElement.scrollIntoView({ block: "nearest" });
}
