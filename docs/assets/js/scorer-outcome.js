// What "Score your own" says about the inputs. Each outcome replaces all of the one before.

import { all, one } from "./dom.js";
import { form } from "./scorer-form.js";

/**
 * @typedef {{state: "empty" | "working" | "stopped"}
 *   | {state: "asking" | "problem", message: string, choices?: string}
 *   | {state: "report", made: Record<string, string>}} Outcome
 */

const SAYS = {
  empty: "",
  working: "Working…",
  stopped: "Stopped.",
  report: "The report is below.",
};
const PATIENCE = 2; // seconds before progress is shown
const TYPES = { html: "text/html", json: "application/json" };

const report = one(document, "[data-report]");
export const display = {
  status: one(form, "[data-status]"),
  progress: one(form, "progress"),
  output: showProgress,
};

/** What Python last said it was doing, and the timer that shows it. */
const run = { doing: "", timer: 0 };

/** @param {string} doing */
function showProgress(doing) {
  run.doing = doing;
  const start = performance.now();
  run.timer ||= window.setInterval(() => {
    const seconds = Math.floor((performance.now() - start) / 1000);
    if (seconds >= PATIENCE)
      one(form, "[data-progress]").textContent = `${run.doing} (${seconds} s)`;
  }, 200);
}

/** @param {Outcome} outcome */
export function showOutcome(outcome) {
  const made = outcome.state === "report" ? outcome.made : undefined;
  const message = "message" in outcome ? outcome.message : SAYS[outcome.state];
  display.status.textContent = outcome.state === "problem" ? "" : message;
  one(form, ".problem").textContent = outcome.state === "problem" ? message : "";
  one(form, ".message").dataset.state = outcome.state;
  one(form, "[data-stop]").hidden = outcome.state !== "working";
  clearInterval(run.timer);
  run.timer = 0;
  one(form, "[data-progress]").textContent = "";
  // Python has escaped all that came from the file.
  report.innerHTML = made?.shown ?? "";
  one(form, "[data-choices]").innerHTML = ("choices" in outcome && outcome.choices) || "";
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
