// Finding and making things in the page, with types.

export const SITE = new URL("../../", import.meta.url);

/**
 * Every element under `root` that matches.
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/**
 * The first element under `root` that matches. The templates promise that there is one.
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function one(root, selector) {
  const [element] = all(root, selector);
  if (!element) throw new Error(`Nothing matches ${selector}`);
  return element;
}

/**
 * An element that holds these children. A string stays text, and is never read as markup.
 * @param {string} tag
 * @param {(string | Node)[]} children
 */
export function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}
