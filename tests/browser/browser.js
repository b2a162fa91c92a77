// Makes pages with $GRAPH and drives them in Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const GRAPH = process.env.GRAPH ?? fileURLToPath(new URL("../../graph", import.meta.url));
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];

let browser;
let folder;
let pageCount = 0;

/** The program that a variable of the environment names, or else one of those names on PATH. */
export function findProgram(variable, ...names) {
  const candidates = (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((dir) => names.map((name) => path.join(dir, name)));
  const found = process.env[variable] ?? candidates.find((file) => fs.existsSync(file));
  assert.ok(found, `${names[0]} is not on PATH; install it, or set ${variable}`);
  return found;
}

/** Call inside `describe`: its tests share one temporary folder. */
export function useFolder() {
  before(() => {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), "graph-page-"));
  });
  after(() => fs.rmSync(folder, { recursive: true }));
}

/** Call inside `describe`: its tests share one browser and one temporary folder. */
export function useBrowser() {
  useFolder();
  before(async () => {
    const executablePath = findProgram("CHROMIUM", "chromium", "chromium-browser");
    browser = await chromium.launch({ executablePath, args: QUIET });
  });
  after(() => browser?.close());
}

/** Writes files, given as {name: text}, to the temporary folder and returns their names. */
export function write(files) {
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  return Object.keys(files);
}

export function run(program, ...args) {
  execFileSync(program, args, { cwd: folder });
}

/** Runs graph, and returns the lines of JSON that it prints. */
export function ask(...args) {
  const output = execFileSync(GRAPH, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
  return output.match(/.+/g)?.map((line) => JSON.parse(line)) ?? [];
}

/** Runs graph with the arguments and `-o`, and returns the page's URL. */
export function makePage(args, expectedStatus = 0) {
  const file = path.join(folder, `page${pageCount++}.html`);
  const { status, stderr, error } = spawnSync(GRAPH, [...args, "-o", file], { cwd: folder });
  assert.equal(status, expectedStatus, String(error ?? stderr));
  return pathToFileURL(file).href;
}

/** Opens a page, runs `body`, and asserts that the page logged no error and fetched nothing. */
export async function visit(url, body, options = {}) {
  const viewport = { width: 1200, height: 800 };
  const page = await browser.newPage({ viewport, reducedMotion: "reduce", ...options });
  const complaints = [];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("console", (message) => complaints.push(message.text()));
  page.on("request", (request) => {
    if (request.url().split("#")[0] !== url.split("#")[0]) complaints.push(request.url());
  });
  try {
    await page.goto(url);
    assert.match(page.url(), /^file:/);
    await settle(page);
    await body(page);
  } finally {
    await page.close();
    assert.deepEqual(complaints, []);
  }
}

/** Waits until the picture is redrawn. */
export function settle(page) {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settle(page);
}

export async function click(page, selector, options) {
  await page.locator(selector).first().click(options);
  await settle(page);
}

export async function fill(page, selector, text) {
  await page.fill(selector, text);
  await settle(page);
}

export async function goBack(page) {
  await page.evaluate(
    () =>
      new Promise((done) => {
        addEventListener("popstate", () => done(), { once: true });
        history.back();
      }),
  );
  await settle(page);
}

/** Whether an element lies wholly within the visible part of a list. */
export async function isInSight(page, selector, list) {
  const [row, box] = await Promise.all(
    [selector, list].map((one) => page.locator(one).boundingBox()),
  );
  return row.y >= box.y - 1 && row.y + row.height <= box.y + box.height + 1;
}

export const block = (name) => `.block[data-name="${name}"]`;
export const texts = (page, selector) => page.locator(selector).allTextContents();
export const count = (page, selector) => page.locator(selector).count();
export const hash = (page) => page.evaluate(() => location.hash);
export const boxOf = (page, name) => page.locator(`${block(name)} .box`).boundingBox();

/** The names of the drawn blocks that have a class, such as "selected". */
export function blocksWith(page, className) {
  return page.$$eval(`.block.${className}`, (all) => all.map((one) => one.dataset.name));
}

/** Whether the first element that matches is drawn, and lies wholly on the stage. */
export function isOnView(page, selector) {
  return page.evaluate((wanted) => {
    const box = document.querySelector(wanted)?.getBoundingClientRect();
    const { left, top, right, bottom } = document.getElementById("stage").getBoundingClientRect();
    return (
      !!box && box.left >= left && box.top >= top && box.right <= right && box.bottom <= bottom
    );
  }, selector);
}
