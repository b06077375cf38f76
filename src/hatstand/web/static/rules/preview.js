/** @import {Reading} from "../lib/protocol.js" @import {SettingsForm} from "../settings/form.js" */

import { button } from "../lib/controls.js";
import { ruleItem, ruleList } from "../lib/house-rules.js";
import { counted } from "../lib/text.js";
import { inWords, NUMBERS, unusual } from "../settings/numbers.js";
import { html, ref } from "../vendor/lit.js";
import { forecastView, lostTo, underRuleSet } from "./reading.js";
import { saveSet, UNTITLED } from "./saved.js";

/** @param {string[]} song */
const songView = (song) => html`
  <details>
    <summary>The song (${counted(song.length, "line")})</summary>
    ${song.map((line) => html`<p dir="auto">${line}</p>`)}
  </details>`;

/**
 * Gives the view of all that a set holds, for someone to accept or not. It takes the focus.
 * @param {Reading} set @param {SettingsForm} form @param {() => void} onAnswer
 * @param {string} [description] A ready-made set's.
 */
export function previewView(set, form, onAnswer, description) {
  const about = form.about(set.game);
  const preset = about.presets.find(({ name }) => name === set.preset);
  const forecast = forecastView(form.read);
  /** @param {Element} [section] It is not in the document yet. */
  const focus = (section) => queueMicrotask(() => /** @type {HTMLElement} */ (section)?.focus());
  let note = "";

  function use() {
    form.unsaved.setName = undefined;
    form.change(underRuleSet(form.settingsFor(set.game), set));
    onAnswer();
  }

  function save() {
    note = saveSet(set);
  }

  return () => {
    const mine = form.settingsFor(set.game);
    const lost = new Intl.ListFormat("en-GB").format(lostTo(mine, set));
    const rules = about.house_rules.filter(({ name }) => name in set.rules);
    const items = [
      ...rules.map((rule) => ruleItem(rule, set.rules)),
      ...unusual(set, mine).map(
        (name) => html`<li><b>${NUMBERS[name].label}: </b>${inWords(name, set[name])}</li>`,
      ),
    ];
    return html`
      <section class="rule-set stack" aria-label="A rule set" tabindex="-1" ${ref(focus)}>
        <h2><bdi>${set.title || UNTITLED}</bdi></h2>
        <p>${description ?? `For ${about.title}. ${preset?.about ?? ""}`}</p>
        <p>${set.winner_rules ? "A bot that wins makes a rule too." : ""}</p>
        ${items.length ? html`<ul class="bulleted">${items}</ul>` : ""}
        ${ruleList(set.sentences)}
        ${set.song.length ? songView(set.song) : ""}
        ${forecast(set.sentences.length ? set.text : "")}
        <p class="problem">${lost && `Using these replaces the ${lost} that you have now.`}</p>
        <div class="row">
          ${button("Use these rules", use, "primary")}
          ${button("Save them", save)}
          ${button("Not now", onAnswer)}
        </div>
        <p class="muted" role="status">${note}</p>
      </section>`;
  };
}
