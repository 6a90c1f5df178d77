// Lets the designer walk a room map, by pointer or by keyboard.

import { byId, setAvailable, svgElement } from "../dom.js";
import { Library } from "../library/library.js";
import { warn } from "../notices.js";

const judge = new Library();

const drawnRoom = (id) => byId("picture").querySelector(`[data-room="${id}"]`);

// The library's messages call rooms by their ids.
function showIds(ids) {
  for (const label of byId("picture").querySelectorAll(".room-id")) label.remove();
  for (const room of ids.map(drawnRoom).filter(Boolean)) {
    const { x, y, width } = room.getBBox();
    room.ownerSVGElement.append(
      svgElement("text", { class: "room-id", x: x + width / 2, y: y - 4 }, `room ${room.dataset.room}`),
    );
  }
}

export class Walk {
  #form;
  #request;
  #choices = [];

  constructor(form) {
    this.#form = form;
    byId("picture").onclick = (event) => this.#enter(event);
    byId("picture").addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && this.#enter(event));
    byId("step-back").onclick = () =>
      this.#path.length && this.#form.setExtra("path", this.#path.slice(0, -1).join(", "));
  }

  get #path() {
    return this.#request?.extras.path ?? [];
  }

  // Follows each new picture. `rooms` is missing when that is no map. `hadFocus` is whether a room had it.
  show(request, rooms, hadFocus) {
    this.#request = rooms && request;
    setAvailable(byId("step-back"), this.#path.length > 0);
    if (!rooms) return;
    this.#choices = rooms[this.#path.at(-1)]?.exits ?? rooms.filter(({ layer }) => layer === 0).map(({ id }) => id);
    const buttons = this.#choices.map(drawnRoom);
    for (const room of buttons) {
      room.setAttribute("role", "button");
      room.setAttribute("tabindex", 0);
      room.ownerSVGElement.setAttribute("role", "group");
    }
    if (!hadFocus) return;
    (buttons[0] ?? byId("step-back")).focus({ preventScroll: true });
    buttons[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  // A refused move shows the library's reason, and stays out of the path.
  async #enter(event) {
    const room = event.target.closest("[data-room]");
    if (!room || !this.#request) return;
    event.preventDefault();
    const path = [...this.#path, Number(room.dataset.room)];
    if (this.#choices.includes(path.at(-1))) return this.#form.setExtra("path", path.join(", "));
    const { error } = await judge.ask("generate", { ...this.#request, extras: { path } });
    warn(error.message.replace(`${error.option}: `, ""));
    showIds([path.at(-1), ...this.#choices]);
  }
}
