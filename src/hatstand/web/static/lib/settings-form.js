/** @import {About, Settings, Table} from "./protocol.js" @import {Reader} from "../rules/reading.js" */

import { cardElement } from "../art/card.js";
import { el, fill, setText } from "./dom.js";
import { dropdown, radios, refill } from "./forms.js";
import { described } from "./house-rules.js";

const PACES = [
  ["4", "Leisurely"],
  ["2.5", "Steady"],
  ["1.2", "Brisk"],
  ["0.5", "Breakneck"],
];
const TURN_CLOCKS = [["0", "None"], ...[15, 30, 60, 120].map((s) => [`${s}`, `${s} seconds`])];
const SERIES = [
  ["0", "One game at a time"],
  ...[2, 3, 5, 7, 10].map((n) => [`${n}`, `First to ${n}`]),
];
const PATIENCES = [
  ["", "As the style of play has it"],
  ["1", "The usual"],
  ...[2, 3, 5, 10].map((times) => [`${times}`, `${times} times as long`]),
  ["0", "Stopped: wait for everyone"],
];

/** Choosing a game, a preset, and what lies beneath. Its three parts can be placed apart. */
export class SettingsForm {
  games = el("fieldset", { class: "options games" });
  presets = el("fieldset", { class: "options presets" });
  #rules = el("fieldset", { class: "fields" });
  #clocks = el("fieldset", { class: "fields" });
  #rulesTitle = el("summary");
  #ownTitle = el("summary");
  own = el("details", { class: "own" }, this.#ownTitle);
  details = el(
    "div",
    { class: "fine-print" },
    el("details", {}, this.#rulesTitle, this.#rules),
    this.own,
    el("details", {}, el("summary", {}, "Pace and clocks"), this.#clocks),
  );
  #shown = "";
  /** How each game was last left. @type {Record<string, Settings>} */
  #earlier = {};
  /** @type {Promise<import("../rules/editor.js").Editor> | undefined} */
  #editor;
  #showOwn = () => {};
  #onChange;
  #read;

  /** @param {(settings: Settings) => void} onChange @param {Reader} read */
  constructor(onChange, read) {
    this.#onChange = onChange;
    this.#read = read;
    this.own.addEventListener("toggle", () => this.#showOwn());
  }

  /**
   * @param {About[]} games @param {Settings} settings @param {"all" | "clocks" | "none"} editable
   * @param {Table} [table]
   */
  show(games, settings, editable = "all", table = undefined) {
    for (const each of [...(table?.other_games ?? []), settings]) this.#earlier[each.game] = each;
    const count = settings.own_rules.match(/^(?!title ).+/gm)?.length;
    setText(this.#ownTitle, count ? `Our own rules (${count})` : "Our own rules: make one up");
    // Those who cannot change them should still meet them before the deal.
    if (count && editable === "none" && !this.#editor) this.own.open = true;
    this.#showOwn = async () => {
      if (!this.own.open) return;
      this.#editor ??= this.#openEditor(games, settings);
      (await this.#editor).show(settings, editable === "all", table?.own_rules);
    };
    this.#showOwn();
    for (const part of [this.games, this.presets, this.#rules]) part.disabled = editable !== "all";
    this.#clocks.disabled = editable === "none";
    const shown = JSON.stringify(settings, [
      ...Object.keys(settings).sort(),
      ...Object.keys(settings.rules),
    ]);
    if (shown !== this.#shown) this.#draw(games, settings);
    this.#shown = shown;
  }

  /** @param {About[]} games @param {Settings} settings */
  async #openEditor(games, settings) {
    const { Editor } = await import("../rules/editor.js");
    const editor = new Editor(games, settings, this.#read, this.#onChange);
    this.own.append(editor.element);
    return editor;
  }

  /** @param {About[]} games @param {Settings} settings */
  #draw(games, settings) {
    const about = games.find(({ name }) => name === settings.game) ?? games[0];
    const preset = about.presets.find(({ name }) => name === settings.preset);
    /** @param {Partial<Settings>} changes */
    const change = (changes) => {
      // Quick changes build on each other, and the next `show` redraws even if they are refused.
      settings = { ...settings, ...changes };
      this.#shown = "";
      this.#onChange(settings);
    };

    const boxes = games.map((game) => {
      const cards = game.emblem.map((card) => cardElement(card));
      return { ...game, picture: el("span", { class: "emblem", "aria-hidden": "true" }, ...cards) };
    });
    refill(
      this.games,
      ...radios("The game", boxes, about.name, (game) => {
        const { rules = {}, own_rules = "" } = this.#earlier[game] ?? {};
        change({ game, rules, own_rules });
      }),
      el("p", { class: "muted" }, about.about),
    );
    refill(
      this.presets,
      ...radios("The style of play", about.presets, settings.preset, (name) =>
        change({ preset: name }),
      ),
      el("p", { class: "muted" }, preset?.about),
    );

    const changed = Object.keys(settings.rules).length;
    fill(this.#rulesTitle, changed ? `House rules (${changed} changed)` : "House rules");
    const rules = about.house_rules.map((rule) => {
      const { name, title, values } = rule;
      const usual = preset?.rules[name] ?? values[0];
      /** @param {string} value */
      const choose = (value) => {
        const { [name]: _, ...others } = settings.rules;
        change({ rules: value === usual ? others : { ...others, [name]: value } });
      };
      const chosen = settings.rules[name] ?? usual;
      const field = dropdown(title, values, String(chosen), choose, ...described(rule));
      field.dataset.rule = name;
      return field;
    });
    const song = el("textarea", { rows: 3, "data-focus": "song" }, settings.song.join("\n"));
    song.addEventListener("change", () => {
      const lines = song.value.split("\n").map((line) => line.trim());
      change({ song: lines.filter(Boolean) });
    });
    const songHelp = el("small", {}, "One line for each queen. Bring your own.");
    const sung = about.phrases.some((phrase) => phrase.sung);
    const songField = sung && el("label", { class: "field" }, "The song", song, songHelp);
    const series = dropdown("Play a series", SERIES, `${settings.series}`, (wins) =>
      change({ series: Number(wins) }),
    );
    refill(this.#rules, series, ...rules, songField);

    refill(
      this.#clocks,
      dropdown("The bots’ pace", PACES, `${settings.pace}`, (pace) =>
        change({ pace: Number(pace) }),
      ),
      dropdown("Time to speak and answer", PATIENCES, `${settings.patience ?? ""}`, (times) =>
        change({ patience: times ? Number(times) : null }),
      ),
      dropdown("Turn clock", TURN_CLOCKS, `${settings.turn_clock}`, (seconds) =>
        change({ turn_clock: Number(seconds) }),
      ),
    );
  }
}
