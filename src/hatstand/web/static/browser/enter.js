/** Puts a table's page, or a lesson's, in the place of this one. A link would start Python again. */

import { fitMenu } from "../lib/menu.js";

const LESSON = /\/learn\/\w+\/(?!drill)[\w-]+\/$/;

let shown = location.pathname;
let entered = 0;

// The pages share one document, so the browser leaves Back and Forward to us.
addEventListener("popstate", () => location.pathname === shown || location.reload());

/** @param {MouseEvent} click */
export function enterLesson(click) {
  const link = /** @type {Element} */ (click.target).closest("a");
  const isPlain = !(click.ctrlKey || click.metaKey || click.shiftKey || click.defaultPrevented);
  if (!link || !isPlain || !LESSON.test(link.pathname)) return;
  click.preventDefault();
  enter(link.href).catch(() => location.assign(link.href));
}

/** @param {string} address */
export async function enter(address) {
  const visit = ++entered;
  const text = await (await fetch(address)).text();
  if (visit !== entered) return;
  const page = new DOMParser().parseFromString(text, "text/html");
  history.pushState(null, "", address);
  shown = location.pathname;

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
  if (LESSON.test(shown))
    page.querySelector(".brand")?.after(...document.querySelectorAll(".way-back"));
  [document.title, document.body] = [page.title, page.body];
  scrollTo(0, 0);
  fitMenu();
  // A module runs only once under each address.
  const script = [...page.head.querySelectorAll("script")].at(-1)?.getAttribute("src");
  await import(new URL(`${script}#${visit}`, location.href).href);
}
