import { backend } from "../lib/backend.js";
import { button, el, setText } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { nameField } from "../lib/name-field.js";

/** Where a visitor gives a name. */
export class Door {
  /** Whether a name has been offered and not yet answered. */
  knocking = false;
  #name = nameField();
  #isNew = el("input", { type: "checkbox" });
  #problem = el("p", { class: "problem", role: "alert" });

  /** @param {(name: string) => void} onName @param {() => void} onWatch */
  constructor(onName, onWatch) {
    this.#name.input.required = true;
    const knock = () => {
      if (this.knocking) return;
      this.knocking = true;
      setText(this.#problem, "");
      onName(this.#name.take());
    };
    this.element = form(
      knock,
      { class: "stack door" },
      this.#name.element,
      el("label", { class: "check" }, this.#isNew, "I am new: coach me"),
      this.#problem,
      el("button", { class: "primary" }, "Take a seat"),
      button("Just watch", onWatch),
      el("p", { class: "muted" }, "If a game is under way, you join at the next deal."),
      backend.friends && el("p", { class: "muted" }, backend.friends.terms),
    );
  }

  get wantsCoaching() {
    return this.#isNew.checked;
  }

  focus() {
    this.#name.input.focus();
  }

  /** @param {string} why */
  refused(why) {
    this.knocking = false;
    setText(this.#problem, why);
    this.focus();
  }
}
