// Small helpers for building the page. Children are nodes or plain text, never markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const button = (label, onclick, properties = {}) => element("button", { onclick, ...properties }, label);

// Unlike `disabled`, this lets a button keep the focus, so that a repeated Enter goes nowhere else.
export function setAvailable(control, available) {
  control.setAttribute("aria-disabled", !available);
}

// For a click that slides something else under the pointer. The rest of a double click must not press it.
export function ignoreRepeatedClicks() {
  const ignore = (event) => {
    if (event.detail < 2) return removeEventListener("click", ignore, true);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", ignore, true);
}

export const formatNumber = (number, decimals = 0) => number.toLocaleString("en", { maximumFractionDigits: decimals });

export const counted = (number, noun) => `${formatNumber(number)} ${noun}${number === 1 ? "" : "s"}`;
