// A newcomer's visit, in order: each step goes on from the one before.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";

import { DESKTOP, PHONE, Server, launch, saved, screenshot, setTitles, shown, visit } from "./support.js";

const PHOTO = new URL("../../docs/images/street.jpg", import.meta.url).pathname;
const RELEASES = new URL("../stored", import.meta.url).pathname;
const ROOM = "<img src=x> & Harbour";
const server = new Server();
const problems = [];
let browser, page, phone;

const press = (on, name) => on.getByRole("button", { name, exact: true }).click();
const card = (on, place) => on.locator("li.card").nth(place);
const stars = (on, place, count) => card(on, place).getByRole("radio").nth(count - 1);

async function download(name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path(), "latin1");
}

before(async () => {
  [browser] = await Promise.all([launch(), server.start()]);
  page = await visit(browser, DESKTOP, problems);
  phone = await visit(browser, PHONE, problems);
  await phone.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
});
afterEach(() => assert.deepEqual(problems.splice(0), []));
after(() => Promise.all([browser?.close(), server.remove()]));

test("buildings are rated and bred, also by keyboard, and a step is undone", async () => {
  await page.goto(server.link);
  const first = await shown(page, 12);
  assert.equal(new Set(first).size, 12);
  assert.equal(page.url(), `${server.url}/#breed`);
  await saved(page, /benches/, () => stars(page, 1, 5).check());
  await saved(page, /benches/, () => stars(page, 4, 4).press("Space"));
  await saved(page, /benches/, () => page.getByRole("button", { name: "Breed" }).press("Enter"));
  const second = await shown(page, 12);
  assert.deepEqual(second.flatMap((picture, place) => (picture === first[place] ? [place] : [])), [1, 4]);
  for (const place of [0, 1, 4]) await press(card(page, place), "Keep in my set");
  await screenshot(page, "desktop-buildings");
  await saved(page, /benches/, () => press(page, "Undo"));
  assert.deepEqual(await shown(page, 12), first);
});

test("one turns in a dialog, and downloads", async () => {
  await press(card(page, 1), "View and download");
  await shown(page, 13);
  await screenshot(page, "desktop-details");
  const still = await page.$eval("dialog canvas", (canvas) => canvas.toDataURL());
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.waitForFunction((still) => document.querySelector("dialog canvas").toDataURL() !== still, still);
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.match(await download("glTF .glb"), /^glTF/);
  await page.keyboard.press("Escape");
});

test("the set becomes a mod, to download or to play", async () => {
  await page.getByRole("link", { name: "My set 3" }).click();
  await page.getByLabel("Game").selectOption("torcs");
  assert.equal(await page.getByLabel("Track").inputValue(), "loop");
  await shown(page, 3);
  await screenshot(page, "desktop-set");
  await page.getByLabel("Game").selectOption("minetest");
  assert.match(await download("Download the mod"), /^PK.*evoforge\/init\.lua/s);
  await saved(page, /play/, () => press(page, "Install and play"));
  assert.ok(existsSync(join(server.home, "luanti/mods/evoforge/init.lua")));
});

test("a photo and its ratings outlast a reload and a restart", async () => {
  await page.goto(`${server.url}/#breed/texture`);
  const plain = await shown(page, 12);
  await saved(page, /photo$/, () => page.locator("input[type=file]").setInputFiles(PHOTO));
  const retouched = await shown(page, 12);
  assert.ok(retouched.every((picture, place) => picture !== plain[place]));
  await saved(page, /benches/, () => press(card(page, 2), "Good"));
  await server.kill();
  await server.start();
  await page.reload();
  assert.deepEqual(await shown(page, 12), retouched);
  assert.equal(await card(page, 2).getByRole("button", { pressed: true }).textContent(), "Good");
  await screenshot(page, "desktop-photo");
});

test("two visitors drive a room, one on a phone with no WebGL", async () => {
  await page.getByRole("link", { name: "Rooms" }).click();
  await page.getByLabel("Name").fill(ROOM);
  await page.getByRole("combobox").selectOption("sword");
  await press(page, "Open the room");
  await saved(page, /votes/, () => stars(page, 0, 5).check());
  await page.getByText("Waiting for 1 more voter").waitFor();

  await phone.goto(`${server.url}/#rooms`);
  await phone.getByRole("link", { name: ROOM }).tap();
  await saved(phone, /votes/, () => stars(phone, 0, 4).tap());
  await shown(phone, 12);
  assert.equal(await phone.locator(".stage img").count(), 12);
  await screenshot(phone, "phone-room");
  await press(phone, "Breed the next round");
  await page.getByText("Round 2.").waitFor();
  await shown(page, 12);
  await screenshot(page, "desktop-room");

  await phone.getByRole("link", { name: "Gallery" }).tap();
  await phone.getByText(`From ${ROOM}`).waitFor();
  assert.equal(await phone.locator(".score").textContent(), "★ 4.5 · 2 votes");
});

test("a phone picks, and never scrolls sideways", async () => {
  await phone.goto(`${server.url}/#breed/artefact`);
  await shown(phone, 12);
  const bench = await saved(phone, /benches/, () => card(phone, 1).locator(".face").tap());
  assert.ok(bench.places[1].picked);
  assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await screenshot(phone, "phone-artefacts");
});

test("what an earlier release kept in the browser is still the visitor's", async () => {
  const folders = readdirSync(RELEASES).map((release) => join(RELEASES, release, "browser")).filter(existsSync);
  assert.ok(folders.length);
  for (const folder of folders) {
    const [storage, expected] = ["storage", "expected"].map((name) => JSON.parse(readFileSync(join(folder, `${name}.json`))));
    const returning = await visit(browser, DESKTOP, problems);
    await returning.addInitScript((storage) => Object.assign(localStorage, storage), storage);
    const [request] = await Promise.all([returning.waitForRequest(/benches/), returning.goto(server.url)]);
    assert.ok(request.url().endsWith(expected.species));
    assert.equal(request.headers()["studio-visitor"], storage["evoforge.visitor"]);
    assert.deepEqual(await setTitles(returning, expected.titles.length), expected.titles);
    await returning.getByLabel("Game").selectOption("gltf");
    await Promise.all([returning.waitForEvent("download"), press(returning, "Download the mod")]);
    await returning.close();
  }
});
