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
   */
  light(occasion, seconds) {
    const wanted = occasion && seconds ? `${occasion} ${seconds}` : "";
    if (wanted === this.#occasion) return;
    this.#occasion = wanted;
    this.#burning?.cancel();
    if (wanted && seconds) {
      this.#burning = this.element.animate({ scale: ["1 1", "0 1"] }, seconds * 1000);
    }
  }
}
