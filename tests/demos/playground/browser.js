// The server, the browser, and the ways to work a page as a designer would. tests/demos/run sets CHROMIUM and CHECKOUT.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { after, before, test as nodeTest } from "node:test";
import { chromium } from "playwright-core";

export const checkout = process.env.CHECKOUT;
export const out = `${checkout}/build/demos`;
export const markup = '<b>&"</text><script>window.ran=1</script>*/ \\ ??/ é';
export const tabs = ["Room map", "Board", "Packing", "Staircase"];
export const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export let home;
let server;
let browser;
let regular;
let pageErrors = [];

before(async () => {
  server = spawn(`${checkout}/examples/run`, ["playground", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  for await (const line of createInterface(server.stdout)) {
    home = line.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
    if (home) break;
  }
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
  regular = await newVisitor();
  await regular.newPage();
});

after(async () => {
  server.kill();
  await browser.close();
});

// A browser window is costly, so each test's first plain page is a tab in one that stays open, and is then wiped.
async function tidyUp() {
  const [blank, ...used] = regular.pages();
  const others = browser.contexts().filter((context) => context !== regular);
  await Promise.all([...used, ...others].map((opened) => opened.close()));
  const session = await regular.newCDPSession(blank);
  await session.send("Storage.clearDataForOrigin", { origin: new URL(home).origin, storageTypes: "local_storage" });
  await session.detach();
}

// A test fails if a page throws.
export function test(name, body) {
  nodeTest(name, async () => {
    pageErrors = [];
    try {
      await body();
    } finally {
      await tidyUp();
    }
    assert.deepEqual(pageErrors, []);
  });
}

// A browser with nothing stored.
export async function newVisitor(settings = {}) {
  const context = await browser.newContext({
    viewport: { width: 1400, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...settings,
  });
  context.on("weberror", (failure) => pageErrors.push(failure.error().stack));
  context.setDefaultTimeout(20_000);
  return context;
}

export async function open({ address = home, tab, visitor, ...settings } = {}) {
  const isFirstPlainPage = regular.pages().length === 1 && !settings.viewport;
  const page = await (visitor ?? (isFirstPlainPage ? regular : await newVisitor(settings))).newPage();
  await page.goto(address);
  await settled(page);
  if (tab) await openTab(page, tab);
  return page;
}

export const settled = (page) => page.waitForFunction(() => document.getElementById("stage").ariaBusy === "false");

// Makes an action wait for the page's answer to it.
function settling(action) {
  return async (page, ...parameters) => {
    await action(page, ...parameters);
    await settled(page);
  };
}

export const control = (page, path) => page.locator(`[name="${path}"]`);
export const place = (page, path) => page.locator(`[data-path="${path}"]`);
export const entries = (page, path) => page.locator(`[data-path="${path}"] > details`);
export const buttonCalled = (scope, name) => scope.getByRole("button", { name, exact: true });
export const valueOf = (page, path) => control(page, path).inputValue();
export const picture = (page) => page.locator("#picture").innerHTML();
export const problem = (page) => page.locator("#problem").textContent();
export const status = (page) => page.locator("#status").textContent();
export const noticed = (page, text) => page.locator("#notice", { hasText: text }).waitFor();
export const expand = (page, path) => page.locator(`[data-path="${path}"] > summary`).click();

export const openTab = settling((page, name) => page.getByRole("tab", { name }).click());
export const press = settling((page, name) => buttonCalled(page, name).click());
export const key = settling((page, name) => page.keyboard.press(name));
export const fill = settling((page, path, text) => control(page, path).fill(text));
export const choose = settling((page, path, name) => control(page, path).selectOption(name));
export const click = settling((_page, target) => target.click());
export const back = settling((page) => page.goBack());
export const reload = settling((page) => page.reload());

export async function linkOf(page) {
  await press(page, "Copy link");
  await noticed(page, "Copied the link.");
  return page.evaluate(() => navigator.clipboard.readText());
}

// Gives the files that a button downloads, by name.
export async function downloads(page, buttonName, count = 1) {
  const started = [];
  const last = page.waitForEvent("download", (download) => started.push(download) === count);
  await press(page, buttonName);
  await last;
  return Object.fromEntries(
    await Promise.all(started.map(async (file) => [file.suggestedFilename(), readFileSync(await file.path())])),
  );
}

export async function load(page, name, content, outcome = `Loaded ${name}`) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Load JSON")]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer: Buffer.from(content) });
  await noticed(page, outcome);
  await settled(page);
}

// Whether the middle of the target is on the screen, and not scrolled out of its part of the page.
export function isInView(target) {
  return target.evaluate((shown) => {
    const { x, y, width, height } = shown.getBoundingClientRect();
    return document.elementsFromPoint(x + width / 2, y + height / 2).includes(shown);
  });
}
