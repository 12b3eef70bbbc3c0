// Opens the view that the address names.

import { ask, catalogue } from "./api.js";
import { benchView } from "./bench.js";
import { box, button, capital, make } from "./dom.js";
import { galleryView } from "./gallery.js";
import { kept, remember } from "./memory.js";
import { roomView } from "./room.js";
import { roomsView } from "./rooms.js";
import { setView } from "./set.js";

/** @type {Map<string, (argument?: string) => Promise<HTMLElement>>} */
const VIEWS = new Map(Object.entries({
  breed: benchView,
  rooms: (/** @type {string | undefined} */ id) => (id ? roomView(id) : roomsView()),
  gallery: galleryView,
  set: setView,
}));

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visits = 0;

/** The link that the server prints carries the key to "Install and play". It must not be passed on. */
function takeKey() {
  const key = location.hash.match(/^#key=([\w-]+)$/)?.[1];
  if (!key) return;
  remember("key", key);
  history.replaceState(null, "", "#breed");
}

async function open() {
  takeKey();
  const visit = ++visits;
  const [wanted, argument] = location.hash.slice(1).split("/");
  const name = VIEWS.has(wanted) ? wanted : "breed";
  for (const link of document.querySelectorAll("header nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  }
  document.querySelector("dialog")?.close();
  let view;
  try {
    if (!catalogue.species) Object.assign(catalogue, await ask("GET", "catalogue"));
    view = await (VIEWS.get(name) ?? benchView)(argument);
  } catch (error) {
    const message = make("p", { role: "alert" }, capital(/** @type {Error} */ (error).message));
    view = box("empty stack", message, box("", button("", open, "Try again")));
  }
  if (visit !== visits) return;
  main.replaceChildren(view);
  if (visit > 1) main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function countKept() {
  /** @type {HTMLElement} */ (document.getElementById("kept")).textContent = String(kept().length || "");
}

addEventListener("hashchange", open);
addEventListener("kept", countKept);
addEventListener("storage", countKept);
countKept();
open();
