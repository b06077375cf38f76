/** The front page: one form, whose defaults put a newcomer into a coached game with one tap. */
/** @import {About, Settings} from "../lib/protocol.js" */

import { backend } from "../lib/backend.js";
import "../art/portrait.js";
import { counted, el, fill, find, setText } from "../lib/dom.js";
import { dropdown, radios, refill } from "../lib/forms.js";
import { allGames } from "../lib/games.js";
import { nameField } from "../lib/name-field.js";
import { openTable } from "../lib/open-table.js";
import { SettingsForm } from "../lib/settings-form.js";
import { recall, remember } from "../lib/storage.js";
import { backendReader, underRuleSet } from "../rules/reading.js";
import { showTables } from "./recent.js";

const COMPANIES = [
  { name: "bots", title: "Against bots" },
  { name: "friends", title: "With friends" },
];

const form = find("#new-table", HTMLFormElement);
const usual = { game: "", bots: "learn", friends: "party", count: 3, level: "easy" };
/** The last game, and the last preset for each kind of company. */
const habit = { ...usual, ...recall("habit", {}) };

/** @param {About[]} games */
function showForm(games) {
  /** @type {"bots" | "friends"} */
  let company = "bots";
  /** @type {Settings} */
  let settings = {
    game: (games.find(({ name }) => name === habit.game) ?? games[0]).name,
    preset: habit.bots,
    rules: {},
    patience: null,
    pace: 2.5,
    turn_clock: 0,
    song: [],
    own_rules: "",
    winner_rules: false,
    series: 0,
  };
  /** Whether a rule set chose the preset, which the company must then leave alone. */
  let isPresetGiven = false;
  const read = backendReader(
    () => settings.game,
    () => (company === "bots" ? habit.count + 1 : 4),
  );
  const name = nameField();
  const title = el("input", { maxlength: 80, dir: "auto", autocomplete: "off" });
  const titling = el(
    "label",
    { class: "field" },
    "A name for the table, if you will be back",
    title,
  );
  const isNew = el("input", { type: "checkbox" });
  const coaching = el("label", { class: "check" }, isNew, "I am new: coach me");
  const offered = el("div", { class: "offered", "aria-live": "polite" });
  const opponents = el("div", { class: "opponents" });
  const terms = el("p", { class: "muted terms" }, backend.friends?.terms);
  const problem = el("p", { class: "problem", role: "alert" });
  const start = el("button", { class: "primary start" });
  const choices = new SettingsForm((changed) => {
    settings = changed;
    habit[company] = settings.preset;
    render();
  }, read);
  const companies = radios("The company", COMPANIES, company, (chosen) => {
    company = chosen === "friends" ? "friends" : "bots";
    if (!isPresetGiven) settings = { ...settings, preset: habit[company] };
    render();
  });

  function render() {
    const about = games.find(({ name }) => name === settings.game) ?? games[0];
    const sizes = Array.from({ length: about.most - 1 }, (_, index) => index + 1);
    const counts = sizes.map((size) => [`${size}`, counted(size, "bot")]);
    habit.game = about.name;
    habit.count = Math.min(habit.count, counts.length);
    choices.show(games, settings);
    opponents.hidden = company === "friends";
    titling.hidden = coaching.hidden = company !== "friends";
    terms.hidden = company !== "friends" || !backend.friends;
    name.input.required = company === "friends";
    name.input.placeholder = company === "friends" ? "" : "Guest";
    setText(start, company === "friends" ? "Open a table" : `Play ${about.title}`);
    refill(
      opponents,
      dropdown("Opponents", counts, `${habit.count}`, (n) => Object.assign(habit, { count: +n })),
      dropdown("Their skill", about.levels, habit.level, (level) =>
        Object.assign(habit, { level }),
      ),
    );
  }

  /** A link to a rule set shows what it holds, before anything is changed. */
  async function offerLinkedRules() {
    const packed = new URLSearchParams(location.hash.slice(1)).get("rules");
    if (packed === null || !form.isConnected) return;
    fill(offered, el("p", { class: "muted" }, "Reading the rules in this link…"));
    const { preview, readLink } = await import("../rules/sets.js");
    const set = await readLink(packed, read);
    if (typeof set === "string") return fill(offered, el("p", { class: "problem" }, set));
    const shown = preview(set, games, read, (accepted) => {
      history.replaceState(null, "", location.pathname);
      fill(offered);
      if (!accepted) return;
      settings = underRuleSet(settings, set);
      isPresetGiven = Boolean(set.preset);
      render();
    });
    fill(offered, shown);
    shown.focus();
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const draft = form.querySelector(/** @type {"input"} */ (".composer input"));
    if (draft?.value.trim()) {
      choices.own.open = true;
      draft.focus();
      return setText(problem, "That rule is not added yet. Add it, or clear its words.");
    }
    remember("habit", habit);
    const bots = company === "bots" ? Array(habit.count).fill(habit.level) : [];
    start.disabled = true;
    const forFriends = { title: title.value, coach: isNew.checked ? "show" : null };
    const order = { name: name.take() || "Guest", settings, bots, deal: company === "bots" };
    setText(problem, await openTable({ ...order, ...(company === "friends" && forFriends) }));
    start.disabled = false;
  });

  fill(
    form,
    offered,
    el("fieldset", { class: "options" }, ...companies),
    choices.games,
    choices.presets,
    el("div", { class: "who" }, name.element, opponents),
    titling,
    coaching,
    terms,
    choices.details,
    el("div", { class: "start-bar" }, problem, start),
  );
  render();
  offerLinkedRules();
  addEventListener("hashchange", offerLinkedRules);
}

showTables(find("#recent", HTMLElement));
allGames().then(showForm, () =>
  fill(form, el("p", { class: "problem", role: "alert" }, backend.silence)),
);
