// Building elements. Strings only ever become text nodes, so no name can turn into markup.

const ICONS = {
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3",
  redo: "M15 14l5-5-5-5M20 9H10a6 6 0 000 12h3",
  restart: "M20 12a8 8 0 11-2.5-5.8L20 9M20 3v6h-6",
  keep: "M6 4h12v17l-6-4.5L6 21z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  close: "M6 6l12 12M18 6L6 18",
  photo: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.01",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
};
const NOTICE_MS = 8000;
let noticeTimer = 0;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/** @param {string} className @param {(Node | string)[]} children */
export const box = (className, ...children) => make("div", { className }, ...children);

/** @param {string} text */
export const quiet = (text) => make("p", { className: "quiet" }, text);

/** @param {string} title @param {string | Node} line */
export function heading(title, line) {
  return box("stack close", make("h1", {}, title), make("p", { className: "quiet" }, line));
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return make("label", { className: "field" }, make("span", {}, label), control);
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(space, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

/**
 * A button whose failures are shown, and that ignores presses while its work goes on.
 * @param {string} className @param {() => unknown} work @param {(Node | string)[]} children
 */
export function button(className, work, ...children) {
  const element = make("button", { className, type: "button" }, ...children);
  element.onclick = async () => {
    if (element.ariaDisabled) return;
    // Unlike `disabled`, this keeps the keyboard's focus.
    element.ariaDisabled = "true";
    await attempt(work);
    element.ariaDisabled = null;
  };
  return element;
}

/** @param {keyof typeof ICONS} name @param {string} label @param {() => unknown} work */
export function iconButton(name, label, work) {
  return Object.assign(button(`icon ${name}`, work, icon(name)), { ariaLabel: label, title: label });
}

/** @param {Partial<HTMLInputElement>} properties @param {Node | string} face */
export function radio(properties, face) {
  return make("label", { className: "option" }, face, make("input", { type: "radio", ...properties }));
}

/** Links of which one is current. @param {[string, string][]} links @param {string} current */
export function chips(links, current) {
  const chip = (/** @type {[string, string]} */ [href, text]) =>
    make("a", { href, ariaCurrent: href === current ? "page" : null }, text);
  return make("nav", { className: "chips", ariaLabel: "Species" }, ...links.map(chip));
}

/** @param {string} message */
export function notify(message, isFailure = false) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  // Showing it anew lifts it above an open dialog.
  notice.togglePopover(false);
  notice.togglePopover(true);
  notice.className = isFailure ? "failure" : "";
  notice.textContent = capital(message);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.togglePopover(false), NOTICE_MS);
}

/** @param {() => unknown} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    notify(error instanceof Error ? error.message : String(error), true);
  }
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
