/** What this device remembers. Storage may be off or full, and nothing depends on it. */

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    return JSON.parse(localStorage.getItem(`hatstand:${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets it.
 * @returns {boolean} Whether it was kept.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`hatstand:${key}`);
    else localStorage.setItem(`hatstand:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
