/** @import {OwnRule, Request, Table} from "../lib/protocol.js" */
/** @import {Draft} from "./draft.js" @import {Reader} from "./reading.js" */

import { alert, button } from "../lib/controls.js";
import { knownGame } from "../lib/games.js";
import { ruleList } from "../lib/house-rules.js";
import { act, redraw } from "../lib/view.js";
import { html } from "../vendor/lit.js";
import { composerView } from "./composer.js";
import { NOT_ADDED } from "./draft.js";
import { plainReason } from "./reading.js";

/**
 * Gives the view in which a winner adds a rule, repeals one or declines.
 * @param {Draft} draft @param {Reader} read @param {() => void} onEdit
 * @param {(request: Request) => Promise<unknown>} ask It closes the panel, unless it is `Refused`.
 */
export function winnersRuleView(draft, read, onEdit, ask) {
  let problem = draft.line && NOT_ADDED;
  /** @param {string} line */
  const decide = (line, repeal = false) => ask({ type: "rule", line, repeal });
  const composer = composerView(draft, read, edited, (line) => decide(line));

  function edited() {
    problem = "";
    onEdit();
  }

  /** @param {string} line To repeal, if any. */
  async function instead(line) {
    problem = draft.line ? NOT_ADDED : await decide(line, line !== "").then(() => "", plainReason);
    redraw();
    document.querySelector(".winners-rule > .problem")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {OwnRule} rule */
  const repealer = ({ line, text }) =>
    html`<button type="button" aria-label="Repeal: ${text}" @click=${act(() => instead(line))}>Repeal</button>`;

  /** @param {Table} table */
  return ({ settings, own_rules }) => {
    const forms = knownGame(settings.game)?.rule_forms;
    return html`
      <div class="winners-rule stack">
        ${forms && composer(forms, settings)}
        ${button("Leave the rules as they are", () => instead(""))}
        ${own_rules.length ? html`<div><h3>Or repeal one</h3>${ruleList(own_rules, repealer)}</div>` : ""}
        ${alert(problem)}
      </div>`;
  };
}
