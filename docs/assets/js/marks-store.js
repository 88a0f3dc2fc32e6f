// The reader's letters and marks, saved in this browser at every change.
// The format is documented in docs/reference/marks.md. Every later release must open it.

/**
 * @typedef {[start: number, end: number, type: string]} Span Counted in code points.
 * @typedef {{id: string, title: string, text: string, spans: Span[]}} Letter
 * @typedef {{version: number, types: string[], letters: Letter[]}} Marks
 */

const KEY = "scoring-basics marks";
export const VERSION = 1;
export const USUAL_TYPES = ["PER", "LOC", "ORG"];
const UNREADABLE =
  "This browser holds marks that this page cannot read, perhaps from a newer version of it. They " +
  "have been left as they are, so new marks are not being saved. Download yours before you leave.";
const UNSAVED =
  "This browser is not saving your marks: its storage is full, or switched off. Download them " +
  "before you leave this page.";

/** @returns {Marks} */
const fresh = () => ({ version: VERSION, types: [...USUAL_TYPES], letters: [] });

/** @param {unknown} types */
export const areTypes = (types) =>
  Array.isArray(types) && types.every((type) => typeof type === "string");

/** @param {any} letter */
export function isLetter(letter) {
  if (typeof letter?.title !== "string" || typeof letter.text !== "string") return false;
  const { length } = [...letter.text];
  /** @param {any} span */
  const isSpan = (span) => {
    const [start, end, type] = Array.isArray(span) ? span : [];
    const fits = [start, end].every(Number.isInteger) && 0 <= start && start < end && end <= length;
    return fits && typeof type === "string";
  };
  return Array.isArray(letter.spans) && letter.spans.every(isSpan);
}

/** @param {string} saved */
function parsed(saved) {
  try {
    const marks = JSON.parse(saved);
    const isSound = areTypes(marks.types) && marks.letters.every(isLetter);
    return marks.version === VERSION && isSound ? marks : undefined;
  } catch {
    return undefined;
  }
}

/** It sends a "change" event after every change, in this tab or in another. */
export class Store extends EventTarget {
  marks = fresh();
  /** Why changes are not being saved. It is empty while they are. */
  trouble = "";
  /** Whether `marks` holds changes that storage lacks. */
  isAhead = false;
  /** @type {Set<string>} The letters seen so far. While ahead, only others are taken from storage. */
  known = new Set();

  constructor() {
    super();
    this.#load();
    if (!this.trouble) this.#attempt(() => localStorage.setItem(`${KEY} test`, "1"));
    this.#attempt(() => localStorage.removeItem(`${KEY} test`));
    const reload = () => {
      this.#load();
      this.#announce();
    };
    addEventListener("storage", ({ key }) => (key === KEY || key === null) && reload());
    addEventListener("pageshow", ({ persisted }) => persisted && reload());
    addEventListener("beforeunload", (event) => this.isAhead && event.preventDefault());
  }

  /**
   * Apply a change to the latest saved marks, which another tab may have added to, and save them.
   * @param {(marks: Marks) => void} edit
   */
  change(edit) {
    this.#load();
    edit(this.marks);
    this.isAhead = true;
    if (this.trouble !== UNREADABLE) {
      this.#attempt(() => {
        localStorage.setItem(KEY, JSON.stringify(this.marks));
        [this.trouble, this.isAhead] = ["", false];
      });
    }
    this.#announce();
  }

  erase() {
    [this.marks, this.trouble, this.isAhead] = [fresh(), "", false];
    this.#attempt(() => localStorage.removeItem(KEY));
    this.#announce();
  }

  #load() {
    this.#attempt(() => {
      const saved = localStorage.getItem(KEY);
      const marks = saved === null ? fresh() : parsed(saved);
      if (!marks) this.trouble = UNREADABLE;
      else if (!this.isAhead) this.marks = marks;
      else this.marks.letters.push(...marks.letters.filter(({ id = "" }) => !this.known.has(id)));
      for (const { id } of this.marks.letters) this.known.add(id);
    });
  }

  /** @param {() => void} action */
  #attempt(action) {
    try {
      action();
    } catch {
      this.trouble = UNSAVED;
    }
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}
