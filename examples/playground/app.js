// Keeps the state, in the address too, and shows what the library makes of it.

import { controls, element } from "./controls.js";
import loadLibrary from "./seedmason.js";

const library = await loadLibrary();
const byId = (id) => document.getElementById(id);
const tabs = [...document.querySelectorAll("[role=tab]")];
const valuesByTab = new Map();
let state;
let reply;

function ask() {
  reply = JSON.parse(library.ccall("respond", "string", ["string"], [JSON.stringify(state)]));
}

function showPicture() {
  const picture = byId("picture");
  picture.classList.toggle("stale", !reply.svg);
  if (!reply.svg) return;
  const svg = new DOMParser().parseFromString(reply.svg, "image/svg+xml").documentElement;
  // On a narrow screen a wide picture scrolls, so that its rooms stay large enough to tap.
  svg.style.minWidth = `${Math.min(svg.getAttribute("width") * 0.6, 760)}px`;
  picture.replaceChildren(svg);
  for (const id of reply.choices) {
    const room = picture.querySelector(`[data-room="${id}"]`);
    room.setAttribute("role", "button");
    room.setAttribute("tabindex", "0");
    svg.setAttribute("role", "group");
  }
}

function showResult() {
  showPicture();
  const { microseconds } = reply;
  const time = microseconds >= 1000 ? `${(microseconds / 1000).toFixed(1)} ms` : `${microseconds?.toFixed(1)} µs`;
  byId("status").textContent = reply.error ? "" : `${reply.summary} · ${time}`;
  byId("problem").textContent = reply.error ?? reply.notice;
  byId("code").textContent = reply.code ?? "";
  byId("copy").disabled = !reply.code;
  byId("download").disabled = !reply.svg;
  byId("step-back").hidden = !reply.path?.length;
  valuesByTab.set(state.tab, state.values);
  history.replaceState(null, "", `#${encodeURIComponent(JSON.stringify(state))}`);
}

function setValue(name, value) {
  state.values[name] = value;
  document.getElementsByName(name)[0].value = value;
}

// Another map has other rooms, so the walk starts again.
function forgetPath(editedName) {
  if ("path" in state.values && !["path", "climb"].includes(editedName)) setValue("path", "");
}

const page = {
  edited(name) {
    forgetPath(name);
    ask();
    showResult();
  },
  restructured(focusName) {
    const opened = [...document.querySelectorAll("#controls details[open]")].map((entry) => entry.id);
    forgetPath();
    load(state);
    const target = document.querySelector(`[name^="${focusName}"]`);
    for (const entry of document.querySelectorAll("#controls details")) {
      entry.open = opened.includes(entry.id) || entry.contains(target);
    }
    target.focus();
  },
};

function load({ tab, values, preset }) {
  const selected = tabs.find((button) => button.dataset.tab === tab) ?? tabs[0];
  for (const button of tabs) {
    button.ariaSelected = button === selected;
    button.tabIndex = button === selected ? 0 : -1;
  }
  state = { tab: selected.dataset.tab, values, preset };
  ask();
  if (!reply.values) return loadDamagedLink();
  state = { tab: state.tab, values: reply.values };
  byId("controls").replaceChildren(...controls(reply.controls, state.values, page));
  if (!preset) {
    const use = (name) => load({ tab: state.tab, values: { seed: state.values.seed }, preset: name });
    byId("presets").replaceChildren(...reply.presets.map((name) => element("button", { onclick: () => use(name) }, name)));
  }
  showResult();
}

function loadDamagedLink() {
  load({});
  byId("problem").textContent = "This link is damaged or cut short, so these are the defaults.";
}

function loadAddress() {
  try {
    load(location.hash ? JSON.parse(decodeURIComponent(location.hash.slice(1))) : {});
  } catch {
    loadDamagedLink();
  }
}

// A refused move shows the library's reason, and stays out of the path.
function walk(path) {
  setValue("path", path.join(", "));
  ask();
  setValue("path", reply.path.join(", "));
  showResult();
  (document.querySelector("#picture [role=button]") ?? byId("step-back")).focus({ preventScroll: true });
}

function enterRoom({ target }) {
  const room = target.closest("[data-room]");
  if (room && reply.path) walk([...reply.path, room.dataset.room]);
}

for (const [index, button] of tabs.entries()) {
  const { tab } = button.dataset;
  button.onclick = () => load({ tab, values: valuesByTab.get(tab) ?? { seed: state.values.seed } });
  button.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const next = tabs.at((index + step) % tabs.length);
    next.click();
    next.focus();
  };
}

byId("picture").onclick = enterRoom;
byId("picture").onkeydown = (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  enterRoom(event);
};
byId("step-back").onclick = () => walk(reply.path.slice(0, -1));
byId("reseed").onclick = () => {
  setValue("seed", String(Math.floor(Math.random() * 1e6)));
  page.edited("seed");
};
byId("copy").onclick = async () => {
  byId("source").open = true;
  await navigator.clipboard.writeText(reply.code);
  byId("status").textContent = "Copied the C++ program.";
};
byId("download").onclick = () => {
  const href = `data:image/svg+xml,${encodeURIComponent(reply.svg)}`;
  element("a", { href, download: `${reply.header}.svg` }).click();
};
addEventListener("hashchange", loadAddress);
loadAddress();
