/** Speaking the phrases: the microphone's button, the panel that turns it on, and what was heard. */
/** @import {Ear} from "./ear.js" @import {Files} from "./worker.js" */

import { alert, button } from "../lib/controls.js";
import { prefer, preferences } from "../lib/preferences.js";
import { onEveryTap } from "../lib/user-gesture.js";
import { act, redraw } from "../lib/view.js";
import { repeated, tally } from "../table/words.js";
import { html } from "../vendor/lit.js";
import { bindKeys, KEY } from "./keys.js";
import { whyNoMicrophone } from "./microphone.js";

const STYLES = new URL("voice.css", import.meta.url).href;
const OTHERWISE = "You can still tap or type.";
const NOTHING = "No phrase heard. Hold the button while you speak, or tap or type.";

/** @type {Files} It is empty on a site that was built without the model. */
const files = await (await fetch(new URL("files.json", import.meta.url))).json();
const size = Object.values(files).reduce((sum, { bytes }) => sum + bytes, 0);
/** Why this page can never listen, or "". */
export const impossible = size ? whyNoMicrophone() : "This site was built without voice.";

/**
 * @typedef {object} Page
 * @property {() => void} [began]
 * @property {(phrases: string[]) => void} heard Once for each clip that began.
 * @property {(text: string) => void} tell
 * @property {(isOpen: boolean) => void} showPanel
 */

/** @param {Page} page */
export function createVoice(page) {
  /** @type {Ear | undefined} */
  let ear;
  /** @type {Record<string, string> | undefined} */
  let spellings;
  let problem = "";
  let isHeld = false;
  const isFree = () => preferences.microphone === "free";

  /** @param {string} mode @param {boolean} isAsked By a tap, just now. */
  async function turn(mode, isAsked = true) {
    const { Ear } = await import("./ear.js");
    ear?.close();
    [ear, problem] = [undefined, ""];
    prefer({ microphone: mode, voiceOffered: true });
    if (mode !== "hold" && mode !== "free") return page.showPanel(false);
    const own = new Ear(mode, { began: () => page.began?.(), heard, failed, changed: redraw });
    ear = own;
    redraw();
    if (isAsked) await own.wake(); // A refusal then saves the download.
    if (ear === own) await own.load(files);
    if (ear !== own) return;
    follow();
    if (isAsked) page.showPanel(false);
    if (isAsked)
      page.tell(isFree() ? "Listening. Just say it." : "Hold the microphone, and say it.");
    redraw();
  }

  /** @param {string} why */
  function failed(why) {
    [ear, problem] = [undefined, `${why} ${OTHERWISE}`];
    prefer({ microphone: "off" });
    page.tell(problem);
    redraw();
  }

  /** @param {string[]} phrases @param {string} remark */
  function heard(phrases, remark) {
    page.heard(phrases);
    const counted = tally(phrases).map(([phrase, times]) => repeated(phrase, times));
    const what = phrases.length ? `Heard: ${counted.join(" · ")}` : isFree() ? "" : NOTHING;
    if (ear && (what || remark)) page.tell([what, remark].filter(Boolean).join(" "));
  }

  function follow() {
    if (!ear?.isReady) return;
    if (spellings) ear.listenFor(spellings);
    if (!spellings || document.hidden) ear.rest();
    else if (isFree()) ear.wake();
  }

  const mayHold = () => Boolean(spellings && ear?.isReady && !isFree());

  /** @param {boolean} isDown */
  function hold(isDown) {
    isHeld = isDown && mayHold();
    ear?.hold(isHeld);
    redraw();
  }

  /** @param {PointerEvent & {target: Element}} event */
  function pointerDown(event) {
    if (event.button !== 0 || !mayHold()) return;
    event.preventDefault(); // Keeps the focus, and a phone's keyboard, where they are.
    event.target.setPointerCapture(event.pointerId);
    hold(true);
  }

  /** Screen readers and switches click without holding: once to start and once to stop. @param {MouseEvent} event */
  function click({ detail }) {
    if (!mayHold()) page.showPanel(true);
    else if (detail === 0) hold(!isHeld);
  }

  const release = () => hold(false);
  bindKeys(mayHold, hold);
  document.addEventListener("visibilitychange", follow);
  // On the static site the next page takes this one's place, and may listen for itself.
  addEventListener("replaced", () => {
    ear?.close();
    ear = spellings = undefined;
  });
  onEveryTap(() => spellings && ear?.isReady && isFree() && ear.wake());

  return {
    /** @param {Record<string, string> | undefined} wanted None while there is nothing to say. */
    listenFor(wanted) {
      if (wanted === spellings) return;
      spellings = wanted;
      if (ear) follow();
      else if (wanted && !impossible && preferences.microphone !== "off")
        turn(preferences.microphone, false);
      redraw();
    },

    button() {
      if (!spellings) return "";
      const label = mayHold() ? "Hold to talk" : ear?.isReady ? "Listening" : "Voice";
      return html`<link rel="stylesheet" href=${STYLES}>
        <button type="button" class="hold-to-talk" aria-label=${label}
          title=${mayHold() ? `Hold this, or ${KEY}, while you speak` : label}
          aria-pressed=${Boolean(ear?.isRecording)} ?data-on=${ear?.isReady}
          ?data-live=${typeof ear?.level === "number"} .style=${`--level: ${ear?.level}`}
          @pointerdown=${pointerDown} @pointerup=${release} @pointercancel=${release} @click=${act(click)}
          @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}></button>`;
    },

    panel() {
      if (impossible) return html`<p>${impossible} ${OTHERWISE}</p>`;
      const megabytes = `${Math.round(size / 1e6)} MB`;
      const off = button(ear?.isReady ? "Turn voice off" : "Stop", () => turn("off"));
      if (ear && !ear.isReady) {
        const doing =
          ear.loaded < size ? `Fetching ${megabytes}. You can play meanwhile.` : "Starting…";
        return html`<div class="stack">
          <label class="field">${doing}<progress max=${size} value=${ear.loaded}></progress></label>${off}
        </div>`;
      }
      return html`<div class="stack">
        <p>This device hears the phrases itself, and no sound leaves it. It fetches ${megabytes}, once.</p>
        <div class="row">
          ${button("Hold to talk", () => turn("hold"), "primary")}
          ${button("Hands-free", () => turn("free"))}${ear ? off : ""}
        </div>
        <small>Hands-free is for playing alone or with headphones. This device then speaks no voices.</small>
        ${alert(problem)}
      </div>`;
    },
  };
}
