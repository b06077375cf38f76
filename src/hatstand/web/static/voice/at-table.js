/** Voice at a live table. */
/** @import {Session} from "../live/session.js" @import {HatTable} from "../table/table.js" */

import { button } from "../lib/controls.js";
import { prefer, preferences } from "../lib/preferences.js";
import { mount, redraw } from "../lib/view.js";
import { html } from "../vendor/lit.js";
import { createVoice, impossible } from "./voice.js";

const TITLE = "Say it out loud";

/** Gives what to call after each update. @param {Session} session @param {HatTable} table */
export function addVoice({ scene, connection, send, open }, table) {
  const voice = createVoice({
    began: () => connection.sendOnce({ type: "speaking" }),
    heard: (phrases) => send({ type: "spoke", phrases }),
    tell: (text) => table.tell(text),
    showPanel(isOpen) {
      if (isOpen) open.panel(TITLE, voice.panel);
      else if (table.querySelector(`.sheet[aria-label="${TITLE}"]`)) table.sheet.close();
    },
  });
  const show = () => open.panel(TITLE, voice.panel);

  /** The number of the game after which voice is offered, if it is. @type {number | undefined} */
  let offeredAfter;
  const offer = () =>
    offeredAfter === scene.game?.number && preferences.microphone === "off"
      ? html`<div class="verdicts">${button("Shout instead of tapping", show)}</div>`
      : "";

  mount(voice.button, table.talk.voiceSlot);
  table.resultActions.after(mount(offer));
  table.addToMenu(() => button("Voice", show));

  return () => {
    const isSpoken = scene.game?.rules.speech === "spoken";
    // By the end of a first game, a player knows what there is to say and has a moment to spare.
    if (isSpoken && scene.game?.waiting === "over" && !impossible && !preferences.voiceOffered) {
      offeredAfter = scene.game.number;
      prefer({ voiceOffered: true });
      redraw();
    }
    voice.listenFor(isSpoken && scene.playing ? scene.about?.spellings : undefined);
  };
}
