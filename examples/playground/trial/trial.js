// "Try 1,000 seeds": measures seeds 1 to 1,000 in a worker, and again whenever the options change while it is open.

import { byId, formatNumber } from "../dom.js";
import { steadily } from "../form/places.js";
import { Library } from "../library/library.js";
import { stringify } from "../options/json.js";
import { requestOf } from "../work/sheet.js";
import { charts } from "./charts.js";
import { Tally } from "./tally.js";

const seeds = 1000;
const pauseMilliseconds = 400;
const redrawMilliseconds = 500;

export class Trial {
  #library = new Library();
  #work;
  #form;
  #tab;
  #question;
  #tally;
  #timer;

  constructor(work, form) {
    this.#work = work;
    this.#form = form;
    byId("try").onclick = () => {
      this.#start(0);
      byId("trial").scrollIntoView({ block: "start" });
    };
    byId("trial-stop").onclick = () => {
      this.#stop();
      this.#show("Stopped. ");
    };
    byId("trial-close").onclick = () => {
      this.#close();
      byId("try").focus();
    };
    work.addEventListener("change", () => this.#follow());
  }

  // The seed and the walk make no difference to a trial.
  #request() {
    const { seed, extras, ...request } = requestOf(this.#work.tab, this.#work.sheet);
    const { path, climb, ...others } = extras;
    return { ...request, extras: others };
  }

  #follow() {
    if (byId("trial").hidden) return;
    if (this.#work.tab !== this.#tab) this.#close();
    else if (stringify(this.#request()) !== this.#question) this.#start(pauseMilliseconds);
  }

  #start(delay) {
    this.#stop();
    const request = this.#request();
    this.#tab = this.#work.tab;
    this.#question = stringify(request);
    this.#tally = new Tally();
    byId("trial").hidden = false;
    const excuse = this.#tab.whySeedIsUnused?.(request);
    if (excuse) return this.#say(excuse, []);
    this.#setRunning(true);
    byId("trial-summary").textContent = "Trying…";
    byId("charts").classList.add("stale");
    this.#timer = setTimeout(() => this.#run(request).catch((failure) => this.#fail(failure)), delay);
  }

  async #run(request) {
    let drawnAt = performance.now();
    while (this.#tally.tried < seeds) {
      for (const sample of await this.#library.ask("measure", this.#tab.id, request, this.#tally.tried + 1, seeds))
        this.#tally.add(sample);
      byId("trial-progress").value = this.#tally.tried / seeds;
      if (performance.now() - drawnAt < redrawMilliseconds) continue;
      this.#show("Trying… ");
      drawnAt = performance.now();
    }
    this.#setRunning(false);
    this.#show("");
  }

  #show(state) {
    const { tried, failed } = this.#tally;
    const open = ({ seed, extras }) => this.#form.setSeed(String(seed), {}, extras);
    this.#say(`${state}${formatNumber(failed)} of ${formatNumber(tried)} seeds failed`, charts(this.#tally, open));
  }

  #say(summary, figures) {
    steadily(() => {
      byId("trial-summary").textContent = summary;
      byId("charts").classList.remove("stale");
      byId("charts").replaceChildren(...figures);
    });
  }

  #fail({ message }) {
    this.#stop();
    this.#say(message, []);
  }

  #setRunning(running) {
    if (!running && document.activeElement === byId("trial-stop")) byId("trial-close").focus();
    byId("trial").ariaBusy = running;
    byId("trial-stop").hidden = byId("trial-progress").hidden = !running;
    byId("trial-progress").value = 0;
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#library.abandon();
    this.#setRunning(false);
  }

  #close() {
    this.#stop();
    this.#say("", []);
    byId("trial").hidden = true;
  }
}
