/** Reading a house rule's description, in which "value: …" says what one value means. */
/** @import {HouseRule, Rules} from "./protocol.js" */

import { el } from "./dom.js";

/** Every odd piece is a value, and the piece after it is its meaning. @param {HouseRule} rule */
const pieces = ({ about, values }) => about.split(new RegExp(`\\b(${values.join("|")}): `));

/** The whole description, with its values standing out. @param {HouseRule} rule */
export const described = (rule) =>
  pieces(rule).map((piece, index) => (index % 2 ? el("b", {}, `${piece}: `) : piece));

/** @param {HouseRule} rule @param {string} value */
export function meaning(rule, value) {
  const all = pieces(rule);
  return (
    all.find((_, index) => index % 2 === 0 && all[index - 1] === value)?.trim() ??
    `${value}. ${all[0]}`
  );
}

/** A list's item for a rule as it is set. @param {HouseRule} rule @param {Rules} rules */
export const ruleItem = (rule, rules) =>
  el("li", {}, el("b", {}, `${rule.title}: `), meaning(rule, rules[rule.name]));
