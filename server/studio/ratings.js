// The controls with which a visitor says what pleases. Each keeps its own state.

import { box, counted, icon, make, radio } from "./dom.js";

/** @typedef {(rating: number | null, rate: (rating: number | null) => void) => HTMLElement} Control */

let groups = 0;

/** @param {boolean} picked @param {(picked: boolean) => void} pick */
export function pickButton(picked, pick) {
  const element = make("button", { className: "pick", ariaPressed: String(picked) }, "Pick");
  element.onclick = () => {
    picked = !picked;
    element.ariaPressed = String(picked);
    pick(picked);
  };
  return element;
}

/** @type {Control} */
function goodOrBad(rating, rate) {
  const buttons = ["Bad", "Good"].map((text, value) => {
    const onclick = () => {
      rating = rating === value ? null : value;
      show();
      rate(rating);
    };
    return make("button", { className: text.toLowerCase(), onclick }, text);
  });
  const show = () => buttons.forEach((button, value) => (button.ariaPressed = String(rating === value)));
  show();
  return box("rating", buttons[1], buttons[0]);
}

/** @type {Control} */
function stars(rating, rate) {
  const name = `stars-${groups++}`;
  const star = (/** @type {number} */ count) =>
    radio({ name, ariaLabel: counted(count, "star"), checked: count === rating, onchange: () => rate(count) }, icon("star"));
  return make("div", { className: "rating stars", role: "radiogroup", ariaLabel: "Stars" }, ...[1, 2, 3, 4, 5].map(star));
}

/** @type {Control} */
function slider(rating, rate) {
  const input = make("input", { type: "range", min: "0", max: "1", step: "0.05", ariaLabel: "Rating" });
  input.valueAsNumber = rating ?? 0.5;
  input.className = rating === null ? "unrated" : "";
  input.oninput = () => (input.className = "");
  input.onchange = () => rate(input.valueAsNumber);
  return box("rating", input);
}

export const RATINGS = { good_or_bad: goodOrBad, stars, slider };
