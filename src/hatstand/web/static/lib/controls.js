/** The templates that forms are made of. Their listeners all redraw. */
/** @import {Kind} from "./limits.js" */

import { html, ifDefined, live, ref, render } from "../vendor/lit.js";
import { knownGames } from "./games.js";
import { whyTooLong } from "./limits.js";
import { recall, remember } from "./storage.js";
import { act, redraw } from "./view.js";

/** @param {unknown} label @param {(click: any) => unknown} onClick */
export const button = (label, onClick, look = "") =>
  html`<button type="button" class=${look} @click=${act(onClick)}>${label}</button>`;

/** It takes no room while it is empty. @param {unknown} text */
export const alert = (text) => html`<p class="problem" role="alert">${text}</p>`;

/** A listener for a form that is handled here, and not sent to the server. @param {(event: any) => unknown} onSubmit */
export const submit = (onSubmit) =>
  act((event) => {
    event.preventDefault();
    return onSubmit(event);
  });

/** @param {(string | string[])[]} choices Values with their words, or values alone. @param {string} chosen */
export function options(choices, chosen) {
  const pairs = choices.map((choice) => (Array.isArray(choice) ? choice : [choice, choice]));
  if (!pairs.some(([value]) => value === chosen)) pairs.push([chosen, chosen]);
  return pairs.map(
    ([value, words]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${words}</option>`,
  );
}

/**
 * @param {string} label @param {Parameters<typeof options>[0]} choices @param {string} chosen
 * @param {(value: string) => unknown} onChange @param {unknown} [help]
 */
export const dropdown = (label, choices, chosen, onChange, help) => html`
  <label class="field">${label}
    <select @change=${act(({ target }) => onChange(target.value))}>${options(choices, chosen)}</select>
    ${help ? html`<small>${help}</small>` : ""}
  </label>`;

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} onChange */
export const checkbox = (label, checked, onChange, disabled = false) => html`
  <label class="check">
    <input type="checkbox" .checked=${live(checked)} ?disabled=${disabled}
      @change=${act(({ target }) => onChange(target.checked))}>${label}</label>`;

/**
 * A fieldset's legend and its choices, as big buttons.
 * @param {string} legend @param {{name: string, title: string, picture?: unknown}[]} choices
 * @param {string} chosen @param {(name: string) => unknown} onChange
 */
export const radios = (legend, choices, chosen, onChange) => html`
  <legend>${legend}</legend>
  ${choices.map(
    ({ name, title, picture }) => html`
      <label class="option">
        <input type="radio" name=${legend} value=${name} .checked=${live(name === chosen)}
          @change=${act(() => onChange(name))}>${picture}<b>${title}</b></label>`,
  )}`;

/** A part that is folded away until it is wanted. @param {unknown} summary @param {unknown} content */
export const fold = (summary, content) =>
  html`<details><summary>${summary}</summary><div class="folded stack">${content}</div></details>`;

/** Opens every fold that hides a part. @param {Element} part */
export function unfoldTo(part) {
  const details = part.closest("details");
  details?.setAttribute("open", "");
  if (details?.parentElement) unfoldTo(details.parentElement);
}

/**
 * Says why what is in a box is too long, and stops its form until it is not. `maxlength` would
 * count an emoji twice, and cut what is pasted without a word.
 * @param {Kind} kind @param {unknown} content It has one input or textarea.
 */
export function limited(kind, content) {
  /** @param {Element} [part] */
  function check(part) {
    const box = part?.querySelector(/** @type {"input"} */ ("input, textarea"));
    if (!part || !box) return;
    // Until the limits have come nothing is stopped here, and the table still refuses it.
    const why = whyTooLong(box.value, kind, knownGames()[0]?.limits ?? {});
    box.setCustomValidity(why);
    render(why, /** @type {HTMLElement} */ (part.lastElementChild));
  }
  /** @param {Event & {target: HTMLInputElement}} event */
  function reveal(event) {
    if (!event.target.validity.customError) return;
    event.preventDefault();
    unfoldTo(event.target);
    event.target.focus();
    event.target.scrollIntoView({ block: "center" });
  }
  return html`
    <div class="limited" @invalid=${{ handleEvent: reveal, capture: true }}
      @input=${(/** @type {any} */ { currentTarget }) => check(currentTarget)}>
      ${content}
      <p class="problem" role="alert" ${ref((problem) => check(problem?.parentElement ?? undefined))}></p>
    </div>`;
}

/**
 * A labelled box that is `limited`. With `onInput` it always shows `value`. Without, it keeps what
 * is typed until `value` changes, and `onChange` hears of that when it is finished and will do.
 * @param {string} label @param {Kind} kind @param {string} value
 * @param {{onInput?: (text: string) => unknown, onChange?: (text: string) => unknown, help?: string,
 *   rows?: number, required?: boolean, placeholder?: string, autocomplete?: string}} more
 */
export function textField(label, kind, value, { onInput, onChange, help, rows, ...more }) {
  const shown = onInput ? live(value) : value;
  const input = onInput && act(({ target }) => onInput(target.value));
  const change = act(({ target }) => target.validity.valid && onChange?.(target.value));
  const box = rows
    ? html`<textarea rows=${rows} name=${kind} dir="auto" .value=${shown} @input=${input} @change=${change}></textarea>`
    : html`<input name=${kind} dir="auto" .value=${shown} @input=${input} @change=${change}
        ?required=${more.required} placeholder=${ifDefined(more.placeholder)}
        autocomplete=${more.autocomplete ?? "off"}>`;
  const note = help && html`<small>${help}</small>`;
  return limited(kind, html`<label class="field">${label}${box}${note}</label>`);
}

let name = String(recall("name", ""));

/** As it was last typed on this device. */
export const yourName = () => name.trim();

/** @param {string} [placeholder] Without one, a name is required. */
export function nameField(placeholder) {
  /** @param {string} text */
  const onInput = (text) => {
    name = text;
    remember("name", yourName());
  };
  const more = { onInput, placeholder, required: !placeholder, autocomplete: "nickname" };
  return textField("Your name", "name", name, more);
}

/** What each Copy button says, for a moment after it was pressed. @type {Map<string, string>} */
const copied = new Map();

/** A link in a box, with a button that copies it even where there is no clipboard. @param {string} label @param {string} link */
export function copyable(label, link) {
  const copy = act(async ({ currentTarget }) => {
    currentTarget.previousElementSibling.select();
    const isCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    copied.set(label, isCopied || document.execCommand("copy") ? "Copied" : "Selected");
    setTimeout(() => copied.delete(label) && redraw(), 2000);
  });
  return html`
    <div class="copyable">
      <input readonly aria-label=${label} .value=${link} @focus=${act(({ target }) => target.select())}>
      <button type="button" aria-live="polite" @click=${copy}>${copied.get(label) ?? "Copy"}</button>
    </div>`;
}

/** A button that opens a file. @param {string} label @param {(file: File) => unknown} onFile */
export function fileButton(label, onFile) {
  const change = act(async ({ target }) => {
    if (target.files.length) await onFile(target.files[0]);
    target.value = "";
  });
  return html`<label class="button">${label}<input type="file" class="visually-hidden" @change=${change}></label>`;
}

/** Has the browser save a file. @param {string} download Its name. @param {Blob} contents */
export function saveFile(download, contents) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download }).click();
}

/** The key of the one question that is open. */
let confirming = "";

/**
 * A button that only asks. The answers that cannot be undone come below the question, away from a
 * second tap.
 * @param {{label: string, question: string, cost: string, key?: string}} words The key tells equal
 * questions apart.
 * @param {[label: string, onClick: () => unknown][]} answers
 */
export function confirmButton({ label, question, cost, key = question }, ...answers) {
  const isOpen = confirming === key;
  const toggle = () => {
    confirming = isOpen ? "" : key;
    redraw();
    document.querySelector(/** @type {"button"} */ (`[data-asks="${CSS.escape(key)}"]`))?.focus();
  };
  const toggler = html`<button type="button" data-asks=${key} @click=${toggle}>${isOpen ? "No" : label}</button>`;
  if (!isOpen) return toggler;
  const buttons = answers.map(([words, onClick]) =>
    button(words, () => {
      confirming = "";
      return onClick();
    }),
  );
  return html`
    <div class="asking stack" role="group" aria-label=${question}>
      <p><b>${question}</b> ${cost}</p>
      <div class="row">${toggler}${buttons}</div>
    </div>`;
}
