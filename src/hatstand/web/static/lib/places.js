/** The seats that this device holds. Those at one table lie together, its first seat there first. */

import { recall, remember } from "./storage.js";

const MOST = 30;

/** @typedef {{table: string, secret: string, name?: string, title?: string, at: number}} Place */

/** @returns {Place[]} */
function everySeat() {
  const kept = recall("places", /** @type {Place[]} */ ([]));
  return Array.isArray(kept) ? kept : [];
}

/** The tables at which this device has a place, the latest first. */
export const places = () =>
  everySeat().filter(({ table }, index, all) => table !== all[index - 1]?.table);

/** @param {string} table */
export const seatsAt = (table) => everySeat().filter((place) => place.table === table);

/**
 * Keeps a seat beside any others that this device holds at that table.
 * @type {(table: string, secret: string, title?: string, name?: string) => boolean} Whether it could.
 */
export function keepPlace(table, secret, title, name) {
  const seats = seatsAt(table);
  if (!seats.some((seat) => seat.secret === secret)) seats.push({ table, secret, at: 0 });
  for (const seat of seats) {
    Object.assign(seat, { title, at: Date.now() }, seat.secret === secret && { name });
  }
  const others = everySeat().filter((place) => place.table !== table);
  return remember("places", [...seats, ...others].slice(0, MOST));
}

/** @param {string} secret */
export function forgetPlace(secret) {
  const others = everySeat().filter((place) => place.secret !== secret);
  remember("places", others);
}
