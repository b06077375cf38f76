/** Where everyone sits: round the edge of the felt, clockwise from the bottom middle. */

/** A seat's height, and the middle's least height and width, in seat units. */
const SEAT = 1.12;
const MIDDLE_HEIGHT = 1.45;
const MIDDLE_WIDTH = 3.2;
const MARGIN = 4;

/**
 * Shares out the others: so many beside the first seat, up each side, and along the top.
 * The arrangement with the biggest seats wins, and of equals the most evenly spread.
 * @type {(count: number, width: number, height: number) =>
 *   {beside: number, side: number, top: number, unit: number}}
 */
function arrange(count, width, height) {
  const ideal = Math.min(width / 5, height / (2 * SEAT + MIDDLE_HEIGHT), 44 + height / 9);
  let best = { beside: 0, side: 0, top: 0, unit: ideal, merit: -Infinity };
  for (let beside = 0; beside <= 3; beside++) {
    for (let side = 0; side <= 3; side++) {
      const top = count - 1 - 2 * beside - 2 * side;
      if (top < 1) continue;
      const across = Math.max(top, 2 * beside + 1, side ? 2 + MIDDLE_WIDTH : 0);
      const unit = Math.min(ideal, width / across, height / ((side + 2) * SEAT));
      const gaps = [width / top, width / (2 * beside + 1), side ? (1.3 * height) / side : width];
      const lopsided = Math.abs(top - (2 * beside + 1)) + (side || count < 4 ? 0 : 2);
      const merit = 8 * Math.min(unit / ideal, 0.94) + Math.min(...gaps) / width - lopsided / 5;
      if (merit > best.merit) best = { beside, side, top, unit, merit };
    }
  }
  return best;
}

/**
 * @param {number} count
 * @param {number} feltWidth
 * @param {number} feltHeight
 * @returns {{unit: number, card: number, middle: number,
 *   places: {x: number, y: number, across: number}[]}}
 *   In pixels: a seat's and a card's size, the width between the seats, and each seat's place.
 */
export function ring(count, feltWidth, feltHeight) {
  const [width, height] = [feltWidth - 2 * MARGIN, feltHeight - 2 * MARGIN];
  const { beside, side, top, unit } = arrange(count, width, height);
  const bottom = 2 * beside + 1;
  const seatWidth = Math.min(1.6 * unit, width / Math.max(top, bottom));
  const sideWidth = Math.min(1.6 * unit, Math.max(unit, (width - 4.6 * unit) / 2));
  const edge = (SEAT * unit) / 2;

  /** @type {(index: number, of: number) => number} */
  const along = (index, of) => {
    const step = Math.max(seatWidth, width / (of + 0.4));
    return width / 2 + (index - (of - 1) / 2) * step;
  };
  // On a tall, narrow felt a lone pair of side seats moves up, and the cards get the whole width.
  const raisedTo = height / 2 - 0.65 * unit - 10 - edge;
  const raised = side === 1 && top === 1 && width < 6.5 * unit && raisedTo > 1.5 * edge;
  /** @param {number} index */
  const down = (index) =>
    raised ? raisedTo : edge + ((index + 1) * (height - 2 * edge)) / (side + 1);
  /** @type {<T>(length: number, make: (index: number) => T) => T[]} */
  const each = (length, make) => Array.from({ length }, (_, index) => make(index));

  const places = [
    ...each(beside + 1, (i) => [along(beside - i, bottom), height - edge]),
    ...each(side, (i) => [sideWidth / 2, down(side - 1 - i), sideWidth]),
    ...each(top, (i) => [along(i, top), edge]),
    ...each(side, (i) => [width - sideWidth / 2, down(i), sideWidth]),
    ...each(beside, (i) => [along(bottom - 1 - i, bottom), height - edge]),
  ].map(([x, y, across = seatWidth]) => ({ x: x + MARGIN, y: y + MARGIN, across }));

  const middle = width - (side && !raised ? 2 * sideWidth : 0.7 * unit);
  const room = raised ? 0.92 * unit : middle / 4.5;
  const card = Math.max(30, Math.min(room, (height - 4 * edge - 26) / 1.5, 1.15 * unit));
  return { unit, card, middle, places };
}
