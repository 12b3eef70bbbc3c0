// Requests to the studio's routes.

import { make } from "./dom.js";
import { recall, visitor } from "./memory.js";

/** @import { Catalogue } from "./types.js" */

/** The pauses before asking a busy server again. It has done nothing when it says so. */
const RETRY_MS = [300, 700, 1500, 3000];

export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {string} method @param {string} path @param {object} [body] */
export async function send(method, path, body) {
  const isFile = body instanceof Blob;
  const request = {
    method,
    body: isFile ? body : JSON.stringify(body),
    headers: {
      "Content-Type": isFile ? body.type : "application/json",
      "Studio-Visitor": visitor(),
      ...(path === "play" && { "Studio-Key": recall("key") ?? "" }),
    },
  };
  for (let tries = 0; ; tries++) {
    const response = await fetch(`/api/studio/${path}`, request).catch(() => {
      throw new Refusal(0, "The server cannot be reached. Try again in a moment.");
    });
    if (response.ok) return response;
    if (![429, 503].includes(response.status) || tries === RETRY_MS.length) {
      const problem = await response.json().catch(() => ({}));
      throw new Refusal(response.status, problem.error?.message ?? `The server answered ${response.status}.`);
    }
    await new Promise((resume) => setTimeout(resume, RETRY_MS[tries]));
  }
}

/** @param {string} method @param {string} path @param {object} [body] */
export const ask = async (method, path, body) => (await send(method, path, body)).json();

/** Saves the file that a route gives. @param {string} path @param {object} body */
export async function download(path, body) {
  const response = await send("POST", path, body);
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
  const href = URL.createObjectURL(await response.blob());
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What this server offers. It is filled before any view opens. */
export const catalogue = /** @type {Catalogue} */ ({});

/** @param {string} name */
export const speciesNamed = (name) => catalogue.species.find((species) => species.name === name);
