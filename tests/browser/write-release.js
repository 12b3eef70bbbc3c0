// `cargo xtask stored` runs this to write what the studio's page keeps in a browser.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { DESKTOP, Server, launch, setTitles, visit } from "./support.js";

const folder = join(process.env.EVOFORGE_NEW_RELEASE, "browser");
const write = (name, value) => writeFileSync(join(folder, name), `${JSON.stringify(value, null, 2)}\n`);
const server = new Server();
mkdirSync(folder);
const [browser] = await Promise.all([launch(), server.start()]);
try {
  const page = await visit(browser, DESKTOP, []);
  await page.goto(server.link);
  for (const species of ["building", "sword"]) {
    const opened = page.waitForResponse(new RegExp(`benches/${species}`));
    await page.goto(`${server.url}/?${species}#breed/${species}`);
    await opened;
    await page.getByRole("button", { name: "Keep in my set" }).first().click();
  }
  write("expected.json", { species: "sword", titles: await setTitles(page, 2) });
  write("storage.json", await page.evaluate(() => ({ ...localStorage })));
} finally {
  await Promise.all([browser.close(), server.remove()]);
}
