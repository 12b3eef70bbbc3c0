// A real server with a scratch home, and a real Chromium.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

// With STUDIO_FROM_DISK set, an edit to the page needs no new build of the server.
const { EVOFORGE, CHROMIUM, SCREENSHOTS, STUDIO_FROM_DISK } = process.env;
const FLAGS = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--enable-unsafe-swiftshader"];

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 800 }, isMobile: true, hasTouch: true };

export const launch = () => chromium.launch({ executablePath: CHROMIUM, args: FLAGS });

export class Server {
  home = mkdtempSync(join(tmpdir(), "evoforge-"));
  address = "127.0.0.1:0";

  /** A script stands for Luanti, and an empty track for TORCS. */
  constructor() {
    const files = {
      "luanti/builtin/game/item.lua": "",
      "luanti/games/minetest_game/game.conf": "",
      "luanti/bin/luanti": "#!/bin/sh\n",
      "torcs/config/raceman/quickrace.xml": "",
      "torcs/tracks/road/loop/loop.xml": "",
    };
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.home, name)), { recursive: true });
      writeFileSync(join(this.home, name), text, { mode: 0o755 });
    }
  }

  /** Starting again takes the same port, as the browser's storage goes by it. */
  async start() {
    const games = 'studio.games={minetest="luanti", torcs="torcs"}';
    const words = ["serve", "--listen", this.address, "--stop-with-stdin", "--set", games];
    this.process = spawn(EVOFORGE, words, { cwd: this.home, env: { HOME: this.home } });
    let log = "";
    this.process.stderr.on("data", (text) => (log += text));
    for await (const line of createInterface(this.process.stdout)) {
      this.link = line.match(/^open the studio at (.+)/)?.[1];
      if (!this.link) continue;
      ({ host: this.address, origin: this.url } = new URL(this.link));
      return;
    }
    throw new Error(`the server did not start: ${log}`);
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.home, { recursive: true });
  }
}

/** A new visitor's page. Its errors, and breaches of its policy, go to `problems`. */
export async function visit(browser, device, problems) {
  // Turning twelve models in software would take the processor from the server.
  const page = await browser.newPage({ ...device, reducedMotion: "reduce" });
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  if (STUDIO_FROM_DISK) {
    const folder = new URL("../../server/studio/", import.meta.url).pathname;
    await page.route(/(?<!\/api)\/studio\//, (route) => route.fulfill({ path: folder + route.request().url().split("/").pop() }));
  }
  return page;
}

/** Waits until every stage has drawn, and gives what each shows. */
export async function shown(page, count) {
  await page.waitForFunction((count) => {
    const drawn = [...document.querySelectorAll(".stage > *")].filter((it) => it.naturalWidth || it.width > 1 && it.getContext);
    return drawn.length === count && !document.querySelector("[aria-busy=true]");
  }, count);
  return page.$$eval(".stage > *", (all) => all.map((it) => {
    const context = new OffscreenCanvas(16, 16).getContext("2d");
    context.drawImage(it, 0, 0, 16, 16);
    return context.getImageData(0, 0, 16, 16).data.join();
  }));
}

/** Opens the visitor's set, and gives the titles of its cards once they are drawn. */
export async function setTitles(page, count) {
  await page.getByRole("link", { name: `My set ${count}` }).click();
  await page.getByRole("heading", { name: "Make a mod" }).waitFor();
  await shown(page, count);
  return page.locator("li.card .caption > span").allTextContents();
}

/** Does something, and waits for the server to have answered it. */
export async function saved(page, route, action) {
  const [response] = await Promise.all([page.waitForResponse(route), action()]);
  return response.json();
}

export const screenshot = (page, name) => page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
