/** The front page: one form, whose defaults suit a room full of beginners. */
/** @import {Settings} from "../lib/protocol.js" @import {Unsaved} from "../settings/form.js" */

import "../art/portrait.js";
import { ladder, nextRung } from "../club/ladder.js";
import { backend } from "../lib/backend.js";
import {
  alert,
  confirmButton,
  dropdown,
  fold,
  nameField,
  submit,
  textField,
  yourName,
} from "../lib/controls.js";
import { find } from "../lib/dom.js";
import { introduction, isNewcomer } from "../lib/experience.js";
import { allGames } from "../lib/games.js";
import { linesOf } from "../lib/limits.js";
import { openTable, playAlone } from "../lib/open-table.js";
import { recall, recallInTab, remember, rememberInTab } from "../lib/storage.js";
import { counted } from "../lib/text.js";
import { mount, query, redraw } from "../lib/view.js";
import { backendReader, titleOf } from "../rules/reading.js";
import { SettingsForm } from "../settings/form.js";
import { isReady, moreView } from "../settings/more.js";
import { USUAL } from "../settings/numbers.js";
import { botChoice, gameChoice, questions } from "../settings/questions.js";
import { hasOwnCards } from "../settings/styles.js";
import { html } from "../vendor/lit.js";
import { progressFold, tiles } from "./progress.js";
import { showTables } from "./tables.js";

/**
 * The form as it was left. `wasNew` is whether this device had yet to play its game.
 * @typedef {Partial<Unsaved & {settings: Settings, title: string, wasNew: boolean}>} Saved
 */

const AFRESH = {
  label: "Start afresh",
  question: "Start afresh?",
  cost: "This form is cleared, with its rules and its song. Sets that you saved are kept.",
};

const FOR_FREE_GAMES = html`<p class="note muted">All but your name is for free games. The club has its own ways.</p>`;

const element = find("#new-table", HTMLFormElement);
/** The last game and opponents. */
const lastChoices = { game: "", count: 3, level: "easy", opponent: "", ...recall("habit", {}) };
/** A new tab starts from the device's latest, and then no other tab can overwrite it. @type {Saved} */
const saved = recallInTab("new-table", recall("new-table", {}));
const state = { title: saved.title ?? "" };
/** By game, a rung that has been chosen in place of the next. @type {Record<string, number>} */
const chosenRungs = {};
let isOpening = false;
/** What is shown instead of the form. @type {unknown} */
let curtain;

const read = backendReader(
  () => form.settings.game,
  () => (isAlone() ? botCount() + 1 : 4),
);
const form = new SettingsForm(read, saved, {
  onEdit: keep,
  onChange({ game }) {
    lastChoices.game = game;
    redraw();
    keep();
  },
});
const more = moreView(form);

/** @returns {boolean} */
const isAlone = () => form.answers.where === "alone";

/** @returns {number} */
const botCount = () => Math.min(lastChoices.count, form.about().most - 1);

/** 0 unless it is the club that is on offer. @returns {number} */
const rung = () => (isAlone() ? (chosenRungs[form.settings.game] ?? nextRung(form.about())) : 0);

/** @param {Saved} value */
function save(value) {
  remember("new-table", value);
  rememberInTab("new-table", value);
}

function keep() {
  const typed = element.querySelector("textarea")?.value;
  const song = typed === undefined ? form.settings.song : linesOf(typed);
  const wasNew = isNewcomer(form.settings.game);
  save({ ...state, ...form.unsaved, wasNew, settings: { ...form.settings, song } });
  remember("habit", lastChoices);
}

function startAfresh() {
  save({});
  location.reload();
}

/** @param {unknown} view */
function cover(view) {
  curtain = view;
  redraw();
}

/** @param {number} rung 0 for the game that the form describes. */
async function start(rung) {
  if (isOpening || !(rung || (await isReady(form, element)))) return;
  keep();
  isOpening = true;
  const { settings } = form;
  const { level, opponent } = lastChoices;
  // Friends see it together, and own rules may change its words.
  const taught = isAlone() && !settings.own_rules ? settings.teaching : 0;
  const teaching = form.about().club?.[rung - 1]?.teaching ?? taught;
  introduction.isSeen = Boolean(backend.isLoading?.() && teaching);
  if (introduction.isSeen)
    await import("./warm-up.js").then(
      ({ warmUp }) => warmUp(form.about(), teaching, cover),
      Boolean,
    );
  redraw();
  const free = { settings, bots: Array(botCount()).fill(level), opponent };
  form.problem = await (isAlone()
    ? playAlone(rung ? { settings: { game: settings.game }, rung } : free)
    : openTable({ name: yourName(), settings, title: state.title, deal: false }));
  [isOpening, curtain] = [false, undefined];
}

/** A link to a rule set shows what it holds, before anything is changed. */
const linkedRules = query(async (fragment) => {
  const [{ readLink }, { previewView }] = await Promise.all([
    import("../rules/links.js"),
    import("../rules/preview.js"),
  ]);
  const packed = new URLSearchParams(fragment).get("rules") ?? "";
  const set = await readLink(packed, form.about().limits, read);
  if (typeof set === "string") return () => html`<p class="problem">${set}</p>`;
  return previewView(set, form, () => history.replaceState(null, "", location.pathname));
});

function offered() {
  const fragment = location.hash.slice(1);
  const { answer, isPending } = linkedRules(
    new URLSearchParams(fragment).has("rules") ? fragment : "",
  );
  return isPending ? html`<p class="muted">Reading the rules in this link…</p>` : answer?.();
}

function opponents() {
  const { most, levels } = form.about();
  const counts = Array.from({ length: most - 1 }, (_, n) => [`${n + 1}`, counted(n + 1, "bot")]);
  return html`
    <div class="opponents">
      ${dropdown("Opponents", counts, `${botCount()}`, (count) => Object.assign(lastChoices, { count: +count }))}
      ${dropdown("Their skill", levels, lastChoices.level, (level) => Object.assign(lastChoices, { level }))}
    </div>
    ${botChoice("Among them", form.about(), lastChoices.opponent, (opponent) => Object.assign(lastChoices, { opponent }))}`;
}

/** The club comes first, unless the form has rules that only a free game would use. */
function startButtons() {
  const { title, club = [] } = form.about();
  const { settings } = form;
  const opponent = club[rung() - 1];
  const isOwn = settings.own_rules || form.unsaved.draft.line || Object.keys(settings.rules).length;
  const game = (hasOwnCards(settings) && titleOf(settings)) || title;
  const look = (/** @type {unknown} */ isFirst) => (isFirst ? "primary start" : "");
  const label = !isAlone() ? "Open a table" : opponent && !isOwn ? "Free game" : `Play ${game}`;
  return html`
    ${opponent && html`<button class=${look(!isOwn)} value=${rung()} ?disabled=${isOpening}>Play ${opponent.name}</button>`}
    <button class=${look(isOwn || !opponent)} value="0" ?disabled=${isOpening}>${label}</button>`;
}

const titleField = () =>
  textField("A name for the table, if you will be back", "title", state.title, {
    onInput: (title) => Object.assign(state, { title }),
  });

function view() {
  if (!form.games.length) return alert(backend.silence);
  if (curtain) return curtain;
  const about = form.about();
  const [where, ...experience] = questions(form);
  const usual = [experience, nameField(isAlone() ? "Guest" : undefined)];
  const choose = (/** @type {number} */ number) =>
    Object.assign(chosenRungs, { [about.name]: number });
  const first = isAlone() ? [rung() ? [FOR_FREE_GAMES, usual] : "", opponents()] : titleField();
  return html`
    <div class="offered" aria-live="polite">${offered()}</div>
    ${gameChoice(form)}
    <p class="pitch" ?hidden=${!isNewcomer(about.name) || nextRung(about) > 1}>${about.about}</p>
    ${tiles(about, () => form.answer({ where: "alone" }))}
    ${where}
    ${rung() ? ladder(about, rung(), choose) : usual}
    <div class="folds">
      ${more(first, confirmButton(AFRESH, ["Yes, start afresh", startAfresh]))}
      ${backend.friends && !isAlone() ? fold("Privacy", backend.friends.terms) : ""}
    </div>
    <div class="start-bar">
      ${alert(form.problem)}
      ${startButtons()}
    </div>`;
}

/** Whoever has learnt the game since they last answered "First time" is not taught it again. */
function fillIn() {
  const { name } = form.about(lastChoices.game);
  form.show({ ...USUAL, game: name, preset: "", ...saved.settings });
  const isNew = isNewcomer(form.settings.game);
  const hasLearnt = saved.wasNew && !isNew && form.settings.teaching;
  if (!saved.settings || hasLearnt) form.answer({ experience: isNew ? "first" : "known" });
}

showTables(find("#latest", HTMLElement), find("#recent", HTMLElement));
mount(progressFold, find("#progress", HTMLElement));
form.games = await allGames().catch(() => []);
if (form.games.length) fillIn();
element.replaceChildren();
mount(view, element);
element.addEventListener("input", keep);
element.addEventListener("change", keep);
element.addEventListener(
  "submit",
  submit(({ submitter }) => start(Number(submitter.value))),
);
// Progress may have been made in another tab or on the page that Back left, or the day may be new.
for (const change of ["hashchange", "storage", "pageshow", "visibilitychange"])
  addEventListener(change, redraw);
