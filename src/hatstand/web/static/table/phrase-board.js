/** @import {Phrase} from "../lib/protocol.js" */

import { button, el, fill } from "../lib/dom.js";
import { rove } from "../lib/roving.js";

/** As many of a line's first words as fit on a key. @param {string} line */
const opening = (line) =>
  line.length > 20
    ? `${/^.{1,19}(?= )/.exec(line)?.[0].replace(/,$/, "") ?? [...line].slice(0, 19).join("")}…`
    : line;

/**
 * The game's whole vocabulary, in an order that never changes. It is told nothing of the game in
 * play, so it cannot give a debt away. Small screens show one group at a time; big ones show all.
 */
export class PhraseBoard {
  #tabs = el("div", { class: "board-tabs", role: "toolbar", "aria-label": "Groups of phrases" });
  #groups = el("div", { class: "board-groups" });
  element = el("div", { class: "board stack", role: "group", "aria-label": "Phrase board" });
  #roving = rove(this.#tabs);
  #say;

  /** @param {(text: string, how: string) => void} say */
  constructor(say) {
    this.#say = say;
    this.element.append(this.#tabs, this.#groups);
  }

  /** @param {Phrase[]} phrases */
  stock(phrases) {
    const names = [...new Set(phrases.map(({ group }) => group))];
    this.element.classList.toggle("brief", phrases.length <= 20);
    fill(this.#tabs, ...names.map((name, index) => button(name, () => this.#show(index))));
    fill(
      this.#groups,
      ...names.map((name) => {
        const keys = phrases.filter(({ group }) => group === name).map((p) => this.#key(p));
        const list = el("div", { class: "keys", role: "toolbar", "aria-label": name }, ...keys);
        // Laid flat, a big group takes two even rows.
        const share = keys.length > 5 ? 100 / Math.ceil(keys.length / 2) - 1 : 0;
        list.style.setProperty("--share", `${share}%`);
        list.style.setProperty("--count", String(keys.length));
        list.style.setProperty("--half", String(Math.ceil(keys.length / 2)));
        rove(list).refresh();
        const heading = el("span", { "aria-hidden": "true" }, name);
        return el("div", { class: "board-group" }, heading, list);
      }),
    );
    this.#show(0);
  }

  /** @param {Phrase} phrase */
  #key({ text, label }) {
    const words = opening(label || text);
    return button(words, () => this.#say(text, "tapped"), {
      class: `key ${/[ -]/.test(words) ? "" : "word"}`,
      "data-phrase": text,
      title: words === text ? null : text,
    });
  }

  /** @param {number} shown */
  #show(shown) {
    [...this.#tabs.children].forEach((tab, index) => {
      tab.setAttribute("aria-pressed", String(index === shown));
      this.#groups.children[index].classList.toggle("shown", index === shown);
    });
    this.#roving.refresh('[aria-pressed="true"]');
  }
}
