// A letter on screen: drawing its marks, and turning what is selected into positions and back.
// Positions count code points, as Python does. The page counts UTF-16 units, so an emoji is two.

import { make } from "./dom.js";

/** @typedef {[start: number, end: number]} Stretch */

const IN_A_WORD = /[\p{L}\p{M}\p{N}]/u;
const ACCENT = /\p{M}|\p{Emoji_Modifier}/u;
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/**
 * Types are drawn by the style sheet, so that the box holds only the letter's own text.
 * @param {HTMLElement} box
 * @param {string[]} characters
 * @param {import("./marks-store.js").Span[]} spans which, if they came from a file, may overlap
 */
export function draw(box, characters, spans) {
  /** @type {Map<number, {opens: number, closes: string[]}>} */
  const edges = new Map();
  const edgeAt = (place = 0) => {
    const edge = edges.get(place) ?? { opens: 0, closes: [] };
    edges.set(place, edge);
    return edge;
  };
  edgeAt(characters.length);
  for (const [start, end, type] of spans) {
    edgeAt(start).opens += 1;
    edgeAt(end).closes.push(type);
  }
  /** @type {Node[]} */
  const pieces = [];
  let [done, depth] = [0, 0];
  for (const [place, { opens, closes }] of [...edges].sort(([a], [b]) => a - b)) {
    const words = characters.slice(done, place).join("");
    const mark = depth ? make("mark", words) : undefined;
    if (mark) mark.dataset.type = closes.join(" ");
    if (words) pieces.push(mark ?? new Text(words));
    [done, depth] = [place, depth + opens - closes.length];
  }
  replaceChanged(box, pieces);
}

/**
 * Leaving the rest of a long letter alone spares the browser most of its work.
 * @param {HTMLElement} box
 * @param {Node[]} pieces
 */
function replaceChanged(box, pieces) {
  const old = [...box.childNodes];
  while (old.length && old[0].isEqualNode(pieces[0])) {
    old.shift();
    pieces.shift();
  }
  /** @type {Node | null} */
  let after = null;
  while (old.length && old[old.length - 1].isEqualNode(pieces[pieces.length - 1])) {
    after = old.pop() ?? null;
    pieces.pop();
  }
  for (const node of old) node.remove();
  for (const piece of pieces) box.insertBefore(piece, after);
}

/**
 * What is selected, if it starts in the box. A selection may run on past the box's end.
 * @param {HTMLElement} box
 * @returns {Stretch | undefined}
 */
export function selected(box) {
  const selection = getSelection();
  if (!selection?.rangeCount || !box.contains(selection.anchorNode)) return undefined;
  const { startContainer, startOffset, endContainer, endOffset } = selection.getRangeAt(0);
  /** @type {(node: Node, offset: number) => number} */
  const place = (node, offset) => {
    const before = new Range();
    before.selectNodeContents(box);
    if (before.comparePoint(node, offset) <= 0) before.setEnd(node, offset);
    return [...before.toString()].length;
  };
  return [place(startContainer, startOffset), place(endContainer, endOffset)];
}

/**
 * @param {HTMLElement} box
 * @param {Stretch} stretch
 */
export function select(box, [start, end]) {
  getSelection()?.setBaseAndExtent(...pointAt(box, start), ...pointAt(box, end));
}

/**
 * A tap on the far half of a character, or on a mark's type, puts the caret after it.
 * @param {HTMLElement} box
 * @param {number} caret
 * @param {MouseEvent} event
 */
export function placeTapped(box, caret, { target, clientX, clientY }) {
  if (!caret) return caret;
  const before = new Range();
  before.setStart(...pointAt(box, caret - 1));
  before.setEnd(...pointAt(box, caret));
  const isOnIt = [...before.getClientRects()].some(
    ({ left, right, top, height }) =>
      left <= clientX && clientX < right && Math.abs(clientY - top - height / 2) < height,
  );
  const isOnItsType =
    target !== box &&
    before.endContainer.parentNode === target &&
    before.endOffset === before.endContainer.textContent?.length;
  return isOnIt || isOnItsType ? caret - 1 : caret;
}

/** @type {(box: HTMLElement, place: number) => [Node, number]} */
function pointAt(box, place) {
  const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  let left = place;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const characters = [...(node.textContent ?? "")];
    if (left <= characters.length) return [node, characters.slice(0, left).join("").length];
    left -= characters.length;
  }
  return [box, 0];
}

/**
 * The word at a place. In a script with no spaces, that is one character.
 * @param {string[]} characters
 * @param {number} place
 * @returns {Stretch}
 */
export function wordAt(characters, place) {
  const isLetter = (at = 0) => IN_A_WORD.test(characters[at] ?? "");
  // O'Neil and Stoke-on-Trent are one word, but Tom's is Tom and more.
  const isLink = (at = 0) =>
    isLetter(at - 1) &&
    /^(-\p{L}|['’](?!s(?!\p{L}))\p{L})/u.test(characters.slice(at, at + 3).join(""));
  const goesOn = (at = 0) => (isLetter(at) && !UNSPACED.test(characters[at])) || isLink(at);
  let start = isLetter(place) ? place : place - 1;
  if (!isLetter(start)) return [place, place];
  let end = start + 1;
  if (!goesOn(start)) return tidied(characters, [start, end]);
  while (goesOn(start - 1)) start -= 1;
  while (goesOn(end)) end += 1;
  return [start, end];
}

/**
 * With no white space at its edges, and no accent parted from its letter.
 * @param {string[]} characters
 * @param {Stretch} stretch
 * @returns {Stretch}
 */
export function tidied(characters, [start, end]) {
  while (start < end && /\s/.test(characters[start])) start += 1;
  while (start < end && /\s/.test(characters[end - 1])) end -= 1;
  if (start === end) return [start, end];
  while (start > 0 && ACCENT.test(characters[start])) start -= 1;
  while (ACCENT.test(characters[end] ?? "")) end += 1;
  return [start, end];
}
