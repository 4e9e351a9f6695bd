// Reviews in the background: the rounds of the match in play, and finished matches while no other request is pending.

import { ask, idle } from "../core/api.js";

let latestCall = 0;
/** @type {Promise<unknown>} */
let ahead = Promise.resolve();

/**
 * Has each round reviewed as it ends, so that the result screen need not wait for the whole match.
 * @param {Table} table
 */
export function workAhead({ learns, verdict, ending, last_round: lastRound }, isNewHere = false) {
  // Whatever needs this work does it if it is missing, and reports any failure.
  const thought = learns && !verdict ? ask("prepare-round", {}).catch(() => {}) : null;
  if (ending || (isNewHere && lastRound))
    ahead = Promise.all([ahead, thought]).then(() => ask("review-ahead", {}).catch(() => {}));
}

/** For one who would otherwise have the same rounds reviewed twice over. */
export const workedAhead = () => ahead;

/**
 * A later call stops this one.
 * @param {() => boolean} shouldContinue
 * @param {() => Promise<void>} [afterEach]
 */
export async function reviewBacklog(shouldContinue, afterEach) {
  const call = ++latestCall;
  try {
    for (let left = 1; left > 0; await afterEach?.()) {
      await ahead;
      await idle();
      if (call !== latestCall || !shouldContinue()) return;
      ({ left } = await ask("backlog", {}));
    }
  } catch {} // background work fails silently, and the next call picks up what is left
}
