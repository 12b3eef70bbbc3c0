// The best that the rooms have bred.

import { ask, catalogue, speciesNamed } from "./api.js";
import { card, grid, showScore } from "./card.js";
import { box, capital, chips, heading, make } from "./dom.js";

/** @import { Exhibit } from "./types.js" */

export async function galleryView(wanted = "") {
  const species = speciesNamed(wanted)?.name;
  /** @type {Exhibit[]} */
  const exhibits = (await ask("GET", species ? `gallery?species=${species}` : "gallery")).exhibits;
  const cards = exhibits.map((exhibit) => {
    const room = make("a", { className: "credit", href: `#rooms/${exhibit.room}` }, `From ${exhibit.room_name}`);
    return card(exhibit.specimen, [showScore(exhibit), room]);
  });
  const links = catalogue.species.map(({ name }) => /** @type {[string, string]} */ ([`#gallery/${name}`, `${capital(name)}s`]));
  return box(
    "stack",
    heading("The best so far", "What visitors liked most in the rooms, with their average scores."),
    chips([["#gallery", "All"], ...links], species ? `#gallery/${species}` : "#gallery"),
    cards.length ? grid(cards) : box("empty", "Nothing has a vote yet. Give some stars in a room."),
  );
}
