/** Every rank, with what it does and says. A tap opens one, to change either. */
/** @import {CardRole, Edit, PowerOption, Reading} from "../lib/protocol.js" */
/** @import {SettingsForm} from "../settings/form.js" */

import { alert, button, checkbox, dropdown, textField } from "../lib/controls.js";
import { act, query } from "../lib/view.js";
import { html, keyed, repeat } from "../vendor/lit.js";
import { clearPhrases, clearPowers, kindOf, sayInstead, togglePower } from "./card-edits.js";
import { asRuleSet, plainReason } from "./reading.js";

/** Enter finishes the words, and must not send a form that they stand in. @param {KeyboardEvent} event */
function finishOnEnter(event) {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  event.target.blur();
}

/** @param {SettingsForm} form @returns {(isShown: boolean) => unknown} */
export function cardsView(form) {
  const reading = query(() => form.reading().catch(plainReason));
  /** One card of the row that is open, since rows split and merge as the rules change. */
  let chosen = "";
  let problem = "";
  /** Counts the phrases that have been given, to empty their box. */
  let given = 0;

  /** @param {(now: Reading) => Edit} edit */
  async function amend(edit) {
    problem = "";
    problem = await form.amend(edit).then(() => "", plainReason);
  }

  /** @param {CardRole} role @param {(role: CardRole, now: Reading) => Edit} edit */
  const change = (role, edit) =>
    amend((now) => edit(now.card_roles.find(({ name }) => name === role.name) ?? role, now));

  /** A button for each kind of power, and its sizes once it is given. @param {CardRole} role */
  function powers(role) {
    const { powers: all = [], card_roles } = form.about();
    // A joker is always wild.
    const fitting = all.filter(
      ({ line, suits_joker }) => role.rank !== "JK" || (suits_joker && line !== "wild"),
    );
    const liked = [...role.powers, ...card_roles.flatMap((each) => each.powers)];
    /** @param {PowerOption} option */
    const toggle = (option) => change(role, (now) => togglePower(now, option, all));
    const kinds = [...new Set(fitting.map(({ line }) => kindOf(line)))].map((kind) => {
      const sizes = fitting.filter(({ line }) => kindOf(line) === kind);
      const wanted = liked.find((line) => kindOf(line) === kind);
      const option = sizes.find(({ line }) => line === wanted) ?? sizes[0];
      return { sizes, option, isOn: role.powers.includes(option.line) };
    });
    const buttons = kinds.map(
      ({ option, isOn }) => html`
        <button type="button" aria-pressed=${isOn} @click=${act(() => toggle(option))}>
          <b aria-hidden="true">${option.sign}</b>${option.text}</button>`,
    );
    const sized = kinds.filter(({ sizes, isOn }) => isOn && sizes.length > 1);
    const lists = sized.map(({ sizes, option }) =>
      dropdown(
        "How many",
        sizes.map(({ line, text }) => [line, text]),
        option.line,
        (wanted) => toggle(sizes.find(({ line }) => line === wanted) ?? option),
      ),
    );
    return html`<div class="powers" role="group" aria-label="What it does">${buttons}</div>${lists}`;
  }

  /** @param {CardRole} role */
  function words(role) {
    /** @param {string} text */
    async function onChange(text) {
      if (!text.trim()) return;
      await change(role, (now, { sentences }) => sayInstead(now, text.trim(), sentences));
      if (!problem) given++;
    }
    return html`
      ${checkbox("It has its usual phrase", !role.is_silent, () => change(role, (now) => now.toggle_silence))}
      ${keyed(given, textField("Or say this instead", "phrase", "", { onChange }))}`;
  }

  /** @param {CardRole} role */
  function row(role) {
    const { name, cards, text, says } = role;
    const isOpen = cards.includes(chosen) && form.editable === "all";
    const toggle = () => {
      [chosen, problem] = [isOpen ? "" : cards[0], ""];
    };
    const saying = says.map((phrase) => `“${phrase}”`).join(" ") || "Say nothing.";
    return html`
      <li data-cards=${name}>
        <button type="button" class="rank bare" aria-expanded=${isOpen} ?disabled=${form.editable !== "all"} @click=${act(toggle)}>
          <hat-card card=${cards[0]} aria-hidden="true"></hat-card>
          <span><span class="clamped">${text}</span><small class="clipped"><bdi>${saying}</bdi></small></span>
        </button>
        ${isOpen ? html`<div class="stack" @keydown=${finishOnEnter}>${powers(role)}${words(role)}${alert(problem)}</div>` : ""}
      </li>`;
  }

  /** @param {string} label @param {typeof clearPowers} edit */
  const clearing = (label, edit) =>
    button(label, () => {
      chosen = "";
      return amend(({ sentences }) => edit(sentences));
    });

  return (isShown) => {
    const { own_rules, rules } = form.settings;
    const isUsual = !own_rules && !Object.keys(rules).length;
    const { answer } = reading(isShown && !isUsual ? asRuleSet(form.settings) : "");
    if (!isShown) return "";
    const roles = typeof answer === "object" ? answer.card_roles : form.about().card_roles;
    return html`
      <div class="row" ?hidden=${form.editable !== "all"}>
        ${clearing("Clear all powers", clearPowers)}${clearing("Clear all phrases", clearPhrases)}
      </div>
      ${alert(typeof answer === "string" ? answer : !chosen && problem ? problem : "")}
      <ul class="ranks">${repeat(roles, ({ cards }) => cards[0], row)}</ul>`;
  };
}
