/** The server writes cards as "10H". Eyes want "10♥", and ears "10 of hearts". */

import { cardName, cardText, isCard, SUITS } from "../art/card.js";
import { el } from "../lib/dom.js";

/** Cards, and quotations, which are people's own words and stay as they are. */
const TOKEN = /("[^"]*"|“[^”]*”|\b(?:(?:10|[2-9AJQK])[CDHS]|JK)\b)/;

/** @param {string} card */
export const cardTag = (card) =>
  el("span", { class: `card-tag ${SUITS[card.slice(-1)]?.name ?? ""}` }, cardText(card));

/**
 * @param {string} text
 * @param {{has(name: string): boolean}} names People, who may be called JK.
 */
export const forEyes = (text, names) =>
  text.split(TOKEN).map((part) => (isCard(part) && !names.has(part) ? cardTag(part) : part));

/** @type {(text: string, names: {has(name: string): boolean}) => string} */
export const forEars = (text, names) =>
  text
    .split(TOKEN)
    .map((part) => (isCard(part) && !names.has(part) ? cardName(part) : part))
    .join("");

/**
 * Tells equal items apart: "4H#0", "4H#1".
 * @param {string[]} items
 */
export function numbered(items) {
  const seen = new Map();
  return items.map((item) => {
    seen.set(item, (seen.get(item) ?? -1) + 1);
    return { item, key: `${item}#${seen.get(item)}` };
  });
}

/**
 * Each different item once, with how often it occurs.
 * @param {string[]} items
 * @returns {[string, number][]}
 */
export function tally(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts];
}
