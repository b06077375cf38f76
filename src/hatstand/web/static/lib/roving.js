/**
 * Makes a group of buttons one stop for Tab, with the arrow keys, Home and End moving within it.
 * @param {HTMLElement} group
 */
export function rove(group) {
  const buttons = () => [...group.querySelectorAll("button")].filter((b) => !b.closest("[hidden]"));

  /** @param {Element | null | undefined} current */
  const stopAt = (current) => {
    for (const button of buttons()) button.tabIndex = button === current ? 0 : -1;
  };

  /** @type {(from: HTMLElement, sign: number) => HTMLElement | undefined} */
  const nextRow = (from, sign) => {
    /** @param {HTMLElement} to */
    const distance = (to) =>
      Math.abs(to.offsetTop - from.offsetTop) * 100 + Math.abs(to.offsetLeft - from.offsetLeft);
    return buttons()
      .filter((to) => Math.sign(to.offsetTop - from.offsetTop) === sign)
      .sort((a, b) => distance(a) - distance(b))[0];
  };

  group.addEventListener("focusin", () => stopAt(document.activeElement));
  group.addEventListener("keydown", (event) => {
    const all = buttons();
    const from = /** @type {HTMLButtonElement} */ (event.target);
    const index = all.indexOf(from);
    /** @type {Record<string, () => HTMLElement | undefined>} */
    const moves = {
      ArrowLeft: () => all.at(index - 1),
      ArrowRight: () => all[(index + 1) % all.length],
      ArrowUp: () => nextRow(from, -1),
      ArrowDown: () => nextRow(from, 1),
      Home: () => all[0],
      End: () => all.at(-1),
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    moves[event.key]()?.focus();
  });

  return {
    /** Call after the buttons change. @param {string} favourite Where Tab should land. */
    refresh(favourite = "button") {
      const all = buttons();
      const focused = all.find((button) => button === document.activeElement);
      stopAt(focused ?? all.find((button) => button.matches(favourite)) ?? all[0]);
    },
    focus() {
      buttons()
        .find((button) => button.tabIndex === 0)
        ?.focus({ preventScroll: true });
    },
  };
}
