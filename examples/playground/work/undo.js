// The packed sheets that Undo and Redo return to. The latest to undo outlast a reload.

import { lasting } from "./storage.js";

const mostSteps = 1000;
const mostStoredCharacters = 500_000;

export class UndoSteps {
  past = lasting.recall("undo")?.split("\n") ?? [];
  future = [];

  add(text) {
    this.past = [...this.past, text].slice(-mostSteps);
    this.future = [];
    this.#store();
  }

  // `restore(text)` puts a sheet back, and gives the one that it replaced.
  undo(restore) {
    this.#move(this.past, this.future, restore);
  }

  redo(restore) {
    this.#move(this.future, this.past, restore);
  }

  #move(from, to, restore) {
    const replaced = from.length && restore(from.pop());
    if (replaced) to.push(replaced);
    this.#store();
  }

  #store() {
    let room = mostStoredCharacters;
    const firstKept = this.past.findLastIndex((text) => (room -= text.length) < 0) + 1;
    lasting.keep("undo", this.past.slice(firstKept).join("\n"));
  }
}
