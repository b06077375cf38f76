/** Today's hand: a puzzle on the real table, with the others' cards face up. */
/** @import {Request} from "../lib/protocol.js" @import {Answer} from "./tutor.js" */

import { backend } from "../lib/backend.js";
import { button, checkbox, copyable } from "../lib/controls.js";
import { isDate, today } from "../lib/days.js";
import { find } from "../lib/dom.js";
import { shifted } from "../lib/double-tap.js";
import { isNewcomer } from "../lib/experience.js";
import { recallInTab, rememberInTab } from "../lib/storage.js";
import { counted } from "../lib/text.js";
import { mount, redraw } from "../lib/view.js";
import { puzzleResult, recordPuzzle, streak } from "../lib/you.js";
import { faceUp } from "../table/hand.js";
import { forEyes } from "../table/words.js";
import { html } from "../vendor/lit.js";
import { createVoice } from "../voice/voice.js";
import { Tutor } from "./tutor.js";

/**
 * @typedef {Answer & {place: {coach: string}, goes: number, goal: string, notes: Record<string, string>,
 *   speaking: boolean, miss: string}} Reply
 */

const MOST_SQUARES = 6;

const { game = "", title = "", primer } = find(".daily", HTMLElement).dataset;
const linked = new URLSearchParams(location.search).get("day") ?? "";
const day = isDate(linked) ? linked : today();
const spelt = new Date(`${day}T12:00`).toLocaleDateString("en-GB", {
  weekday: "short",
  day: "numeric",
  month: "short",
});
const pageAt = (/** @type {string} */ path) => new URL(backend.pageAt(path), location.href).href;

let coach = isNewcomer(game) || new Date(day).getUTCDay() === 1 ? "show" : "none";
/** @type {Reply | undefined} */
let latest;
/** As the table stands, which is behind `latest` while the others move. */
let shown = { face_up: /** @type {Record<string, string[]>} */ ({}), goes: 0 };

/** @type {Tutor<Reply>} */
const tutor = new Tutor(`/api/daily/${game}`, { day }, { answered, showing, settled, intercepts });
const { page, table } = tutor;
const TRY = `puzzle:${game}:${day}`;

const voice = createVoice({
  heard: (phrases) => phrases.length && table.talk.say(phrases.join(". ")),
  tell: (text) => table.tell(text),
  showPanel: (isOpen) =>
    isOpen ? table.sheet.open("Say it out loud", mount(voice.panel)) : table.sheet.close(),
});

/** @param {Reply} reply */
function answered(reply) {
  if (reply.finished && !latest?.finished) recordPuzzle(game, day, !reply.miss);
  if (reply.speaking !== latest?.speaking || reply.finished !== latest.finished) shifted();
  latest = reply;
  rememberInTab(TRY, reply.finished ? null : reply.place);
  coach = reply.place.coach;
  redraw();
}

/** @param {object} message */
function showing(message) {
  if ("face_up" in message) shown = /** @type {typeof shown} */ (message);
  queueMicrotask(redraw);
}

/** @param {Reply} reply */
function settled({ speaking, finished }) {
  const manner = coach === "show" ? "coached" : speaking ? "recalling" : "choosing";
  if (manner !== page.dataset.manner) table.talk.showBoard(manner === "recalling");
  page.dataset.manner = manner;
  voice.listenFor(finished ? undefined : table.scene.about?.spellings);
  page.classList.toggle("typing", manner !== "coached");
  redraw();
  if (finished && !table.talk.typing) find(".task .primary", HTMLElement).focus();
}

/** Hint explains the cards, and never the answer. @param {Request} request */
function intercepts({ type }) {
  if (type !== "hint") return false;
  table.tell("");
  explain();
  return true;
}

function explain() {
  /** @param {boolean} isOn */
  const setCoach = (isOn) => tutor.send({ type: "coach", level: isOn ? "show" : "none" });
  table.sheet.open(
    "How to play",
    html`<p>${latest?.goal} ${primer}</p>`,
    ...Object.entries(latest?.notes ?? {}).map(
      ([note, card]) => html`<p class="power-note">${table.scene.card(card)}${note}</p>`,
    ),
    checkbox("Show me what to say", coach === "show", setCoach),
    html`<a href=${pageAt(`/rules/${game}/crib`)} target="_blank">All of ${title} on one page</a>`,
  );
}

function share() {
  const { tries, solved } = puzzleResult(game, day);
  const misses = "🟥".repeat(Math.min(tries - Number(solved), MOST_SQUARES));
  const verdict = solved ? `🟩 solved at try ${tries}` : " not solved yet";
  const link = `${pageAt(`/daily/${game}`)}?day=${day}`;
  const text = `Hatstand: ${title}, ${spelt} ${misses}${verdict}. ${link}`;
  const run = streak() > 1 ? `That is ${streak()} days running.` : "";
  table.sheet.open(
    "Tell a friend",
    html`<p>${run} The link opens this same hand for a friend, and gives nothing away.</p>`,
    html`<p class="share-line">${text}</p>`,
    copyable("Your result", text),
    "share" in navigator &&
      button("Share…", () => navigator.share({ text }).catch(Boolean), "primary"),
  );
}

/** @param {Reply} reply @returns {[unknown, string, unknown]} The text, the prompt and its buttons. */
function instruction({ goes, goal, speaking, finished, miss }) {
  const isWatching = page.dataset.state === "watching";
  const again = button("Try again", () => tutor.start({ coach }), miss ? "primary" : "");
  const why = forEyes(miss, new Set());
  if (miss && isWatching) return [why, "Missed. Watch why…", again];
  if (miss) return [why, "Missed.", [button("Share", share), again]];
  if (finished && !isWatching) {
    const todays = html`<a href=${pageAt(`/daily/${game}`)}>Try today’s hand.</a>`;
    const next = day === today() ? "There is a new hand tomorrow." : todays;
    const praise = html`Out in time, with nothing left unsaid. ${next}`;
    return [praise, "Solved!", [again, button("Share", share, "primary")]];
  }
  const text = html`<b>Go out within ${goes} goes, against any reply.</b> <span class="goal">${goal}</span>`;
  if (isWatching) return [text, "Watch the table…", ""];
  if (speaking) {
    const done = button(
      "All said",
      () => tutor.send({ type: "done" }),
      coach === "show" ? "" : "primary",
    );
    return [text, "Say all that you owe.", done];
  }
  const help = puzzleResult(game, day).solved
    ? button("Share", share)
    : button("How to play", explain);
  return [text, `Go ${goes - shown.goes + 1} of ${goes}`, help];
}

function view() {
  const [text, prompt, buttons] = latest ? instruction(latest) : ["", "Dealing…", ""];
  const rows = Object.entries(shown.face_up).filter(([, cards]) => cards.length);
  const { tries, solved } = puzzleResult(game, day);
  const record = solved ? ", solved" : tries ? `, ${counted(tries, "try", "tries")}` : "";
  return html`
    <header class="split">
      <h1 id="puzzle-title">${day === today() ? "Today’s hand" : "The day’s hand"}</h1>
      <small>${title}, ${spelt}${record}</small>
    </header>
    <p id="text" aria-live="polite">${text}</p>
    <div class="task split"><p id="prompt" aria-live="polite">${prompt}</p>${buttons}</div>
    ${faceUp(table.scene, rows)}`;
}

mount(view, find("#instruction", HTMLElement));
mount(voice.button, table.talk.voiceSlot);
tutor.start(recallInTab(TRY, { coach }));
