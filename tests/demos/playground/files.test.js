// Options as JSON files, and boards for Tiled.

import assert from "node:assert/strict";
import {
  back,
  control,
  downloads,
  expand,
  fill,
  load,
  markup,
  noticed,
  open,
  openTab,
  picture,
  press,
  problem,
  tabs,
  test,
  valueOf,
} from "./browser.js";

test("a saved file loads to the same picture, in its own tab", async () => {
  const [page, other] = [await open(), await open()];
  const presets = ["Pacing", "Two locks", "Belt and pouch", "Classic"];
  for (const [index, tab] of tabs.entries()) {
    await openTab(page, tab);
    await press(page, presets[index]);
    if (tab === "Staircase") await expand(page, "stages[0]").then(() => fill(page, "stages[0].runs", "2 to 3"));
    const [[name, text]] = Object.entries(await downloads(page, "Save JSON"));
    assert.doesNotThrow(() => JSON.parse(text));
    await load(other, name, text);
    assert.equal(await other.getByRole("tab", { selected: true }).textContent(), tab);
    assert.equal(await picture(other), await picture(page));
  }
});

test("a file loads as people write it, and Back restores what it replaced", async () => {
  const page = await open();
  await fill(page, "layers", "21");
  await load(
    page,
    "act.json",
    '\ufeff// Act one\r\n{"preset": "deckbuilder", "layers": 12.0, "kinds": {"shop": 8}}\r\n',
  );
  assert.equal(await valueOf(page, "layers"), "12");
  await expand(page, "kinds[2]");
  assert.equal(await valueOf(page, "kinds[2].share"), "8");
  await back(page);
  assert.equal(await valueOf(page, "layers"), "21");
});

test("a file that cannot be read says why and changes nothing, and one that cannot be met opens to be mended", async () => {
  const page = await open();
  const before = await picture(page);
  await load(
    page,
    "typo.json",
    '{"layres": 9}',
    'typo.json was not loaded. layres: there is no such option; did you mean "layers"?',
  );
  await load(page, `${markup}.json`, '{"layers": ', `${markup}.json was not loaded`);
  await load(page, "cut.json", '{"layers": 9}\0{"layers": 10}', "cut.json was not loaded");
  assert.equal(await picture(page), before);
  await openTab(page, "Staircase");
  await load(page, "thin.json", '{"columns": 1}', "thin.json was not loaded. columns");
  await load(page, "wide.json", '{"jitter": [900, 0]}');
  assert.equal(await control(page, "jitter.x").getAttribute("aria-invalid"), "true");
  assert.deepEqual(JSON.parse((await downloads(page, "Save JSON"))["room_map.json"]), { jitter: [900, 0] });
  await fill(page, "jitter.x", "wide");
  await press(page, "Save JSON");
  await noticed(page, "Nothing was saved");
});

test("a board downloads as a Tiled map with its tileset, and names stay text", async () => {
  const page = await open({ tab: "Board" });
  await expand(page, "kinds[4]");
  await fill(page, "kinds[4].name", markup);
  assert.equal(await problem(page), "");
  const files = await downloads(page, "Download for Tiled", 2);
  const map = await page.evaluate((text) => {
    const root = new DOMParser().parseFromString(text, "application/xml");
    const all = (selector, name) => [...root.querySelectorAll(selector)].map((part) => part.getAttribute(name));
    return { images: all("image", "source"), names: all("object", "name") };
  }, files["board.tmx"].toString());
  assert.equal(files[map.images[0]].subarray(1, 4).toString(), "PNG");
  assert.ok(map.names.includes(markup) && map.names.includes("door"));
});
