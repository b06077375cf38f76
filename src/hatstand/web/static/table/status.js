/** What has just happened, and what the table is waiting for. */
/** @import {Menus} from "./menus.js" @import {Scene} from "./scene.js" */
/** @import {TableState} from "./state.js" */

import { isCard } from "../lib/cards.js";
import { counted, isolated } from "../lib/text.js";
import { classMap, html, keyed } from "../vendor/lit.js";
import { isSequence, prompt } from "./choice.js";
import { mute } from "./mute.js";
import { cardTag, forEyes, told } from "./words.js";

/**
 * A bar that burns down while a window or a hearing is open. A grace never has one.
 * @param {string} occasion What is being timed. It starts again when this changes.
 * @param {number | null | undefined} seconds @param {boolean} [held] Whether play is stopped.
 */
export function fuse(occasion, seconds, held) {
  const style = `--seconds: ${seconds}s; --burning: ${held ? "paused" : "running"}`;
  return seconds ? keyed(occasion + seconds, html`<div class="fuse" .style=${style}></div>`) : "";
}

/** What everybody should bear in mind at this table, the latest rule first. @param {Scene} scene */
export function notices({ prepared, ownRules }) {
  // Nobody need remember what not to say.
  const rules = ownRules.filter(({ line }) => !line.startsWith("silent "));
  return [
    prepared && "Prepared cards.",
    rules.length > 1 && `${counted(rules.length, "rule")}:`,
    ...rules.map(({ text }) => `§ ${isolated(text)}`).reverse(),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The picks so far, if there are any to spell out, or else the news. @param {TableState} state */
function news({ scene, picks, news }) {
  const chosen = (isSequence(scene.you?.choice) ? picks.list : []).flatMap((pick) => {
    if (isCard(pick)) return [cardTag(pick), " "];
    return pick.startsWith("@") ? [`to ${isolated(pick.slice(1))}. `] : [];
  });
  if (chosen.length) return chosen;
  return news.map((e) => [e.kind === "said" ? told(e) : forEyes(told(e), scene.hats), " "]);
}

/**
 * A tap on what is cut short shows the whole of it. The menu leads there too.
 * @param {TableState} state @param {Menus} menus @param {number} promptLines
 */
export function status(state, menus, promptLines) {
  const { scene, aside, picks } = state;
  const window = scene.game?.window;
  const choice = scene.you?.choice;
  const looks = { yours: Boolean(choice && choice.kind !== "counter"), wordy: promptLines > 1 };
  const rules = notices(scene);
  /** @param {Event} click */
  const openMenu = ({ target }) => target?.dispatchEvent(new Event("menu", { bubbles: true }));
  return html`<div class="status ${classMap(looks)}">
    ${fuse(`${window?.kind} ${window?.who}`, window?.seconds, scene.isStopped)}
    <p class="aside toast" aria-hidden="true" data-tone=${aside?.tone}
      ?hidden=${!aside}>${aside && forEyes(aside.text, scene.hats)}</p>
    <p class="decrees clamped" ?hidden=${!rules} @click=${() => menus.rules()}>${rules}</p>
    <div class="status-lines">
      <p class="news clamped" @click=${() => menus.story()}>${news(state)}</p>
      <p class="prompt">${forEyes(prompt(scene, picks.list), scene.hats)}</p>
    </div>
    ${mute(state.changed)}
    <button type="button" class="menu" aria-haspopup="dialog" @click=${openMenu}>Menu</button>
  </div>`;
}
