// WebKit, the engine of every browser on an iPhone, driven over WebDriver. It needs WebKitGTK's
// `WebKitWebDriver` on PATH and a display; `npm run test:webkit` gives it one.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MILLISECONDS, failWithPage, keysOf, markAsLeft } from "../support.js";

/** Tries until `attempt` gives something true, and gives that. */
async function until(attempt, what) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (let failure; ; await sleep(25)) {
    const result = await attempt().catch((error) => void (failure = error));
    if (result) return result;
    assert.ok(Date.now() < deadline, `waited in vain for ${what}: ${failure ?? "it never came"}`);
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A WebKit window with a profile of its own, which lasts as long as the test. */
export function openWebKit(t) {
  // Now and then a new driver never answers the request for a session.
  return launch(t).catch((error) => {
    t.diagnostic(`WebKit did not start, and is started again: ${error}`);
    return launch(t);
  });
}

async function launch(t) {
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "stregen-"))];
  const env = { PATH: process.env.PATH, DISPLAY: process.env.DISPLAY, XAUTHORITY: process.env.XAUTHORITY, HOME: home };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore", detached: true });
  await once(driver, "spawn");
  t.after(async () => {
    process.kill(-driver.pid, "SIGKILL");
    await once(driver, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  const send = async (path, body) => {
    const request = { method: body ? "POST" : "GET", body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) };
    const reply = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await reply.json();
    assert.ok(reply.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  };
  await until(() => send("status"), "WebKitWebDriver");
  const { sessionId } = await send("session", { capabilities: {} });
  await send(`session/${sessionId}/window/rect`, { width: 360, height: 720 });
  return new WebKitPhone((path, body) => send(`session/${sessionId}/${path}`, body));
}

/** As `Phone` in ../support.js, with the little that WebDriver is needed for. */
class WebKitPhone {
  constructor(send) {
    this.send = send;
  }

  /** Runs a function in the page, and gives its result. */
  evaluate(work, ...args) {
    return this.send("execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  async go(url) {
    await this.send("url", { url });
    await this.see("#page main");
  }

  async reload() {
    await this.send("refresh", {});
    await this.see("#page main");
  }

  /** Waits until something is there, with a text that matches if a pattern is given. */
  see(selector, pattern = "") {
    const isThere = (selector, pattern) =>
      [...document.querySelectorAll(selector)].some(({ textContent }) => textContent.match(pattern));
    return until(() => this.evaluate(isThere, selector, pattern), `${selector} ${pattern}`).catch((cause) => failWithPage(this, cause));
  }

  /** Clicks a link or button, and waits for the page that it leads to. */
  async tap(selector) {
    await this.see(selector);
    await this.evaluate(markAsLeft);
    await until(() => this.#click(selector), `a click on ${selector}`);
    await this.see("#page:not([data-left]) main");
  }

  /** Fails without clicking if a live page is redrawn between its two requests. */
  async #click(selector) {
    const [element] = Object.values(await this.send("element", { using: "css selector", value: selector }));
    await this.send(`element/${element}/click`, {});
    return true;
  }

  async deal(line) {
    for (const key of keysOf(line)) await this.tap(key);
  }

  async totals(ns, ew) {
    await this.see("[data-total=ns]", `^${ns}$`);
    await this.see("[data-total=ew]", `^${ew}$`);
  }
}
