// Finds controls by their option's path, and changes the form without moving it under the designer.

import { byId } from "../dom.js";
import { expand } from "./controls.js";

export const controlAt = (path) => byId("options").querySelector(`[data-path="${CSS.escape(path)}"]`);

// The controls from the outermost to the nearest to `path`. Entries on the way are opened, and told to `opened`.
export function openTo(path, opened = () => {}) {
  const trail = [];
  for (const step of path.matchAll(/[^.[]+|\[\d+\]/g)) {
    const control = controlAt(path.slice(0, step.index + step[0].length));
    if (!control || control.hidden) continue;
    if (control.matches("details:not([open])")) {
      expand(control);
      opened(control);
    }
    trail.push(control);
  }
  return trail;
}

export function goTo(path, block = "nearest") {
  const control = openTo(path).at(-1);
  const box = control?.matches("[tabindex]") ? control : control?.querySelector(":is(input, select, textarea):enabled");
  box?.focus({ preventScroll: true });
  control?.scrollIntoView({ block });
}

// Keeps the focused control where it is on the screen, whatever `change` adds or removes above it.
export function steadily(change) {
  const focused = document.activeElement;
  const before = focused.getBoundingClientRect().top;
  change();
  const scroller = [byId("options"), byId("lower")].find((box) => box.scrollHeight > box.clientHeight);
  if (scroller?.contains(focused)) scroller.scrollTop += focused.getBoundingClientRect().top - before;
}
