/** A lesson: the real table, with the server's tutor in place of a socket. */
/** @import {Message, Request} from "../lib/protocol.js" */

import { fill, find, setText } from "../lib/dom.js";
import { shifted } from "../lib/double-tap.js";
import { recall, remember } from "../lib/storage.js";
import { HatTable } from "../table/table.js";
import { forEyes } from "../table/words.js";
import { post, Refused, reason } from "./api.js";
import { finish, offerCoachedGames, tickLessons } from "./course.js";

/**
 * @typedef {object} Reply
 * @property {{trail: object[]}} place To be sent back with the next request.
 * @property {Message[]} messages
 * @property {number} step
 * @property {string} text
 * @property {string} prompt
 * @property {string[]} picks
 * @property {string | null} person
 * @property {boolean} watch
 * @property {boolean} typing
 * @property {boolean} finished
 */

/** How long each of the others' moves is left to sink in, in milliseconds. */
const BEAT = 1500;

const page = find(".lesson", HTMLElement);
const name = page.dataset.lesson ?? "";
const table = find("hat-table", HatTable);
const PARTS = ["#text", "#prompt", "#watch", "#onward", ".problem"];
const [text, prompt, watch, onward, problem] = PARTS.map((part) => find(part, HTMLElement));

/** @type {object} */
let place = recall(`lesson:${name}`, {});
/** Requests go one at a time, since each needs the place that the last one gave. */
let queue = Promise.resolve();
let waiting = 0;
let step = -1;

/** @param {Request | null} request */
function send(request) {
  const during = step;
  page.dataset.waiting = String(++waiting);
  queue = queue.then(async () => {
    try {
      if (request && isStale(request, during)) return;
      await show(await post(`/api/learn/${name}`, { place, request }));
      setText(problem, "");
    } catch (error) {
      complain(error, request);
    } finally {
      page.dataset.waiting = String(--waiting);
    }
  });
}

/**
 * A tap that was made while the others were moving is not an answer to the step that followed.
 * @param {Request} request @param {number} during The step in which it was made.
 */
function isStale(request, during) {
  if (request.type === "pick") return request.decision !== table.scene.you?.decision;
  return request.type !== "say" && during !== step;
}

/** @param {unknown} error @param {Request | null} request */
function complain(error, request) {
  const outOfDate = error instanceof Refused && error.status === 400 && "trail" in place;
  if (!request && outOfDate) {
    place = {};
    return send(null);
  }
  if (!request) return setText(problem, reason(error));
  table.receive({ type: "refused", id: null, code: "illegal", message: reason(error) });
  if (request.type === "say") table.talk.restore(String(request.text));
}

/** @param {Reply} reply */
async function show(reply) {
  place = reply.place;
  remember(`lesson:${name}`, reply.finished ? null : { trail: reply.place.trail });
  if (reply.finished) finish(name);

  const { messages } = reply;
  if (messages.length > 1) {
    page.dataset.state = "watching";
    point(null);
    watch.hidden = true;
    setText(prompt, "Watch the table…");
  }
  for (const [index, message] of messages.entries()) {
    const before = messages[index - 1];
    const seen = before?.type === "update" ? before.events : [];
    const brief = seen.every(({ kind }) => kind === "said");
    if (seen.length) await new Promise((resume) => setTimeout(resume, brief ? BEAT * 0.6 : BEAT));
    if (!page.isConnected) return; // On the static site, the next page takes this one's place.
    table.receive(message);
  }
  instruct(reply);
}

/** @param {Reply} reply */
function instruct(reply) {
  const nobody = new Set();
  if (reply.step !== step) {
    step = reply.step;
    shifted();
    fill(text, ...forEyes(reply.text, nobody));
    text.animate({ opacity: [0.2, 1] }, matchMedia("(prefers-reduced-motion)").matches ? 0 : 500);
    find("progress", HTMLProgressElement).value = step;
  }
  if (prompt.dataset.words !== `${step} ${reply.prompt}` || page.dataset.state === "watching") {
    prompt.dataset.words = `${step} ${reply.prompt}`;
    fill(prompt, ...forEyes(reply.prompt, nobody));
  }
  page.dataset.state = reply.finished ? "finished" : "ready";
  // A hint with no words only outlines its picks. After a refusal, the reason stays on show.
  if (reply.messages.at(-1)?.type === "update") {
    table.receive({ type: "hint", text: "", picks: reply.picks, phrases: [] });
  }
  point(reply.person);
  page.classList.toggle("typing", reply.typing);

  const arriving = (reply.watch && watch.hidden) || (reply.finished && onward.hidden);
  watch.hidden = !reply.watch;
  onward.hidden = !reply.finished;
  if (arriving) find(".primary:not([hidden], [hidden] *)", HTMLElement, page).focus();
}

/** Rings somebody's seat. @param {string | null} person */
function point(person) {
  for (const seat of table.querySelectorAll(".seat")) {
    seat.classList.toggle("pointed", seat.getAttribute("data-name") === person);
  }
}

table.addEventListener("request", (event) => send(/** @type {CustomEvent} */ (event).detail));
watch.addEventListener("click", () => send({ type: "done" }));
// On a small phone the masthead scrolls away, whichever way up it is held.
page.scrollIntoView();
matchMedia("(orientation: portrait)").addEventListener("change", () => page.scrollIntoView());
tickLessons();
offerCoachedGames();
send(null);
