/** @import {Send, You} from "../lib/protocol.js" */

/**
 * The move being put together. Taps run ahead of the server's echo, so that quick fingers lose
 * nothing; the server still decides what is allowed.
 */
export class Picks {
  /** @type {You | null} */
  #you = null;
  /** Sent, and not yet echoed. @type {string[] | null} */
  #ahead = null;
  /** Whether the last pick sent makes the move, so that a second tap has nothing to add to. */
  #made = false;
  #send;
  #onChange;

  /** @param {Send} send @param {() => void} onChange */
  constructor(send, onChange) {
    this.#send = send;
    this.#onChange = onChange;
  }

  get list() {
    return this.#ahead ?? this.#you?.choice?.picks ?? [];
  }

  /** @param {You | null} you */
  follow(you) {
    const echoed = you?.choice?.picks.join("\n") === this.#ahead?.join("\n");
    if (echoed || !you?.choice || you.decision !== this.#you?.decision) this.reset();
    this.#you = you;
  }

  reset() {
    this.#ahead = null;
    this.#made = false;
  }

  /** @param {string[]} picks */
  add(...picks) {
    const choice = this.#you?.choice;
    const final = choice?.buttons.some(({ pick, final }) => final && pick === picks.at(-1));
    this.#set([...this.list, ...picks], final);
  }

  undo() {
    this.#set(this.list.slice(0, -1));
  }

  /** Takes back any picks that stray from this move. @param {string[]} move */
  keep(move) {
    const stray = this.list.findIndex((pick, at) => pick !== move[at]);
    if (stray >= 0) this.#set(this.list.slice(0, stray));
  }

  /** Takes back one pick, and any that depend on it. @param {number} index */
  drop(index) {
    const independent = ["three", "kings"].includes(this.#you?.choice?.kind ?? "");
    this.#set(this.list.filter((_, at) => at < index || (independent && at > index)));
  }

  /** @param {string[]} picks */
  #set(picks, final = false) {
    if (!this.#you || this.#made) return;
    if (this.#you.choice) {
      this.#ahead = picks;
      this.#made = final;
    }
    this.#onChange();
    this.#send({ type: "pick", decision: this.#you.decision, picks });
  }
}
