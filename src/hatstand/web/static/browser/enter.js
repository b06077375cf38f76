/** Puts a table's page, a lesson's or a puzzle's in the place of this one. A link would start Python again. */

import { readAddress } from "../lib/links.js";
import { fitMenu } from "../lib/menu.js";
import { holdUpdates } from "./updates.js";

const LESSON = /\/(learn\/\w+\/(?!drill)[\w-]+|daily\/\w+)\/$/;

/** The parts of the address that choose the page. A page looks after the rest itself. */
const wanted = () =>
  [location.pathname, readAddress().table, new URLSearchParams(location.search).get("day")].join();

let shown = wanted();
let entered = 0;

/**
 * A browser fetches the icon and the manifest again when the address changes, so their links must
 * not depend on it. @param {Document} page
 */
function pinLinks(page) {
  for (const link of page.head.querySelectorAll("link")) {
    if (link.rel !== "stylesheet")
      link.href = new URL(link.getAttribute("href") ?? "", location.href).href;
  }
}

pinLinks(document);

// The pages share one document, so the browser leaves Back and Forward to us.
addEventListener("popstate", () => wanted() === shown || location.reload());

/** @param {MouseEvent} click */
export function enterLesson(click) {
  const link = /** @type {Element} */ (click.target).closest("a");
  const isPlain = !(click.ctrlKey || click.metaKey || click.shiftKey || click.defaultPrevented);
  if (!link || !isPlain || !LESSON.test(link.pathname)) return;
  click.preventDefault();
  enter(link.href);
}

/** If that cannot be done, it is loaded in the ordinary way. @param {string} address */
export const enter = (address) => replacePage(address).catch(() => location.assign(address));

/** @param {string} address */
async function replacePage(address) {
  const visit = ++entered;
  holdUpdates();
  const response = await fetch(address);
  if (!response.ok) throw new Error(`Cannot fetch ${address}`);
  const text = await response.text();
  if (visit !== entered) return;
  const page = new DOMParser().parseFromString(text, "text/html");
  history.pushState(null, "", address);
  shown = wanted();
  pinLinks(page);

  const [before, links] = [document, page].map(({ head }) => [...head.querySelectorAll("link")]);
  const sheets = links.filter(({ rel }) => rel === "stylesheet");
  const settled = sheets.map(
    (link) => new Promise((resolve) => Object.assign(link, { onload: resolve, onerror: resolve })),
  );
  document.head.append(...links);
  await Promise.all(settled);
  for (const link of before) link.remove();

  page.querySelector("noscript")?.remove();
  page.body.append(...document.querySelectorAll("body > :is(.sprite, .notices)"));
  if (LESSON.test(location.pathname))
    page.querySelector(".brand")?.after(...document.querySelectorAll(".back-link"));
  dispatchEvent(new Event("replaced"));
  [document.title, document.body] = [page.title, page.body];
  scrollTo(0, 0);
  fitMenu();
  // A module runs only once under each address.
  const script = [...page.head.querySelectorAll("script")].at(-1)?.getAttribute("src");
  await import(new URL(`${script}#${visit}`, location.href).href);
}
