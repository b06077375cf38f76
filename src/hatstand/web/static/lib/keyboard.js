/** Less than this is a browser's own bar coming or going, in pixels. */
const LEAST_KEYBOARD = 100;

/**
 * An iPhone lays its keyboard over the page and pans what is behind, where other phones make the
 * page shorter. This tells the style sheet which part is left in view.
 */
export function followKeyboard() {
  const view = /** @type {VisualViewport} */ (visualViewport);
  const { classList, style } = document.documentElement;
  const fit = () => {
    const hidden = document.documentElement.clientHeight - view.height;
    // A pinch shrinks the view too, and must be left to magnify.
    classList.toggle("keyboard", hidden > LEAST_KEYBOARD && view.scale < 1.01);
    style.setProperty("--view-top", `${view.offsetTop}px`);
    style.setProperty("--view-height", `${view.height}px`);
  };
  view.addEventListener("scroll", fit);
  view.addEventListener("resize", () => {
    fit();
    if (classList.contains("keyboard"))
      document.activeElement?.scrollIntoView({ block: "nearest" });
  });
}
