// What this browser keeps: who the visitor is, and the set that they chose.
// A key keeps its shape in every release: another shape takes a new key.

/** @import { Specimen } from "./types.js" */

/** Stands in where the browser forbids storage. @type {Map<string, string>} */
const unstored = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(`evoforge.${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`evoforge.${key}`, value);
  } catch {
    unstored.set(key, value);
  }
  return value;
}

/** The secret by which the server knows this visitor's benches and votes. */
export function visitor() {
  const hex = (/** @type {number} */ byte) => byte.toString(16).padStart(2, "0");
  const fresh = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), hex).join("");
  return recall("visitor") ?? remember("visitor", fresh());
}

/** @returns {Specimen[]} */
export const kept = () => JSON.parse(recall("set") ?? "[]");

/** One texture over two photos is two results. @param {Specimen} specimen */
export const keyOf = (specimen) => `${specimen.id}/${specimen.photo ?? ""}`;

/** @param {Specimen} specimen */
export const isKept = (specimen) => kept().some((other) => keyOf(other) === keyOf(specimen));

/** @param {Specimen} specimen */
export function toggleKept(specimen) {
  const others = kept().filter((other) => keyOf(other) !== keyOf(specimen));
  remember("set", JSON.stringify(isKept(specimen) ? others : [...others, specimen]));
  dispatchEvent(new Event("kept"));
}
