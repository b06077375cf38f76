/** How far the player has got, and carrying that to another device. */
/** @import {About} from "../lib/protocol.js" */

import { nextRung } from "../club/ladder.js";
import { backend } from "../lib/backend.js";
import { alert, button, fileButton, saveFile } from "../lib/controls.js";
import { today } from "../lib/days.js";
import { knownGames } from "../lib/games.js";
import { KNOWN, progressIn } from "../lib/progress.js";
import { openProgress, progressFile } from "../lib/progress-file.js";
import { counted } from "../lib/text.js";
import { puzzleResult, streak } from "../lib/you.js";
import { html } from "../vendor/lit.js";

let [problem, news] = ["", ""];

/** @param {About} about @param {() => unknown} onClub */
export function tiles(about, onClub) {
  const { name, club = [], phrases } = about;
  if (!club.length) return "";
  const { beaten, phrases: points } = progressIn(name);
  const known = phrases.filter(({ text }) => points[text] >= KNOWN).length;
  const [{ tries, solved }, days] = [puzzleResult(name, today()), streak()];
  const state = solved ? "Solved" : tries ? counted(tries, "try", "tries") : "Not tried";
  const rung = beaten < club.length ? `${nextRung(about)}/${club.length}` : "Champion";
  return html`<nav class="tiles" aria-label="Your ${about.title}">
    ${button(html`Club<small>${rung}</small>`, onClub)}
    <a class="button" href=${backend.pageAt(`/daily/${name}`)}>
      Today’s hand<small>${state}${days ? ` · streak ${days}` : ""}</small></a>
    <a class="button" href=${backend.pageAt(`/learn/${name}/drill`)} ?hidden=${!Object.keys(points).length}>
      Phrases<small>${known}/${phrases.length}</small></a>
  </nav>`;
}

function save() {
  const file = progressFile(knownGames().map(({ name }) => name));
  saveFile(`hatstand-progress-${today()}.json`, file);
}

/** @param {File} file */
async function open(file) {
  problem = await openProgress(file);
  news = problem ? "" : "That has been added to your progress here.";
}

export const progressFold = () => html`
  <summary>Progress</summary>
  <p>Your progress is kept in this browser. A file carries it to another, and adds to what is there.</p>
  ${button("Save to a file", save)} ${fileButton("Open a progress file", open)}
  ${alert(problem)}<p role="status">${news}</p>`;
