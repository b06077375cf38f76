/** /explain: a situation, kept in the address so that it can be shared, and the engine's answer. */
/** @import {HouseRule} from "../lib/protocol.js" @import {Turn} from "./turns.js" */

import { post, reason } from "../lib/api.js";
import { isCard } from "../lib/cards.js";
import { button, checkbox, dropdown, radios } from "../lib/controls.js";
import { find } from "../lib/dom.js";
import { choicesOf, helpFor } from "../lib/house-rules.js";
import { act, mount, query } from "../lib/view.js";
import { tableRuleLines } from "../rules/table-rules.js";
import { forEyes } from "../table/words.js";
import { guard, html, keyed } from "../vendor/lit.js";
import "./back-link.js";
import { cardPicker } from "./card-picker.js";
import { Turns } from "./turns.js";

/**
 * @typedef {object} Game Its `Stage` in Python says what each of these is.
 * @property {string} name
 * @property {string} title
 * @property {number} fewest
 * @property {number} most
 * @property {HouseRule[]} house_rules Only those that can change an explanation.
 * @property {Record<string, string>} words
 * @property {string[]} declarations
 * @property {Record<string, unknown>} options
 * @property {Control[]} controls
 * @property {string} pairing
 *
 * @typedef {{name: string, label: string, choices: (string | string[])[], lasting: boolean}} Control
 * @typedef {{who: string, phrase: string, times: number, why: string, beforehand: boolean}} Line
 * @typedef {{title: string, says: Line[], happens: string[], next: string}} Outcome
 */

const HOW = html`
  <h2>What do I say?</h2>
  <p>Enter the cards of one player's turn, and press “Next turn” for the next player's. The last turn is the one explained. Say how many cards the lay left you, before any were given away.</p>`;
/** What every game can be told, with a value of its type. */
const COMMON = { cards: "", on: "", naming: "", named: "", left: 0, players: 0 };

const page = find(".explain", HTMLElement);
/** @type {Game[]} */
const games = JSON.parse(page.dataset.games ?? "[]");
let asked = new URLSearchParams(location.search);

const game = () => games.find(({ name }) => name === asked.get("game")) ?? games[0];
/** @param {string} text */
const pretty = (text) => forEyes(text, new Set());
/** @param {string | null} text */
const wordsOf = (text) =>
  (text?.match(/[^\s,]+/g) ?? []).map((word) =>
    isCard(word.toUpperCase()) ? word.toUpperCase() : word.toLowerCase(),
  );
/** @type {(from: number, to: number) => string[]} */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => String(from + i));

function turnsAsked() {
  const singly = wordsOf(asked.get("on")).map((card) => [card]);
  if (asked.has(game().pairing)) singly.push(singly.splice(-2).flat());
  singly.findLast((turn) => turn.at(-1)?.startsWith("A"))?.push(...wordsOf(asked.get("named")));
  const last = [...wordsOf(asked.get("cards")), ...wordsOf(asked.get("naming"))];
  return [...singly, ...asked.getAll("turn").map(wordsOf), last].filter((turn) => turn.length);
}

let turns = new Turns(turnsAsked(), writeTurns);

/** @param {string} key @param {string} value An empty one restores the default. */
function change(key, value) {
  if (value) asked.set(key, value);
  else asked.delete(key);
  history.replaceState(null, "", `?${asked}`);
}

/** A link may have given the earlier cards singly, and whole turns now replace those. @param {Turn[]} all */
function writeTurns(all) {
  const written = all.map((turn) => turn.join(" "));
  for (const key of ["on", "named", "naming", "turn", game().pairing]) asked.delete(key);
  for (const turn of written.slice(0, -1)) asked.append("turn", turn);
  change("cards", written.at(-1) ?? "");
}

/** The players and the house rules outlast a turn. */
function clear() {
  for (const { name, lasting } of game().controls) if (!lasting) asked.delete(name);
  asked.delete("left");
  turns = new Turns([], writeTurns);
  writeTurns([]);
}

/** @param {string} name */
function chooseGame(name) {
  asked = new URLSearchParams([...asked].filter(([key]) => key === "players" || key === "ours"));
  asked.set("game", name);
  clear();
}

function situation() {
  const { name, options, house_rules } = game();
  const facts = Object.entries({ ...COMMON, ...options }).flatMap(([key, usual]) => {
    const text = asked.get(key);
    const read = typeof usual === "string" ? String : typeof usual === "boolean" ? Boolean : Number;
    return text === null ? [] : [[key, read(text)]];
  });
  const rules = [...asked].filter(([key]) => house_rules.some((rule) => rule.name === key));
  return {
    ...Object.fromEntries(facts),
    game: name,
    turns: asked.getAll("turn"),
    rules: Object.fromEntries(rules),
    own_rules: tableRuleLines(name),
  };
}

const explanation = query(() => post("/api/explain", situation()).then(explained, refused));

/** @param {unknown} error */
const refused = (error) =>
  html`<h2>That won't do</h2><p class="problem">${pretty(reason(error))}</p>`;

/** @param {{premise: string[], assumed: string[], outcome: Outcome, branches: Outcome[], naming: string, namings: string[]}} told */
function explained({ premise, assumed, outcome, branches, naming, namings }) {
  const declarations = namings.map(
    (word) =>
      html`<button type="button" aria-pressed=${word === naming} @click=${act(() => turns.declare(word))}>${word}</button>`,
  );
  return html`
    ${namings.length ? html`<div class="row namings" role="group" aria-label="Declared">${declarations}</div>` : ""}
    <h2 class="visually-hidden">Who says what</h2>
    ${speech(outcome) || html`<p>Not a word. Enjoy it.</p>`}
    ${story(outcome)}
    <p class="fine-print"><b>Assumed: </b>${pretty(assumed.join(" "))}</p>
    ${branches.map((each) => html`<div class="branch"><h3>${each.title}</h3>${story(each)}${speech(each)}</div>`)}
    <p class="muted fine-print">${pretty(premise.join(" "))}</p>`;
}

/** @param {Outcome} outcome */
const story = ({ happens, next }) =>
  html`<p>${pretty(happens.join(" "))} <b>${pretty(next)}</b></p>`;

/** @param {Outcome} outcome */
function speech({ says }) {
  const lines = says.map(({ who, phrase, times, why, beforehand }) => {
    const how = [times > 1 ? ` ×${times}` : "", beforehand ? ", before laying" : ""];
    return html`<li><span>${who === "Ann" ? "Ann (you)" : who}</span><div><q>${phrase}</q>${how}<small>${why}</small></div></li>`;
  });
  return lines.length ? html`<ol class="speech">${lines}</ol>` : "";
}

/** @type {(key: string, label: string, choices: (string | string[])[], usual?: string, help?: string) => unknown} */
const ask = (key, label, choices, usual = "", help = "") =>
  dropdown(label, choices, asked.get(key) ?? usual, (value) => change(key, value), help);

function circumstances() {
  const { name, fewest, most, controls, house_rules } = game();
  const lists = controls.filter(({ choices }) => choices.length);
  const switches = controls.filter(({ choices }) => !choices.length);
  return keyed(name, [
    tableRuleLines(name) && html`<p>Your table’s own rules count here.</p>`,
    ask("players", "Players", range(fewest, most), "4"),
    lists.map(({ name, label, choices }) => ask(name, label, choices, [choices[0]].flat()[0])),
    house_rules.map((rule) =>
      ask(
        rule.name,
        rule.title,
        choicesOf(rule),
        rule.values[0],
        helpFor(rule, asked.get(rule.name) ?? rule.values[0]),
      ),
    ),
    switches.map(({ name, label }) =>
      checkbox(label, asked.has(name), (on) => change(name, on ? "true" : "")),
    ),
  ]);
}

/** A new answer is scrolled to, unless the circumstances below it are being changed. */
function showAnswer() {
  if (document.activeElement?.closest(".fields")) return;
  document.querySelector("#answer")?.scrollIntoView({ block: "start" });
}

function view() {
  const { answer = HOW } = explanation(asked.has("cards") ? `${asked}` : "");
  const left = [["", "? left"], ...range(0, 20).map((count) => [count, `${count} left`])];
  const shown = guard([answer], () => {
    queueMicrotask(showAnswer);
    return answer;
  });
  return html`
    <div id="asking" class="stack">
      <div class="terms">
        <fieldset class="options">${radios("The game", games, game().name, chooseGame)}</fieldset>
        <div class="extras">${ask("left", "Cards left", left)}${button("Clear", clear)}</div>
      </div>
      ${cardPicker(turns, game())}
    </div>
    <div class="told stack">
      <section class="panel" id="answer" aria-label="The answer" aria-live="polite">${shown}</section>
      <details class="panel" id="circumstances">
        <summary>Circumstances and house rules</summary>
        <div class="fields">${circumstances()}</div>
      </details>
    </div>`;
}

mount(view, page);
page.querySelector(".turn:last-of-type")?.scrollIntoView({ block: "nearest" });
