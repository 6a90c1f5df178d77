// "Try 1,000 seeds".

import assert from "node:assert/strict";
import {
  click,
  control,
  expand,
  fill,
  load,
  markup,
  open,
  openTab,
  out,
  press,
  problem,
  status,
  test,
  valueOf,
} from "./browser.js";

const chart = (page, title) => page.locator("figure", { has: page.locator("figcaption", { hasText: title }) });
const finished = (page) =>
  page.locator('#trial[aria-busy="false"] h2', { hasText: /^[\d,]+ of 1,000 seeds failed/ }).textContent();

// Opens the seed of an extreme, and gives its value.
async function openExtreme(page, title, word) {
  const extreme = chart(page, title).getByRole("button", { name: `${word} ` });
  const value = Number((await extreme.textContent()).replace(/\D/g, ""));
  await click(page, extreme);
  return value;
}

test("a map's charts show its shares and the visits on a route, and an extreme opens that route", async () => {
  const page = await open();
  await press(page, "Try 1,000 seeds");
  assert.equal(await finished(page), "0 of 1,000 seeds failed");
  await page.screenshot({ path: `${out}/playground-seeds.png` });
  const events = await chart(page, "no override fixes").getByRole("row", { name: "event" }).textContent();
  assert.ok(Math.abs(parseFloat(events.replace("event", "")) - 22) < 1, events);
  for (const word of ["most", "least"]) {
    const visits = await openExtreme(page, "Visits on a route: elite", word);
    const route = (await valueOf(page, "extras.path")).split(", ");
    const rooms = await Promise.all(route.map((id) => page.locator(`[data-room="${id}"] title`).textContent()));
    assert.equal(rooms.filter((room) => room.endsWith("elite")).length, visits);
  }

  await expand(page, "kinds[4]");
  await fill(page, "kinds[4].name", markup);
  await fill(page, "kinds[4].per_route", "1 to 2");
  await finished(page);
  assert.deepEqual(await chart(page, `Visits on a route: ${markup}`).getByRole("button").allTextContents(), [
    "least 1",
    "most 2",
  ]);
  assert.equal(await page.locator("main b, main script").count(), 0);
});

test("the presets with rules and locks fail on no seed", async () => {
  const page = await open();
  const presets = { "Room map": ["Fair routes", "Pacing", "Risk and reward", "Key and vault"], Board: ["Two locks"] };
  for (const [tab, names] of Object.entries(presets)) {
    await openTab(page, tab);
    for (const name of names) {
      await press(page, name);
      await press(page, "Try 1,000 seeds");
      assert.equal(await finished(page), "0 of 1,000 seeds failed", name);
    }
  }
});

test("steps to the exit are those of the board", async () => {
  const page = await open({ tab: "Board" });
  await load(
    page,
    "hall.json",
    '{"columns": 9, "rows": 1, "margin": 0, "kinds": [], "start": "random", "exit": "farthest"}',
  );
  await press(page, "Try 1,000 seeds");
  await finished(page);
  assert.deepEqual(await chart(page, "Steps to the exit").getByRole("button").allTextContents(), ["least 4", "most 8"]);
});

test("value packed has its extremes, and seeds that fail are counted and can be opened", async () => {
  const page = await open({ tab: "Packing" });
  await press(page, "Try 1,000 seeds");
  await page.getByText("Every seed packs alike").waitFor();
  await load(page, "pouch.json", '{"region": "4x3"}');
  await fill(page, "extras.random_items", "3");
  await finished(page);
  const value = await openExtreme(page, "Value packed", "most");
  assert.match(await status(page), new RegExp(`value ${value} `));
  await click(page, control(page, "extras.need_all"));
  assert.match(await finished(page), /^[1-9]\d\d of/);
  await click(page, page.locator(".failure button").first());
  assert.notEqual(await problem(page), "");
});

test("the page answers while slow seeds are tried, and Stop ends them", async () => {
  const page = await open({ tab: "Board" });
  await load(page, "large.json", '{"preset": "cave", "cave": {"columns": 300, "rows": 300}}');
  await press(page, "Try 1,000 seeds");
  await chart(page, "Steps to the exit").waitFor();
  await fill(page, "seed", "while it runs");
  assert.equal(await page.locator("#trial").getAttribute("aria-busy"), "true");
  await press(page, "Stop");
  assert.match(await page.locator("#trial-summary").textContent(), /^Stopped\. \d+ of \d+ seeds failed/);
});
