import { el } from "../lib/dom.js";

/** A bar that burns down while a window or a hearing is open. A grace never has one. */
export class Fuse {
  element = el("div", { class: "fuse", "aria-hidden": "true" });
  #occasion = "";
  /** @type {Animation | undefined} */
  #burning;

  /**
   * @param {string} occasion What is being timed. The same one goes on burning; "" puts it out.
   * @param {number | null | undefined} seconds
   * @param {boolean} held Whether play is stopped, after which it burns on from where it was.
   */
  light(occasion, seconds, held = false) {
    const wanted = occasion && seconds ? `${occasion} ${seconds}` : "";
    if (wanted !== this.#occasion) {
      this.#occasion = wanted;
      this.#burning?.cancel();
      if (wanted && seconds) {
        this.#burning = this.element.animate({ scale: ["1 1", "0 1"] }, seconds * 1000);
      }
    }
    const state = this.#burning?.playState;
    if (held && state === "running") this.#burning?.pause();
    if (!held && state === "paused") this.#burning?.play();
  }
}
