import { mayPass, messageOf } from "./api.js";
import { fill, html } from "./dom.js";
import { writeHistory } from "./history.js";
import { button } from "./ui/buttons.js";
import { withCode } from "./ui/problem.js";

/**
 * What a view is given.
 * @typedef {object} Visit
 * @property {string} id What follows the view's path, as in `/game/ID`.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the visitor leaves the view.
 */

/**
 * @typedef {object} Route
 * @property {string} path
 * @property {string} title
 * @property {boolean} [listed] Whether the masthead links to it.
 * @property {() => Promise<{ view: (visit: Visit) => Element | Promise<Element> }>} load
 */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const nav = /** @type {HTMLElement} */ (document.querySelector("nav"));
/** @type {Route[]} */
let routes = [];
let leaving = new AbortController();
/** @type {(signal: AbortSignal) => void} */
let visiting = () => {};

/** @param {Route[]} known @param {typeof visiting} onVisit Called as each view opens. */
export function start(known, onVisit) {
  routes = known;
  visiting = onVisit;
  addEventListener("popstate", () => render());
  document.addEventListener("click", followLink);
  render();
}

/** @param {string} address @param {unknown} [state] Kept by the history, out of the address. */
export async function navigate(address, state = null) {
  if (!writeHistory("pushState", state, address)) return location.assign(address);
  await rebuild();
  scrollTo(0, 0);
}

/** Builds the view again from the address and the history's state. A view may name a `data-landing` for the focus. */
export async function rebuild() {
  await render();
  if (main.contains(document.activeElement)) return;
  const landing = main.querySelector("[data-landing]");
  (landing instanceof HTMLElement ? landing : main).focus({ preventScroll: true });
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title ? `${title} · guarini` : "guarini";
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || link.origin !== location.origin || link.hasAttribute("download")) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(link.href);
}

async function render() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [, name, id = ""] = location.pathname.split("/");
  const route = routes.find(({ path }) => path === `/${name}`);
  showLinks(route);
  setTitle(route?.title ?? "Not found");
  visiting(signal);
  if (!route) return fill(main, failure("There is no page at this address."));
  // A browser remembers that a script failed to load, until the page is loaded again.
  let retry = () => location.reload();
  try {
    const { view } = await route.load();
    retry = rebuild;
    const content = await view({ id, query: new URLSearchParams(location.search), signal });
    if (!signal.aborted) fill(main, content);
  } catch (error) {
    if (!signal.aborted) fill(main, failure(messageOf(error), mayPass(error) && retry));
  }
}

/** @param {Route | undefined} current */
function showLinks(current) {
  /** @param {Route} route */
  const link = (route) =>
    html("a", { href: route.path, "aria-current": route === current && "page" }, route.title);
  fill(nav, routes.filter((route) => route.listed).map(link));
  nav.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
}

/** @param {string} cause @param {(() => unknown) | false} [retry] @returns {Element} */
function failure(cause, retry) {
  return html(
    "section",
    { class: "failure" },
    html("h1", {}, "Nothing to show"),
    html("p", { role: "alert" }, withCode(cause)),
    retry && button("Try again", retry, { kind: "primary" }),
    html("a", { class: "button", href: "/" }, "Go to the first page"),
  );
}
