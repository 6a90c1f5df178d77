// Bags, shapes and floors, painted and typed.

import assert from "node:assert/strict";
import {
  control,
  expand,
  fill,
  open,
  phone,
  picture,
  place,
  press,
  problem,
  settled,
  test,
  valueOf,
} from "./browser.js";

// Gives the screen position of a cell, counted from the top left, on a painter so many cells wide.
async function cellsOf(page, path, columns) {
  const painter = place(page, path).locator("canvas");
  await painter.scrollIntoViewIfNeeded();
  const { x, y, width } = await painter.boundingBox();
  return (column, row) => [x + ((column + 0.5) * width) / columns, y + ((row + 0.5) * width) / columns];
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
  await settled(page);
}

test("the mouse paints a bag and a shape, and Undo takes back one stroke", async () => {
  const page = await open({ tab: "Packing" });
  await fill(page, "region", "1 1 1 1\n1 1 1 1\n1 1 1 0");
  await place(page, "region").getByText("4 × 3").waitFor();
  const bag = await cellsOf(page, "region", 4);
  await drag(page, bag(0, 0), bag(2, 0));
  await drag(page, bag(3, 2), bag(3, 2));
  assert.equal(await valueOf(page, "region"), "...#\n####\n####");
  await press(page, "Undo");
  await press(page, "Add a row: region");
  assert.equal(await valueOf(page, "region"), "...#\n####\n###.\n####");

  await expand(page, "items[2]");
  const shape = await cellsOf(page, "items[2].shape", 5);
  await drag(page, shape(2, 1), shape(4, 1));
  assert.equal(await valueOf(page, "items[2].shape"), "##...\n#####");
  assert.equal(await problem(page), "");
});

test("a finger paints a floor, and does not scroll the page", async () => {
  const page = await open({ tab: "Board", ...phone });
  await press(page, "Classic");
  await press(page, "Start from the picture: floor");
  const cell = await cellsOf(page, "floor", 8);
  const before = await picture(page);
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  await touch("touchStart", cell(7, 5));
  for (const row of [4, 3, 2]) await touch("touchMove", cell(7, row));
  await touch("touchEnd");
  await settled(page);
  assert.deepEqual(
    (await valueOf(page, "floor")).split("\n").map((row) => row[7]),
    [..."..####.."],
  );
  assert.notEqual(await picture(page), before);
});

test("# is wall in a typed floor, and the box grows with its text", async () => {
  const page = await open({ tab: "Board" });
  await press(page, "Classic");
  const rows = ["##########", ...Array(28).fill("#........#"), "##########"];
  await fill(page, "floor", rows.join("\n"));
  assert.ok(await control(page, "floor").evaluate((box) => box.scrollHeight <= box.clientHeight));
  assert.match(await page.locator("#code").textContent(), /parse_floor\(\s*"##########\/"\s*"#\.{8}#\/"/);
  await press(page, "Try 1,000 seeds");
  await page.getByText(`Floor cells: ${8 * 28}`).waitFor();
});
