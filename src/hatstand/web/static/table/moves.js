/** @import {Send} from "../lib/protocol.js" @import {Picks} from "./picks.js" @import {Scene} from "./scene.js" */

import { SUITS } from "../art/card.js";
import { button, el, setText, sync } from "../lib/dom.js";

/**
 * @typedef {object} Move
 * @property {string} key
 * @property {string} label
 * @property {() => void} [act] Without it the button is disabled.
 * @property {string} [look] Its classes.
 * @property {string} [spoken] Its name, if the label is a symbol.
 */

/** The row of buttons under the hand: what you can do now. */
export class Moves {
  element = el("div", { class: "moves", role: "group", "aria-label": "Your move" });
  /** @type {Move[]} */
  #moves = [];
  #picks;
  #send;

  /** @param {Picks} picks @param {Send} send */
  constructor(picks, send) {
    this.#picks = picks;
    this.#send = send;
  }

  /** @param {Scene} scene @param {string[]} hinted */
  render(scene, hinted) {
    this.#moves = [...this.#choosing(scene, hinted), ...this.#others(scene)];
    sync(
      this.element,
      this.#moves,
      ({ key }) => key,
      ({ key }) => button(null, () => this.#moves.find((move) => move.key === key)?.act?.()),
      (element, { label, act, look = "", spoken }) => {
        setText(element, label);
        element.className = look;
        element.disabled = !act;
        if (spoken) element.setAttribute("aria-label", spoken);
      },
    );
  }

  focus() {
    [...this.element.querySelectorAll("button")].find(({ disabled }) => !disabled)?.focus();
  }

  /** @param {Scene} scene @param {string[]} hinted @returns {Move[]} */
  #choosing({ you }, hinted) {
    const choice = you?.choice;
    if (!choice) return [];
    const picks = this.#picks.list;
    // With cards to lay, giving up (Take, draw, the fish, no gift) must not look like the thing to do.
    const instead =
      ["go", "joker"].includes(choice.kind) && !picks.length && choice.cards.length > 0;
    /** @type {Move[]} */
    const moves = choice.buttons.map(({ pick, label, final }) => {
      const suit = Object.values(SUITS).find(({ name }) => name === pick);
      const look = suit ? `suit ${pick}` : final && !instead ? "primary" : "onward";
      return {
        key: pick,
        label: suit?.symbol ?? label,
        spoken: suit && label,
        look: `pick ${look} ${hinted[picks.length] === pick ? "hinted" : ""}`,
        act: () => this.#picks.add(pick),
      };
    });
    // For a gift, the people to choose from stand where these buttons would.
    if (instead || (!moves.length && choice.kind !== "joker")) {
      const what = choice.cards.length ? "a card" : "someone";
      moves.unshift({ key: "waiting", label: `Choose ${what}`, look: "pick" });
    }
    if (choice.kind === "hatstand" && picks.length && picks.length % 2 === 0) {
      moves.push({ key: "again", label: "Again", act: () => this.#picks.add(...picks.slice(-2)) });
    }
    if (choice.kind !== "counter" && !(instead && choice.buttons.length)) {
      const act = picks.length ? () => this.#picks.undo() : undefined;
      moves.push({ key: "undo", label: "Undo", act });
    }
    return moves;
  }

  /** @param {Scene} scene @returns {Move[]} */
  #others(scene) {
    const { game, you } = scene;
    if (!game || !you) return [];
    /** @type {Move[]} */
    const moves = scene.actions("resume", "wrongful", "recycle").map(({ line, label, kind }) => ({
      key: kind,
      label: kind === "recycle" ? "Recycle" : label,
      look: kind === "resume" ? "pick primary" : "",
      act: () => this.#send({ type: "play", line }),
    }));
    if (!scene.playing) return moves;
    if (game.window && !game.paused_by && !game.hearing) {
      const waited = game.window.continued.includes(you.name);
      // Only a coached player is told of debts, and Continue would forfeit them.
      const owing = scene.mustSpeak && you.owes.length > 0;
      moves.unshift({
        key: "continue",
        label: waited ? "Waiting…" : owing ? "Say it first" : "Continue",
        look: you.choice ? "pick" : "pick primary",
        act: waited || owing ? undefined : () => this.#send({ type: "done" }),
      });
    }
    if (!you.choice && !moves.some(({ look }) => look?.includes("pick"))) {
      const label = game.hearing || game.paused_by ? "Play is stopped" : "Not your go";
      moves.unshift({ key: "waiting", label, look: "pick" });
    }
    const hint = () => this.#send({ type: "hint" });
    return [...moves, { key: "hint", label: "Hint", look: "hint", act: hint }];
  }
}
