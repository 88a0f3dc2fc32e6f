// Makes the figures live. Python has worked out every state; this looks one up and shows it.

import { all, one } from "./dom.js";

/** @typedef {{controls: string[], slots: string[], states: Record<string, string[]>}} Table */

const MOTION = matchMedia("(prefers-reduced-motion: no-preference)");

/**
 * A control's value: an input's own, or how many buttons of its group are pressed.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
function setting(form, name) {
  const input = /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name));
  return input?.value ?? all(form, `[data-group="${name}"][aria-pressed="true"]`).length;
}

/**
 * Set an attribute only if it differs, since even a needless write makes the browser restyle.
 * @param {HTMLElement} element
 * @param {string} attribute
 * @param {string} value
 */
function change(element, attribute, value) {
  if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
}

/**
 * The same for an element's text. Keeping its text node is quicker than replacing it, but a
 * translator or a highlighter may have split that node up.
 * @param {Element | null} element
 * @param {string} value
 */
function write(element, value) {
  if (!element || element.textContent === value) return;
  const text = element.firstChild;
  if (text instanceof Text && !text.nextSibling) text.nodeValue = value;
  else element.textContent = value;
}

/**
 * @param {HTMLElement} item
 * @param {string} bucket
 */
function putIn(item, bucket) {
  change(item, "data-bucket", bucket);
  write(item.querySelector("[data-bucket-name]"), bucket);
}

/**
 * @param {HTMLFormElement} form
 * @param {Table} table
 */
function showState(form, table) {
  const state = table.states[table.controls.map((name) => setting(form, name)).join(" ")];
  const slot = (name = "") => state[table.slots.indexOf(name)];
  for (const element of all(form, "[data-text]")) write(element, slot(element.dataset.text));
  for (const element of all(form, "[data-bind]")) {
    for (const pair of element.dataset.bind?.split(" ") ?? []) {
      const [attribute, name] = pair.split(":");
      change(element, attribute, slot(name));
    }
  }
  for (const row of all(form, "[data-each]")) {
    const buckets = slot(row.dataset.each).split(" ");
    for (const [i, item] of all(row, "[data-bucket]").entries()) {
      putIn(item, buckets[i]);
    }
  }
}

/**
 * Press or release a button, and carry its ticket or marble to the matching pile.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} button
 * @param {boolean} pressed
 */
function press(form, button, pressed) {
  const token = form.querySelector(`[data-token="${button.dataset.moves}"]`);
  if (token) {
    const pile = one(form, `[data-pile="${button.dataset.group} ${pressed}"]`);
    if (MOTION.matches) glide(token);
    pile.append(token);
    if (token !== button) putIn(button, pile.parentElement?.dataset.bucket ?? "");
  }
  button.setAttribute("aria-pressed", String(pressed));
}

/**
 * Show a token sliding from where it is now to wherever it is in the next frame.
 * @param {Element} token
 */
function glide(token) {
  const from = token.getBoundingClientRect();
  requestAnimationFrame(() => {
    const to = token.getBoundingClientRect();
    const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
    token.animate({ translate }, { duration: 250, easing: "ease-out" });
  });
}

/**
 * Mark what a score divides by, or clear the marks when there is no score.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | undefined} score
 */
function lightUp(form, score) {
  const { top = "", bottom = "", side } = score?.dataset ?? {};
  for (const item of all(form, "[data-bucket]")) {
    const counts = !side || item.dataset.side === side;
    const within = (names = "") => counts && names.split(" ").includes(item.dataset.bucket ?? "");
    if (score) item.dataset.lit = within(top) ? "top" : within(bottom) ? "bottom" : "out";
    else delete item.dataset.lit;
  }
  for (const total of all(form, "[data-total]")) {
    total.classList.toggle("lit", total.dataset.total === bottom);
  }
  for (const row of all(form, ".score")) row.classList.toggle("lit", row === score);
}

/** @param {HTMLFormElement} form */
function listenToScores(form) {
  for (const score of all(form, "button.score")) {
    score.addEventListener("pointerenter", () => lightUp(form, score));
    score.addEventListener("focus", () => lightUp(form, score));
    score.addEventListener("click", () => {
      score.focus(); // Safari does not focus a tapped button by itself
      lightUp(form, score);
    });
    score.addEventListener("pointerleave", () => lightUp(form, all(form, ".score:focus")[0]));
    score.addEventListener("blur", () => lightUp(form, undefined));
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {Table} table
 */
function listenToControls(form, table) {
  const update = () => {
    showState(form, table);
    for (const score of all(form, ".score.lit")) lightUp(form, score);
  };
  const buttons = all(form, "[data-group]");
  const opening = buttons.map((button) => button.matches('[aria-pressed="true"]'));
  for (const button of buttons) {
    button.addEventListener("click", () => {
      press(form, button, button.matches('[aria-pressed="false"]'));
      update();
      if (button.dataset.token) button.focus({ preventScroll: true }); // it lost focus by moving
    });
  }
  form.addEventListener("input", update);
  one(form, '[type="reset"]').addEventListener("click", () => {
    form.reset();
    for (const [i, button] of buttons.entries()) press(form, button, opening[i]);
    update();
  });
}

for (const figure of all(document, "[data-figure]")) {
  const form = /** @type {HTMLFormElement} */ (one(figure, "form"));
  const table = figure.querySelector("script")?.textContent;
  if (table) listenToControls(form, JSON.parse(table));
  listenToScores(form);
  form.addEventListener("submit", (event) => event.preventDefault());
  one(form, "fieldset").removeAttribute("disabled");
}
