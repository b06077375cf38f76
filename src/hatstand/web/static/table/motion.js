/** The timing that cards in the air share with the cards that they turn into. */

/** In milliseconds. */
export const FLIGHT = 420;

export const still = matchMedia("(prefers-reduced-motion: reduce)");

/** The milliseconds between cards that travel one by one. @param {number} count */
export const spacing = (count) => Math.min(130, 1800 / count);

/**
 * Keeps a new card unseen until it has landed. It can be tapped all the same.
 * @template {Element} E
 * @param {E} element
 * @param {number} delay
 */
export function appear(element, delay) {
  if (!still.matches)
    element.animate({ opacity: [0, 1] }, { delay, duration: 90, fill: "backwards" });
  return element;
}
