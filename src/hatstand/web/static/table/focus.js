/** Keeping the keyboard's place while the table changes. */

/** Where the focus goes when it has nowhere else, the most pressing first. */
const HAVENS = [
  ".sheet",
  ".overlay",
  ".introduction",
  ".people.alone button",
  '.held[tabindex="0"]',
  ".moves button:enabled",
];

/** Makes each toolbar one stop for Tab. @param {Element} table */
export function refreshToolbars(table) {
  for (const toolbar of table.querySelectorAll(".toolbar")) {
    const buttons = [...toolbar.querySelectorAll("button")];
    const focused = buttons.find((button) => button === document.activeElement);
    const stop = focused ?? toolbar.querySelector(".playable") ?? buttons[0];
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }
}

/** The arrow keys, Home and End move within a toolbar. @param {KeyboardEvent} event */
export function rove(event) {
  const from = /** @type {HTMLButtonElement} */ (event.target);
  const buttons = [...(from.closest(".toolbar")?.querySelectorAll("button") ?? [])];
  const index = buttons.indexOf(from);
  /** @param {HTMLElement} to */
  const distance = (to) =>
    Math.abs(to.offsetTop - from.offsetTop) * 100 + Math.abs(to.offsetLeft - from.offsetLeft);
  /** @param {number} sign */
  const nextRow = (sign) =>
    buttons
      .filter((to) => Math.sign(to.offsetTop - from.offsetTop) === sign)
      .sort((a, b) => distance(a) - distance(b))[0];
  /** @type {Record<string, () => HTMLElement | undefined>} */
  const moves = {
    ArrowLeft: () => buttons.at(index - 1),
    ArrowRight: () => buttons[(index + 1) % buttons.length],
    ArrowUp: () => nextRow(-1),
    ArrowDown: () => nextRow(1),
    Home: () => buttons[0],
    End: () => buttons.at(-1),
  };
  if (index < 0 || !(event.key in moves)) return;
  event.preventDefault();
  moves[event.key]()?.focus();
}

/** @param {Element | null} control @returns {control is HTMLElement} */
const isUsable = (control) =>
  control instanceof HTMLElement &&
  !!control.offsetParent &&
  !control.closest(":disabled, [inert]");

/**
 * When the control in use has gone, the focus moves to whatever matters now.
 * @param {Element} table @param {Element | null} was
 */
export function keepFocus(table, was) {
  const havens = HAVENS.flatMap((selector) => [...table.querySelectorAll(selector)]);
  [was, ...havens].find(isUsable)?.focus({ preventScroll: true });
}
