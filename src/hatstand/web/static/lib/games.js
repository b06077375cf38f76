/** @import {About} from "./protocol.js" */

import { ROOT } from "./dom.js";

/** @type {About[] | undefined} */
let known;
/** @type {Promise<About[]> | undefined} */
let asking;

/** Every game's description. It is fetched once, and again only after a failure. */
export async function allGames() {
  if (known) return known;
  asking ??= fetch(`${ROOT}/api/games`).then((response) => {
    if (!response.ok) throw new Error(`The server answered ${response.status}`);
    return response.json();
  });
  try {
    known = await asking;
    return known;
  } finally {
    asking = undefined;
  }
}
