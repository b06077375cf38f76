/** @import {About, OwnRule, Reading, Settings} from "../lib/protocol.js" @import {Reader} from "./reading.js" */

import { button, el, fill } from "../lib/dom.js";
import { ruleList } from "../lib/house-rules.js";
import { Composer } from "./composer.js";
import { underRuleSet } from "./reading.js";
import { Sets } from "./sets.js";

/** A group's own rules, within the settings. Those who may not change them can still keep them. */
export class Editor {
  #list = el("div");
  #making = el("div");
  #winner = el("input", { type: "checkbox" });
  /** @type {Composer | undefined} */
  #composer;
  #editable = false;
  #listed = "";
  #title = "";
  #settings;
  #games;
  #read;
  #change;
  #sets;

  /** @param {About[]} games @param {Settings} settings @param {Reader} read @param {(settings: Settings) => void} change */
  constructor(games, settings, read, change) {
    this.#games = games;
    this.#settings = settings;
    this.#read = read;
    this.#change = change;
    this.#sets = new Sets({
      games,
      read,
      settings: () => this.#settings,
      use: (set) => change(underRuleSet(this.#settings, set)),
      editable: () => this.#editable,
    });
    this.#winner.addEventListener("change", () =>
      change({ ...this.#settings, winner_rules: this.#winner.checked }),
    );
    this.element = el(
      "div",
      { class: "editor stack" },
      ...[this.#list, this.#making],
      el("label", { class: "check" }, this.#winner, "The winner makes a rule"),
      el("details", {}, el("summary", {}, "Save, share or open a set"), this.#sets.element),
    );
  }

  /** @param {Settings} settings @param {boolean} editable @param {OwnRule[]} [known] Its own rules. */
  async show(settings, editable, known) {
    const { game, own_rules, winner_rules } = settings;
    if (game !== this.#settings.game || !this.#composer) this.#composer = this.#composerFor(game);
    [this.#settings, this.#editable] = [settings, editable];
    Object.assign(this.#winner, { checked: winner_rules, disabled: !editable });
    this.#making.hidden = !editable;
    const listed = `${editable} ${game} ${own_rules}`;
    if (listed === this.#listed) return;
    this.#listed = listed;
    const asking = own_rules ? this.#read(`game ${game}\n${own_rules}`).catch(() => null) : null;
    if (known) this.#showList(known);
    const reading = await asking;
    if (listed !== this.#listed) return;
    if (!known) this.#showList(reading?.sentences ?? []);
    const title = reading?.title ?? "";
    this.#sets.render(title === this.#title ? undefined : title);
    this.#title = title;
    if (editable) this.#composer.refresh();
  }

  /** @param {OwnRule[]} rules */
  #showList(rules) {
    /** @param {OwnRule} rule */
    const remover = ({ line, text }) => {
      const remove = () => {
        const others = this.#settings.own_rules.split("\n").filter((each) => each !== line);
        this.#change({ ...this.#settings, own_rules: others.join("\n") });
      };
      return this.#editable && button("×", remove, { "aria-label": `Remove: ${text}` });
    };
    fill(this.#list, rules.length > 0 && ruleList(rules, remover));
  }

  /** @param {string} game */
  #composerFor(game) {
    const about = this.#games.find(({ name }) => name === game) ?? this.#games[0];
    /** @type {(line: string, withIt: Reading) => void} */
    const add = (_, { own_rules }) => this.#change({ ...this.#settings, own_rules });
    const composer = new Composer(about, this.#read, () => this.#settings, add);
    fill(this.#making, composer.element);
    return composer;
  }
}
