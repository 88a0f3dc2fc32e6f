// One part of "Mark your letters" that asks Python something, and shows what comes of it.

import { ask } from "./asking.js";
import { one } from "./dom.js";
import { OutcomeView } from "./outcome.js";
import { abandon, stop } from "./python.js";

/** @typedef {import("./outcome.js").Outcome} Outcome */

/** @type {Asker | undefined} Python does one job at a time, so only one part can be waiting. */
let busy;

export class Asker {
  attempt = new AbortController();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.view = new OutcomeView(root);
    one(root, "[data-stop]").addEventListener("click", () => {
      this.show({ state: "stopped" });
      stop();
      one(root, ".main").focus();
    });
  }

  /**
   * Show this, and drop any answer that is still to come.
   * @param {Outcome} outcome
   */
  show(outcome) {
    this.attempt.abort();
    this.attempt = new AbortController();
    if (busy === this) {
      busy = undefined;
      abandon();
    }
    this.view.show(outcome);
  }

  /** @param {(ask: (job: import("./python.js").Job) => Promise<any>) => Promise<Outcome>} work */
  async run(work) {
    busy?.show({
      state: "problem",
      message: "Your next request interrupted this one. Try it again.",
    });
    this.show({ state: "working" });
    busy = this;
    const { signal } = this.attempt;
    /** @type {Outcome} */
    const outcome = await work((job) => ask(job, this.view, signal)).catch(
      ({ message, choices }) => ({ state: "problem", message, choices }),
    );
    if (signal.aborted) return;
    this.show(outcome);
    if (outcome.state !== "report") return;
    one(this.view.root, "[data-actions]").scrollIntoView({ block: "start" });
  }
}
