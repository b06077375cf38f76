/** What this device remembers. Storage may be off or full, and nothing depends on it. */

/** Begins every name that this copy of Hatstand uses in the browser. appearance.js sets it. */
export const STORE = document.documentElement.dataset.store ?? "";

/** @typedef {<T>(key: string, fallback: T) => T} Recall */

/** @param {(key: string) => string | null} find @returns {Recall} */
const reader = (find) => (key, fallback) => {
  try {
    return JSON.parse(find(key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
};

/**
 * @param {"localStorage" | "sessionStorage"} area
 * @returns {(key: string, value: unknown) => boolean} Null forgets it. It says whether it was kept.
 */
const writer = (area) => (key, value) => {
  try {
    globalThis[area].setItem(`${STORE}:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
};

/** What this copy has never set is read from the name that all copies once shared. */
export const recall = reader(
  (key) => localStorage.getItem(`${STORE}:${key}`) ?? localStorage.getItem(`hatstand:${key}`),
);
export const remember = writer("localStorage");

/** What this tab remembers through a reload, whatever other tabs do. */
export const recallInTab = reader((key) => sessionStorage.getItem(`${STORE}:${key}`));
export const rememberInTab = writer("sessionStorage");
