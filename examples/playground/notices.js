// Says how an action went. Notices lie over the picture, so that they move nothing.

import { byId } from "./dom.js";

let timer;

// A warning stays until the next change or notice.
export function warn(text) {
  clearTimeout(timer);
  Object.assign(byId("notice"), { textContent: text, className: "warning" });
}

export function tell(text) {
  clearTimeout(timer);
  Object.assign(byId("notice"), { textContent: text, className: "" });
  timer = setTimeout(clearNotice, 8000);
}

export function clearNotice() {
  byId("notice").textContent = "";
}
