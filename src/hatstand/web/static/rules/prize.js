/** @import {About, Send, Table} from "../lib/protocol.js" @import {Reader} from "./reading.js" */

import { button, el } from "../lib/dom.js";
import { ruleList } from "../lib/house-rules.js";
import { Composer } from "./composer.js";

/**
 * Where a winner adds a rule, repeals one or declines.
 * @param {About} about @param {Table} table @param {Reader} read @param {Send} send
 */
export function prize(about, { settings, own_rules }, read, send) {
  /** @type {(line: string, repeal?: boolean) => void} */
  const decide = (line, repeal = false) => send({ type: "rule", line, repeal });
  const add = (/** @type {string} */ line) => decide(line);
  const repealable = ruleList(own_rules, ({ line, text }) =>
    button("Repeal", () => decide(line, true), { "aria-label": `Repeal: ${text}` }),
  );
  return [
    new Composer(about, read, () => settings, add).element,
    own_rules.length > 0 && el("div", {}, el("h3", {}, "Or repeal one"), repealable),
    button("Leave the rules as they are", () => decide("")),
  ];
}
