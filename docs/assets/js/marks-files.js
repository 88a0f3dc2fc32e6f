// Letters coming in, as text or files, and going out, as marks, text or a prompt.

import { startOf, ZIP } from "./asking.js";
import { areTypes, isLetter, VERSION } from "./marks-store.js";

/**
 * @typedef {import("./marks-store.js").Letter} Letter
 * @typedef {{letters: Omit<Letter, "id">[], types: string[], said?: string[]}} Opened
 */

const DIVIDER = /^[ \t]*-{3,}[ \t]*$/m;
const LIKE_NAMES = /^\s*(```|[<{]|\[\s*[{[]|#FORMAT|T\d+\t)|[\s,;=]([BI]-\w+|O)[ \t]*\r?$/m;
const TEXT_ENDING = /\.(txt|text|md)$|^[^.]*$/i;

/**
 * Plain text and our own downloads are read here, so that they need no Python.
 * @param {File} file
 * @param {(file: File) => Promise<Opened>} byPython gives no letters for plain text
 * @returns {Promise<Opened>}
 */
export async function opened(file, byPython) {
  const text = (await startOf(file)) === ZIP ? undefined : await decoded(file);
  const ours = text && asDownloaded(text);
  if (ours) return ours;
  const isPlain = text !== undefined && TEXT_ENDING.test(file.name) && !LIKE_NAMES.test(text);
  const found = isPlain ? undefined : await byPython(file);
  if (found?.letters.length) return found;
  if (text === undefined) {
    throw new Error(`${file.name} is not UTF-8 text. Save it as that, or paste its text here.`);
  }
  const texts = text
    .replace(/\r\n?/g, "\n")
    .split(DIVIDER)
    .map((each) => each.trim());
  const letters = texts.filter(Boolean).map((text) => ({ title: "", text, spans: [] }));
  if (!letters.length) throw new Error(`There is no text in ${file.name}.`);
  return { letters, types: [] };
}

/** @param {File} file */
async function decoded(file) {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} text
 * @returns {Opened | undefined}
 */
function asDownloaded(text) {
  try {
    const records = text
      .trim()
      .split(/\n\s*/)
      .map((line) => JSON.parse(line));
    if (!records.every((r) => r.version === VERSION && isLetter(r) && areTypes(r.types))) return;
    const letters = records.map(({ title, text, spans }) => ({ title, text, spans }));
    return { letters, types: records.flatMap(({ types }) => types) };
  } catch {
    return undefined;
  }
}

/**
 * The span file that the score command reads, with a letter on each line.
 * @param {Letter[]} letters
 * @param {string[]} types
 */
export function asSpans(letters, types) {
  const records = letters.map(({ title, text, spans }) => ({
    version: VERSION,
    title,
    text,
    spans,
    types,
  }));
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

/**
 * With no titles, so that a model's copy of it has just the letters' own text.
 * @param {Letter[]} letters
 */
export function asText(letters) {
  return `${letters.map(({ text }) => text).join("\n\n")}\n`;
}

/**
 * @param {string} prompt
 * @param {Letter[]} letters
 */
export function asPrompt(prompt, letters) {
  return [prompt.trim(), ...letters.map(({ text }, i) => `Letter ${i + 1}\n${text}`)].join("\n\n");
}

/**
 * @param {string} name
 * @param {string} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
