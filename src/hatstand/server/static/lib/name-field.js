import { el } from "./dom.js";
import { recall, remember } from "./storage.js";

/** A box for your name, which this device remembers. */
export function nameField() {
  const input = el("input", { name: "name", maxlength: 20, autocomplete: "nickname" });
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
