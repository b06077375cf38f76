/**
 * Adds drawings to the page once, for `<use href="#id">`. Only our own constant markup comes here.
 * @param {Record<string, string>} drawings By id.
 */
export function define(drawings) {
  const sprite = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  sprite.setAttribute("class", "sprite");
  sprite.setAttribute("aria-hidden", "true");
  const groups = Object.entries(drawings).map(([id, art]) => `<g id="${id}">${art}</g>`);
  sprite.innerHTML = `<defs>${groups.join("")}</defs>`;
  document.body.append(sprite);
}

/** The attributes of an inked outline. */
export const INKED =
  'stroke="#2a1d17" stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round"';
