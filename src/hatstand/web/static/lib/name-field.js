import { el } from "./dom.js";
import { recall, remember } from "./storage.js";

/** A box for your name, which this device remembers. */
export function nameField() {
  // The table refuses a long name whole, where a tight `maxlength` would cut an emoji in two.
  const input = el("input", { name: "name", maxlength: 200, autocomplete: "nickname" });
  input.dir = "auto";
  input.value = String(recall("name", ""));
  return {
    input,
    element: el("label", { class: "field" }, "Your name", input),
    take() {
      remember("name", input.value.trim());
      return input.value.trim();
    },
  };
}
