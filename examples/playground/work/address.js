// Keeps a packed sheet in the address. Browsers limit how often that may change, so typing waits for a pause.

import { warn } from "../notices.js";
import { thisWindow } from "./storage.js";

const pauseMilliseconds = 600;
let pending;
let timer;

export const linkTo = (text) => `${location.href.split("#")[0]}#${encodeURIComponent(text)}`;

function write(method, text) {
  try {
    history[method](null, "", linkTo(text));
    thisWindow.keep("address", location.hash);
  } catch {
    warn("The browser refused to put these options in the address. To share them, use Save JSON.");
  }
}

function forgetPending() {
  clearTimeout(timer);
  pending = undefined;
}

export function flush() {
  if (pending) replace(pending);
}

export function replace(text) {
  forgetPending();
  write("replaceState", text);
}

export function replaceSoon(text) {
  forgetPending();
  pending = text;
  timer = setTimeout(flush, pauseMilliseconds);
}

// Back will return to what the address has until now.
export function push(text) {
  flush();
  write("pushState", text);
}

export function read() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash;
  }
}

// An address that this window wrote may be a few keystrokes behind its storage. Any other is a link.
export const isLink = () => location.hash.length > 1 && location.hash !== thisWindow.recall("address");

// For Back, Forward, and a link pasted over this one.
export function onNavigation(listener) {
  addEventListener("popstate", () => {
    forgetPending();
    listener();
  });
}
