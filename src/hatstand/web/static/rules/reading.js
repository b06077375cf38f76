/** Having Python read a rule set, since no page knows the rules. */
/** @import {Reading, Settings} from "../lib/protocol.js" */

import { post } from "../learn/api.js";
import { el } from "../lib/dom.js";

/** @typedef {(text: string, forecast?: boolean) => Promise<Reading>} Reader It may be `Refused`. */

/** For a page with no table to ask. @type {(game: () => string, players: () => number) => Reader} */
export const backendReader = (game, players) => (text, forecast) =>
  post(`/api/rules/${game()}`, { text, forecast, players: players() });

/** The rule set that these settings hold, with any more lines. @param {Settings} settings */
export function asRuleSet({ game, preset, rules, winner_rules, own_rules }, more = "") {
  const switches = Object.entries(rules).map(([name, value]) => `rules ${name}=${value}`);
  const winner = winner_rules && "winner makes a rule";
  const lines = [`game ${game}`, `preset ${preset}`, ...switches, winner, own_rules, more];
  return lines.filter(Boolean).join("\n");
}

/** @param {Settings} settings @param {Reading} reading @returns {Settings} */
export function underRuleSet(settings, { game, preset, rules, own_rules, winner_rules }) {
  return { ...settings, game, preset: preset || settings.preset, rules, own_rules, winner_rules };
}

/** Shows what own rules do to a game. Only the latest question's answer is shown. */
export class Forecast {
  element = el("p", { class: "forecast muted", role: "status" });
  #queue = Promise.resolve();
  #wanted = "";
  #read;

  /** @param {Reader} read */
  constructor(read) {
    this.#read = read;
  }

  /** @param {string} text A rule set, or nothing. */
  show(text) {
    if (text === this.#wanted) return;
    this.#wanted = text;
    this.#say(text && "Trying it out…");
    this.#queue = this.#queue.then(async () => {
      if (!text || text !== this.#wanted) return;
      const reading = await this.#read(text, true).catch(() => null);
      if (text === this.#wanted) this.#say(reading?.forecast ?? "");
    });
  }

  /** @param {string} text */
  #say(text) {
    this.element.textContent = text;
    this.element.classList.toggle("problem", text.startsWith("Warning"));
  }
}
