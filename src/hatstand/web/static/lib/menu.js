import { find } from "./dom.js";
import { prefer, preferences } from "./preferences.js";

/** Makes the masthead's menu work. */
export function fitMenu() {
  const opener = find("#menu-button", HTMLButtonElement);
  const menu = find("#menu", HTMLElement);
  const page = find("main", HTMLElement);
  const form = find("#preferences", HTMLFormElement);
  const links = find("#links", HTMLElement);
  const table = /** @type {import("../table/table.js").HatTable | null} */ (
    document.querySelector("hat-table")
  );

  const isOpen = () => opener.getAttribute("aria-expanded") === "true";

  /** While it is open, a tap beside it only shuts it. @param {boolean} open */
  function show(open) {
    opener.setAttribute("aria-expanded", String(open));
    page.inert = open;
  }

  /** There is one menu. A table on show opens it in its sheet, with its own entries first. */
  function toggle() {
    if (table?.matches(":defined") && table.offsetParent) return table.toggleMenu(links, form);
    menu.append(links, form);
    show(!isOpen());
  }

  opener.addEventListener("click", toggle);
  table?.addEventListener("menu", toggle);
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, (event) => {
      const path = event.composedPath();
      if (!path.includes(menu) && !path.includes(opener)) show(false);
    });
  }
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !isOpen()) return;
    show(false);
    opener.focus();
  });

  for (const [name, value] of Object.entries(preferences)) {
    const control = form.elements.namedItem(name);
    if (control instanceof HTMLSelectElement) {
      control.value = String(value);
      control.addEventListener("change", () => prefer({ [name]: control.value }));
    } else if (control instanceof HTMLInputElement) {
      control.checked = Boolean(value);
      control.addEventListener("change", () => prefer({ [name]: control.checked }));
    }
  }
}
