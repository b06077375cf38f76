/** The tables at which this device has a seat, and bringing one in from a file. */
/** @import {SavedSeat} from "../lib/saved-seats.js" */

import { backend } from "../lib/backend.js";
import { alert, confirmButton, fileButton } from "../lib/controls.js";
import { A_DAY } from "../lib/days.js";
import { openTable } from "../lib/open-table.js";
import { forgetSeat, isAlone, recoverSeats, savedTables, seatsAt } from "../lib/saved-seats.js";
import { dated, isolated } from "../lib/text.js";
import { act, mount, redraw } from "../lib/view.js";
import { html, repeat } from "../vendor/lit.js";

/** As many as fit in the place of the page's picture, so that nothing moves when they arrive. */
const MOST_SHOWN = 2;

/** @param {SavedSeat} seat */
const isClub = ({ use = "" }) => use.startsWith("club");

/** @param {SavedSeat} seat */
function link(seat) {
  const { table, title, label, company, at } = seat;
  const bots = isClub(seat) ? "in the club" : "against bots";
  const friends = company?.length ? `with ${company.map(isolated).join(", ")}` : "";
  const facts = [
    at ? dated(at) : "Kept in this browser",
    label && title,
    company && !label && !friends ? bots : friends,
  ];
  const name = html`<span>Back to ${isolated(label || title || "your table")}</span>`;
  return html`<a class="button place" href=${backend.tableAt(table)}>${name}<small>${facts.filter(Boolean).join(" · ")}</small></a>`;
}

/** Those with friends, and then today's last free game. Play is the way back to the club. @param {SavedSeat[]} every */
function latest(every) {
  const isFresh = (/** @type {SavedSeat} */ seat) => !isClub(seat) && Date.now() - seat.at < A_DAY;
  const alone = every.filter(isAlone).filter(isFresh).slice(0, 1);
  return [...every.filter((seat) => !isAlone(seat)), ...alone].slice(0, MOST_SHOWN);
}

/** @param {HTMLElement} nav For the latest. @param {HTMLElement} fold For all. */
export function showTables(nav, fold) {
  const mostBytes = Number(fold.dataset.mostBytes);
  /** The tables that live in this browser, whether or not it has a seat at them. @type {string[]} */
  let stored = [];
  /** @type {SavedSeat[]} */
  let every = savedTables();
  let isOpen = false;
  let problem = "";

  async function load() {
    await recoverSeats();
    stored = (await backend.storedTables?.()) ?? [];
    const seatless = stored.filter((table) => !seatsAt(table).length);
    every = [...savedTables(), ...seatless.map((table) => ({ table, secret: "", at: 0 }))];
    redraw();
  }

  /** @param {string} table */
  async function forget(table) {
    try {
      await backend.erase?.(table);
    } catch {
      problem = stored.includes(table) ? "That failed. Try again." : "";
      if (problem) return;
    }
    for (const { secret } of seatsAt(table)) forgetSeat(secret);
    await load();
  }

  /** @param {File} file */
  async function openFile(file) {
    const tooBig = `That is too big. A table’s file has at most ${mostBytes / 1e6} MB.`;
    problem = "";
    problem = file.size > mostBytes ? tooBig : await openTable(file);
  }

  /** @param {SavedSeat} seat */
  function row(seat) {
    const { table, label, title } = seat;
    const question = `Forget ${isolated(label || title || "this table")}?`;
    const cost = stored.includes(table)
      ? "This browser hosts it, and deletes it with its history. Friends who have played at it keep their own copies."
      : "This device loses its seat there. The table is not deleted.";
    const words = { label: "Forget", question, cost, key: table };
    return html`<li class="row">${link(seat)}${confirmButton(words, ["Yes, forget it", () => forget(table)])}</li>`;
  }

  const toggle = act(({ target }) => {
    isOpen = target.open;
    return isOpen && load();
  });

  function view() {
    const listed = isOpen ? every.toSorted((a, b) => Number(isAlone(a)) - Number(isAlone(b))) : [];
    return html`
      <summary>${every.length ? `All your tables (${every.length})` : "Tables"}</summary>
      <ul class="stack">${repeat(listed, ({ table }) => table, row)}</ul>
      ${fileButton("Open a table’s file", openFile)}
      ${alert(problem)}`;
  }

  mount(() => latest(every).map(link), nav);
  mount(view, fold).addEventListener("toggle", toggle);
  load();
  addEventListener("pageshow", ({ persisted }) => persisted && load());
}
