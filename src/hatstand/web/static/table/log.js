/** @import {TableEvent} from "../lib/protocol.js" @import {Scene} from "./scene.js" */

import { el } from "../lib/dom.js";
import { forEars, forEyes, told } from "./words.js";

const MOST_LINES = 300;
const MOST_ANNOUNCED = 80;

/** @param {Element} list @param {number} most */
function trim(list, most) {
  while (list.childElementCount > most) list.firstElementChild?.remove();
}

/** The story so far, for the eye, and a live region that tells it for the ear. */
export class Log {
  #lines = el("ol");
  /** Laid out from the bottom up, so that it keeps to the newest line unless scrolled. */
  element = el("section", { class: "log", "aria-label": "Log", tabindex: 0 }, this.#lines);
  announcer = el("div", { class: "announcer visually-hidden", role: "log", "aria-live": "polite" });
  #scene;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  /** @param {TableEvent[]} events @param {boolean} fresh Whether they replace the story. */
  add(events, fresh) {
    if (fresh) this.#lines.replaceChildren();
    this.#lines.append(...events.slice(-MOST_LINES).map((event) => this.#line(event)));
    trim(this.#lines, MOST_LINES);
    if (!fresh) for (const event of events) this.announce(told(event), event.kind === "said");
  }

  /** @param {string} text @param {boolean} verbatim Whether nothing in it is a card. */
  announce(text, verbatim = false) {
    this.announcer.append(el("p", {}, verbatim ? text : forEars(text, this.#scene.hats)));
    trim(this.announcer, MOST_ANNOUNCED);
  }

  /** A copy of the lines, for a screen too small to keep them in view. */
  copy() {
    return el("div", { class: "log", tabindex: 0 }, this.#lines.cloneNode(true));
  }

  /** @param {TableEvent} event */
  #line(event) {
    const { kind, who = "", word = "", phrases = [], faded } = event;
    const look = { "data-kind": kind, class: faded ? "faded" : null };
    if (kind !== "said") return el("li", look, ...forEyes(told(event), this.#scene.hats));
    const words = el("q", { class: phrases.length ? "phrase" : null, dir: "auto" }, word);
    return el("li", look, el("b", {}, this.#scene.called(who)), " ", words);
  }
}
