// Keeps every model in sight turning, and frees those that have left the page.

import { make } from "./dom.js";
import { Renderer } from "./renderer.js";

/** @import { Model } from "./glb.js" */
/** @import { Pose } from "./renderer.js" */
/**
 * @typedef {object} Table
 * @property {HTMLCanvasElement} canvas
 * @property {ReturnType<Renderer["upload"]>} solid
 * @property {string} species
 * @property {number} turn How far it was turned by hand.
 * @property {string} drawn What the canvas shows, to skip drawing it again.
 * @property {() => void} onLost
 */

const RADIANS_A_MS = 0.0004;
/** A slow device turns fewer models in each frame, and so still answers a tap. */
const FRAME_BUDGET_MS = 8;
const MOST_PIXELS = 1024;

const stillness = matchMedia("(prefers-reduced-motion)");
let renderer = Renderer.create();
/** The one that has waited longest comes first. @type {Set<Table>} */
const tables = new Set();

renderer?.canvas.addEventListener("webglcontextlost", () => {
  renderer = null;
  tables.forEach((table) => table.onLost());
  tables.clear();
});

export const canTurn = () => renderer !== null;

/**
 * A canvas on which the model turns, for as long as it stays in the page.
 * @param {Model} model @param {string} species @param {() => void} onLost
 */
export function turning(model, species, onLost) {
  if (!renderer) return null;
  const canvas = make("canvas", { width: 1, height: 1 });
  const table = { canvas, solid: renderer.upload(model), species, turn: 0, drawn: "", onLost };
  canvas.onpointermove = (event) => {
    if (event.buttons) table.turn -= event.movementX / 80;
  };
  tables.add(table);
  return canvas;
}

/** @param {string} species @param {number} angle @param {number} turn @returns {Pose} */
function pose(species, angle, turn) {
  // A blade vanishes edge on, so it only sways.
  if (species === "sword") return { yaw: 0.8 * Math.sin(2 * angle) + turn, pitch: 0, roll: -0.7, shadow: false };
  return { yaw: 0.6 - angle + turn, pitch: species === "flower" ? 0.75 : 0.36, roll: 0, shadow: true };
}

/** @param {number} time */
function frame(time) {
  const angle = stillness.matches ? 0 : time * RADIANS_A_MS;
  const dialog = document.querySelector("dialog[open]");
  const start = performance.now();
  for (const table of [...tables]) {
    const { canvas } = table;
    tables.delete(table);
    if (!canvas.isConnected) {
      table.solid.free();
      continue;
    }
    tables.add(table);
    const { top, bottom, width } = canvas.getBoundingClientRect();
    const isInSight = bottom > 0 && top < innerHeight && (dialog?.contains(canvas) ?? true);
    const side = Math.min(Math.ceil(width * Math.min(devicePixelRatio, 2)), MOST_PIXELS);
    const wanted = `${side} ${angle} ${table.turn}`;
    if (!side || wanted === table.drawn || (table.drawn && !isInSight)) continue;
    if (canvas.width !== side) canvas.width = canvas.height = side;
    renderer?.draw(table.solid, pose(table.species, angle, table.turn), canvas);
    table.drawn = wanted;
    if (performance.now() - start > FRAME_BUDGET_MS) break;
  }
  requestAnimationFrame(frame);
}

requestAnimationFrame(frame);
