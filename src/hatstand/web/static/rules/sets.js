/** Named rule sets: kept on this device, and shared as a link or a file. */
/** @import {About, Reading, Settings} from "../lib/protocol.js" @import {Reader} from "./reading.js" */

import { post, reason } from "../learn/api.js";
import { pack, unpack } from "../learn/packing.js";
import { button, el, fill, quoted, ROOT, setText } from "../lib/dom.js";
import { copyable, fileButton, saveFile } from "../lib/forms.js";
import { ruleItem, ruleList } from "../lib/house-rules.js";
import { recall, remember } from "../lib/storage.js";
import { asRuleSet, Forecast } from "./reading.js";

const MOST_BYTES = 30_000;
const TOO_BIG = "That is too big for a rule set, which has at most 12,000 characters.";

/** @returns {{title: string, text: string}[]} */
const saved = () => [recall("rule-sets", [])].flat();

/** One with the same name is replaced. @param {Reading} reading @returns {string} What to say. */
function keep({ title, text }) {
  const set = { title: title || "Untitled rules", text };
  const others = saved().filter((each) => each.title !== set.title);
  return remember("rule-sets", [set, ...others])
    ? "Saved on this device."
    : "This browser keeps nothing. Use the link or the file.";
}

/**
 * All that a set holds, for someone to accept or not.
 * @param {Reading} reading @param {About[]} games @param {Reader} read
 * @param {(accepted: boolean) => void} onAnswer
 */
export function preview(reading, games, read, onAnswer) {
  const about = games.find(({ name }) => name === reading.game) ?? games[0];
  const preset = about.presets.find(({ name }) => name === reading.preset);
  const switches = about.house_rules.filter(({ name }) => name in reading.rules);
  const forecast = new Forecast(read);
  if (reading.sentences.length) forecast.show(reading.text);
  const note = el("p", { class: "muted", role: "status" });
  return el(
    "section",
    { class: "rule-set stack", "aria-label": "A rule set", tabindex: -1 },
    el("h2", {}, el("bdi", {}, reading.title || "Untitled rules")),
    el("p", {}, `For ${about.title}. `, preset && `${preset.title}: ${preset.about}`),
    reading.winner_rules && el("p", {}, "Each winner makes a rule."),
    switches.length > 0 && el("ul", {}, ...switches.map((rule) => ruleItem(rule, reading.rules))),
    reading.sentences.length > 0 && ruleList(reading.sentences),
    forecast.element,
    el(
      "div",
      { class: "row" },
      button("Use these rules", () => onAnswer(true), { class: "primary" }),
      button("Save them", () => setText(note, keep(reading))),
      button("Not now", () => onAnswer(false)),
    ),
    note,
  );
}

/** @param {string} packed From a link. @param {Reader} read @returns {Promise<Reading | string>} */
export async function readLink(packed, read) {
  const text = await unpack(packed, MOST_BYTES).catch(() => null);
  if (!text) return "This link to some rules is damaged. Perhaps its end was cut off.";
  return text.size > MOST_BYTES ? TOO_BIG : read(await text.text()).catch(reason);
}

/** Saving and sharing the rules in hand, and opening others. */
export class Sets {
  #title = el("input", { maxlength: 60, dir: "auto", autocomplete: "off" });
  #note = el("p", { class: "muted", role: "status" });
  #problem = el("p", { class: "problem", role: "alert" });
  #shown = el("div");
  #others = el("div", { class: "stack" });
  #host;

  /**
   * @param {{games: About[], read: Reader, settings: () => Settings, use: (set: Reading) => void,
   *   editable: () => boolean}} host
   */
  constructor(host) {
    this.#host = host;
    this.#title.addEventListener("keydown", (e) => e.key === "Enter" && e.preventDefault());
    /** @type {(label: string, then: (set: Reading) => void) => HTMLElement} */
    const action = (label, then) => button(label, () => this.#named(then));
    this.element = el(
      "div",
      { class: "stack" },
      el("label", { class: "field" }, "A name for these rules", this.#title),
      el(
        "div",
        { class: "row" },
        action("Save here", (set) => setText(this.#note, keep(set))),
        action("Get a link", (set) => this.#showLink(set)),
        action("Download", ({ title, text }) =>
          saveFile(`${title || "our"}.rules.txt`, new Blob([text], { type: "text/plain" })),
        ),
      ),
      ...[this.#note, this.#problem, this.#shown, this.#others],
    );
  }

  /** @param {string} [title] That of the rules in hand, if it has changed. */
  render(title) {
    if (title !== undefined) this.#title.value = title;
    const { read, editable } = this.#host;
    this.#others.hidden = !editable();
    const sets = saved().map(({ title, text }) => {
      const forget = () => {
        const others = saved().filter((each) => each.title !== title);
        remember("rule-sets", others);
        this.render();
      };
      const open = button(el("bdi", {}, title), () => this.#offer(read(text).catch(reason)));
      return el("div", { class: "split" }, open, button("Forget", forget));
    });
    const opener = fileButton("Open a rules file", (file) => {
      const path = `/api/rules/${this.#host.settings().game}/file`;
      return this.#offer(file.size > MOST_BYTES ? TOO_BIG : post(path, file).catch(reason));
    });
    fill(this.#others, sets.length > 0 && el("b", {}, "Saved on this device"), ...sets, opener);
  }

  /** @param {(set: Reading) => void} then Given the rules in hand, under the name that was typed. */
  async #named(then) {
    const { settings, read, use, editable } = this.#host;
    const [title, now] = [this.#title.value.trim(), settings()];
    const own_rules = now.own_rules.replace(/^title .*\n?/, "");
    const text = asRuleSet({ ...now, own_rules }, title && `title ${quoted(title)}`);
    const set = this.#told(await read(text).catch(reason));
    if (!set) return;
    if (editable() && set.own_rules !== now.own_rules) use(set);
    then(set);
    this.render();
  }

  /** @param {Reading} set */
  async #showLink({ text }) {
    const link = copyable("The link to these rules");
    const front = document.documentElement.dataset.front || location.origin + ROOT;
    link.input.value = `${front}/#rules=${await pack(text)}`;
    fill(this.#shown, link.element);
  }

  /** @param {Promise<Reading | string> | string} asking */
  async #offer(asking) {
    const { games, read, use } = this.#host;
    const set = this.#told(await asking);
    if (!set) return;
    const shown = preview(set, games, read, (accepted) => {
      if (accepted) use(set);
      fill(this.#shown);
      this.render();
    });
    fill(this.#shown, shown);
    shown.focus();
  }

  /** Clears what was shown, and says why a set will not do. @param {Reading | string} answer */
  #told(answer) {
    const isRefused = typeof answer === "string";
    setText(this.#problem, isRefused ? answer : "");
    for (const part of [this.#note, this.#shown]) fill(part);
    return isRefused ? null : answer;
  }
}
