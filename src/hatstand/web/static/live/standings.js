/** A table's standings, its history and its file. */
/** @import {History, Ranked, Result, Standings} from "../lib/protocol.js" @import {Session} from "./session.js" */

import { reason } from "../lib/api.js";
import { alert, button, radios, saveFile } from "../lib/controls.js";
import { knownGame } from "../lib/games.js";
import { dated, isolated } from "../lib/text.js";
import { act } from "../lib/view.js";
import { html } from "../vendor/lit.js";
import { recordLinks, saveTable } from "./records.js";
import { sharePicture } from "./summary-picture.js";

/** @typedef {Record<string, (row: Ranked) => string | number>} Columns */

/** @type {Record<"cards" | "series" | "talk", Columns>} */
const COLUMNS = {
  cards: {
    Played: (row) => row.played,
    Won: (row) => row.wins,
    "Over chance": ({ over_chance: lead }) => `${lead < 0 ? "−" : "+"}${Math.abs(lead).toFixed(1)}`,
  },
  series: { Series: (row) => row.series },
  talk: {
    Forgot: (row) => row.forgotten,
    Caught: (row) => row.catches,
    "Got away": (row) => row.got_away,
  },
};
const DAMAGED = "Some games are left out, since their records are damaged.";
const NO_GAMES = html`<p>No game has been finished yet.</p>`;

/** @param {{game: string, variant: string}} played */
const titleOf = ({ game, variant }) => variant || (knownGame(game)?.title ?? game);

/** @param {string} caption @param {Columns} columns @param {Ranked[]} rows */
function table(caption, columns, rows) {
  const heads = [caption, ...Object.keys(columns)].map(
    (head) => html`<th scope="col">${head}</th>`,
  );
  const lines = rows.map((row) => {
    const cells = Object.values(columns).map((cell) => html`<td>${cell(row)}</td>`);
    return html`<tr><th scope="row"><bdi>${row.name}</bdi></th>${cells}</tr>`;
  });
  return html`<table class="standings"><thead><tr>${heads}</tr></thead><tbody>${lines}</tbody></table>`;
}

/** @param {Ranked[]} all */
function tables(all) {
  if (!all.length) return NO_GAMES;
  const parts = [...new Set(all.map(titleOf))].map((title) => {
    const rows = all.filter((row) => titleOf(row) === title);
    const series = rows.some((row) => row.series) && COLUMNS.series;
    const hasTalk = rows.some((row) => row.forgotten || row.catches || row.got_away);
    return [
      table(title, { ...COLUMNS.cards, ...series }, rows),
      hasTalk ? table("The talk", COLUMNS.talk, rows) : "",
    ];
  });
  return html`${parts}<small>“Over chance” is wins beyond an equal share. “Caught” counts the slips that you called.</small>`;
}

/** Fetches the standings, and gives their view. @param {Session} session */
export async function standingsView({ connection, scene }) {
  /** @type {Standings} */
  const standings = await connection.ask({ type: "standings" });
  let tab = standings.evening.length ? "evening" : "all";
  let problem = "";
  let isBusy = false;
  /** @type {(Result & {links?: unknown})[]} */
  const games = [];
  /** Where the next page of the history starts, or null after the last. @type {number | null | undefined} */
  let before;

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    isBusy = true;
    await work().catch((error) => {
      problem = reason(error);
    });
    isBusy = false;
  }

  async function loadHistory() {
    before ??= null;
    /** @type {History} */
    const page = await connection.ask({ type: "history", before });
    if (page.damaged) problem = DAMAGED;
    games.push(...page.games);
    before = page.before;
  }

  async function save() {
    if (await saveTable(connection, scene.table?.title)) problem = DAMAGED;
  }

  function evening() {
    const { summary, began, evening } = standings;
    const title = scene.table?.title || "An evening at the Hatstand";
    const date = new Date(1000 * began).toLocaleDateString([], { dateStyle: "full" });
    return html`
      <div class="summary stack" ?hidden=${!evening.length}>
        <ul class="bulleted">${summary.map((line) => html`<li>${line}</li>`)}</ul>
        ${button("Share as a picture", () => sharePicture(title, date, summary))}
      </div>
      ${tables(evening)}`;
  }

  const saveCsv = () => saveFile("standings.csv", new Blob([standings.csv], { type: "text/csv" }));
  const allTime = () => html`
    ${tables(standings.all_time)}
    <div class="row">
      ${button("Save as a spreadsheet", saveCsv)}
      <button type="button" ?hidden=${!scene.you} ?disabled=${isBusy}
        @click=${act(() => attempt(save))}>Save the whole table</button>
      <small ?hidden=${!scene.you}>Its file opens on any Hatstand’s front page, with its members, rules and finished games.</small>
    </div>`;

  /** @param {typeof games[0]} result */
  function gameRow(result) {
    const { number, at, players, winner, links } = result;
    const facts = [at && dated(1000 * at), players.map(isolated).join(", ")].filter(Boolean);
    const loadLinks = async () => {
      result.links ??= Object.values(await recordLinks(connection, number));
    };
    return html`
      <details @toggle=${act(() => attempt(loadLinks))}>
        <summary>${isolated(winner)} won at ${titleOf(result)}<small>${facts.join(" · ")}</small></summary>
        <div class="row">${links}</div>
      </details>`;
  }

  const history = () => html`
    <div class="history">${games.length || isBusy || before ? games.map(gameRow) : NO_GAMES}</div>
    ${before && !isBusy ? button("Earlier games", () => attempt(loadHistory)) : ""}`;

  const tabs = [
    { name: "evening", title: standings.is_tonight ? "Tonight" : "Last time", view: evening },
    { name: "all", title: "All time", view: allTime },
    { name: "history", title: "Games", view: history },
  ];

  /** @param {string} name */
  function choose(name) {
    tab = name;
    if (name === "history" && before === undefined) return attempt(loadHistory);
  }

  return () => html`
    <div class="standings-panel stack">
      <fieldset class="options">${radios("Show", tabs, tab, choose)}</fieldset>
      ${alert(problem)}
      ${tabs.find(({ name }) => name === tab)?.view()}
    </div>`;
}
