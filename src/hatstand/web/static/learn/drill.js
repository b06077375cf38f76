/** The phrase drill: rounds of ten, weakest first. The server's matcher hears each answer. */

import { cardElement } from "../art/card.js";
import { button, el, fill, find, setText } from "../lib/dom.js";
import { shifted } from "../lib/double-tap.js";
import { recall, remember } from "../lib/storage.js";
import { ourLines } from "../rules/ours.js";
import { post, reason } from "./api.js";
import { offerCoachedGames } from "./course.js";

/** @typedef {{phrase: string, group: string, when: string, cue: string, cards: string[]}} Question */

const ROUND = 10;
const CHOICES = 4;
/** A phrase is known once it has this many points: two for typing it, one for choosing it. */
const KNOWN = 2;
const PRAISE = ["Quite so.", "Splendid.", "Just the thing.", "Capital.", "Beautifully put."];

const page = find(".drill", HTMLElement);
const { game } = page.dataset;
/** @type {Question[]} */
const usual = JSON.parse(page.dataset.questions ?? "[]");
const own_rules = ourLines(game);
/** @type {Question[]} */
const questions = own_rules
  ? await post(`/api/rules/${game}/drill`, { text: own_rules }).catch(() => usual)
  : usual;
if (own_rules) find("#crib", HTMLAnchorElement).search = "ours";
const input = find("#answer input", HTMLInputElement);
const [score, felt, verdict, answer, help, choices, onward, problem] = [
  ...["#score", "#question", "#verdict", "#answer", "#help", "#choices", "#onward", ".problem"],
].map((selector) => find(selector, HTMLElement));

/** @type {Record<string, number>} */
const points = { ...recall(`drill:${game}`, {}) };
/** @type {Question[]} */
let waiting = [];
/** Those of this round that were got wrong. They come back until they are got right. */
const missed = new Set();
let choosing = false;
let judging = false;

/** @template T @param {T[]} items */
function shuffled(items) {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** @param {Question} question */
const strength = ({ phrase }) => Number(points[phrase]) || 0;

function startRound() {
  const weakest = shuffled(questions).sort((a, b) => strength(a) - strength(b));
  waiting = shuffled(weakest.slice(0, ROUND));
  missed.clear();
  verdict.className = "muted";
  fill(verdict, "Type the phrase that goes with it.");
  ask();
}

function ask() {
  const [question] = waiting;
  const known = questions.filter((each) => strength(each) >= KNOWN).length;
  const toGo = question ? `${waiting.length} to go · ` : "";
  setText(score, `${toGo}${known} of ${questions.length} known`);
  answer.hidden = help.hidden = !question;
  onward.hidden = Boolean(question);
  choices.hidden = !question || !choosing;
  setText(help, choosing ? "Hide the choices" : "Give me a choice");
  if (!question) {
    const remark = missed.size ? "The others will be back." : "You may be taken for a regular.";
    const result = `${ROUND - missed.size} of ${ROUND} at the first try`;
    fill(felt, el("h2", {}, result), el("p", {}, remark));
    return find("#again", HTMLElement).focus();
  }
  const { cards, when, cue, group } = question;
  const pictures = cards.length ? cards : [null];
  fill(
    felt,
    el("div", { class: "cards", "aria-hidden": "true" }, ...pictures.map((c) => cardElement(c))),
    el("h2", {}, when),
    cue && el("p", {}, cue),
  );
  const others = shuffled(questions.filter((each) => each !== question));
  others.sort((a, b) => Number(b.group === group) - Number(a.group === group));
  const offered = shuffled([question, ...others.slice(0, CHOICES - 1)]);
  const hadFocus = choices.contains(document.activeElement);
  // The same phrase may come up in the same place, under a second click or a second Enter.
  const choice = (/** @type {Question} */ { phrase }) =>
    button(phrase, ({ detail: clicks }) => clicks < 2 && judge(phrase, 1));
  fill(choices, ...offered.map(choice));
  if (hadFocus) choices.focus();
}

/** @param {string} text @param {number} worth */
async function judge(text, worth) {
  if (judging || !text.trim()) return;
  judging = true;
  try {
    const { phrases } = await post(`/api/learn/${game}/drill`, { text, own_rules });
    const [question] = waiting.splice(0, 1);
    const right = new Set(phrases).size === 1 && phrases[0] === question.phrase;
    points[question.phrase] = right ? strength(question) + (missed.has(question) ? 0 : worth) : 0;
    remember(`drill:${game}`, points);
    if (!right) {
      missed.add(question);
      waiting.splice(3, 0, question);
    }
    verdict.className = right ? "right" : "wrong";
    const remark = right ? `✓ ${shuffled(PRAISE)[0]}` : `✗ No. ${question.when}:`;
    fill(verdict, `${remark} `, el("q", {}, question.phrase));
    input.value = "";
    setText(problem, "");
    shifted();
    ask();
  } catch (error) {
    setText(problem, reason(error));
  }
  judging = false;
}

answer.addEventListener("submit", (event) => {
  event.preventDefault();
  judge(input.value, KNOWN);
});
help.addEventListener("click", () => {
  choosing = !choosing;
  ask();
});
find("#again", HTMLElement).addEventListener("click", () => {
  startRound();
  (choices.hidden ? input : choices).focus();
});
offerCoachedGames();
startRound();
