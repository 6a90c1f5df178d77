// The designer's work: the open tab and its sheet. Each change goes to storage, the address and the undo steps.
// A "replace" event follows when the sheet is another object, a "change" event follows every change, and a
// "steps" event follows Undo and Redo.

import { clearNotice, tell, warn } from "../notices.js";
import { tabs } from "../tabs/tabs.js";
import * as address from "./address.js";
import { pack, unpack } from "./sheet.js";
import { lasting, thisWindow } from "./storage.js";
import { UndoSteps } from "./undo.js";

export class Work extends EventTarget {
  tab;
  sheet;
  steps = new UndoSteps();
  #packed = new Map();
  #lastEdit = {};

  // Opens what the last visit left, and over that any link in the address.
  start() {
    for (const tab of tabs) {
      const stored = unpack(lasting.recall(tab.id));
      if (stored) this.#packed.set(tab, pack(tab, stored.sheet));
    }
    const tab = tabs.find(({ id }) => id === lasting.recall("tab")) ?? tabs[0];
    const visited = new Set(this.#packed.keys());
    this.#show(tab, this.#sheetOf(tab));
    const replaced = address.isLink() && this.#followAddress();
    if (replaced && visited.has(this.tab)) tell("Opened the link. Undo brings back your own options.");
    address.replace(this.text);
    address.onNavigation(() => this.#followAddress());
  }

  get text() {
    return this.#packed.get(this.tab);
  }

  open(tab) {
    if (tab === this.tab) return;
    this.#show(tab, this.#sheetOf(tab));
    address.push(this.text);
  }

  replace(sheet, tab = this.tab) {
    this.open(tab);
    if (this.#replaceUndoably(tab, sheet)) address.push(this.text);
  }

  // Follows a change made to the sheet in place. Changes to one `field` in a row are one step for Back, and
  // those of one `gesture` one step for Undo.
  edited(field, gesture) {
    const before = this.text;
    if (pack(this.tab, this.sheet) === before) return;
    const sameField = field !== undefined && field === this.#lastEdit.field;
    if (!sameField || gesture !== this.#lastEdit.gesture) this.steps.add(before);
    this.#lastEdit = { field, gesture };
    this.#store();
    (sameField ? address.replaceSoon : address.push)(this.text);
    this.dispatchEvent(new Event("change"));
  }

  // The next change is a step of its own, even in the same field.
  finishEdit() {
    this.#lastEdit = {};
    address.flush();
  }

  undo() {
    this.steps.undo((text) => this.#restore(text));
    this.dispatchEvent(new Event("steps"));
  }

  redo() {
    this.steps.redo((text) => this.#restore(text));
    this.dispatchEvent(new Event("steps"));
  }

  // A tab that is new to the designer takes the seed of the one before.
  #sheetOf(tab) {
    const { seed } = this.sheet ?? tab.firstSheet;
    if (!this.#packed.has(tab)) this.#packed.set(tab, pack(tab, { ...tab.firstSheet, seed }));
    return unpack(this.#packed.get(tab)).sheet;
  }

  // Says whether the address replaced a sheet.
  #followAddress() {
    const linked = unpack(address.read());
    const replaced = linked && this.#replaceUndoably(linked.tab, linked.sheet);
    if (!linked && address.read()) warn("This link is damaged or cut short, so it was not opened.");
    address.replace(this.text);
    return replaced;
  }

  // Says whether the sheet differs from the one that it replaced.
  #replaceUndoably(tab, sheet) {
    const before = pack(tab, this.#sheetOf(tab));
    const differs = pack(tab, sheet) !== before;
    if (differs) this.steps.add(before);
    this.#show(tab, sheet);
    return differs;
  }

  #restore(text) {
    const restored = unpack(text);
    if (!restored) return undefined;
    const replaced = pack(restored.tab, this.#sheetOf(restored.tab));
    const record = this.#lastEdit.restored && restored.tab === this.tab ? address.replaceSoon : address.push;
    this.#show(restored.tab, restored.sheet);
    this.#lastEdit = { restored: true };
    record(this.text);
    return replaced;
  }

  #show(tab, sheet) {
    Object.assign(this, { tab, sheet });
    this.#lastEdit = {};
    this.#store();
    this.dispatchEvent(new Event("replace"));
    this.dispatchEvent(new Event("change"));
  }

  // Only a change is kept for the next visit, so a window that just looks never overwrites another's work.
  #store() {
    clearNotice();
    const text = pack(this.tab, this.sheet);
    const storage = text === this.text ? thisWindow : lasting;
    this.#packed.set(this.tab, text);
    const kept = storage.keep(this.tab.id, text) && lasting.keep("tab", this.tab.id);
    if (!kept) warn("This browser will not store these options. Use Save JSON before you leave.");
  }
}
