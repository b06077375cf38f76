/** Showing rules. In a house rule's description, "value: …" says what one value means. */
/** @import {HouseRule, OwnRule, Rules} from "./protocol.js" @import {Child} from "./dom.js" */

import { el } from "./dom.js";

const SHOWN = 5;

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

/** Own rules, of which a long list shows only the first few. @param {OwnRule[]} rules @param {(rule: OwnRule) => Child} [beside] */
export function ruleList(rules, beside) {
  const items = rules.map((rule) => el("li", {}, el("bdi", {}, rule.text), beside?.(rule)));
  const folded = items.length > SHOWN + 1 ? items.splice(SHOWN) : [];
  const [first, rest] = [items, folded].map((some) => el("ul", { class: "own-rules" }, ...some));
  const more = el("summary", {}, `${folded.length} more`);
  return el("div", {}, first, folded.length > 0 && el("details", {}, more, rest));
}
