/** All that a host must choose: the game, and two questions. */
/** @import {About} from "../lib/protocol.js" @import {SettingsForm} from "./form.js" */

import "../art/card.js";
import { dropdown, radios } from "../lib/controls.js";
import { html } from "../vendor/lit.js";
import { hasOwnCards } from "./styles.js";

const PLACES = [
  { name: "together", title: "Same room or call" },
  { name: "apart", title: "Apart" },
  { name: "alone", title: "Just me" },
];
const EXPERIENCE = [
  { name: "first", title: "First time" },
  { name: "known", title: "We know it" },
  { name: "merciless", title: "No mercy" },
];
const UNTAUGHT = "Your own rules change the cards, so there are no teaching deals.";

/** @param {SettingsForm} form */
export function gameChoice(form) {
  const games = form.games.map((game) => {
    const cards = game.emblem.map((card) => html`<hat-card card=${card}></hat-card>`);
    return { ...game, picture: html`<span class="emblem" aria-hidden="true">${cards}</span>` };
  });
  return html`
    <fieldset class="options games" ?disabled=${form.editable !== "all"}>
      ${radios("The game", games, form.about().name, (game) => form.chooseGame(game))}
    </fieldset>`;
}

/** @param {string} label @param {About} about @param {string} chosen @param {(name: string) => unknown} onChange */
export const botChoice = (label, { club = [] }, chosen, onChange) =>
  dropdown(label, [["", "Whoever is free"], ...club.map(({ name }) => name)], chosen, onChange);

/** @param {SettingsForm} form @param {boolean} mayBeAlone */
export function questions(form, mayBeAlone = true) {
  const { answers, settings, editable } = form;
  const places = PLACES.filter(
    ({ name }) => mayBeAlone || name !== "alone" || name === answers.where,
  );
  const preset = form.about().presets.find(({ name }) => name === settings.preset);
  const notes = [!answers.experience && preset?.about, hasOwnCards(settings) && UNTAUGHT];
  /** @type {(key: keyof typeof answers, legend: string, choices: typeof PLACES) => unknown} */
  const question = (key, legend, choices) => html`
    <fieldset class="options question" ?disabled=${editable !== "all"}>
      ${radios(legend, choices, answers[key], (name) => form.answer({ [key]: name }))}
    </fieldset>`;
  return [
    question("where", "Where is everybody?", places),
    question("experience", "Played before?", EXPERIENCE),
    notes.filter(Boolean).map((note) => html`<p class="note muted">${note}</p>`),
  ];
}
