import { cardElement, cardName, SUITS } from "../art/card.js";
import { button, el, fill } from "../lib/dom.js";
import { keepingFocus } from "../lib/forms.js";

const NUMBERS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const MOST = 40;

/** Rows of chosen cards, and a keypad that adds to one of them: a number, and then a suit. */
export class CardPicker {
  #rows = el("div", { class: "trays" });
  #numbers = el("div", { class: "keypad", role: "group", "aria-label": "First, a number" });
  #suits = el("div", { class: "suits", role: "group", "aria-label": "Then, its suit" });
  element = el("div", { class: "stack" }, this.#rows, this.#numbers, this.#suits);
  /** @type {Record<string, string[]>} */
  #cards = {};
  #number = "A";
  #titles;
  #active;
  #onChange;

  /**
   * @param {Record<string, string>} titles Of each row. The last is the one to start in.
   * @param {(row: string, cards: string[]) => void} onChange
   */
  constructor(titles, onChange) {
    this.#titles = titles;
    this.#active = Object.keys(titles).at(-1) ?? "";
    this.#onChange = onChange;
  }

  /** @param {Record<string, string[]>} cards */
  show(cards = this.#cards) {
    this.#cards = cards;
    keepingFocus(this.element, () => {
      fill(this.#rows, ...Object.keys(this.#titles).map((row) => this.#row(row)));
      const keys = NUMBERS.map((number) =>
        button(number, () => this.#choose(number), {
          "aria-pressed": String(number === this.#number),
          "aria-label": /\d/.test(number) ? null : cardName(`${number}C`).split(" ")[0],
          "data-focus": number,
        }),
      );
      fill(this.#numbers, ...keys);
      const offered = [...Object.keys(SUITS).map((suit) => this.#number + suit), "JK"];
      const adders = offered.map((card, index) =>
        button(cardElement(card), () => this.#add(card), {
          "aria-label": `Add the ${cardName(card)}`,
          "data-focus": `add ${index}`,
        }),
      );
      fill(this.#suits, ...adders);
    });
  }

  /** @param {string} row */
  #row(row) {
    const cards = this.#cards[row] ?? [];
    const active = row === this.#active;
    const activate = () => {
      this.#active = row;
      this.show();
    };
    const chosen = cards.map((card, index) =>
      button(cardElement(card), () => this.#onChange(row, cards.toSpliced(index, 1)), {
        "aria-label": `Remove the ${cardName(card)}`,
        "data-focus": row,
      }),
    );
    const empty = el("span", {}, active ? "Pick a number, then a card" : "Tap here to add");
    return el(
      "div",
      {
        class: active ? "tray active" : "tray",
        "data-row": row,
        onclick: active ? null : activate,
      },
      button(this.#titles[row], () => {}, { "aria-pressed": String(active), "data-focus": row }),
      el("div", { class: "chosen" }, ...(chosen.length ? chosen : [empty])),
    );
  }

  /** @param {string} number */
  #choose(number) {
    this.#number = number;
    this.show();
  }

  /** @param {string} card */
  #add(card) {
    const cards = this.#cards[this.#active] ?? [];
    if (cards.length < MOST) this.#onChange(this.#active, [...cards, card]);
  }
}
