// The exercises' forms: checking an answer, and keeping it through Back and reload.

import { all, one } from "./dom.js";
import { keep, kept } from "./kept.js";
import { markNumber } from "./marking.js";

const OPENINGS = { right: "Right. ", wrong: "Not quite. ", unread: "" };

class Exercise {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    /** @type {import("./marking.js").Question[]} It is empty for a choice among options. */
    this.questions = JSON.parse(form.querySelector("script")?.textContent ?? "[]");
    this.current = 0;
    this.answer = /** @type {HTMLInputElement} */ (form.elements.namedItem("answer"));
    this.feedback = one(form, ".feedback");
    this.name = one(form, "legend").textContent ?? "";
    this.restore();

    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.check();
    });
    form.addEventListener("input", () => this.changed());
    form.addEventListener("keydown", (event) => this.typeIntoAnswer(event));
    form.querySelector("[data-another]")?.addEventListener("click", () => {
      this.ask((this.current + 1) % this.questions.length);
      this.answer.value = "";
      this.answer.focus();
      this.changed();
    });
    one(form, "fieldset").removeAttribute("disabled");
  }

  /** @param {number} number */
  ask(number) {
    this.current = number;
    one(this.form, "[data-question]").textContent = this.questions[number].question;
    one(this.form, "[data-working]").textContent = this.questions[number].working;
    one(this.form, "details").removeAttribute("open");
  }

  /** @returns {import("./marking.js").Verdict} */
  mark() {
    if (this.questions.length) return markNumber(this.answer.value, this.questions[this.current]);
    const [chosen] = all(this.form, ":checked");
    if (!chosen) return ["unread", "Choose an answer first."];
    return ["right" in chosen.dataset ? "right" : "wrong", chosen.dataset.why ?? ""];
  }

  check() {
    const [outcome, why] = this.mark();
    this.feedback.dataset.outcome = outcome;
    this.feedback.textContent = OPENINGS[outcome] + why;
    this.save(true);
  }

  changed() {
    this.feedback.replaceChildren();
    this.save(false);
  }

  /**
   * After pressing Check, a reader often just types their second try.
   * @param {KeyboardEvent} event
   */
  typeIntoAnswer({ key, target, ctrlKey, metaKey }) {
    const isTyping = /^\S$/.test(key) && !ctrlKey && !metaKey;
    if (!isTyping || !this.questions.length || target === this.answer) return;
    this.answer.focus();
    this.answer.select();
  }

  /** @param {boolean} checked */
  save(checked) {
    keep(this.name, { current: this.current, answer: this.answer.value, checked });
  }

  restore() {
    const saved = kept(this.name);
    if (!saved) return;
    if (saved.current && this.questions[saved.current]) this.ask(saved.current);
    this.answer.value = saved.answer;
    if (saved.checked) this.check();
  }
}

for (const form of all(document, ".exercise")) new Exercise(/** @type {HTMLFormElement} */ (form));
