// A classic script, so that the theme is set before the first paint.
{
  const dusk = matchMedia("(prefers-color-scheme: dark)");

  /** @param {{theme?: string, fourColour?: boolean}} chosen */
  const apply = ({ theme = "auto", fourColour = false }) => {
    const { dataset } = document.documentElement;
    dataset.theme = theme === "auto" ? (dusk.matches ? "dark" : "light") : theme;
    dataset.deck = fourColour ? "four-colour" : "two-colour";
  };

  let chosen = {};
  try {
    chosen = JSON.parse(localStorage.getItem("hatstand:preferences") ?? "{}") ?? {};
  } catch {
    // Storage is off or spoilt, and the defaults serve.
  }
  apply(chosen);
  dusk.addEventListener("change", () => apply(chosen));
  addEventListener("preferences", (event) => {
    chosen = /** @type {CustomEvent} */ (event).detail;
    apply(chosen);
  });
}
