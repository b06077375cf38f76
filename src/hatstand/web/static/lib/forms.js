/** @import {Child} from "./dom.js" */

import { el, fill } from "./dom.js";

/**
 * A labelled drop-down list.
 * @param {string} label
 * @param {Record<string, string> | (string | string[])[]} options Values with their words, or values alone.
 * @param {string} value
 * @param {(value: string) => void} onChange
 * @param {Child[]} about
 */
export function dropdown(label, options, value, onChange, ...about) {
  const pairs = Array.isArray(options)
    ? options.map((option) => (Array.isArray(option) ? option : [option, option]))
    : Object.entries(options);
  if (!pairs.some(([offered]) => offered === value)) pairs.push([value, value]);
  const select = el(
    "select",
    { onchange: () => onChange(select.value), "data-focus": label },
    ...pairs.map(([value, words]) => el("option", { value }, words)),
  );
  select.value = value;
  const help = about.length > 0 && el("small", {}, ...about);
  return el("label", { class: "field" }, label, select, help);
}

/**
 * A form that is handled here, and not sent to the server.
 * @param {() => void} onSubmit
 * @param {Parameters<typeof el>[1]} attributes
 * @param {Child[]} children
 */
export function form(onSubmit, attributes, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return el("form", { onsubmit, ...attributes }, ...children);
}

/**
 * Redraws part of a form, and gives the focus back to the control with the same `data-focus`.
 * @param {HTMLElement} part @param {() => void} draw
 */
export function keepingFocus(part, draw) {
  const active = document.activeElement;
  const key = part.contains(active) ? active?.getAttribute("data-focus") : null;
  draw();
  const again = key ? part.querySelector(`[data-focus="${CSS.escape(key)}"]`) : null;
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/** `fill`, keeping the focus. @type {(part: HTMLElement, ...children: Child[]) => void} */
export const refill = (part, ...children) => keepingFocus(part, () => fill(part, ...children));

/**
 * A fieldset's legend and its choices, as big buttons.
 * @param {string} legend
 * @param {{name: string, title: string, picture?: Node}[]} options
 * @param {string} value
 * @param {(value: string) => void} onChange
 */
export function radios(legend, options, value, onChange) {
  const choices = options.map(({ name, title, picture }) => {
    const input = el("input", {
      type: "radio",
      name: legend,
      value: name,
      checked: name === value,
      "data-focus": name,
      onchange: () => onChange(name),
    });
    return el("label", { class: "option" }, input, picture, el("b", {}, title));
  });
  return [el("legend", {}, legend), ...choices];
}
