// Starts the playground, and connects the tabs, the presets, the seed and undo to the work.

import { button, byId, setAvailable } from "./dom.js";
import { connectFiles } from "./files.js";
import { Form } from "./form/form.js";
import { warn } from "./notices.js";
import { Result } from "./result/result.js";
import { tabs } from "./tabs/tabs.js";
import { Trial } from "./trial/trial.js";
import { describe, presetSheet, requestOf } from "./work/sheet.js";
import { Work } from "./work/work.js";

addEventListener("unhandledrejection", ({ reason }) => warn(reason.message));

const work = new Work();
const form = new Form(work);
connectFiles(work, new Result(work, form));
new Trial(work, form);

const tabButtons = tabs.map((tab, index) => {
  const onkeydown = ({ key }) => {
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
    if (next === undefined) return;
    tabButtons.at(next % tabs.length).click();
    tabButtons.at(next % tabs.length).focus();
  };
  const made = button(tab.title, () => work.open(tab), { role: "tab", id: `tab-${tab.id}`, onkeydown });
  made.setAttribute("aria-controls", "panel");
  return made;
});

async function usePreset(tab, name) {
  byId("stage").ariaBusy = true;
  work.replace(await presetSheet(tab, name, work.sheet.seed), tab);
  byId("preset-about").textContent = tab.presets[name].about ?? "";
}

function showTab() {
  const { tab } = work;
  byId("preset-about").textContent = "";
  if (document.body.dataset.tab === tab.id) return;
  document.body.dataset.tab = tab.id;
  byId("panel").setAttribute("aria-labelledby", `tab-${tab.id}`);
  for (const [index, tabButton] of tabButtons.entries()) {
    tabButton.ariaSelected = tabs[index] === tab;
    tabButton.tabIndex = tabs[index] === tab ? 0 : -1;
  }
  const presets = Object.entries(tab.presets).map(([name, { about = "" }]) =>
    button(name, () => usePreset(tab, name), { title: about }),
  );
  byId("presets").replaceChildren(...presets);
}

function showAvailability() {
  const excuse = work.tab.whySeedIsUnused?.(requestOf(work.tab, work.sheet));
  byId("seed").disabled = Boolean(excuse);
  byId("seed").title = byId("reseed").title = excuse ?? "A seed is a number, or any text";
  setAvailable(byId("reseed"), !excuse);
  setAvailable(byId("undo"), work.steps.past.length > 0);
  setAvailable(byId("redo"), work.steps.future.length > 0);
}

// A drawing's text box keeps the browser's own undo, which goes by keystrokes.
function undoByKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.target.matches("textarea")) return;
  const action = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  work[action]();
}

async function start() {
  await Promise.all(tabs.map(describe));
  work.addEventListener("replace", showTab);
  work.addEventListener("change", showAvailability);
  work.addEventListener("steps", showAvailability);
  byId("tabs").append(...tabButtons);
  byId("undo").onclick = () => work.undo();
  byId("redo").onclick = () => work.redo();
  byId("reseed").onclick = ({ target }) =>
    byId("seed").disabled ? warn(target.title) : form.setSeed(String(Math.floor(Math.random() * 1e6)), {});
  addEventListener("keydown", undoByKey);
  addEventListener("blur", () => work.finishEdit());
  work.start();
  document.body.classList.remove("loading");
}

start().catch(({ message }) => (byId("loading").textContent = message));
