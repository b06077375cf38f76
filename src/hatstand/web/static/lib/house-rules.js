/** Reading a house rule's description, in which "value: …" says what one value means. */

import { el } from "./dom.js";

/** @typedef {{about: string, values: string[]}} Described */

/** Every odd piece is a value, and the piece after it is its meaning. @param {Described} rule */
const pieces = ({ about, values }) => about.split(new RegExp(`\\b(${values.join("|")}): `));

/** The whole description, with its values standing out. @param {Described} rule */
export const described = (rule) =>
  pieces(rule).map((piece, index) => (index % 2 ? el("b", {}, `${piece}: `) : piece));

/** @param {Described} rule @param {string} value */
export function meaning(rule, value) {
  const all = pieces(rule);
  return (
    all.find((_, index) => index % 2 === 0 && all[index - 1] === value)?.trim() ??
    `${value}. ${all[0]}`
  );
}
