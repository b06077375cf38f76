/** The tables that this browser hosts, and its copies of those that it plays at, in IndexedDB. docs/storage.md describes the format. */
/** @import {IDBPDatabase, IDBPObjectStore} from "idb" @import {SavedSeat} from "../lib/saved-seats.js" */

import { STORE } from "../lib/storage.js";
import { openDB } from "../vendor/idb.js";

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {JsonWebKey | null} key Proves to guests that this is their host.
 * @property {string} token By which the relay or the signalling server knows this device as its host.
 * @property {boolean} invited Whether friends have been.
 * @property {string} [pass] With which this device took it over.
 * @property {number} [after] The revision of the relay's copy that it then read.
 *
 * @typedef {[number: number, entry: string]} Row Of a log, or of an archive.
 */

const STORES = ["tables", "rows", "archive", "seats"];
const VERSION = 3;
/** Up to version 2, every copy of the site under one origin used this database. */
const SHARED = "hatstand";
const OPENING_PATIENCE = 4000;

/** A table's earlier rows have been deleted, so its later ones are of no use. */
export class TableGone extends Error {}

/** @type {Promise<IDBPDatabase> | undefined} */
let database;

/** What each of our stores is to start with, from the shared database. Another copy may need it. */
async function readShared() {
  const shared = await openDB(SHARED);
  const contents = [...shared.objectStoreNames].map(async (name) => ({
    name: name === "shelf" ? "archive" : name,
    keys: await shared.getAllKeys(name),
    values: await shared.getAll(name),
  }));
  return Promise.all(contents).finally(() => shared.close());
}

/** A new database starts with all that the shared one holds, or else is not made. */
async function open() {
  const existing = (await indexedDB.databases()).map(({ name }) => name);
  const earlier = existing.includes(SHARED) && !existing.includes(STORE) ? await readShared() : [];
  return openDB(STORE, VERSION, {
    blocking: close,
    upgrade(created, _old, _new, transaction) {
      for (const name of STORES)
        created.createObjectStore(name, { keyPath: name === "tables" ? "id" : null });
      for (const { name, keys, values } of earlier)
        for (const [index, value] of values.entries())
          transaction.objectStore(name).add(value, name === "tables" ? undefined : keys[index]);
    },
  });
}

/** The next use opens it again, since a phone may have taken the connection away. */
function close() {
  database?.then((opened) => opened.close(), Boolean);
  database = undefined;
}

/** @returns {Promise<never>} */
const patience = () =>
  new Promise((_, reject) => setTimeout(reject, OPENING_PATIENCE, new Error("It did not open.")));

/**
 * Resolves once all of it is committed. Otherwise none of it is.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(...stores: IDBPObjectStore<unknown, string[], string, "readwrite">[]) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work, tries = 2) {
  try {
    database ??= Promise.race([open(), patience()]);
    const transaction = (await database).transaction(STORES, /** @type {"readwrite"} */ (mode));
    const working = work(...STORES.map((name) => transaction.objectStore(name)));
    working.catch(() => transaction.abort()).catch(Boolean);
    return (await Promise.all([working, transaction.done]))[0];
  } catch (error) {
    close();
    if (tries > 1 && error instanceof DOMException) return transact(mode, work, tries - 1);
    throw error;
  }
}

/** Null if there is no telling. @param {string} id @returns {Promise<Table | undefined | null>} */
export const findTable = (id) => transact("readonly", (tables) => tables.get(id)).catch(() => null);

/** @returns {Promise<Table[]>} */
export const readTables = () => transact("readonly", (tables) => tables.getAll()).catch(() => []);

/** @returns {Promise<SavedSeat[]>} */
export const readSeats = async () =>
  (await transact("readonly", (_, __, ___, seats) => seats.getAll()).catch(() => [])).flat();

/** @param {string} id @param {SavedSeat[]} held */
export const writeSeats = (id, held) =>
  transact("readwrite", async (_, __, ___, seats) =>
    held.length ? seats.put(held, id) : seats.delete(id),
  ).catch(Boolean);

/** @param {string} id */
const between = (id, first = -Infinity, last = Infinity) =>
  IDBKeyRange.bound([id, first], [id, last]);

/**
 * Each value in a range, after the last part of its key.
 * @param {"rows" | "archive"} name @param {IDBKeyRange} range @returns {Promise<[any, string][]>}
 */
const readRange = (name, range) =>
  transact("readonly", async (...stores) => {
    const store = stores[STORES.indexOf(name)];
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, index) => [/** @type {unknown[]} */ (key).at(-1), values[index]]);
  });

/** @type {(name: "rows" | "archive", id: string, first: number, last?: number) => Promise<Row[]>} */
export const readRows = async (name, id, first, last) => readRange(name, between(id, first, last));

/**
 * Stores all or nothing. No row is ever overwritten: one that is there already, as when another tab
 * has taken the table over, makes this reject with a ConstraintError. Only its first row can
 * bring a table into the store: otherwise this rejects with `TableGone`.
 * @param {Table} table @param {Row[]} added @param {Row[]} archived
 */
export const write = (table, added, archived = []) =>
  transact("readwrite", async (tables, rows, archive) => {
    if (added[0]?.[0] !== 0 && !(await tables.count(table.id))) throw new TableGone();
    await Promise.all([
      ...added.map(([number, entry]) => rows.add(entry, [table.id, number])),
      ...archived.map(([place, thing]) => archive.put(thing, [table.id, place])),
      tables.put(table),
    ]);
  });

/** @param {string} id @returns {Promise<[name: string, text: string][]>} */
export const readCopy = (id) =>
  readRange("archive", IDBKeyRange.bound([id, "copy"], [id, "copy", []])).catch(() => []);

/**
 * @param {string} id @param {[name: string, text: string][]} parts
 * @param {boolean} dropsTable Whether to delete the table that was hosted here, with its log.
 */
export const writeCopy = (id, parts, dropsTable = false) =>
  transact("readwrite", (tables, rows, archive) =>
    Promise.all([
      ...parts.map(([name, text]) => archive.put(text, [id, "copy", name])),
      ...(dropsTable
        ? [tables.delete(id), rows.delete(between(id)), archive.delete(between(id))]
        : []),
    ]),
  ).catch(Boolean);

/** @param {string} id */
export const erase = (id) =>
  transact("readwrite", (tables, rows, archive, seats) =>
    Promise.all([
      ...[tables, seats].map((store) => store.delete(id)),
      ...[rows, archive].map((store) => store.delete(IDBKeyRange.bound([id], [id, []]))),
    ]),
  );
