// "Copy as C++". The programs compile one by one while other tests use the browser, and are judged at the end.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { checkout, downloads, noticed, out, press, test } from "./browser.js";

const run = promisify(execFile);
const programs = new Map();
let compiler = Promise.resolve();

async function pictureDrawnBy(code, fileName) {
  writeFileSync(`${out}/copied.cpp`, code);
  await run(
    "c++",
    ["-std=c++17", "-Wall", "-Wextra", "-Werror", `-I${checkout}/include`, "copied.cpp", "-o", "copied"],
    { cwd: out },
  );
  await run("./copied", { cwd: out });
  return readFileSync(`${out}/${fileName}`, "utf8");
}

export async function startProgram(page, name) {
  await press(page, "Copy as C++");
  await noticed(page, "Copied the C++ program.");
  const code = await page.evaluate(() => navigator.clipboard.readText());
  const [[fileName, shown]] = Object.entries(await downloads(page, "Download SVG"));
  compiler = compiler.then(() => pictureDrawnBy(code, fileName)).catch(String);
  programs.set(name, { shown: shown.toString(), drawn: compiler });
}

export function testPrograms(names) {
  for (const name of names) {
    test(`${name}: the copied C++ compiles, and draws the same picture`, async () => {
      const { shown, drawn } = programs.get(name);
      assert.equal(await drawn, shown);
    });
  }
}
