// Shows a specimen: turning if it is a solid and WebGL is there, and otherwise as a picture.

import { send, speciesNamed } from "./api.js";
import { make } from "./dom.js";
import { readGlb } from "./glb.js";
import { keyOf } from "./memory.js";
import { canTurn, turning } from "./turntable.js";

/** @import { Specimen } from "./types.js" */

const MOST_CACHED = 72;
/** Requests wait in these lines, so that one page does not fill the server's queue. */
const lines = [Promise.resolve(), Promise.resolve(), Promise.resolve()];
let nextLine = 0;
/** @type {Map<string, Blob>} */
const cache = new Map();

/** @param {Specimen} specimen */
export function stage(specimen, size = 384) {
  const element = make("span", { className: "stage" });
  fill(element, specimen, size);
  return element;
}

/** @param {HTMLElement} element @param {Specimen} specimen @param {number} size */
async function fill(element, specimen, size) {
  try {
    const isSolid = canTurn() && speciesNamed(specimen.species)?.solid;
    const file = await grown(element, specimen, isSolid ? "glb" : "png", isSolid ? 256 : size);
    if (!file) return;
    const again = () => fill(element, specimen, size);
    const shown = isSolid ? turning(await readGlb(await file.arrayBuffer()), specimen.species, again) : picture(file, specimen);
    if (shown) element.replaceChildren(shown);
    else again();
  } catch (error) {
    element.replaceChildren(make("span", {}, /** @type {Error} */ (error).message));
  }
}

/** @param {Blob} file @param {Specimen} specimen */
function picture(file, { species }) {
  const className = speciesNamed(species)?.solid ? "" : "flat";
  const src = URL.createObjectURL(file);
  return make("img", { className, src, alt: "", onload: () => URL.revokeObjectURL(src) });
}

/**
 * Gives nothing if the element has left the page by the time that its turn comes.
 * @param {HTMLElement} element @param {Specimen} specimen @param {string} format @param {number} size
 */
async function grown(element, specimen, format, size) {
  const key = `${keyOf(specimen)}/${format}/${size}`;
  const file = cache.get(key) ?? (await inLine(async () => {
    if (!element.isConnected) return undefined;
    return (await send("POST", "files", { code: specimen.code, photo: specimen.photo, format, size })).blob();
  }));
  cache.delete(key);
  if (file) cache.set(key, file);
  if (cache.size > MOST_CACHED) cache.delete([...cache.keys()][0]);
  return file;
}

/** @template T @param {() => Promise<T>} work */
function inLine(work) {
  const line = nextLine++ % lines.length;
  // The pause lets a view that is still being built reach the page.
  const result = lines[line].then(() => new Promise((resume) => setTimeout(resume))).then(work);
  lines[line] = result.then(() => {}, () => {});
  return result;
}
