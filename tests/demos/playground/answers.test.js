// Results and errors can be seen and understood.

import assert from "node:assert/strict";
import {
  buttonCalled,
  click,
  control,
  entries,
  expand,
  fill,
  home,
  isInView,
  load,
  newVisitor,
  noticed,
  open,
  openTab,
  out,
  phone,
  picture,
  place,
  press,
  problem,
  settled,
  status,
  tabs,
  test,
  valueOf,
} from "./browser.js";

const cppWords = /std::|nullopt|pack_best|pack_all|move_to|::|\(\)|\[\d+\]|2147483647|\d\.\.\d/;

test("each packed item is listed with its letter, value and fate, random ones too", async () => {
  const page = await open({ tab: "Packing" });
  const rows = () =>
    page
      .locator("#item-rows tr")
      .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  assert.equal((await rows()).length, await entries(page, "items").count());
  await fill(page, "extras.random_items", "3");
  const listed = await rows();
  assert.equal(listed.filter((row) => row[4] === "random").length, 3);
  const packed = listed.filter((row) => row[3] === "packed");
  assert.match(
    await status(page),
    new RegExp(
      `^${listed.length - packed.length} of ${listed.length} items left out, value ${packed.reduce((sum, row) => sum + Number(row[2]), 0)} `,
    ),
  );
  const lettersLeftOut = await page.locator('#picture text[text-anchor="start"]', { hasText: /^.$/ }).allTextContents();
  assert.deepEqual(
    listed.filter((row) => row[3] === "left out").map(([letter]) => letter),
    lettersLeftOut,
  );
  assert.equal(await place(page, "items[1]").locator(".badge").textContent(), `B, ${listed[1][3]}`);
  await press(page, "item 2");
  assert.ok(await control(page, "items[1].shape").evaluate((box) => box === document.activeElement));
});

// The tab, what to type, and the control that the error should blame.
const mistakes = [
  ["Room map", "jitter.x", "90", "jitter"],
  ["Room map", "layers", "99999999999"],
  ["Room map", "kinds[2].share", "-1"],
  ["Room map", "kinds[2].per_route", "40 or more"],
  ["Room map", "kinds[2].skip_layers", "1, two"],
  ["Room map", "overrides[1].kinds", "nap"],
  ["Room map", "extras.path", "40"],
  ["Board", "kinds[2].count", "5 to 2"],
  ["Board", "kinds[0].opened_by", "crowbar"],
  ["Board", "dungeon.room_rows", "400"],
  ["Board", "floor", "..\n.?"],
  ["Packing", "items[1].shape", "#?"],
  ["Packing", "items[1].value", "lots"],
  ["Staircase", "stages[1].first_row", "0"],
  ["Staircase", "stages[1].runs", "40"],
];

test("an error stands at its field, in the page's words, until it is mended", async () => {
  const page = await open();
  for (const [tab, path, text, blamed = path] of mistakes) {
    await openTab(page, tab);
    if (path.includes("[")) await expand(page, path.slice(0, path.indexOf("]") + 1));
    const right = await valueOf(page, path);
    await fill(page, path, text);
    assert.equal(await place(page, blamed).locator("#field-error").count(), 1, `${path}: ${await problem(page)}`);
    assert.equal(await control(page, path).getAttribute("aria-invalid"), "true");
    assert.doesNotMatch(await problem(page), cppWords);
    assert.ok(await buttonCalled(page, "Copy as C++").isDisabled());
    await fill(page, path, right);
    assert.equal(await page.locator("#problem *, #field-error, .blamed, [aria-invalid]").count(), 0);
    if (path.includes("[")) await expand(page, path.slice(0, path.indexOf("]") + 1));
  }
  await openTab(page, "Packing");
  await click(page, control(page, "extras.need_all"));
  assert.equal(await place(page, "items").locator("#field-error").count(), 1);
  assert.doesNotMatch(await problem(page), cppWords);
});

test("an error opens a closed entry, and moves neither the picture nor the field being typed in", async () => {
  const page = await open({ tab: "Board" });
  await expand(page, "kinds[1]");
  await control(page, "kinds[1].name").focus();
  const positions = () =>
    Promise.all(
      [page.locator("#picture svg"), control(page, "kinds[1].name")].map(async (part) =>
        Math.round((await part.boundingBox()).y),
      ),
    );
  const before = await positions();
  await fill(page, "kinds[1].name", "latch");
  assert.equal(await control(page, "kinds[0].opened_by").getAttribute("aria-invalid"), "true");
  assert.deepEqual(await positions(), before);
  await press(page, "Show the option to change");
  assert.ok(await isInView(control(page, "kinds[0].opened_by")));
});

test("a tab with an error shows no other tab's picture", async () => {
  const page = await open({ tab: "Staircase" });
  await fill(page, "columns", "0");
  await openTab(page, "Board");
  await openTab(page, "Staircase");
  assert.notEqual(await problem(page), "");
  assert.equal(await picture(page), "");
});

test("on a phone, the picture, the error and the field are in view together", async () => {
  const page = await open(phone);
  for (const tab of tabs) {
    await openTab(page, tab);
    assert.ok(
      await page.evaluate(() =>
        [document.documentElement, document.getElementById("lower")].every((part) => part.scrollWidth <= 375),
      ),
    );
  }
  await openTab(page, "Room map");
  await expand(page, "kinds[6]");
  await fill(page, "kinds[6].share", "many");
  for (const part of [page.locator("#picture"), page.locator("#problem"), control(page, "kinds[6].share")])
    assert.ok(await isInView(part));
  await page.screenshot({ path: `${out}/playground-narrow.png` });
  await openTab(page, "Packing");
  await fill(page, "extras.random_items", "40");
  assert.ok(await isInView(control(page, "extras.random_items")));
});

test("a long map and a tall staircase scroll at a size that can be read, with numbers and zoom", async () => {
  const page = await open(phone);
  const numbers = page.locator("#picture .ruler text");
  const heightOf = async (part) => (await part.boundingBox()).height;
  await fill(page, "layers", "40");
  assert.equal(await numbers.last().textContent(), "39");
  assert.ok((await heightOf(page.locator('[data-room="0"]'))) >= 16);
  await openTab(page, "Staircase");
  await fill(page, "extras.first_row", "1000");
  await fill(page, "extras.rows", "200");
  assert.deepEqual([await numbers.first().textContent(), await numbers.last().textContent()], ["1000", "1199"]);
  assert.ok((await numbers.first().boundingBox()).y < (await page.locator("#status").boundingBox()).y);
  const readable = await heightOf(numbers.first());
  assert.ok(readable >= 9);
  await press(page, "Zoom in");
  assert.ok((await heightOf(numbers.first())) > readable);
  await press(page, "Fit");
  assert.ok((await heightOf(page.locator("#picture svg"))) <= (await heightOf(page.locator("#picture"))));
});

test("a result too large to show says so, and still gives its program", async () => {
  const page = await open({ tab: "Staircase" });
  await fill(page, "extras.rows", "30000");
  await noticed(page, "too large to show");
  assert.match(await status(page), /^30,000 bricks/);
  assert.equal(await picture(page), "");
  assert.ok(await buttonCalled(page, "Copy as C++").isEnabled());
});

test("the staircase's time is that of making it afresh", async () => {
  const page = await open({ tab: "Staircase" });
  const microseconds = async () => {
    const [, number, unit] = (await status(page)).match(/([\d.]+) ([µm])s$/);
    return number * (unit === "m" ? 1000 : 1);
  };
  // A busy machine can only lengthen a time, so the least of several is sure to be short.
  let withTwoStages = Infinity;
  for (const rows of "654321") {
    await fill(page, "extras.rows", rows);
    withTwoStages = Math.min(withTwoStages, await microseconds());
  }
  const stages = Array.from({ length: 500 }, (_, index) => ({ first_row: index, items: [{ name: "coin" }] }));
  await page.goto(
    `${home}#${encodeURIComponent(JSON.stringify({ tab: "staircase", extras: { rows: 1 }, options: { stages } }))}`,
  );
  await entries(page, "stages").nth(499).waitFor();
  await settled(page);
  assert.ok((await microseconds()) > 5 * withTwoStages);
});

test("a search that takes long leaves the page working, and an edit ends it", async () => {
  const page = await open({ tab: "Packing" });
  const items = Array.from({ length: 40 }, (_, index) => ({
    shape: ["#.#/###/#.#", "###/#../###/#..", "##.##/.###."][index % 3],
    value: 100 + index,
  }));
  await load(page, "hard.json", JSON.stringify({ region: "15x15", items }));
  await control(page, "max_steps").fill("1000000000000");
  await page.locator("#status", { hasText: "Generating" }).waitFor();
  await fill(page, "max_steps", "");
  assert.match(await status(page), /items left out/);
});

for (const file of ["seedmason.wasm", "library/worker.js", "form/form.js"]) {
  test(`a failed load of ${file} shows a message`, async () => {
    const visitor = await newVisitor();
    await visitor.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    const page = await visitor.newPage();
    await page.goto(home);
    await page.getByText("could not be loaded").waitFor();
  });
}
