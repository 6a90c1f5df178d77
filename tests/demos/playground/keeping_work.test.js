// Nothing that the designer typed is lost.

import assert from "node:assert/strict";
import {
  back,
  buttonCalled,
  control,
  entries,
  expand,
  fill,
  key,
  linkOf,
  newVisitor,
  noticed,
  open,
  openTab,
  picture,
  place,
  press,
  problem,
  reload,
  settled,
  test,
  valueOf,
} from "./browser.js";

const bag = "#####\n##.##\n#####";

test("every tab's options survive a reload and a new visit, mistakes and the last keystroke too", async () => {
  const page = await open({ tab: "Packing" });
  await fill(page, "region", bag);
  await openTab(page, "Staircase");
  await fill(page, "columns", "nine");
  await openTab(page, "Room map");
  await control(page, "layers").fill("2");
  await control(page, "layers").fill("21");
  await reload(page);
  for (const returned of [page, await open({ visitor: page.context() })]) {
    assert.equal(await valueOf(returned, "layers"), "21");
    await openTab(returned, "Packing");
    assert.equal(await valueOf(returned, "region"), bag);
    await openTab(returned, "Staircase");
    assert.equal(await valueOf(returned, "columns"), "nine");
    await openTab(returned, "Room map");
  }
});

test("Back and Undo each restore what a preset, a removal or typing replaced", async () => {
  const page = await open({ tab: "Packing" });
  await fill(page, "region", bag);
  const own = await picture(page);
  const changes = [
    () => press(page, "Pentominoes"),
    () => expand(page, "items[0]").then(() => press(page, "Remove number 1 from items")),
    () =>
      page
        .locator("#status")
        .click()
        .then(() => fill(page, "region", "##")),
  ];
  for (const change of changes) {
    for (const restore of [() => back(page), () => press(page, "Undo")]) {
      await change();
      assert.notEqual(await picture(page), own);
      await restore();
      assert.equal(await picture(page), own);
      assert.equal(await valueOf(page, "region"), bag);
    }
  }
  await key(page, "Control+Shift+Z");
  assert.equal(await valueOf(page, "region"), "##");
  await reload(page);
  await key(page, "Control+Z");
  assert.equal(await valueOf(page, "region"), bag);
});

test("a link does not take the place of your own options for good", async () => {
  const page = await open();
  const link = await linkOf(page);
  await fill(page, "layers", "21");
  const linked = await open({ address: link, visitor: page.context() });
  await noticed(linked, "Undo brings back");
  assert.equal(await valueOf(linked, "layers"), "16");
  await press(linked, "Undo");
  assert.equal(await valueOf(linked, "layers"), "21");
});

test("a second window that only looks at a tab leaves its stored work alone", async () => {
  const page = await open();
  const onlooker = await open({ visitor: page.context(), tab: "Board" });
  await fill(page, "layers", "21");
  await openTab(onlooker, "Room map");
  await reload(onlooker);
  assert.equal(await valueOf(await open({ visitor: page.context() }), "layers"), "21");
});

test("a double click or a second Enter on Remove removes one entry, and one on Add adds one", async () => {
  const page = await open({ tab: "Packing" });
  const count = await entries(page, "items").count();
  await expand(page, "items[1]");
  await expand(page, "items[0]");
  await buttonCalled(page, "Remove number 1 from items").dblclick();
  assert.equal(await entries(page, "items").count(), count - 1);
  assert.equal(await place(page, "items").locator("details[open]").count(), 0);
  await expand(page, "items[0]");
  await buttonCalled(page, "Remove number 1 from items").press("Enter");
  await key(page, "Enter");
  assert.equal(await entries(page, "items").count(), count - 2);
  await buttonCalled(page, "Add to items").dblclick();
  assert.equal(await entries(page, "items").count(), count - 1);
});

test("typing does not rewrite the address at each keystroke", async () => {
  const page = await open({ visitor: await newVisitor() });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    window.writes = 0;
    navigation.onnavigate = () => void ++window.writes;
  });
  await control(page, "seed").pressSequentially("a long seed that is typed by hand");
  await page.clock.runFor(2000);
  assert.equal(await page.evaluate(() => window.writes), 2);
  assert.match(decodeURIComponent(page.url()), /typed by hand/);
});

test("a browser that stores nothing is told of, and the page still works", async () => {
  const visitor = await newVisitor();
  await visitor.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("no", "SecurityError");
      },
    }),
  );
  const page = await open({ visitor });
  await fill(page, "layers", "21");
  await noticed(page, "will not store");
  await settled(page);
  assert.equal(await problem(page), "");
});
