// One position after another, for as long as the player likes.

import { reviewBacklog } from "../coach/backlog.js";
import { boardNote } from "../coach/why.js";
import { ask } from "../core/api.js";
import { _ } from "../core/i18n.js";
import { nextButton } from "../table/board.js";
import { PracticeSheet } from "./practice.js";

/**
 * @param {import("../coach/notes.js").OpenLesson} openLesson
 * @param {number | null} [lesson] whose principle to drill
 */
export function showDrill(openLesson, lesson) {
  const sheet = new PracticeSheet(_("Drill"));
  const tally = { right: 0, asked: 0 };

  let lastAsked = "";

  async function askNext() {
    const question = await ask("drill", { topic: `${lesson ?? ""}`, skip: lastAsked });
    lastAsked = question.key;
    sheet.askQuestion(question, (answer, board, move) => {
      const next = nextButton(_("Next position"), () => sheet.runExclusive(askNext));
      board.rest(move, { lines: [answer.schedule], note: boardNote(answer, openLesson), buttons: [next] });
      tally.asked += 1;
      if (answer.right) tally.right += 1;
      sheet.setTitle(_("Drill: {right} of {asked} right", { right: tally.right, asked: tally.asked }));
    });
  }

  sheet.recoverWith(askNext); // a position may come from a match that has since been deleted
  sheet.runExclusive(askNext);
  reviewBacklog(() => sheet.isOpen);
  return sheet;
}
