import "./card-art.js";

/** @type {Record<string, {name: string, symbol: string}>} */
export const SUITS = {
  C: { name: "clubs", symbol: "♣\uFE0E" },
  D: { name: "diamonds", symbol: "♦\uFE0E" },
  H: { name: "hearts", symbol: "♥\uFE0E" },
  S: { name: "spades", symbol: "♠\uFE0E" },
};

/** @type {Record<string, string>} */
const NUMBERS = { A: "ace", J: "jack", Q: "queen", K: "king" };

/** The letters on the jack, queen and king of each pack. @type {Record<string, string[]>} */
const LETTERS = {
  english: ["J", "Q", "K"],
  french: ["V", "D", "R"],
  german: ["B", "D", "K"],
  dutch: ["B", "V", "H"],
  swedish: ["Kn", "D", "K"],
  russian: ["В", "Д", "К"],
};

/** Pips as columns (-1 to 1) and rows (0 to 6). @type {Record<string, number[][]>} */
const PIPS = (() => {
  /** @param {number[]} rows */
  const sides = (...rows) => rows.flatMap((row) => [-1, 1].map((column) => [column, row]));
  /** @param {number[]} rows */
  const middle = (...rows) => rows.map((row) => [0, row]);
  return {
    2: middle(0.5, 5.5),
    3: middle(0, 3, 6),
    4: sides(0.5, 5.5),
    5: [...sides(0.5, 5.5), ...middle(3)],
    6: sides(0.4, 3, 5.6),
    7: [...sides(0.5, 3, 5.5), ...middle(1.75)],
    8: [...sides(0.5, 3, 5.5), ...middle(1.75, 4.25)],
    9: [...sides(0, 2, 4, 6), ...middle(3)],
    10: [...sides(0, 2, 4, 6), ...middle(1, 5)],
  };
})();

const CARD = /^(10|[2-9AJQK])([CDHS])$/;

/** Whether a pick is a card. @param {string} text */
export const isCard = (text) => text === "JK" || CARD.test(text);

/** "queen of hearts". @param {string | null} card */
export function cardName(card) {
  if (card === "JK") return "joker";
  const [, number, suit] = CARD.exec(card ?? "") ?? [];
  return number ? `${NUMBERS[number] ?? number} of ${SUITS[suit].name}` : "face-down card";
}

/** "Q♥". @param {string} card */
export function cardText(card) {
  const [, number, suit] = CARD.exec(card) ?? [];
  return number ? number + SUITS[suit].symbol : "Joker";
}

/** @type {(suit: string, x: number, y: number, scale: number) => string} */
const pip = (suit, x, y, scale) =>
  `<use href="#suit-${suit}" transform="translate(${x} ${y}) scale(${scale})"/>`;

/** @type {(number: string, suit: string, faces: string) => string} */
function letter(number, suit, faces) {
  const court = "JQK".indexOf(number);
  if (court < 0) return number;
  const packs = Object.values(LETTERS);
  const mixed = packs[1 + ((court * 2 + "CDHS".indexOf(suit)) % (packs.length - 1))];
  return (faces === "mixed" ? mixed : (LETTERS[faces] ?? LETTERS.english))[court];
}

/** @type {(number: string, suit: string, eyes: string) => string} */
function picture(number, suit, eyes) {
  if (number === "A") {
    return `${pip(suit, 57, 92, 2.9)}<use href="#hat-topper" transform="translate(42 35) rotate(12) scale(.8)"/>`;
  }
  if (number in PIPS) {
    const count = PIPS[number].length;
    const [scale, spread] = count > 6 ? [0.76, 16] : [count > 3 ? 1 : 1.2, 14];
    const pips = PIPS[number].map(([x, y]) => pip(suit, 61 + x * spread, 57 + y * 9.3, scale));
    return `<ellipse cx="61" cy="85" rx="34" ry="47" fill="#f8eed2" stroke="#e6b93f" stroke-width="1.5"/>
      ${pips.join("")}`;
  }
  const oneEyed = number === "J" && eyes === "standard" && "SH".includes(suit);
  return `<g transform="translate(6 9) scale(.95)"><use href="#court-${number}"/>
    ${oneEyed ? '<use href="#eyepatch"/>' : ""}</g>`;
}

/** @type {(card: string, faces: string, eyes: string) => string} */
function face(card, faces, eyes) {
  if (card === "JK") {
    const word = [..."JOKER"].map((text, i) => `<text x="15" y="${25 + i * 21}">${text}</text>`);
    return `<g fill="#6b2f8a" font-size="23" text-anchor="middle">${word.join("")}</g><use href="#joker"/>`;
  }
  const [, number, suit] = CARD.exec(card) ?? [];
  if (!number) return '<use href="#card-back"/>';
  const index = letter(number, suit, faces);
  const squeeze = index.length > 1 ? 'textLength="33" lengthAdjust="spacingAndGlyphs"' : "";
  return `<g color="var(--${SUITS[suit].name})" fill="currentColor">${picture(number, suit, eyes)}
    <text x="19" y="33" font-size="37" text-anchor="middle" ${squeeze}>${index}</text>
    ${pip(suit, 17, 52, 1.15)}</g>`;
}

/**
 * `<hat-card card="QH" faces="french" eyes="standard">`, as wide as `--card-width`.
 * Without `card` it lies face down.
 */
export class HatCard extends HTMLElement {
  static observedAttributes = ["card", "faces", "eyes"];
  #drawn = "";

  connectedCallback() {
    this.attributeChangedCallback();
  }

  attributeChangedCallback() {
    if (!this.isConnected) return;
    const [card, faces, eyes] = HatCard.observedAttributes.map((n) => this.getAttribute(n) ?? "");
    if (this.#drawn === `${card} ${faces} ${eyes}`) return;
    this.#drawn = `${card} ${faces} ${eyes}`;
    this.setAttribute("role", "img");
    this.setAttribute("aria-label", cardName(card));
    this.innerHTML = `<svg viewBox="0 0 100 140" aria-hidden="true">
      <rect x=".5" y=".5" width="99" height="139" rx="8" fill="var(--card)" stroke="#a8997a"/>
      ${face(card, faces, eyes)}</svg>`;
  }
}

customElements.define("hat-card", HatCard);

/**
 * @param {string | null} card Null for its back.
 * @param {Record<string, string>} rules The house rules, of which `faces` and `eyes` show.
 * @param {Element} element One to paint again, instead of a new one.
 */
export function cardElement(card, rules = {}, element = new HatCard()) {
  for (const [name, value] of Object.entries({ card, faces: rules.faces, eyes: rules.eyes })) {
    if (!value) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  return /** @type {HatCard} */ (element);
}
