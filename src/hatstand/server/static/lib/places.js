/** The tables at which this device has a place, the latest first. */

import { recall, remember } from "./storage.js";

const MOST = 30;

/** @typedef {{table: string, secret: string, title?: string, at: number}} Place */

/** @returns {Place[]} */
export function places() {
  const kept = recall("places", /** @type {Place[]} */ ([]));
  return Array.isArray(kept) ? kept : [];
}

/** @type {(table: string, secret: string, title?: string) => boolean} Whether it could be kept. */
export function keepPlace(table, secret, title) {
  const others = places().filter((place) => place.table !== table);
  return remember("places", [{ table, secret, title, at: Date.now() }, ...others].slice(0, MOST));
}

/** @param {string} table */
export function forgetPlace(table) {
  const others = places().filter((place) => place.table !== table);
  remember("places", others);
}
