// One specimen in a grid, and the dialog that shows it large with its downloads.

import { catalogue, download, speciesNamed } from "./api.js";
import { box, button, capital, counted, field, iconButton, make, notify, quiet } from "./dom.js";
import { isKept, kept, toggleKept } from "./memory.js";
import { stage } from "./stage.js";

/** @import { Score, Specimen } from "./types.js" */

/** @type {Record<string, string>} */
const FORMAT_NAMES = {
  evo: "Genome", png: "Picture", glb: "glTF", obj: "Wavefront", ac: "AC3D", rgb: "SGI",
  scm: "GIMP", gdshader: "Godot", glsl: "Shader",
};

/** @param {Specimen} specimen */
function titleOf({ traits, species, photo }) {
  // A texture's other traits describe its own material, and not the photo.
  if (photo) return capital(String(traits.chain).split(/[ ,(]/)[0].replaceAll("-", " ")) || "Photo";
  const words = [traits.color ?? traits.element, traits.kind ?? traits.source ?? species];
  return capital(words.filter((word) => word && word !== "none").join(" ").replaceAll("_", " "));
}

/** @param {HTMLElement[]} cards */
export const grid = (cards) => make("ul", { className: "cards" }, ...cards);

/**
 * @param {Specimen} specimen
 * @param {Node[]} extras What goes below the caption.
 * @param {() => unknown} [onPress] What a press on the picture does, if not open it.
 */
export function card(specimen, extras = [], onPress) {
  const title = titleOf(specimen);
  const open = () => openDetails(specimen);
  const face = button("face", onPress ?? open, stage(specimen));
  // The keyboard reaches the same actions by the card's other buttons.
  Object.assign(face, { tabIndex: -1, ariaLabel: title });
  const keep = iconButton("keep", "Keep in my set", () => {
    if (!isKept(specimen) && kept().length >= catalogue.set_size) {
      throw new Error(`A set holds ${catalogue.set_size}. Take one out first.`);
    }
    toggleKept(specimen);
    keep.ariaPressed = String(isKept(specimen));
  });
  keep.ariaPressed = String(isKept(specimen));
  const caption = box("caption", make("span", { title }, title), iconButton("download", "View and download", open));
  return make("li", { className: "card", ariaLabel: title }, face, keep, caption, ...extras);
}

/** @param {Score} score @param {HTMLElement} badge */
export function showScore({ average, votes }, badge = make("span", { className: "score" })) {
  if (average !== null) {
    badge.replaceChildren(make("b", {}, `★ ${average.toFixed(1)}`), ` · ${counted(votes, "vote")}`);
  }
  return badge;
}

/** @param {Specimen} specimen */
function openDetails(specimen) {
  const { code, photo, species, traits } = specimen;
  const sizes = [256, 512, 1024].map((side) => new Option(`${side} pixels`, String(side), false, side === 512));
  const size = make("select", {}, ...sizes);
  const formats = (speciesNamed(species)?.formats ?? []).map((format) => {
    const save = () => download("files", { code, photo, format, size: Number(size.value) });
    return button("", save, FORMAT_NAMES[format] ?? "", make("span", { className: "quiet" }, ` .${format}`));
  });
  const copy = async () => {
    if (!navigator.clipboard) throw new Error("This browser copies only on secure pages. Download the genome instead.");
    await navigator.clipboard.writeText(code);
    notify("Copied. Godot and the evoforge command both read this code.");
  };
  const facts = Object.entries(traits).flatMap(([name, value]) => [
    make("dt", {}, capital(name.replaceAll("_", " "))),
    make("dd", {}, String(value).replaceAll("_", " ")),
  ]);
  const name = box("stack close", make("h2", {}, titleOf(specimen)), quiet(`Generation ${specimen.generation}`));
  const side = box(
    "stack",
    box("row spread", name, iconButton("close", "Close", () => dialog.close())),
    make("dl", { tabIndex: 0, ariaLabel: "Traits" }, ...facts),
    field("Size of pictures", size),
    box("formats", ...formats, button("", copy, "Copy share code")),
  );
  const dialog = make("dialog", { ariaLabel: titleOf(specimen) }, box("split", stage(specimen, 640), side));
  dialog.onclose = () => dialog.remove();
  document.body.appendChild(dialog).showModal();
}
