// What leaves the page and what comes into it: files, and the clipboard.

import { byId, element } from "./dom.js";
import { Library, reader } from "./library/library.js";
import { tell, warn } from "./notices.js";
import { stringify } from "./options/json.js";
import { tabs } from "./tabs/tabs.js";
import { linkTo } from "./work/address.js";
import { readOptions, requestOf, sheetOf } from "./work/sheet.js";

// A little over the library's limit, so that it refuses a larger file.
const mostFileBytes = 33 << 20;
const exporter = new Library();

function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// With no clipboard, the text is shown and selected, ready to copy by hand.
async function copy(what, text, holder) {
  try {
    await navigator.clipboard.writeText(text);
    tell(`Copied the ${what}.`);
  } catch {
    holder.textContent = text;
    holder.hidden = false;
    holder.closest("details")?.setAttribute("open", "");
    holder.focus();
    getSelection().selectAllChildren(holder);
    warn(`The browser refused the clipboard. The ${what} is selected, so copy it from there.`);
  }
}

async function save({ tab, sheet }) {
  const { options, error } = await reader.ask("read", tab.generator, stringify(requestOf(tab, sheet).options));
  if (error) return warn("Nothing was saved. Mend the marked option first.");
  download(`${tab.id}.json`, "application/json", options);
  tell(`Saved ${tab.id}.json. It holds the options; your game gives the seed.`);
}

// A file that the open tab cannot read goes to the tab that can, unless it just has a bad value.
async function load(work, file) {
  const bytes = new Uint8Array(await file.slice(0, mostFileBytes).arrayBuffer());
  if (bytes.includes(0)) throw new Error("It is not UTF-8 text.");
  const errors = [];
  for (const tab of new Set([work.tab, ...tabs])) {
    const { options, error } = await readOptions(tab, bytes);
    errors.push(error);
    if (tab.spec.options.fields.some(({ name }) => name === error?.option)) break;
    if (error) continue;
    work.open(tab);
    work.replace(sheetOf(tab, { seed: work.sheet.seed, extras: { ...work.sheet.extras, path: "" }, options }));
    return tell(`Loaded ${file.name}. Undo brings back the options before it.`);
  }
  throw new Error(errors[0].message);
}

async function downloadTiled(request) {
  const { tiled, tileset, error } = await exporter.ask("generate", { ...request, extras: { tiled: true } });
  if (error) return warn(error.message);
  download("board.tmx", "application/xml", tiled);
  download("tileset.png", "image/png", new Uint8Array(tileset));
  tell("Saved board.tmx and tileset.png. Keep the two in one folder.");
}

export function connectFiles(work, result) {
  const loadOrWarn = (file) =>
    file && load(work, file).catch(({ message }) => warn(`${file.name} was not loaded. ${message}`));
  byId("save").onclick = () => save(work);
  byId("load").onclick = () => byId("file").click();
  byId("file").onchange = async ({ target }) => {
    await loadOrWarn(target.files[0]);
    target.value = "";
  };
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => loadOrWarn(event.dataTransfer.files[0]) && event.preventDefault());

  byId("copy").onclick = () => result.made.code && copy("C++ program", result.made.code, byId("code"));
  byId("copy-link").onclick = () => copy("link", linkTo(work.text), byId("link"));
  work.addEventListener("change", () => (byId("link").hidden = true));
  byId("download-svg").onclick = () =>
    result.made.svg && download(`${work.tab.id}.svg`, "image/svg+xml", result.made.svg);
  byId("download-tiled").onclick = () => result.made.request && downloadTiled(result.made.request);
}
