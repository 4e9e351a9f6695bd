// The guided rounds, with which a first visit opens. The game has worked out every choice, so nothing is asked of it.

import { ask } from "../core/api.js";
import { button, html } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { storedValue } from "../core/storage.js";
import { nextButton } from "../table/board.js";
import { PracticeSheet } from "./practice.js";

/** @typedef {import("../table/board.js").Board} Board */

// "done", or else the index of the round to go on with after a reload.
const progress = storedValue("localStorage", "guided");

let markOver = () => {};
/** @type {(() => void) | null} */
let leave = null;

/**
 * Settles once they are finished or skipped, and as soon as it is known that a visitor does not get them.
 * @type {Promise<void>}
 */
export const guidedRoundsOver = new Promise((resolve) => {
  markOver = resolve;
});

/** Whether they have the table. */
export const isGuiding = () => leave !== null;

export const leaveGuidedRounds = () => leave?.();

/**
 * Puts them on the table, if they are due. It returns as soon as the first is drawn.
 * @param {Board} board
 * @param {() => Promise<boolean>} isFirstVisit
 * @param {() => void} onLeave gives the table back to the match
 */
export async function openWithGuidedRounds(board, isFirstVisit, onLeave) {
  // Once begun they go on, though switching the coach has stored a match and so ended the first visit.
  const isDue = async () => (progress.get() ? progress.get() !== "done" : await isFirstVisit());
  const load = async () => (await isDue()) && ask("guided");
  /** @type {Guided | false} */
  const guided = await load().catch(() => false); // the table reports a failure
  if (!guided) return markOver();

  const { dataset } = document.documentElement;
  dataset.guided = "";
  leave = () => {
    leave = null;
    delete dataset.guided;
    progress.set("done");
    onLeave();
    markOver();
  };
  // A shared link waits in the address until they are over.
  const skipLabel = () => (location.hash ? _("Skip to the link") : _("Skip"));
  const skip = () => button({ class: "help", "data-skip": "" }, leaveGuidedRounds, skipLabel());
  const finish = () => nextButton(location.hash ? _("Open the link") : _("Start playing"), leaveGuidedRounds);
  const first = guided.rounds[Number(progress.get())] ? Number(progress.get()) : 0;
  play(board, guided, first, { skip, finish, onRound: (index) => progress.set(`${index}`) });
}

/** Takes them again, on a sheet. */
export function showGuidedRounds() {
  const sheet = new PracticeSheet(_("Guided rounds"));
  const finish = () => nextButton(_("Finish"), () => sheet.close());
  sheet.attempt(async () => {
    const guided = await ask("guided");
    play(sheet.newBoard(), guided, 0, { finish });
  });
}

/**
 * @param {Board} board
 * @param {Guided} guided
 * @param {number} first the index of a round
 * @param {{ finish: () => Child, skip?: () => Child, onRound?: (index: number) => void }} controls
 */
function play(board, { rounds, parting }, first, { finish, skip, onRound }) {
  /**
   * @param {number} index
   * @param {GuidedStep} step
   * @returns {import("../table/board.js").BoardOptions}
   */
  function options(index, step) {
    const isOver = !step.moves.length;
    const isLast = isOver && index + 1 === rounds.length;
    const title = _("Practice {number} of {count}", { number: index + 1, count: rounds.length });
    return {
      play(move) {
        const next = /** @type {GuidedStep} */ (step.after[move.move]);
        board.begin(move);
        board.stage(next.events, next, options(index, next));
      },
      buttons: isLast ? [finish()] : [isOver && nextButton(_("Next round"), () => deal(index + 1)), skip?.()],
      link: html("p", { class: "guided-title" }, title),
      note: isLast && parting,
      suggested: step.suggested,
      theirHand: step.their_hand,
      face: step.events.at(-1),
    };
  }

  /** @param {number} index */
  function deal(index) {
    const step = /** @type {GuidedStep} */ (rounds[index]);
    onRound?.(index);
    // The first is not dealt out, so that a card can be played at once.
    if (index === first) board.draw(step, options(index, step));
    else board.stage([], step, options(index, step), { deal: true });
  }

  deal(first);
}
