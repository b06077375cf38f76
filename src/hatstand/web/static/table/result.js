/** The end of a game: the winner, everybody's place, and the awards. */
/** @import {Game} from "../lib/protocol.js" @import {Scene} from "./scene.js" */

import { showingOverflow } from "../lib/overflow.js";
import { counted } from "../lib/text.js";
import { html, ref } from "../vendor/lit.js";
import { repeated, tally } from "./words.js";

/** What comes of the winner's right to make a rule. @param {Scene} scene */
function prize(scene) {
  const { rule_maker, amendment } = scene.table ?? {};
  if (rule_maker)
    return html`<p class="prize">${scene.does(rule_maker, "gets", "get")} to make a rule.</p>`;
  if (!amendment) return "";
  const verb = amendment.repeal ? "repeal" : "make";
  const deed = `${scene.does(amendment.name, `${verb}s`, verb)} a rule.`;
  return html`<p class="prize"><b>${deed}</b> <bdi>${amendment.text}</bdi></p>`;
}

/** Each player's place, with their wins in the series, or else in the evening. @param {Scene} scene @param {Game} game */
function standing({ table, about }, game) {
  const rows = table?.evening.filter((row) => row.game === game.name) ?? [];
  const variant = rows.some((row) => row.variant === about?.title) ? about?.title : "";
  const evening = rows.filter((row) => row.variant === variant);
  const wins = new Map(
    table?.series ? Object.entries(table.series.wins) : evening.map((row) => [row.name, row.wins]),
  );
  return game.places.map((place) => ({ ...place, wins: wins.get(place.name) ?? 0 }));
}

/** @param {Scene} scene @param {Game} game */
function places(scene, game) {
  const rows = standing(scene, game).map(
    ({ name, place, cards, wins }) =>
      html`<li data-name=${name}>
        <b>${place}</b>${scene.portrait(name)}<span class="player clipped">${scene.called(name)}</span>
        <span class="wins" ?hidden=${!wins}>${counted(wins, "win")}</span>
        <span class="left">${cards ? counted(cards, "card") : "out"}</span>
      </li>`,
  );
  return html`<ol class="places" aria-label="Places">${rows}</ol>`;
}

/** @param {Scene} scene @param {Game} game */
function awards(scene, game) {
  const items = game.awards.map(
    ({ name, title, text }, at) =>
      html`<li .style=${`--at: ${at}`}>
        ${scene.portrait(name)}<p><b>${title}: ${scene.called(name)}</b> ${text}</p>
      </li>`,
  );
  return html`<ul class="awards" aria-label="Awards" ?hidden=${!items.length}>${items}</ul>`;
}

/** @param {Scene} scene @param {Game} game */
function unnoticed(scene, { got_away: slips }) {
  const items = tally(slips.map(({ name }) => name)).map(([name]) => {
    const whats = tally(slips.filter((slip) => slip.name === name).map(({ what }) => what));
    return html`<li><b>${scene.called(name)}</b>: ${whats.map((each) => repeated(...each)).join("; ")}</li>`;
  });
  return html`<details ?hidden=${!items.length}>
    <summary>What went unnoticed</summary><ul class="got-away bulleted">${items}</ul>
  </details>`;
}

/** What the next teaching deal brings. @param {Scene} scene @param {Game} game */
function nextDeal({ about, table }, game) {
  const { teaching = 0, game: name } = table?.settings ?? {};
  const next = name === game.name && !table?.rung && about?.teaching[teaching - 1];
  return next ? html`<p class="prize">Coming up in deal ${teaching}: ${next.title}</p>` : "";
}

/** @param {Scene} scene @param {Game} game */
function summary(scene, game) {
  const { winner } = game;
  const { series, settings, summary = [] } = scene.table ?? {};
  const won = series?.winner ? " the series" : "";
  const [first, second] = game.places;
  const isLevel = first?.cards > 0 && first.cards === second.cards;
  return html`<div class="winner">
      ${winner && html`<div>${scene.portrait(winner)}<hat-prop name="crown"></hat-prop></div>`}
      <h2>${winner ? `${scene.does(winner, "wins", "win")}${won}!` : "Game over"}</h2>
    </div>
    <p class="muted">${series && !won ? `First to ${settings?.series} wins.` : summary[0]}</p>
    ${isLevel ? html`<p class="muted">${scene.called(first.name)} got to ${counted(first.cards, "card")} first.</p>` : ""}
    ${prize(scene)}
    <div class="honours">${places(scene, game)}${awards(scene, game)}</div>
    ${nextDeal(scene, game)}
    ${unnoticed(scene, game)}`;
}

/** @param {Scene} scene @param {boolean} shown */
export const result = (scene, shown) =>
  html`<section class="result overlay panel" aria-label="Result" tabindex="-1" ?hidden=${!shown}>
    <div class="overlay-body" tabindex="0" ${ref(showingOverflow)}>
      ${shown && scene.game ? summary(scene, scene.game) : ""}
    </div>
    <div class="verdicts"></div>
  </section>`;
