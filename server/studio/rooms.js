// The list of public rooms, and the form that opens one.

import { ask, catalogue } from "./api.js";
import { attempt, box, capital, field, heading, make, quiet } from "./dom.js";
import { stage } from "./stage.js";

/** @import { RoomDoor } from "./types.js" */

export async function roomsView() {
  /** @type {RoomDoor[]} */
  const rooms = (await ask("GET", "rooms")).rooms;
  const list = rooms.length ? box("rooms", ...rooms.map(door)) : box("empty", "No room is open yet. Open the first.");
  return box(
    "stack",
    heading("Breed together", "In a room, everyone's votes drive one population."),
    box("split", list, form()),
  );
}

/** @param {RoomDoor} room */
function door({ id, name, round, cover }) {
  const words = box("stack close", make("h2", {}, name), quiet(`${capital(cover.species)}s · round ${round}`));
  return make("a", { className: "card", href: `#rooms/${id}` }, stage(cover), words);
}

function form() {
  const name = make("input", { type: "text", required: true, maxLength: 40, placeholder: "Harbour town" });
  const options = catalogue.species.map(({ name }) => new Option(`${capital(name)}s`, name, false, name === "building"));
  const species = make("select", {}, ...options);
  const quorum = make("input", { type: "number", required: true, min: "1", max: "100", value: "2" });
  const submit = make("button", { className: "primary" }, "Open the room");
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    submit.disabled = true;
    await attempt(async () => {
      const room = await ask("POST", "rooms", { name: name.value, species: species.value, quorum: quorum.valueAsNumber });
      location.hash = `rooms/${room.id}`;
    });
    submit.disabled = false;
  };
  return make(
    "form",
    { className: "panel stack", onsubmit },
    make("h2", {}, "A new room"),
    field("Name", name),
    field("Species", species),
    field("Voters needed for each round", quorum),
    submit,
  );
}
