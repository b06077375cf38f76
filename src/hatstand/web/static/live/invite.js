import { button, el, setText } from "../lib/dom.js";
import { qrCode, tablePath } from "./page.js";

const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

/** A link in a box, with a button that copies it even where there is no clipboard. @param {string} label */
function copyable(label) {
  const input = el("input", { readonly: true, "aria-label": label, onfocus: () => input.select() });
  const copy = button("Copy", async () => {
    input.select();
    const copied = await navigator.clipboard?.writeText(input.value).then(
      () => true,
      () => false,
    );
    setText(copy, copied || document.execCommand("copy") ? "Copied" : "Selected");
    setTimeout(() => setText(copy, "Copy"), 2000);
  });
  copy.setAttribute("aria-live", "polite");
  return { input, element: el("div", { class: "copyable" }, input, copy) };
}

/** The ways in: the invite link and its code, the television, and your own seat on another device. */
export class Invite {
  #link = copyable("The invite link");
  #seat = copyable("The link to your own seat");
  #local = el(
    "p",
    { class: "muted", hidden: true },
    "This address works on this computer only. For friends on your network, start with ",
    el("code", {}, "hatstand serve --share"),
    ".",
  );

  #television = el("a", { class: "button", target: "_blank" }, "Television view");

  /** @param {() => string} secret */
  constructor(secret) {
    const reveal = () => {
      this.#seat.input.value = `${this.#link.input.value}#${secret()}`;
    };
    this.secondDevice = el(
      "details",
      { ontoggle: reveal },
      el("summary", {}, "Play on another device"),
      el("p", { class: "muted" }, "Whoever opens this link sits in your seat and sees your cards."),
      this.#seat.element,
    );
    const how = el("p", {}, "They open the link or scan the code, and give a name.");
    const beside = el("div", { class: "stack" }, how, this.#television);
    this.element = el(
      "section",
      { class: "stack invite" },
      el("h2", {}, "Invite friends"),
      this.#link.element,
      el("div", { class: "invite-code row" }, qrCode(), beside),
      this.#local,
      this.secondDevice,
    );
  }

  /** Only the host has the key that lets a television in to a locked table.
   * @param {boolean} locked @param {string | undefined} key */
  showTelevision(locked, key) {
    this.#television.href = `${tablePath}/screen${locked && key ? `#${key}` : ""}`;
    this.#television.hidden = locked && !key;
  }

  /** @param {string} address */
  set address(address) {
    this.#link.input.value = new URL(address, location.href).href;
    this.#local.hidden = !LOOPBACK.test(this.#link.input.value);
  }
}
