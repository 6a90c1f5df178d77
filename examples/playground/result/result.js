// Asks the library what it makes of the open sheet, and shows that.

import { byId, setAvailable } from "../dom.js";
import { showError } from "../form/errors.js";
import { Library } from "../library/library.js";
import { warn } from "../notices.js";
import { program } from "../options/cpp.js";
import { parse } from "../options/json.js";
import { requestOf } from "../work/sheet.js";
import { showItems } from "./items.js";
import { clearPicture, dimPicture, showPicture } from "./picture.js";
import { Walk } from "./walk.js";

const slowMilliseconds = 300;

const timeText = (microseconds) =>
  microseconds >= 1000 ? `${(microseconds / 1000).toFixed(1)} ms` : `${microseconds.toFixed(1)} µs`;

export class Result {
  // The `request`, the `svg` and the `code` of what is shown. There are none after an error.
  made = {};
  #library = new Library();
  #work;
  #walk;
  #tab;
  #slowTimer;
  #revealsError = false;

  constructor(work, form) {
    this.#work = work;
    this.#walk = new Walk(form);
    work.addEventListener("replace", () => this.#startAfresh());
    work.addEventListener("change", () => this.#refresh());
  }

  // The page is busy until the answer comes, and says so if that takes long.
  async #refresh() {
    const { tab, sheet } = this.#work;
    const request = requestOf(tab, sheet);
    this.#library.abandon();
    byId("stage").ariaBusy = true;
    clearTimeout(this.#slowTimer);
    this.#slowTimer = setTimeout(() => this.#showNothing("Generating…"), slowMilliseconds);
    const reply = await this.#library.ask("draw", tab.id, request).catch((error) => ({ error }));
    clearTimeout(this.#slowTimer);
    if (reply.error) this.#showNothing("");
    else this.#show(tab, request, reply);
    showError(reply.error, this.#revealsError);
    this.#revealsError = false;
    byId("stage").ariaBusy = false;
  }

  #startAfresh() {
    const { tab } = this.#work;
    this.#revealsError = true;
    if (tab === this.#tab) return;
    this.#tab = tab;
    clearPicture();
    byId("item-rows").replaceChildren();
    showError();
    this.#showNothing("");
  }

  #show(tab, request, { result, items, svg, options, summary, microseconds }) {
    const hadFocus = byId("picture").contains(document.activeElement);
    if (result) {
      showPicture(svg, result, (picture) => tab.addRulers?.(picture, result, request));
    } else {
      clearPicture();
      warn(
        `Generated, but too large to show on this page. ${svg ? "Download SVG saves it" : "The C++ program draws it"}.`,
      );
    }
    this.#walk.show(request, result?.rooms, hadFocus);
    showItems(result && items, result?.left_out, request.options.items?.length);
    this.#offer({ request, svg, code: program(tab, request, parse(options)) });
    byId("status").textContent = `${summary} · ${timeText(microseconds)}`;
  }

  #showNothing(status) {
    dimPicture();
    showItems();
    this.#walk.show();
    this.#offer({});
    byId("status").textContent = status;
  }

  #offer(made) {
    this.made = made;
    byId("code").textContent = made.code ?? "";
    setAvailable(byId("copy"), made.code !== undefined);
    setAvailable(byId("download-svg"), made.svg !== undefined);
    setAvailable(byId("download-tiled"), made.request !== undefined);
  }
}
