// A second try at a position, played out to the end of the round.

import { ask } from "../core/api.js";
import { button } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { showLesson } from "../learn/lessons.js";
import { PracticeSheet } from "../learn/practice.js";
import { nextButton } from "../table/board.js";
import { boardNote } from "./why.js";

const newSeed = () => Math.floor(Math.random() * 2 ** 31);

/**
 * @param {string} key
 * @param {() => void} [openReview] if the review is not the sheet beneath
 */
export function showRetry(key, openReview) {
  const sheet = new PracticeSheet(_("Try again"));
  const toReview = () => {
    sheet.close();
    openReview?.();
  };
  const board = sheet.newBoard();
  const begin = () => sheet.runExclusive(() => playOut(newSeed(), []));

  /**
   * @param {number} seed
   * @param {string[]} moves the player's, since the position
   */
  async function playOut(seed, moves) {
    const retry = await ask("retry", { key, seed, moves: moves.join(","), finish: true });
    const { over, remark, scene, events, their_hand: theirHand } = retry;
    const play = (/** @type {Move} */ move) => sheet.playMove(board, move, () => playOut(seed, [...moves, move.move]));
    const again = [button({}, toReview, _("Back to the review")), nextButton(_("Once more"), begin)];
    const intro = [_("This is practice, and the computer's cards are drawn afresh."), scene.brief?.at(-1)];
    const options = {
      play,
      buttons: over ? again : [],
      lines: moves.length ? (scene.brief ?? []) : intro,
      note: remark && boardNote(remark, showLesson),
      theirHand,
      face: events.at(-1),
    };
    board.stage(moves.length ? events : [], retry, options, { deal: !moves.length });
  }

  begin();
}
