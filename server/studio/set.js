// The visitor's chosen set, and making a mod of it.

import { ask, catalogue, download } from "./api.js";
import { card, grid } from "./card.js";
import { box, button, field, heading, icon, make, notify, quiet } from "./dom.js";
import { kept, recall } from "./memory.js";

export async function setView() {
  const cards = kept().map((specimen) => card(specimen));
  const empty = box("empty", "Your set is empty. Press ", icon("keep"), " on anything that you like.");
  return box(
    "stack",
    heading("Put your set in a game", "What you kept becomes a mod that is ready to play."),
    cards.length ? box("split", grid(cards), modForm()) : empty,
  );
}

function modForm() {
  const { templates, tracks } = catalogue;
  const name = make("input", { type: "text", maxLength: 64, value: "Evoforge" });
  const game = make("select", {}, ...templates.map(({ name, title, ready }) =>
    make("option", { value: name, disabled: !ready }, ready ? `For ${title}` : `For ${title} (not installed)`)));
  game.value = (templates.find((it) => it.playable) ?? templates.find((it) => it.ready) ?? templates[0]).name;
  const track = make("select", {}, ...tracks.map((name) => new Option(name, name, false, name === "g-track-1")));
  const trackField = field("Track", track);
  const summary = quiet("");
  const order = () => ({
    template: game.value,
    name: name.value,
    track: trackField.hidden ? null : track.value,
    items: kept().map(({ code, photo }) => ({ code, photo })),
  });
  const play = button("primary", async () => {
    const { folder, notes } = await ask("POST", "play", order());
    notify([`Installed in ${folder}. The game is starting.`, ...notes.slice(-1)].join(" "));
  }, "Install and play");
  const save = button("", () => download("mods", order()), icon("download"), "Download the mod");
  const keyHint = quiet("To install and play from here, open the link that evoforge serve printed.");
  const show = () => {
    const template = templates[game.selectedIndex];
    summary.textContent = `${template.summary}.`;
    trackField.hidden = template.name !== "torcs" || !track.length;
    play.hidden = !template.playable;
    play.disabled = !recall("key");
    keyHint.hidden = play.hidden || !play.disabled;
    save.className = play.hidden ? "primary" : "";
  };
  game.onchange = show;
  show();
  return box("panel stack", make("h2", {}, "Make a mod"), field("Game", game), summary, trackField, field("Name", name), play, keyHint, save);
}
