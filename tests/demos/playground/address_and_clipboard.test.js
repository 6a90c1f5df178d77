// Presets, links and the clipboard.

import assert from "node:assert/strict";
import {
  buttonCalled,
  choose,
  click,
  expand,
  fill,
  home,
  linkOf,
  markup,
  newVisitor,
  noticed,
  open,
  out,
  picture,
  press,
  problem,
  status,
  test,
  valueOf,
} from "./browser.js";
import { startProgram, testPrograms } from "./programs.js";

const edits = {
  async "Room map"(page) {
    await press(page, "Risk and reward");
    await fill(page, "layers", "18");
    await fill(page, "jitter.x", "7");
    await expand(page, "kinds[1]");
    await fill(page, "kinds[1].name", markup);
    await click(page, page.locator("#picture [role=button]").last());
  },
  async Board(page) {
    await choose(page, "moves", "eight_way_no_corners");
    await fill(page, "dungeon.loop_chance", ".5");
    await press(page, "Add to keep_clear");
    await press(page, "Add to kinds");
    await page.keyboard.insertText(markup);
    await fill(page, "seed", markup);
  },
  async Packing(page) {
    await press(page, "Random loot");
    await fill(page, "region", "XXXXXXXXXXX\nXXX.XXXXXXX\nXXXXXXXXXXX\nXXXXXXXXXXX");
    await press(page, "Add to items");
    await fill(page, "items[4].shape", "1 1 0\n0 1 1");
    await fill(page, "items[4].value", "900");
  },
  async Staircase(page) {
    await fill(page, "extras.first_row", "1000000000000000001");
    await expand(page, "stages[1]");
    await fill(page, "stages[1].first_row", "1000000000000000007");
    await expand(page, "stages[1].items[0]");
    await fill(page, "stages[1].items[0].name", markup);
  },
};

for (const [tab, edit] of Object.entries(edits)) {
  test(`${tab}: every preset draws, and the seed changes it`, async () => {
    const page = await open({ tab });
    await page.screenshot({ path: `${out}/playground-${tab.toLowerCase().replace(" ", "-")}.png` });
    const pictures = new Set();
    const presets = await page.locator("#presets button").all();
    for (const preset of presets) {
      await click(page, preset);
      assert.equal(await problem(page), "");
      assert.match(await status(page), /\d [µm]s$/);
      pictures.add(await picture(page));
    }
    assert.equal(pictures.size, presets.length);
    if (tab === "Packing") await press(page, "Random loot");
    await fill(page, "seed", "another seed");
    assert.ok(!pictures.has(await picture(page)));
  });

  test(`${tab}: a shared link gives the same picture, and names stay text`, async () => {
    const page = await open({ tab });
    const first = await picture(page);
    await edit(page);
    assert.equal(await problem(page), "");
    assert.notEqual(await picture(page), first);
    const link = await linkOf(page);
    await page.waitForFunction((address) => location.href === address, link);
    const shared = await open({ address: link });
    assert.equal(await picture(shared), await picture(page));
    assert.equal((await shared.locator("#picture").textContent()).includes(markup), tab !== "Packing");
    assert.equal(await shared.locator("main b, main script").count(), 0);
    await startProgram(shared, tab);
  });
}

test("a link that is cut short says so, and one with the wrong types opens", async () => {
  const page = await open();
  await noticed(await open({ address: page.url().slice(0, -40) }), "damaged");
  const odd = {
    tab: "board",
    seed: {},
    options: { kinds: [null, 7, { count: [] }], exit: 3, start: "x", moves: "hop" },
  };
  assert.match(await problem(await open({ address: `${home}#${encodeURIComponent(JSON.stringify(odd))}` })), /^kinds/);
});

test("a link of 0.1.0 opens, with its floor the right way out", async () => {
  const kinds = [{ name: "food", count: ["1", "2"], density: "", variant_weights: "", blocks: false }];
  const exit = { place: "farthest", cell: ["0", "0"], steps: "1" };
  const options = {
    columns: "8",
    rows: "8",
    margin: "0",
    start: ["", ""],
    floor: "####.\n#####",
    exit,
    kinds,
    keep_clear: [{ x: "1", y: "0" }],
  };
  const page = await open({
    address: `${home}#${encodeURIComponent(JSON.stringify({ tab: "board", values: { seed: "7", options } }))}`,
  });
  assert.equal(await problem(page), "");
  assert.equal(await valueOf(page, "floor"), "....#\n.....");
  assert.equal(await valueOf(page, "seed"), "7");
  assert.match(await page.locator("#code").textContent(), /keep_clear = \{sm::point\{1, 0\}\}/);
  await startProgram(page, "A drawn floor");
});

const clipboards = {
  "no clipboard": () => delete Navigator.prototype.clipboard,
  "a refused clipboard": () =>
    window.Clipboard &&
    (Clipboard.prototype.writeText = () => Promise.reject(new DOMException("no", "NotAllowedError"))),
};

for (const [name, breakClipboard] of Object.entries(clipboards)) {
  test(`a page with ${name} says so, and selects the text`, async () => {
    const visitor = await newVisitor();
    await visitor.addInitScript(breakClipboard);
    const page = await open({ visitor });
    const selected = () => page.evaluate(() => getSelection().toString());
    await buttonCalled(page, "Copy as C++").click();
    await noticed(page, "refused the clipboard. The C++ program is selected");
    assert.match(await selected(), /^\/\/ Made with.*int main\(\).*}\s*$/s);
    await buttonCalled(page, "Copy link").click();
    await noticed(page, "The link is selected");
    assert.equal(await selected(), page.url());
  });
}

testPrograms([...Object.keys(edits), "A drawn floor"]);
