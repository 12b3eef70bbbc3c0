// A visitor's own population of one species.

import { ask, catalogue, speciesNamed } from "./api.js";
import { card, grid } from "./card.js";
import { attempt, box, button, capital, chips, heading, icon, iconButton, make, radio } from "./dom.js";
import { recall, remember } from "./memory.js";
import { reducedPng } from "./photo.js";
import { RATINGS, pickButton } from "./ratings.js";

/** @import { Bench } from "./types.js" */

const SELECTIONS = {
  picks: { name: "Pick", hint: "Pick one for more like it, or several to cross them." },
  good_or_bad: { name: "Good / bad", hint: "Mark the good and the bad. The good have more children." },
  stars: { name: "Stars", hint: "Give stars to a few. The best have more children." },
  slider: { name: "Slider", hint: "Slide to rate a few. The best have more children." },
};

/** @param {string} [wanted] */
export async function benchView(wanted) {
  const species = speciesNamed(wanted ?? recall("species") ?? "building") ?? catalogue.species[0];
  remember("species", species.name);
  return new BenchView(species.name, await ask("PUT", `benches/${species.name}`)).element;
}

class BenchView {
  /** Changes go one at a time, each naming the version that it follows. */
  queue = Promise.resolve();
  cards = grid([]);
  hint = make("span");
  undo = iconButton("undo", "Undo", () => this.step({ do: "undo" }));
  redo = iconButton("redo", "Redo", () => this.step({ do: "redo" }));
  dropPhoto = button("", () => this.step({ do: "drop_photo" }), "Remove photo");
  strength = make("input", { type: "range", min: "0", max: "1", step: "0.05", ariaLabel: "Strength" });
  selections = make("div", { className: "segments", role: "radiogroup", ariaLabel: "How to choose" });

  /** @param {string} species @param {Bench} bench */
  constructor(species, bench) {
    this.path = `benches/${species}`;
    this.bench = bench;
    this.strength.onchange = () => this.mark({ do: "strength", strength: this.strength.valueAsNumber });
    for (const [selection, { name }] of Object.entries(SELECTIONS)) {
      const onchange = () => this.step({ do: "selection", selection });
      this.selections.append(radio({ name: "selection", value: selection, onchange }, name));
    }
    const links = catalogue.species.map(({ name }) => /** @type {[string, string]} */ ([`#breed/${name}`, `${capital(name)}s`]));
    const dock = box(
      "row dock",
      this.undo,
      this.redo,
      iconButton("restart", "Start afresh", () => this.step({ do: "restart" })),
      make("label", { className: "strength" }, "Subtle", this.strength, "Wild"),
      button("primary", () => this.step({ do: "breed" }), "Breed"),
    );
    this.element = box(
      "stack",
      box("row spread", heading(`Breed your own ${species}s`, this.hint), ...(species === "texture" ? [this.photoControls()] : [])),
      box("row spread", chips(links, `#breed/${species}`), this.selections),
      this.cards,
      dock,
    );
    this.show();
  }

  photoControls() {
    const input = make("input", { type: "file", accept: "image/*", hidden: true });
    input.onchange = () => {
      const file = input.files?.[0];
      input.value = "";
      if (!file) return;
      this.replace(async () => ask("PUT", "photo", await reducedPng(file, catalogue.photo_side)));
    };
    return box("row", this.dropPhoto, button("", () => input.click(), icon("photo"), "Use your photo"), input);
  }

  /** @param {object} action */
  act(action) {
    return ask("POST", this.path, { version: this.bench.version, action });
  }

  /** A change that its control already shows. @param {object} action */
  mark(action) {
    this.enqueue(() => this.act(action), false);
  }

  /** A change after which the cards are different. @param {object} action */
  step(action) {
    return this.replace(() => this.act(action));
  }

  /** @param {() => Promise<Bench>} request */
  replace(request) {
    this.cards.inert = true;
    this.cards.ariaBusy = "true";
    return this.enqueue(request, true);
  }

  /** @param {() => Promise<Bench>} request @param {boolean} redraws */
  enqueue(request, redraws) {
    const { cards } = this;
    const change = async () => {
      // A mark on cards that have since been replaced would land on a stranger.
      if (!redraws && cards !== this.cards) return;
      try {
        this.bench = await request();
      } catch (error) {
        // Another tab may have moved on, and the controls must not show what was not saved.
        this.bench = await ask("PUT", this.path).catch(() => this.bench);
        redraws = true;
        throw error;
      } finally {
        if (redraws) this.show();
      }
    };
    return (this.queue = this.queue.then(() => attempt(change)));
  }

  show() {
    const { bench } = this;
    this.hint.textContent = `Generation ${bench.generation}. ${SELECTIONS[bench.selection].hint}`;
    this.undo.disabled = !bench.can_undo;
    this.redo.disabled = !bench.can_redo;
    this.dropPhoto.hidden = !bench.photo;
    this.strength.valueAsNumber = bench.strength;
    this.selections.querySelectorAll("input").forEach((input) => (input.checked = input.value === bench.selection));
    const cards = grid(bench.places.map((_, place) => this.card(place)));
    this.cards.replaceWith(cards);
    this.cards = cards;
  }

  /** @param {number} place */
  card(place) {
    const { selection, photo, places } = this.bench;
    const { picked, rating } = places[place];
    const specimen = { ...places[place].specimen, photo };
    if (selection !== "picks") {
      return card(specimen, [RATINGS[selection](rating, (rating) => this.mark({ do: "rate", place, rating }))]);
    }
    const pick = pickButton(picked, (picked) => this.mark({ do: "pick", place, picked }));
    return card(specimen, [box("rating", pick)], () => pick.click());
  }
}
