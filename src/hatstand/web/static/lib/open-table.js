import { ROOT } from "./dom.js";
import { keepPlace } from "./places.js";

export const NO_SERVER = "Hatstand did not answer. Check that it is running, and try again.";

/**
 * Opens a table and goes to it.
 * @param {object} opening The body of `POST /api/tables`.
 * @returns {Promise<string>} Why not, or "".
 */
export async function openTable(opening) {
  try {
    const response = await fetch(`${ROOT}/api/tables`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(opening),
    });
    const { table, secret, message } = await response.json();
    if (!response.ok) return message ?? NO_SERVER;
    location.assign(`${ROOT}/t/${table}${keepPlace(table, secret) ? "" : `#${secret}`}`);
    return "";
  } catch {
    return NO_SERVER;
  }
}
