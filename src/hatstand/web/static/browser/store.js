/** The tables that this browser hosts, in IndexedDB. docs/site.md describes the format. */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {JsonWebKey | null} key Proves to guests that this is their host.
 * @property {string} token Keeps its name at the signalling server from one connection to the next.
 * @property {boolean} invited Whether friends have been.
 *
 * @typedef {[number: number, entry: string]} Row Of a log, or of a shelf.
 */

const STORES = ["tables", "rows", "shelf"];
const OPENING_PATIENCE = 4000;

/** @type {Promise<IDBDatabase> | undefined} */
let database;

function open() {
  database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("hatstand", 2);
    request.onupgradeneeded = ({ oldVersion }) => {
      if (oldVersion < 1) {
        request.result.createObjectStore("tables", { keyPath: "id" });
        request.result.createObjectStore("rows");
      }
      request.result.createObjectStore("shelf");
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = close;
      resolve(request.result);
    };
    setTimeout(() => reject(new Error("IndexedDB did not open.")), OPENING_PATIENCE);
  });
  return database;
}

/** The next use opens it again, since a phone may have taken the connection away. */
function close() {
  database?.then((opened) => opened.close(), Boolean);
  database = undefined;
}

/**
 * Resolves once it is committed.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(...stores: IDBObjectStore[]) => T} work
 * @returns {Promise<T>}
 */
async function transact(mode, work, tries = 2) {
  try {
    const transaction = (await open()).transaction(STORES, mode);
    const result = work(...STORES.map((name) => transaction.objectStore(name)));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result;
  } catch (error) {
    close();
    if (tries > 1 && error instanceof DOMException) return transact(mode, work, tries - 1);
    throw error;
  }
}

/** @param {string} id @returns {Promise<Table | undefined>} */
export const findTable = (id) =>
  transact("readonly", (tables) => tables.get(id)).then(
    ({ result }) => result,
    () => undefined,
  );

/** @param {string} id */
const between = (id, first = -Infinity, last = Infinity) =>
  IDBKeyRange.bound([id, first], [id, last]);

/** @type {(id: string, first: number, last: number) => Promise<string[]>} */
export const readShelf = (id, first, last) =>
  transact("readonly", (_, __, shelf) => shelf.getAll(between(id, first, last))).then(
    ({ result }) => result,
    () => [],
  );

/** @param {string} id @returns {Promise<Row[]>} */
export async function readRows(id, start = 0) {
  const range = between(id, start);
  const [keys, entries] = await transact("readonly", (_, rows) => [
    rows.getAllKeys(range),
    rows.getAll(range),
  ]);
  return keys.result.map((key, index) => [
    /** @type {[string, number]} */ (key)[1],
    entries.result[index],
  ]);
}

/**
 * Stores all or nothing. No row is ever overwritten: one that is there already, as when another tab
 * has taken the table over, makes this reject with a ConstraintError.
 * @param {Table} table @param {Row[]} added @param {Row[]} shelved
 */
export const write = (table, added, shelved = []) =>
  transact("readwrite", (tables, rows, shelf) => {
    tables.put(table);
    for (const [number, entry] of added) rows.add(entry, [table.id, number]);
    for (const [place, thing] of shelved) shelf.put(thing, [table.id, place]);
  });

/** @param {string} id */
export const erase = (id) =>
  transact("readwrite", (tables, ...parts) => {
    tables.delete(id);
    for (const part of parts) part.delete(between(id));
  });
