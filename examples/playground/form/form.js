// Keeps the controls in step with the open sheet.

import { button, byId, ignoreRepeatedClicks } from "../dom.js";
import { isWide } from "../options/spec.js";
import { fields } from "./controls.js";
import { namesIn } from "./new_entries.js";
import { controlAt, goTo, openTo } from "./places.js";

export class Form {
  #work;
  #tab;

  constructor(work) {
    this.#work = work;
    work.addEventListener("replace", () => this.#build());
    byId("options").addEventListener("focusin", () => this.#offerNames());
    byId("seed").addEventListener("input", ({ target }) => this.setSeed(target.value));
    addEventListener(
      "focusout",
      ({ target }) => target.matches?.("input, select, textarea, canvas") && work.finishEdit(),
    );
  }

  get options() {
    return this.#work.sheet.options;
  }

  edited(path, gesture) {
    // Another map has other rooms, so the walk starts again.
    if ("path" in this.#work.sheet.extras && !path?.startsWith("extras.")) this.#write("path", "");
    this.#work.edited(path, gesture);
  }

  rebuild(focusPath) {
    this.edited();
    this.#build();
    goTo(focusPath);
    ignoreRepeatedClicks();
  }

  removed(listPath) {
    for (const entry of controlAt(listPath).querySelectorAll("details")) entry.open = false;
    this.edited();
    this.#build();
    controlAt(listPath).focus({ preventScroll: true });
    ignoreRepeatedClicks();
  }

  setSeed(seed, gesture, extras = {}) {
    this.#work.sheet.seed = seed;
    if (byId("seed").value !== seed) byId("seed").value = seed;
    if ("path" in this.#work.sheet.extras) this.#write("path", extras.path ?? "");
    this.#work.edited("seed", gesture);
  }

  setExtra(name, text) {
    this.#write(name, text);
    this.#work.edited(`extras.${name}`, {});
  }

  #write(extra, text) {
    this.#work.sheet.extras[extra] = byId(`extras.${extra}`).value = text;
  }

  #offerNames() {
    byId("names").replaceChildren(...namesIn(this.options).map((name) => new Option(name)));
  }

  #startAtTop() {
    const link = ({ name }) => button(name, () => goTo(name, "start"), { className: "link" });
    byId("sections").replaceChildren(...this.#work.tab.spec.options.fields.filter(isWide).map(link));
    byId("options").scrollTop = byId("lower").scrollTop = 0;
  }

  // Within one tab, entries stay open and the focus stays put.
  #build() {
    const { tab, sheet } = this.#work;
    const opened = tab === this.#tab ? [...byId("controls").querySelectorAll("details[open]")] : [];
    const focused = byId("controls").contains(document.activeElement) && document.activeElement.id;
    byId("seed").value = sheet.seed;
    byId("controls").replaceChildren(
      fields(tab.spec.extras, sheet.extras, "extras.", this),
      fields(tab.spec.options, sheet.options, "", this),
    );
    for (const entry of opened.filter((each) => !each.closest("details:not([open])"))) openTo(entry.dataset.path);
    if (tab !== this.#tab) this.#startAtTop();
    if (focused) byId(focused)?.focus({ preventScroll: true });
    this.#tab = tab;
  }
}
