/** The hold-to-talk button, its key, and telling the speaker what was heard. */

import { el } from "../lib/dom.js";
import { repeated, tally } from "../table/words.js";
import { Clips } from "./clips.js";
import { whyNoMicrophone } from "./microphone.js";

const KEY = "V";
const OTHERWISE = "You can still tap or type.";

/**
 * Fills `slot`, which is inside a <hat-table>. Pass each `heard` message from the server to the result.
 * @param {HTMLElement} slot @param {import("./clips.js").Line} line
 */
export function holdToTalk(slot, line) {
  const impossible = whyNoMicrophone();
  const style = el("link", { rel: "stylesheet", href: new URL("voice.css", import.meta.url).href });
  const button = el("button", {
    type: "button",
    title: `Hold this, or ${KEY}, while you speak`,
    "aria-label": "Hold to talk",
    "aria-keyshortcuts": KEY,
  });
  let troubled = false;

  const clips = new Clips(line, {
    sound(level) {
      button.style.setProperty("--level", level.toFixed(2));
      if (clips.held) button.dataset.live = "";
    },
    ended(trouble) {
      troubled = trouble !== "";
      button.ariaPressed = "false";
      delete button.dataset.live;
      if (troubled) tell(`${trouble} ${OTHERWISE}`);
    },
  });

  /** @param {string} text */
  function tell(text) {
    const table = /** @type {{tell?: (text: string) => void}} */ (slot.closest("hat-table"));
    table?.tell?.(text);
  }

  function press() {
    if (impossible) {
      tell(`${impossible} ${OTHERWISE}`);
    } else if (!clips.held) {
      clips.begin();
      button.ariaPressed = "true";
    }
  }

  button.ariaPressed = "false";
  button.ariaDisabled = String(impossible !== "");
  bind(button, press, clips);
  slot.append(el("span", { class: "hold-to-talk" }, style, button));

  return {
    /** @param {{phrases: string[]}} message */
    heard({ phrases }) {
      if (phrases.length > 0) tell(`Heard: ${summarise(phrases)}`);
      else if (!troubled) tell("No phrase heard. Hold the button while you speak, or tap or type.");
    },
  };
}

/** @param {HTMLButtonElement} button @param {() => void} press @param {Clips} clips */
function bind(button, press, clips) {
  const release = () => clips.release();
  let heldKey = "";

  button.onpointerdown = (event) => {
    if (event.button !== 0) return;
    event.preventDefault(); // Keeps the focus, and a phone's keyboard, where they are.
    button.setPointerCapture(event.pointerId);
    press();
  };
  button.onpointerup = button.onpointercancel = release;
  button.oncontextmenu = (event) => event.preventDefault();
  // Screen readers and switches click without holding: once to start and once to stop.
  button.onclick = (event) => {
    if (event.detail === 0) (clips.held ? release : press)();
  };

  /** @param {KeyboardEvent} event */
  function keyDown(event) {
    const { key, target } = event;
    const typing = target instanceof Element && target.closest("input, textarea, select");
    const ours = target === button && (key === " " || key === "Enter");
    if (event.ctrlKey || event.metaKey || event.altKey || typing) return;
    if (!ours && key.toUpperCase() !== KEY) return;
    event.preventDefault();
    heldKey = event.code;
    if (!event.repeat) press();
  }

  /** @param {KeyboardEvent} event */
  function keyUp(event) {
    if (event.code !== heldKey) return;
    event.preventDefault();
    heldKey = "";
    release();
  }

  window.addEventListener("keydown", keyDown);
  window.addEventListener("keyup", keyUp);
  window.addEventListener("blur", release);
  document.addEventListener("visibilitychange", () => document.hidden && clips.close());
}

/** "Fish ×3 · Frogspawn", so that a count can be checked at a glance. @param {string[]} phrases */
const summarise = (phrases) =>
  tally(phrases)
    .map(([phrase, times]) => repeated(phrase, times))
    .join(" · ");
