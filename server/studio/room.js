// One public room, which follows the other visitors' votes as they come.

import { ask } from "./api.js";
import { card, grid, showScore } from "./card.js";
import { attempt, box, button, counted, heading, make } from "./dom.js";
import { RATINGS } from "./ratings.js";

/** @import { Room } from "./types.js" */

const POLL_MS = 3000;

/** @param {string} id */
export async function roomView(id) {
  const path = `rooms/${encodeURIComponent(id)}`;
  /** @type {Room} */
  let room = await ask("GET", path);
  let queue = Promise.resolve();
  /** @type {HTMLElement[]} */
  let badges = [];
  const cards = grid([]);
  const hint = make("span");
  const turnout = make("p", { className: "quiet", role: "status" });
  const advance = button("primary", () => change("advance", { round: room.round }), "Breed the next round");

  /** @param {Room} latest @param {boolean} redraws */
  function show(latest, redraws = latest.round !== room.round) {
    room = latest;
    if (redraws) {
      badges = room.places.map((place) => showScore(place));
      cards.replaceChildren(...room.places.map(({ specimen, own }, place) => {
        const vote = RATINGS.stars(own, (stars) => change("votes", { genome: specimen.id, stars }));
        return card(specimen, [badges[place], vote]);
      }));
    }
    room.places.forEach((score, place) => showScore(score, badges[place]));
    hint.textContent = `Round ${room.round}. Give stars, and send this page's address to friends.`;
    const missing = room.quorum - room.voters;
    const text = missing > 0 ? `Waiting for ${counted(missing, "more voter")}` : `${counted(room.voters, "visitor")} voted`;
    if (turnout.textContent !== text) turnout.textContent = text;
    advance.disabled = missing > 0;
  }

  /** @param {string} action @param {object} body */
  function change(action, body) {
    const send = async () => {
      try {
        show(await ask("POST", `${path}/${action}`, body));
      } catch (error) {
        show(await ask("GET", path).catch(() => room), true);
        throw error;
      }
    };
    return (queue = queue.then(() => attempt(send)));
  }

  async function poll() {
    if (!cards.isConnected) return;
    // A poll that fails is simply made again.
    if (!document.hidden) await (queue = queue.then(() => ask("GET", path)).then((latest) => show(latest), () => {}));
    setTimeout(poll, POLL_MS);
  }

  show(room, true);
  setTimeout(poll, POLL_MS);
  return box("stack", heading(room.name, hint), cards, box("row dock", turnout, advance));
}
