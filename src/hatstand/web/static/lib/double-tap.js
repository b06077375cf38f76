/** A tap must not land on something that was not there when the finger set out. */

/** In milliseconds. */
const MOMENT = 400;
/** In pixels. */
const FINGERTIP = 30;

let first = { at: -Infinity, x: 0, y: 0, words: "" };
let shiftedAt = -Infinity;
let byFinger = false;

/** Call this when a panel comes or goes of its own accord. */
export function shifted() {
  shiftedAt = performance.now();
}

/** @param {MouseEvent} click */
function guard(click) {
  const { target, detail: clicks, clientX: x, clientY: y } = click;
  // A key press counts no clicks, and the coach's phrases are meant to be rattled off in one place.
  if (!clicks || !(target instanceof Element) || target.closest(".coach")) return;
  const at = performance.now();
  const words = (target.closest("button, a, label, summary") ?? target).textContent ?? "";
  // An iPhone counts every tap as a first click, so a finger's are paired by time and place.
  const second = byFinger
    ? at - first.at < MOMENT && Math.hypot(x - first.x, y - first.y) < FINGERTIP
    : clicks > 1 && at - first.at < 2 * MOMENT;
  const surprised = byFinger && at - shiftedAt < MOMENT && !target.closest(".talk");
  if (surprised || (second && words !== first.words)) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else {
    first = { at, x, y, words };
  }
}

export function guardTaps() {
  /** @param {PointerEvent} press */
  const note = ({ pointerType }) => {
    byFinger = pointerType !== "mouse";
  };
  document.addEventListener("pointerdown", note, { capture: true });
  document.addEventListener("click", guard, { capture: true });
}
