// The form, and the keyboard.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  buttonCalled,
  checkout,
  choose,
  click,
  control,
  entries,
  expand,
  fill,
  key,
  noticed,
  open,
  openTab,
  place,
  press,
  problem,
  settled,
  status,
  tabs,
  test,
  valueOf,
} from "./browser.js";

test("every option in the library's schemas has a control, with a label and its help", async () => {
  const page = await open();
  for (const tab of tabs) {
    await openTab(page, tab);
    const { properties } = JSON.parse(
      readFileSync(`${checkout}/docs/schemas/${tab.toLowerCase().replace(" ", "_")}.json`),
    );
    for (const [name, { description }] of Object.entries(properties).filter(([, option]) => option["x-type"])) {
      const help = await place(page, name).locator("> .help").textContent();
      assert.ok(help === description || help.startsWith("No effect"), name);
    }
    await click(page, page.locator("#controls summary").first());
    assert.doesNotMatch(
      await page.locator("main").ariaSnapshot(),
      /- (textbox|checkbox|combobox|button|img)(:| \[|$)/m,
    );
  }
});

test("a new entry of any list starts with no error", async () => {
  const page = await open();
  const lists = {
    "Room map": ["kinds", "overrides", "rules"],
    Board: ["keep_clear", "kinds", "kinds[9].close_to", "kinds[9].away_from"],
    Packing: ["items"],
    Staircase: ["stages", "stages", "stages[3].items", "stages[3].items"],
  };
  for (const [tab, paths] of Object.entries(lists)) {
    await openTab(page, tab);
    for (const path of paths) {
      const count = await entries(page, path).count();
      await click(page, place(page, path).locator("> button"));
      assert.equal(await entries(page, path).count(), count + 1);
      assert.equal(await problem(page), "", path);
    }
  }
});

test("a box with no effect is hidden, or is disabled and says why", async () => {
  const page = await open({ tab: "Board" });
  assert.ok(await control(page, "columns").isDisabled());
  assert.match(await place(page, "columns").textContent(), /No effect while dungeon is set/);
  await press(page, "Classic");
  await fill(page, "columns", "12");
  await fill(page, "floor", "8x8");
  assert.ok(await control(page, "columns").isDisabled());
  await fill(page, "floor", "");
  assert.match(await status(page), /^12 × 8/);
  assert.ok(await control(page, "exit.steps").isHidden());
  await choose(page, "exit.place", "at_least");
  assert.ok(await control(page, "exit.steps").isVisible());
  await openTab(page, "Packing");
  assert.ok(await control(page, "seed").isDisabled());
});

test("the wheel leaves a focused number alone, and the arrow keys step it", async () => {
  const page = await open();
  await control(page, "layers").click();
  await page.mouse.wheel(0, 120);
  await page.waitForFunction(() => document.getElementById("options").scrollTop > 0);
  assert.equal(await valueOf(page, "layers"), "16");
  await key(page, "ArrowUp");
  assert.equal(await valueOf(page, "layers"), "17");
  await control(page, "rooms_per_layer").press("ArrowUp");
  assert.equal(await valueOf(page, "rooms_per_layer"), "4 to 6");
});

test("a range and a name can be typed as in a file, and a name with a comma stays one name", async () => {
  const page = await open();
  await fill(page, "rooms_per_layer", "[4, 6]");
  await expand(page, "kinds[6]");
  await fill(page, "kinds[6].name", "boss, at last");
  await fill(page, "overrides[3].kinds", '"boss, at last"');
  assert.equal(await problem(page), "");
});

test("a map can be walked to the boss and back by keyboard, and an illegal move is refused", async () => {
  const page = await open();
  const walked = async () => (await valueOf(page, "extras.path")).split(",").filter(Boolean).length;
  await page.locator("[data-room]").last().click();
  await noticed(page, "cannot be entered");
  const named = (await page.locator("#notice").textContent()).match(/\d+/g).map((id) => `room ${id}`);
  const shown = await page.locator(".room-id").allTextContents();
  assert.ok(named.every((room) => shown.includes(room)));
  assert.equal(await walked(), 0);
  await page.locator("#picture").focus();
  await key(page, "Tab");
  for (let layer = 0; layer < 16; ++layer) await key(page, "Enter");
  assert.equal(await walked(), 16);
  for (let layer = 15; layer >= -1; --layer) {
    await key(page, "Enter");
    assert.equal(await walked(), Math.max(layer, 0));
  }
  assert.ok(await buttonCalled(page, "Step back").isDisabled());
  await page.getByRole("tab", { name: "Room map" }).press("ArrowRight");
  await settled(page);
  assert.equal(await page.getByRole("tab", { selected: true }).textContent(), "Board");
});
