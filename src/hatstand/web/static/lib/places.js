/** The seats that this device holds. Those at one table lie together, its first seat there first. */

import { recall, remember } from "./storage.js";

/** Of tables with only bots for company. No other is ever dropped. */
const MOST_ALONE = 30;

/**
 * @typedef {object} Place
 * @property {string} table
 * @property {string} secret
 * @property {number} at When it was last sat at.
 * @property {string} [name] Yours there.
 * @property {string} [title] The game's.
 * @property {string} [label] The table's own name.
 * @property {string[]} [company] The other people.
 */

/** @param {Place} place */
export const isAlone = ({ label, company }) => !label && company?.length === 0;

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
 * @param {string} table @param {string} secret @param {Partial<Place>} facts
 * @returns {boolean} Whether it could.
 */
export function keepPlace(table, secret, { name, ...facts } = {}) {
  const seats = seatsAt(table);
  if (!seats.some((seat) => seat.secret === secret)) seats.push({ table, secret, at: 0 });
  for (const seat of seats) {
    Object.assign(seat, facts, { at: Date.now() }, seat.secret === secret && { name });
  }
  const others = everySeat().filter((place) => place.table !== table);
  const dropped = others.filter(isAlone).slice(MOST_ALONE);
  return remember("places", [...seats, ...others.filter((place) => !dropped.includes(place))]);
}

/** @param {string} secret */
export function forgetPlace(secret) {
  const others = everySeat().filter((place) => place.secret !== secret);
  remember("places", others);
}
