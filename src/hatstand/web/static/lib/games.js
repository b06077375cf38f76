/** @import {About} from "./protocol.js" */

import { ROOT } from "./dom.js";

/** @type {Promise<About[]> | undefined} */
let asking;

/** Every game's description. It is fetched once, and again only after a failure. */
export async function allGames() {
  asking ??= fetch(`${ROOT}/api/games`).then((response) => {
    if (!response.ok) throw new Error(`The server answered ${response.status}`);
    return response.json();
  });
  return asking.catch((error) => {
    asking = undefined;
    throw error;
  });
}
