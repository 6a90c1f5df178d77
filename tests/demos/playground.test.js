// Uses the playground as a designer would. tests/demos/run sets CHROMIUM and CHECKOUT.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

const checkout = process.env.CHECKOUT;
const out = `${checkout}/build/demos`;
const markup = '<b>&"</text><script>window.ran=1</script>*/ \\ ??/ é';
let server;
let browser;
let home;

before(async () => {
  server = spawn(`${checkout}/examples/run`, ["playground", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  for await (const line of createInterface(server.stdout)) {
    home = line.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
    if (home) break;
  }
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  server.kill();
  await browser.close();
});

async function open({ address = home, tab, width = 1400, height = 900 } = {}) {
  const context = await browser.newContext({ viewport: { width, height }, permissions: ["clipboard-read", "clipboard-write"] });
  const page = await context.newPage();
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(address);
  await page.locator("[name=seed]").waitFor();
  if (tab) await page.getByRole("tab", { name: tab }).click();
  return page;
}

const control = (page, name) => page.locator(`[name="${name}"]`);
const picture = (page) => page.locator("#picture").innerHTML();
const problem = (page) => page.locator("#problem").textContent();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const expand = (page, id) => page.locator(`[id="${id}"] > summary`).click();

async function downloadedPicture(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download SVG")]);
  return { name: download.suggestedFilename(), svg: readFileSync(await download.path(), "utf8") };
}

async function assertProgramDrawsTheSame(page) {
  await press(page, "Copy as C++");
  await page.getByText("Copied the C++ program.").waitFor();
  writeFileSync(`${out}/copied.cpp`, await page.evaluate(() => navigator.clipboard.readText()));
  execFileSync("c++", ["-std=c++17", "-Wall", "-Werror", `-I${checkout}/include`, "copied.cpp", "-o", "copied"], { cwd: out });
  execFileSync("./copied", { cwd: out });
  const { name, svg } = await downloadedPicture(page);
  assert.equal(readFileSync(`${out}/${name}`, "utf8"), svg);
}

const edits = {
  async "Room map"(page) {
    await press(page, "Fair routes");
    await control(page, "options.layers").fill("18");
    await expand(page, "options.kinds.1");
    await control(page, "options.kinds.1.name").fill(markup);
    await page.locator("#picture [role=button]").last().click();
  },
  async Board(page) {
    await press(page, "Cave");
    await control(page, "options.moves").selectOption("eight_way");
    await press(page, "Add to kinds");
    await control(page, "options.kinds.3.name").fill(markup);
  },
  async Packing(page) {
    await control(page, "bag").fill("XXXXXXX\nXXX.XXX\nXXXXXXX\nXXXXXXX");
    await press(page, "Add to items");
    await control(page, "items.4.shape").fill("1 1 0\n0 1 1");
    await control(page, "items.4.value").fill("900");
  },
  async Staircase(page) {
    await control(page, "first_row").fill("1000000000000");
    await expand(page, "options.stages.1");
    await expand(page, "options.stages.1.items.0");
    await control(page, "options.stages.1.items.0.name").fill(markup);
  },
};

for (const [tab, edit] of Object.entries(edits)) {
  test(`${tab}: every preset draws, and the seed changes it`, async () => {
    const page = await open({ tab });
    await page.screenshot({ path: `${out}/playground-${tab.toLowerCase().replace(" ", "-")}.png` });
    const first = await picture(page);
    await control(page, "seed").fill("another seed");
    assert.notEqual(await picture(page), first);
    for (const preset of await page.locator("#presets button").all()) {
      await preset.click();
      assert.equal(await problem(page), "");
      assert.match(await page.locator("#status").textContent(), /\d [µm]s$/);
    }
  });

  test(`${tab}: a shared link and the copied C++ give the same picture, and names stay text`, async () => {
    const page = await open({ tab });
    const first = await picture(page);
    await edit(page);
    assert.equal(await problem(page), "");
    assert.notEqual(await picture(page), first);
    const shared = await open({ address: page.url() });
    assert.equal(await picture(shared), await picture(page));
    assert.equal((await shared.locator("#picture").textContent()).includes(markup), tab !== "Packing");
    assert.equal(await shared.locator("main b, main script").count(), 0);
    await assertProgramDrawsTheSame(shared);
  });
}

test("a bad option shows the library's error until it is mended", async () => {
  const page = await open();
  await control(page, "options.jitter.x").fill("90");
  assert.match(await problem(page), /jitter.*90/);
  assert.ok(await page.getByRole("button", { name: "Copy as C++" }).isDisabled());
  await control(page, "options.jitter.x").fill("99999999999");
  assert.match(await problem(page), /options\.jitter: type a whole number/);
  await control(page, "options.jitter.x").fill("5");
  assert.equal(await problem(page), "");
});

test("a link that is cut short says so", async () => {
  const page = await open();
  assert.match(await problem(await open({ address: page.url().slice(0, -40) })), /damaged/);
});

test("a map can be walked to the boss by keyboard, and an illegal move is refused", async () => {
  const page = await open();
  await page.locator("[data-room]").last().click();
  assert.match(await problem(page), /move_to/);
  assert.equal(await control(page, "path").inputValue(), "");
  for (let layer = 0; layer < 16; ++layer) await page.keyboard.press("Enter");
  assert.equal((await control(page, "path").inputValue()).split(",").length, 16);
  await page.keyboard.press("Enter");
  assert.equal((await control(page, "path").inputValue()).split(",").length, 15);
  await page.getByRole("tab", { name: "Room map" }).press("ArrowRight");
  assert.equal(await page.getByRole("tab", { selected: true }).textContent(), "Board");
});

test("a narrow screen needs no sideways scrolling", async () => {
  const page = await open({ width: 360, height: 740 });
  for (const tab of Object.keys(edits).reverse()) {
    await page.getByRole("tab", { name: tab }).click();
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
  await page.screenshot({ path: `${out}/playground-narrow.png` });
});
