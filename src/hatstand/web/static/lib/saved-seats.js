/** The seats that this device holds, until it is told to forget them. */

import { backend } from "./backend.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} SavedSeat
 * @property {string} table
 * @property {string} secret
 * @property {number} at When it was last sat at.
 * @property {string} [name] Yours there.
 * @property {string} [title] The game's.
 * @property {string} [label] The table's own name.
 * @property {string} [owner] Who owned it then.
 * @property {string[]} [company] The other people.
 * @property {string} [use] Which of this device's games against bots are played there.
 */

/** Every seat, while local storage will not take them. @type {SavedSeat[] | undefined} */
let unkept;

/** @param {SavedSeat} seat */
export const isAlone = ({ label, company }) => !label && company?.length === 0;

/** A table's first seat comes before its others. @returns {SavedSeat[]} */
function everySeat() {
  const kept = unkept ?? recall("places", /** @type {SavedSeat[]} */ ([]));
  return Array.isArray(kept) ? kept : [];
}

/** @param {SavedSeat[]} seats @param {SavedSeat[]} changed @returns {boolean} Whether they were kept. */
function keep(seats, changed) {
  unkept = remember("places", seats) ? undefined : seats;
  for (const { table } of changed) backend.storeSeats?.(table, seatsAt(table));
  return !unkept;
}

/** The tables at which this device has a seat, the latest first. */
export const savedTables = () =>
  everySeat()
    .filter((seat, _, all) => seat === all.find(({ table }) => table === seat.table))
    .sort((a, b) => b.at - a.at);

/** @param {string} table */
export const seatsAt = (table) => everySeat().filter((seat) => seat.table === table);

/**
 * Keeps a seat beside any others that this device holds at that table.
 * @param {string} table @param {string} secret @param {Partial<SavedSeat>} facts
 * @returns {boolean} Whether it could.
 */
export function saveSeat(table, secret, { name, ...facts } = {}) {
  const seats = seatsAt(table);
  if (!seats.some((seat) => seat.secret === secret)) seats.push({ table, secret, at: 0 });
  for (const seat of seats) {
    Object.assign(seat, facts, { at: Date.now() }, seat.secret === secret && { name });
  }
  return keep([...seats, ...everySeat().filter((seat) => seat.table !== table)], seats);
}

/** @param {string} secret */
export function forgetSeat(secret) {
  const seats = everySeat();
  const forgotten = seats.filter((seat) => seat.secret === secret);
  const others = seats.filter((seat) => seat.secret !== secret);
  keep(others, forgotten);
}

/** @param {SavedSeat[]} seats @param {SavedSeat[]} from */
const missing = (seats, from) =>
  seats.filter((a) => !from.some((b) => a.table === b.table && a.secret === b.secret));

/**
 * Local storage reaches the disk late, and can be cleared by itself, so the static site keeps seats
 * with its tables too. This gives each store what only the other has.
 */
export async function recoverSeats() {
  const stored = await backend.storedSeats?.();
  if (!stored) return;
  const seats = everySeat();
  const [lost, unstored] = [missing(stored, seats), missing(seats, stored)];
  if (lost.length || unstored.length) keep([...seats, ...lost], unstored);
}
