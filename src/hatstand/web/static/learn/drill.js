/** The phrase drill. The table's own matcher hears each answer. */
/** @import {Question} from "./drill-round.js" */

import "../art/card.js";
import { post, reason } from "../lib/api.js";
import { backend } from "../lib/backend.js";
import { alert, button, limited, submit } from "../lib/controls.js";
import { find } from "../lib/dom.js";
import { shifted } from "../lib/double-tap.js";
import { KNOWN } from "../lib/progress.js";
import { act, mount, redraw } from "../lib/view.js";
import { tableRuleLines } from "../rules/table-rules.js";
import { html, ifDefined, keyed } from "../vendor/lit.js";
import { createVoice } from "../voice/voice.js";
import { playCoached } from "./course.js";
import { Round, shuffled } from "./drill-round.js";

const PRAISE = ["Quite so.", "Splendid.", "Just the thing.", "Capital.", "Beautifully put."];
const OPENING = { look: "muted", remark: "Type the phrase that goes with it.", phrase: "" };

const page = find(".drill", HTMLElement);
const { game = "", title } = page.dataset;
/** @type {Question[]} */
const usual = JSON.parse(page.dataset.questions ?? "[]");
const own_rules = tableRuleLines(game);
/** @type {Question[]} */
const questions = own_rules
  ? await post(`/api/rules/${game}/drill`, { text: own_rules }).catch(() => usual)
  : usual;
const crib = backend.pageAt(`/rules/${game}/crib`) + (own_rules && "?ours");
const box = () => find("#answer input", HTMLInputElement);

let round = new Round(questions, game);
let verdict = OPENING;
let problem = "";
let isChoosing = false;
let isJudging = false;
let isSettingVoice = false;
let heard = "";

const voice = createVoice({
  heard: (phrases) => round.waiting.length && judge(phrases.join(". "), KNOWN),
  tell(text) {
    heard = text;
    redraw();
  },
  showPanel(isOpen) {
    isSettingVoice = isOpen && !isSettingVoice;
  },
});
voice.listenFor(
  Object.fromEntries(
    questions.flatMap(({ phrase, spellings }) => spellings.map((each) => [each, phrase])),
  ),
);

function startAgain() {
  [round, verdict] = [new Round(questions, game), OPENING];
  redraw();
  (isChoosing ? find("#choices", HTMLElement) : box()).focus();
}

/** @param {{target: HTMLButtonElement}} click */
async function play({ target }) {
  problem = await playCoached(game, target);
}

/** @param {string} text @param {number} worth */
async function judge(text, worth) {
  if (isJudging || !text.trim()) return;
  isJudging = true;
  try {
    const { phrases } = await post(`/api/learn/${game}/drill`, { text, own_rules });
    const { isRight, when, phrase } = round.answer(phrases, worth);
    const remark = isRight ? `✓ ${shuffled(PRAISE)[0]}` : `✗ No. ${when}:`;
    verdict = { look: isRight ? "right" : "wrong", remark, phrase };
    problem = box().value = "";
    const wasChosen = document.activeElement?.closest("#choices");
    shifted();
    redraw();
    if (!round.waiting.length) find("#onward button", HTMLElement).focus();
    else if (wasChosen) find("#choices", HTMLElement).focus();
  } catch (error) {
    problem = reason(error);
  }
  isJudging = false;
}

/** @param {Question} question */
function questionView({ cards, when, cue }) {
  const pictures = (cards.length ? cards : [undefined]).map(
    (card) => html`<hat-card card=${ifDefined(card)}></hat-card>`,
  );
  return html`<div class="cards" aria-hidden="true">${pictures}</div><h2>${when}</h2>${cue && html`<p>${cue}</p>`}`;
}

/** @param {Round} round */
const resultView = ({ size, missed }) => html`
  <h2>${size - missed.size} of ${size} at the first try</h2>
  <p>${missed.size ? "The others will be back." : "You may be taken for a regular."}</p>`;

const answerBox = () => html`
  <div class="answer">
    <input aria-label="What do you say?" placeholder="What do you say?" autocomplete="off"
      autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="send">
    <button class="primary">Say</button>${voice.button()}
  </div>`;

/** The same phrase may come up in the same place, under a second click or a second Enter. @param {string} phrase */
const choice = (phrase) => button(phrase, ({ detail: clicks }) => clicks < 2 && judge(phrase, 1));

const toggleChoices = act(() => {
  isChoosing = !isChoosing;
});

function view() {
  const { waiting, known, choices } = round;
  const [question] = waiting;
  return html`
    <header class="row">
      <h1>${title} drill</h1>
      <p class="muted" id="score">${question && `${waiting.length} to go · `}${known} of ${questions.length} known</p>
    </header>
    <p id="verdict" class=${verdict.look} role="status">${verdict.remark} ${verdict.phrase && html`<q>${verdict.phrase}</q>`}</p>
    <div class="cloth" id="question" aria-live="polite" aria-atomic="true">
      ${question ? questionView(question) : resultView(round)}
    </div>
    <form id="answer" ?hidden=${!question} @submit=${submit(() => judge(box().value, KNOWN))}>
      ${limited("text", answerBox())}
    </form>
    ${isSettingVoice ? voice.panel() : ""}
    <p class="muted" id="heard" role="status" ?hidden=${!heard || isSettingVoice}>${heard}</p>
    <button type="button" id="help" ?hidden=${!question} @click=${toggleChoices}>${isChoosing ? "Hide the choices" : "Give me a choice"}</button>
    <div class="stack" id="choices" role="group" aria-label="Choices" tabindex="-1" ?hidden=${!question || !isChoosing}>
      ${keyed(choices, choices.map(choice))}
    </div>
    <div class="row links" id="onward" ?hidden=${question}>
      ${button("Another round", startAgain, "primary")}
      ${button("Coached game", play)}
    </div>
    ${alert(problem)}
    <p class="muted footnote">Ten a round, starting with those you were caught on, or know least. <a href=${crib}>The crib sheet</a> has the answers.</p>`;
}

mount(view, page);
