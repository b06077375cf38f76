/** @import {Scene} from "./scene.js" */

import { button, el, setText, sync } from "../lib/dom.js";
import { showingOverflow } from "../lib/overflow.js";
import { repeated, tally } from "./words.js";

const IDLE = "What you must say will show here.";

/** For a player who asked to be shown: a tip, the phrases owed, and those to come. */
export class Coach {
  #tip = el("p", { class: "coach-tip" });
  #lead = el("span", { class: "coach-lead" });
  #chips = showingOverflow(el("div", { class: "coach-chips" }));
  element = el("div", { class: "coach", role: "group", "aria-label": "Coach", hidden: true });
  /** @type {string[]} */
  #owed = [];
  #lastTip = "";
  #say;
  #announce;

  /** @param {(text: string, how: string) => void} say @param {(text: string) => void} announce */
  constructor(say, announce) {
    this.#say = say;
    this.#announce = announce;
    this.element.append(this.#tip, this.#lead, this.#chips);
  }

  /** @param {Scene} scene */
  render({ you, game, about, playing }) {
    this.element.hidden = !playing || game?.rules.speech === "auto" || you?.coach !== "show";
    const due = this.element.hidden ? [] : (you?.owes ?? []);
    const foreseen = this.element.hidden ? [] : (you?.choice?.will_owe ?? []);
    // A phrase that the tip asks for cannot wait until after the move.
    const first = foreseen.filter((text) => you?.tip?.includes(`“${text}”`));
    const owed = first.filter((text) => !due.includes(text)).concat(due);
    const coming = foreseen.filter((text) => !first.includes(text));
    const added = owed.filter((text) => !this.#owed.includes(text));
    if (added.length) this.#announce(`You must say: ${added.join(". ")}`);
    this.#owed = owed;

    const tip = this.element.hidden ? "" : (you?.tip ?? "");
    if (tip && tip !== this.#lastTip) this.#announce(tip);
    this.#lastTip = tip;
    const reason = about?.phrases.find(({ text, label }) => [text, label].includes(owed[0]))?.when;
    setText(this.#tip, reason && !you?.choice?.picks.length ? `Why? ${reason}.` : tip);
    this.#tip.hidden = you?.tip === undefined;

    const idle = coming.length ? "With this move:" : IDLE;
    setText(this.#lead, owed.length ? "Now say:" : idle);
    this.element.classList.toggle("owing", owed.length > 0);
    const chips = [
      ...tally(owed).map(([text, times]) => ({ text, times, look: "owed" })),
      ...tally(coming).map(([text, times]) => ({ text, times, look: "coming" })),
    ];
    sync(
      this.#chips,
      chips,
      ({ text, look }) => `${look} ${text}`,
      ({ text, look }) => button(null, () => this.#say(text, "tapped"), { class: `key ${look}` }),
      (chip, { text, times }) => setText(chip, repeated(text, times)),
    );
  }
}
