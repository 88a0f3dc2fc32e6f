// What "Score your own" says about the inputs. Each outcome replaces all of the one before.

import { all, one } from "./dom.js";
import { form } from "./scorer-form.js";

/**
 * @typedef {{state: "empty" | "working" | "stopped"}
 *   | {state: "asking" | "problem", message: string}
 *   | {state: "report", made: Record<string, string>}} Outcome
 */

const SAYS = {
  empty: "",
  working: "Working…",
  stopped: "Stopped.",
  report: "The report is below.",
};
const TYPES = { html: "text/html", json: "application/json" };

const report = one(document, "[data-report]");
export const display = { status: one(form, "[data-status]"), progress: one(form, "progress") };

/** @param {Outcome} outcome */
export function showOutcome(outcome) {
  const made = outcome.state === "report" ? outcome.made : undefined;
  const message = "message" in outcome ? outcome.message : SAYS[outcome.state];
  display.status.textContent = outcome.state === "problem" ? "" : message;
  one(form, ".problem").textContent = outcome.state === "problem" ? message : "";
  one(form, ".message").dataset.state = outcome.state;
  one(form, "[data-stop]").hidden = outcome.state !== "working";
  report.innerHTML = made?.shown ?? ""; // Python has escaped all that came from the file
  for (const link of all(form, "[data-download]")) {
    const format = /** @type {"html" | "json"} */ (link.dataset.download);
    URL.revokeObjectURL(link.getAttribute("href") ?? "");
    link.hidden = !made;
    if (!made) continue;
    const file = new Blob([made[format]], { type: TYPES[format] });
    link.setAttribute("href", URL.createObjectURL(file));
  }
}

/**
 * Scroll to what the reader needs next, which on a phone is far below.
 * @param {Outcome} outcome
 */
export function reveal({ state }) {
  if (state === "report") one(form, "[data-actions]").scrollIntoView({ block: "start" });
  if (state === "asking") one(form, "[data-preview]").scrollIntoView({ block: "start" });
}
