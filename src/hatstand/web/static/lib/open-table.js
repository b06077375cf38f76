/** @import {Settings} from "./protocol.js" @import {SavedSeat} from "./saved-seats.js" */

import { backend } from "./backend.js";
import { yourName } from "./controls.js";
import { withKey } from "./links.js";
import { randomText } from "./random.js";
import { isAlone, savedTables, saveSeat } from "./saved-seats.js";

/**
 * Opens a table and goes to it.
 * @param {object} opening The body of `POST /api/tables`, or a table's file.
 * @param {Partial<SavedSeat>} [facts]
 * @returns {Promise<string>} Why not, or "".
 */
export async function openTable(opening, facts) {
  try {
    const response = await (opening instanceof Blob
      ? backend.post("/api/tables/file", opening)
      : backend.post("/api/tables", JSON.stringify(opening)));
    const { table, secret, message } = await response.json();
    if (!response.ok) return message ?? backend.silence;
    await backend.enter(
      withKey(backend.tableAt(table), saveSeat(table, secret, facts) ? "" : secret),
    );
    return "";
  } catch {
    return backend.silence;
  }
}

/** @typedef {{settings: Partial<Settings>, bots?: string[], opponent?: string, rung?: number}} Solo */

/** @param {SavedSeat} seat @param {Solo} solo @returns {Promise<boolean>} Whether its table dealt that. */
async function setOut({ table, secret }, solo) {
  if (backend.hosts && !(await backend.hosts(table))) return false;
  const call = new AbortController();
  /** @type {(text: string) => unknown} */
  let send;
  return new Promise((resolve) => {
    if (backend.dialPatience) setTimeout(resolve, backend.dialPatience, false);
    backend.dial(table, {
      signal: call.signal,
      opened(sender) {
        send = sender;
        send(JSON.stringify({ type: "hello", secret }));
      },
      received(text) {
        const { type } = JSON.parse(text);
        if (type === "welcome") send(JSON.stringify({ type: "solo", id: randomText(10), ...solo }));
        if (type === "ack" || type === "refused") resolve(type === "ack");
      },
      closed: () => resolve(false),
    });
  }).finally(() => call.abort());
}

/**
 * Goes to a game against bots. Each game has one table for the club and one for free games, and
 * another is opened only if that has gone, or has friends, a name or rules to lose.
 * @param {Solo} solo @returns {Promise<string>} Why not, or "".
 */
export async function playAlone(solo) {
  const name = yourName() || "Guest";
  const use = [solo.rung ? "club" : "free", solo.settings.game, name].join(" ");
  const seat = savedTables().find((each) => each.use === use && isAlone(each));
  if (!seat || !(await setOut(seat, solo))) return openTable({ name, ...solo }, { use });
  await backend.enter(backend.tableAt(seat.table));
  return "";
}
