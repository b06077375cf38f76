/** A lesson: the real table, and the very next thing to do at it. */
/** @import {Answer} from "./tutor.js" */

import { find } from "../lib/dom.js";
import { shifted } from "../lib/double-tap.js";
import { advance, union } from "../lib/progress.js";
import { recall, remember } from "../lib/storage.js";
import { act, mount, redraw } from "../lib/view.js";
import { forEyes } from "../table/words.js";
import { html, keyed } from "../vendor/lit.js";
import { offerCoachedGames } from "./course.js";
import { Tutor } from "./tutor.js";

/**
 * @typedef {Answer & {text: string, prompt: string, picks: string[], person: string | null,
 *   watch: boolean, typing: boolean}} Reply
 */

const name = find(".lesson", HTMLElement).dataset.lesson ?? "";
const [game, lesson] = name.split("/");
/** @type {Tutor<Reply>} */
const tutor = new Tutor(`/api/learn/${name}`, {}, { answered, settled: instruct });
const { page, table } = tutor;
const progress = find("progress", HTMLProgressElement, page);
const onward = find("#onward", HTMLElement);

let shown = { step: -1, text: "", prompt: "", watch: false };

/** @param {Reply} reply */
function answered({ place, messages, finished }) {
  remember(`lesson:${name}`, finished ? null : { trail: place.trail });
  if (finished) advance(game, ({ lessons }) => ({ lessons: union(lessons, [lesson]) }));
  if (messages.length === 1) return;
  point(null);
  shown = { ...shown, prompt: "Watch the table…", watch: false };
  redraw();
}

/** @param {Reply} reply */
function instruct(reply) {
  const isNewStep = reply.step !== shown.step;
  const isArriving = (reply.watch && !shown.watch) || (reply.finished && onward.hidden);
  shown = reply;
  page.classList.toggle("typing", reply.typing);
  progress.value = reply.step;
  onward.hidden = !reply.finished;
  // A hint with no words only outlines its picks. After a refusal, the reason stays on show.
  if (reply.messages.at(-1)?.type === "update") {
    table.receive({ type: "hint", text: "", picks: reply.picks, phrases: [] });
  }
  point(reply.person);
  redraw();
  if (isNewStep) shifted();
  if (isArriving) find(".primary:not([hidden] *)", HTMLElement, page).focus();
}

/** Rings somebody's seat. @param {string | null} person */
function point(person) {
  for (const seat of table.querySelectorAll(".seat")) {
    seat.classList.toggle("pointed", seat.getAttribute("data-name") === person);
  }
}

function view() {
  const { step, text, prompt, watch } = shown;
  /** Each step's are drawn afresh, so that they are read out even if they are the same. @param {string} words */
  const told = (words) => words && keyed(step, html`<span>${forEyes(words, new Set())}</span>`);
  const done = act(() => tutor.send({ type: "done" }));
  return html`
    <p id="text" aria-live="polite">${told(text)}</p>
    <div class="task split">
      <p id="prompt" aria-live="polite">${told(prompt)}</p>
      ${watch ? html`<button type="button" class="primary" id="watch" @click=${done}>Watch</button>` : ""}
    </div>`;
}

mount(view, find("#instruction", HTMLElement));
offerCoachedGames();
tutor.start(recall(`lesson:${name}`, {}));
