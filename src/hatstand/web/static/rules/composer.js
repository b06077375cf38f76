/** @import {About, Reading, Settings} from "../lib/protocol.js" @import {Reader} from "./reading.js" */

import { reason } from "../learn/api.js";
import { button, el, setText } from "../lib/dom.js";
import { asRuleSet, Forecast } from "./reading.js";
import { Sentence } from "./sentence.js";

const TYPING = 300;
const ADD = "Add this rule";

/** Making one rule: its blanks, what it comes to in plain words, and what it does to a game. */
export class Composer {
  #readBack = el("p", { class: "read-back", role: "status" });
  #problem = el("p", { class: "problem", role: "alert" });
  #timer = 0;
  /** The rule that has just been added, which is no longer a draft. */
  #added = "";
  #sentence;
  #forecast;
  #read;
  #settings;

  /**
   * @param {About} about @param {Reader} read @param {() => Settings} settings
   * @param {(line: string, withIt: Reading) => void} onAdd
   */
  constructor(about, read, settings, onAdd) {
    this.#read = read;
    this.#settings = settings;
    this.#forecast = new Forecast(read);
    this.#sentence = new Sentence(about, () => {
      this.#added = "";
      setText(this.#problem, "");
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.refresh(), TYPING);
    });
    const add = button(ADD, async () => {
      const { line } = this.#sentence;
      clearTimeout(this.#timer);
      if (!line) return setText(this.#problem, "Type the words first.");
      if (add.textContent !== ADD) return;
      setText(add, "Adding…");
      const reading = await this.refresh();
      setText(add, ADD);
      if (!reading) return;
      this.#added = line;
      if (line === this.#sentence.line) this.#sentence.clear();
      setText(this.#readBack, "");
      onAdd(line, reading);
    });
    const parts = [this.#sentence.element, this.#readBack, this.#problem, this.#forecast.element];
    this.element = el("div", { class: "composer stack" }, ...parts, add);
    // Enter adds the rule, and must not send a form that this stands in.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      add.click();
    });
  }

  /** Reads the draft back. @returns {Promise<Reading | undefined>} The rules with it, if it will do. */
  async refresh() {
    const [settings, { line }] = [this.#settings(), this.#sentence];
    const draft = line === this.#added ? "" : line;
    const answer = draft ? await this.#read(asRuleSet(settings, draft)).catch(reason) : "";
    const reading = typeof answer === "string" ? undefined : answer;
    const isTwice = reading?.sentences.filter((rule) => rule.line === draft).length === 2;
    const problem = isTwice ? "That is a rule already." : reading ? "" : String(answer);
    if (line !== this.#sentence.line) return problem ? undefined : reading;
    setText(this.#problem, problem.replace(/^line \d+: /i, ""));
    setText(this.#readBack, reading?.sentences.at(-1)?.text ?? "");
    this.#forecast.show(reading?.text ?? (settings.own_rules ? asRuleSet(settings) : ""));
    return problem ? undefined : reading;
  }
}
