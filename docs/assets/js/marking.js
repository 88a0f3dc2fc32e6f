// Compares a reader's number with the right one and the likely slips, all worked out by Python.

import { read } from "./notation.js";

/**
 * `also` holds what the answer comes to when it is worked from rounded numbers.
 * @typedef {{question: string, answer: number, also: number[], whole: boolean, working: string,
 *   hint: string, slips: [number, string][]}} Question
 * @typedef {[outcome: "right" | "wrong" | "unread", why: string]} Verdict
 * @typedef {import("./notation.js").Reading} Reading
 */

const HAIR = 1e-9;
const HALF_A_HUNDREDTH = 0.005 + HAIR;

/**
 * @param {Reading} reading
 * @param {Question} question
 * @returns {Verdict}
 */
function markCount({ value, first, form }, { answer, working, hint, slips }) {
  const count = form === "out of" ? Number(first) : value;
  if (form === "percent" || (count > 0 && count < 1)) {
    return ["wrong", `That is a share, and the question asks how many. ${hint}`];
  }
  if (count === answer) return ["right", working];
  return ["wrong", `${slips.find(([slip]) => slip === count)?.[1] ?? ""} ${hint}`.trim()];
}

/**
 * @param {Reading} reading
 * @param {Question} question
 * @returns {Verdict}
 */
function markScore({ value, first, form }, question) {
  const { answer, also, working, hint, slips } = question;
  // A fraction of two counts has no rounding in it, unless it is hundredths.
  const isCounted = ["fraction", "out of"].includes(form) && !first.includes(".");
  const leeway =
    isCounted && Math.abs(Number(first) / value - 100) > HAIR ? HAIR : HALF_A_HUNDREDTH;
  const near = (wanted = 0, given = value) => Math.abs(given - wanted) <= leeway;
  if ([answer, ...also].some((right) => near(right))) return ["right", working];
  let why = slips.find(([slip]) => near(slip))?.[1] ?? "";
  if (value > 1 && form === "number" && !(first.includes(".") && near(answer, 1 / value))) {
    return markAboveOne(value, question);
  }
  if (value > 1) {
    const sure = near(answer, 1 / value) ? "That is" : "It may be";
    const slip = `${sure} upside down: the part goes on top of the whole.`;
    why = `A score is never above 1. ${form === "working" ? "Check your brackets." : slip}`;
  }
  const onePlace = form === "number" && /\.\d$/.test(first);
  const isClose = !isCounted && Math.abs(value - answer) < (onePlace ? 0.05 : 0.01) - HAIR;
  if (!why && isClose) why = "Check your rounding, to two places.";
  return ["wrong", `${why} ${hint}`.trim()];
}

/**
 * A bare 60 is a percentage without its sign, or a count that was never divided.
 * @param {number} value
 * @param {Question} question
 * @returns {Verdict}
 */
function markAboveOne(value, { answer, also, hint, slips }) {
  const near = (wanted = 0) => Math.abs(value / 100 - wanted) <= HALF_A_HUNDREDTH;
  if ([answer, ...also].some(near)) return ["unread", "If that is a percentage, add the % sign."];
  const slip = slips.find(([wrong]) => near(wrong));
  const why = slip
    ? `so take that as ${value}%. ${slip[1]}`
    : "so a percentage needs its % sign, and a count needs dividing.";
  return ["wrong", `A score is never above 1, ${why} ${hint}`];
}

/**
 * @param {string} text
 * @param {Question} question
 * @returns {Verdict}
 */
export function markNumber(text, question) {
  const steps = read(text);
  const last = steps.pop();
  if (!last) {
    return ["unread", `Type one number, such as ${question.whole ? "3" : "1/4, 0.25 or 25%"}.`];
  }
  const mark = question.whole ? markCount : markScore;
  const verdict = mark(last, question);
  const isRight = (/** @type {Reading} */ step) => mark(step, question)[0] === "right";
  // On the way to "75%", a step may come to 75.
  const fits = (/** @type {Reading} */ step) =>
    isRight(step) || (last.form === "percent" && isRight({ ...step, value: step.value / 100 }));
  const hedges = verdict[0] !== "right" && /\bor\b/i.test(text) && steps.some(isRight);
  if (hedges || (verdict[0] === "right" && !steps.every(fits))) {
    return [
      "unread",
      "Those do not come to the same number. Check your working, or give just one.",
    ];
  }
  if (verdict[0] === "wrong" && steps.some((step) => step.form !== "number" && isRight(step))) {
    return ["wrong", "Your working is right, but it does not come to that. Work it out again."];
  }
  return verdict;
}
