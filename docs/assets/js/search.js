// The search dialog. Pagefind and its index are fetched only once it is opened.

import { make, one, SITE } from "./dom.js";

/** @typedef {{meta: Record<string, string>, content: string, excerpt: string}} Result */

const SHOWN = 12;
// A word counts most where a section teaches it as a term, and next in a heading.
const RANKING = {
  metaWeights: { terms: 20, title: 5, name: 0.5, spellings: 1, page: 0.1, address: 0 },
};

const dialog = /** @type {HTMLDialogElement} */ (make("dialog"));
dialog.className = "search md-typeset";
dialog.setAttribute("aria-label", "Search");
dialog.innerHTML = `
  <form role="search">
    <input aria-label="Search" enterkeyhint="go" autocapitalize="off" autocomplete="off">
    <button type="button" class="button">Close</button>
  </form>
  <p class="small" role="status"></p>
  <ol></ol>`;
document.body.append(dialog);
const input = /** @type {HTMLInputElement} */ (one(dialog, "input"));

/**
 * @param {string} words
 * @returns {Promise<Result[]>}
 */
async function find(words) {
  const pagefind = await import(new URL("search/pagefind.js", SITE).href);
  await pagefind.options({ ranking: RANKING, excerptLength: 24 });
  /** @type {{results: {data: () => Promise<Result>}[]}} */
  const { results } = await pagefind.search(words);
  const best = await Promise.all(results.slice(0, SHOWN).map((result) => result.data()));
  return best.filter((result) => reallyMatches(result, words));
}

/**
 * Given a word that it lacks, Pagefind settles for any that begins it: PER for "percision".
 * @param {Result} result
 * @param {string} words
 */
function reallyMatches({ meta, content }, words) {
  const letters = (text = "") => text.toLowerCase().replace(/[^\p{L}\d\s]/gu, "");
  const text = letters([content, ...Object.values(meta)].join(" "));
  const stems = letters(words)
    .split(/\s+/)
    .map((word) => word.slice(0, Math.max(4, word.length - 4)));
  return stems.every((stem) => text.includes(stem));
}

/** @param {Result} result */
function listed({ meta, content, excerpt }) {
  const link = make("a", meta.name ?? meta.title);
  link.setAttribute("href", new URL(meta.address, SITE).href);
  const preview = make("p");
  preview.innerHTML = excerpt; // the site's own text, escaped by Pagefind
  const shown = preview.textContent ?? "";
  if (!content.startsWith(shown)) preview.prepend("… ");
  if (!content.endsWith(shown)) preview.append(" …");
  return make("li", link, make("small", meta.page), preview);
}

async function update() {
  const words = input.value;
  if (!dialog.querySelector("li")) one(dialog, "[role=status]").textContent = "Searching…";
  const results = await find(words).catch(() => undefined);
  if (words !== input.value) return;
  let said = "Search could not be loaded. Check your connection, and reload the page.";
  if (results?.length) said = "The best matches come first.";
  else if (results)
    said = words.trim() && "Nothing matches. Check the spelling, or try fewer words.";
  one(dialog, "[role=status]").textContent = said;
  one(dialog, "ol").replaceChildren(...(results ?? []).map(listed));
}

input.addEventListener("input", update);
dialog.addEventListener("submit", async (event) => {
  event.preventDefault();
  await update();
  dialog.querySelector("a")?.click();
});
dialog.addEventListener("click", ({ target }) => {
  const isBackdrop = target === dialog;
  if (isBackdrop || /** @type {Element} */ (target).closest("a, button")) dialog.close();
});

export function open() {
  if (!dialog.open) dialog.showModal();
  input.select();
}
