import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { EXAMPLES } from "@lobber/examples";
import { findChromium, launch, type Page, serve } from "@lobber/web/harness";
import type { Row } from "./row.js";
import { battlefield } from "./scenes.js";

// What runs in the page is given as text, since this package is not typed for a browser.

/** The table app's figures, from the built command and a real browser. */
export async function benchWeb(): Promise<Row[]> {
  const chromium = findChromium();
  if (chromium === undefined)
    return [
      {
        work: "The table app",
        measured: "no Chromium found",
        target: "set LOBBER_CHROMIUM",
        met: false,
      },
    ];
  const folder = mkdtempSync(join(tmpdir(), "lobber-bench-"));
  const server = await serve(folder);
  try {
    const browser = await launch(chromium);
    try {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      const phone = await browser.newPage({ viewport: { width: 390, height: 800 } });
      return [
        await scriptSize("the first map", page, server.url, ".map .figure"),
        await scriptSize("Quick, on a phone", phone, server.url, "main"),
        await oddsDelay(page),
        await bestSpotDelay(page),
        await panning(page),
      ];
    } finally {
      await browser.close();
    }
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}

/** The script that is fetched before the page has a `selector`. */
async function scriptSize(what: string, page: Page, url: string, selector: string): Promise<Row> {
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector("${selector}")) window.drawn ??= performance.now();
  }).observe(document, { childList: true, subtree: true })`);
  await page.goto(url);
  await page.locator(".chances").waitFor();
  const scripts = await page.evaluate<string[]>(`performance.getEntriesByType("resource")
    .filter(({ name, startTime }) => name.endsWith(".js") && startTime < drawn)
    .map(({ name }) => name)`);
  let kB = 0;
  for (const script of scripts)
    kB += gzipSync(await (await fetch(script)).arrayBuffer()).length / 1000;
  return {
    work: `Table app: script before ${what}, gzipped`,
    measured: `${Math.round(kB)} kB`,
    target: "under 250 kB",
    met: kB > 0 && kB < 250,
  };
}

async function openScene(page: Page, text: string): Promise<void> {
  await page.getByRole("button", { name: "Tables" }).click();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "scene.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.locator(".odds[aria-busy=false]").waitFor();
}

/**
 * From a key that moves the aim to the frame with the new odds. Null if the spot is refused. For
 * a sequence, which is sampled, these are the first estimate, which the app goes on to refine.
 */
const timedMove = (key: string): string => `new Promise((done) => {
  const odds = document.querySelector(".odds");
  const began = performance.now();
  const observer = new MutationObserver(() => {
    if (odds.ariaBusy === "true") return;
    observer.disconnect();
    requestAnimationFrame(() => done(odds.querySelector(".chances") && performance.now() - began));
  });
  observer.observe(odds, { attributes: true, childList: true });
  document.querySelector(".map").dispatchEvent(new KeyboardEvent("keydown", { key: "Arrow${key}" }));
  setTimeout(() => odds.ariaBusy === "true" || done(null), 2000);
})`;

const WARM_UP = ["Left", "Right", "Right", "Left"];
/** Round the first aim point, so that most are spots that the warm-up has not seen. */
const WALK = ["Up", "Left", "Down", "Down", "Right", "Right", "Up", "Up", "Left", "Down"];

async function oddsDelay(page: Page): Promise<Row> {
  const medians: [name: string, ms: number][] = [];
  let slowest = 0;
  for (const [name, text] of Object.entries(EXAMPLES)) {
    await openScene(page, text);
    for (const key of WARM_UP) await page.evaluate(timedMove(key));
    const times: number[] = [];
    for (const key of WALK) {
      const ms = await page.evaluate<number | null>(timedMove(key));
      if (ms !== null) times.push(ms);
    }
    times.sort((a, b) => a - b);
    medians.push([name, times[times.length >> 1] ?? Infinity]);
    slowest = Math.max(slowest, ...times);
  }

  const [name, ms] = medians.reduce((a, b) => (b[1] > a[1] ? b : a));
  return {
    work: "Table app: first new odds after moving the aim, slowest example",
    measured: `${Math.round(ms)} ms median (${name}); ${Math.round(slowest)} ms at worst`,
    target: "within 100 ms",
    met: ms <= 100,
  };
}

/** Presses Best spots, and gives each spot that is named as the best, with the time at which it was. */
const TIMED_BESTS = `new Promise((done) => {
  const [began, named] = [performance.now(), []];
  new MutationObserver(() => {
    const text = document.querySelector(".best-spot")?.textContent ?? "";
    const spot = /\\[.*?\\]/.exec(text)?.[0];
    if (spot) named.push([spot, performance.now() - began]);
    if (text.includes("It scores")) done(named);
  }).observe(document, { childList: true, subtree: true, characterData: true });
  [...document.querySelectorAll("button")].find((one) => one.textContent === "Best spots").click();
})`;

async function bestSpotDelay(page: Page): Promise<Row> {
  await openScene(page, JSON.stringify({ ...battlefield(12, 80), ruleset: "gurps" }));
  const named = await page.evaluate<[spot: string, ms: number][]>(TIMED_BESTS);
  await page.getByRole("button", { name: "Best spots" }).click();
  const [first, best] = [named[0], named.find(([spot]) => spot === named.at(-1)?.[0])].map((one) =>
    Math.round(one?.[1] ?? Infinity),
  ) as [number, number];
  return {
    work: "Table app: a first spot from Best spots, on the 40 × 30 map",
    measured: `${first} ms; the best of all after ${best} ms`,
    target: "within 500 ms",
    met: first <= 500,
  };
}

const KINDS = ["wall", "wall", "wall", "door", "window", "low"];

async function panning(page: Page): Promise<Row> {
  const walls = Array.from({ length: 2000 }, (_, i) => {
    const [x, y] = [(i % 50) * 2 + 0.5, Math.floor(i / 50) * 2 + 0.5];
    return { from: [x, y], to: i % 7 < 3 ? [x + 2, y] : [x, y + 2], kind: KINDS[i % KINDS.length] };
  });
  const figures = [
    { id: "A", at: [1, 1] },
    { id: "X", at: [2, 2] },
  ];
  await openScene(page, JSON.stringify({ figures, walls, throw: { by: "A", at: "X" } }));
  let [longest, moves] = [0, 0];
  // With the whole map in view, and then close enough for the grid to show.
  for (const zooms of [0, 4]) {
    for (let i = 0; i < zooms; i++) await page.getByRole("button", { name: "Zoom in" }).click();
    await page.waitForTimeout(600);
    const shift = (): Promise<string | null> =>
      page.locator(".map > svg > g").getAttribute("transform");
    const before = await shift();
    await page.evaluate(`{
      const tasks = (window.longTasks = [0]);
      new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
    }`);
    await page.mouse.move(700, 600);
    await page.mouse.down();
    await page.mouse.move(200, 200, { steps: 60 });
    await page.mouse.up();
    await page.waitForTimeout(100);
    longest = Math.max(longest, await page.evaluate<number>("Math.max(...longTasks)"));
    if ((await shift()) !== before) moves += 60;
  }
  return {
    work: "Table app: panning a map of 2,000 walls",
    measured:
      longest === 0
        ? `no task over 50 ms in ${moves} moves`
        : `a task of ${Math.round(longest)} ms`,
    target: "no task over 50 ms",
    met: longest === 0 && moves === 120,
  };
}
