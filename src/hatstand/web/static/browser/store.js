/** The tables that this browser hosts, in IndexedDB. docs/site.md describes the format. */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {JsonWebKey | null} key Proves to guests that this is their host.
 * @property {string} token Keeps its name at the signalling server from one connection to the next.
 * @property {boolean} invited Whether friends have been.
 *
 * @typedef {[number: number, entry: string]} Row
 */

const OPENING_PATIENCE = 4000;

/** @type {Promise<IDBDatabase> | undefined} */
let database;

function open() {
  database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("hatstand", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("tables", { keyPath: "id" });
      request.result.createObjectStore("rows");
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
 * @param {(tables: IDBObjectStore, rows: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
async function transact(mode, work, tries = 2) {
  try {
    const transaction = (await open()).transaction(["tables", "rows"], mode);
    const result = work(transaction.objectStore("tables"), transaction.objectStore("rows"));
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

/** @param {string} id @returns {Promise<Row[]>} */
export async function readRows(id) {
  const range = IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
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
 * @param {Table} table @param {Row[]} added
 */
export const write = (table, added) =>
  transact("readwrite", (tables, rows) => {
    tables.put(table);
    for (const [number, entry] of added) rows.add(entry, [table.id, number]);
  });
