// The static site's size, and the time from a tap to the updated sheet on a slow phone.
//
//     node benches/site.js DIR [--deals 100] [--taps 30] [--slowdown 4]

import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { Dice } from "../tests/browser/site/random.js";
import { PHONE, Phone, chromiumOptions, startSite } from "../tests/browser/support.js";

const MAX_KILOBYTES = 700;
const MAX_MILLISECONDS = 100;

const option = (fallback) => ({ type: "string", default: fallback });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { deals: option("100"), taps: option("30"), slowdown: option("4") },
});
const [deals, taps, slowdown] = [values.deals, values.taps, values.slowdown].map(Number);
const [site] = positionals;
if (!site) {
  console.error("usage: node benches/site.js DIR [--deals N] [--taps N] [--slowdown N]");
  process.exit(2);
}

/**
 * @param {string} what
 * @param {number} figure
 * @param {number} limit
 */
function atMost(what, figure, limit) {
  console.log(`${what}: ${figure.toFixed(1)} (target at most ${limit}: ${figure <= limit ? "met" : "MISSED"})`);
  if (figure > limit) process.exitCode = 1;
}

/**
 * Milliseconds from the finger leaving the screen until the next page has been painted.
 * @param {Phone} phone
 * @param {string} selector
 * @returns {Promise<number>}
 */
async function timeTap(phone, selector) {
  await phone.page.evaluate(() => {
    window.timed = new Promise((resolve) => {
      let lifted;
      addEventListener("pointerup", (event) => (lifted = event.timeStamp), { once: true });
      new MutationObserver((_, observer) => {
        observer.disconnect();
        // A task that is queued while a frame is made runs once that frame is painted.
        requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now() - lifted), { priority: "user-blocking" }));
      }).observe(document.body, { childList: true });
    });
  });
  await phone.touch(selector);
  return phone.page.evaluate(() => window.timed);
}

/**
 * Enters a deal and takes it back, again and again.
 * @param {Phone} phone
 * @param {string} url
 * @returns {Promise<Record<string, number[]>>} The times of each kind of tap.
 */
async function play(phone, url) {
  const dice = new Dice(1);
  await phone.go(url);
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  await phone.tap("[data-new-table]");
  // One at a time, so that each deal is stored as an event of its own.
  for (const line of [dice.players(), ...Array.from({ length: deals }, () => dice.deal())]) await phone.type(line);

  const tools = await phone.page.context().newCDPSession(phone.page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await phone.reload();
  const steps = { declarer: "[data-declarer=N]", contract: '[data-contract="4S"]', result: '[data-tricks="10"]', undo: "[data-undo]" };
  const times = Object.fromEntries(Object.keys(steps).map((step) => [step, []]));
  for (let turn = 0; turn < taps; turn++) {
    for (const [step, selector] of Object.entries(steps)) times[step].push(await timeTap(phone, selector));
  }
  return times;
}

const sizes = readdirSync(site).map((name) => [name, gzipSync(readFileSync(join(site, name))).length / 1000]);
for (const [name, size] of sizes) console.log(`${name}: ${size.toFixed(1)} KB gzipped`);
atMost("the whole site, KB gzipped", sizes.reduce((sum, [, size]) => sum + size, 0), MAX_KILOBYTES);

// A profile on disk, since a private window keeps its storage in memory.
const profile = mkdtempSync(join(tmpdir(), "stregen-"));
const host = await startSite(site);
const browser = await chromium.launchPersistentContext(profile, { ...chromiumOptions(), ...PHONE });
try {
  const times = await play(new Phone(await browser.newPage()), host.url);
  const at = (step, share) => times[step].toSorted((a, b) => a - b)[Math.ceil(share * taps) - 1];
  console.log(`${deals} deals, CPU slowed ${slowdown} times, ${taps} taps of each kind, load average ${loadavg()[0].toFixed(1)}`);
  for (const step of Object.keys(times)) {
    const [median, most, worst] = [0.5, 0.9, 1].map((share) => at(step, share).toFixed(0));
    console.log(`${step}: median ${median} ms, 90% within ${most} ms, slowest ${worst} ms`);
  }
  atMost("result tap to updated sheet, ms for 90% of taps", at("result", 0.9), MAX_MILLISECONDS);
} finally {
  await browser.close();
  await host.stop();
  rmSync(profile, { recursive: true, force: true });
}
