/** The one rule of the peer's game: follow suit or rank. Cards are 0 to 51. */
export function follows(card, top) {
  return card % 4 === top % 4 || card >> 2 === top >> 2;
}
