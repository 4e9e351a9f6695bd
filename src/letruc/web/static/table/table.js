// The match on the table: the board, what goes with it only in a match, and the screen on which a match ends.

import { boardNote } from "../coach/why.js";
import { button, html, paragraphs } from "../core/dom.js";
import { holdGate, openGate } from "../core/gate.js";
import { _ } from "../core/i18n.js";
import { keyFor } from "../core/keyboard.js";
import { motionScale, settings } from "../core/preferences.js";
import { recoverFocus, Sheet } from "../core/sheet.js";
import { playSound } from "../core/sound.js";
import { storedValue } from "../core/storage.js";
import { dailyNote } from "../daily/daily.js";
import { showLesson } from "../learn/lessons.js";
import { Board, nextButton } from "./board.js";
import { captionedHand, tricks } from "./cards.js";
import { showFairPlay } from "./guides.js";
import { matchResult } from "./result.js";

/**
 * @typedef {object} TableActions what the player can ask of the game
 * @property {(move: Move) => void} play
 * @property {() => void} hint
 * @property {() => void} toggleCoach
 */

// The revision whose round's ending the player has dismissed, so that a reload does not show it again.
const endingRead = storedValue("sessionStorage", "read");

export class MatchTable {
  #actions;
  /** @type {Table | undefined} */
  #table;
  /** @type {Verdict | null} the coach's, on the player's latest choice */
  #remark = null;
  /** @type {HTMLElement} the board, or the result in its place */
  #screen;

  board = new Board();

  /** @param {TableActions} actions */
  constructor(actions) {
    this.#actions = actions;
    this.#screen = this.board.element;
    document.querySelector("main")?.append(this.#screen);
  }

  /** @param {Table} table with its cards face down, while the game loads */
  drawUndealt(table) {
    const lines = [_("Your cards come as soon as the game has loaded.")];
    this.board.draw(table, { play() {}, buttons: [], lines });
  }

  /**
   * @param {Table} table
   * @param {Table["events"]} events those that lead to it from the table on show, if any do
   */
  async show(table, events) {
    const isFirst = !this.#table && !this.board.hasShownCards;
    this.#table = table;
    this.#remark = null;
    if (table.verdict && !events.length) {
      this.board.draw(...this.#position(table));
      return this.#showResult(table, !isFirst);
    }
    this.#setScreen(this.board.element);
    const deal = !events.length && !table.events.length;
    if (isFirst && !(deal && motionScale())) return this.board.draw(...this.#position(table));

    if (!events.length) this.board.note(null);
    const [position, options] = this.#position(table);
    if (!(await this.board.stage(events, position, options, { deal, hold: !!table.verdict }))) return;
    if (table !== this.#table) return; // a tap made ahead has been played
    if (!table.verdict) return this.#drawRemark();
    playSound(table.won ? "matchWon" : "matchLost");
    this.#showResult(table, true);
  }

  /** @param {Hint | null} hint */
  showHint(hint) {
    if (this.#table && !this.board.isStaging) this.board.draw(...this.#position(this.#table, hint));
  }

  /** @param {Verdict} remark which waits for staging to end, and stays until the next move */
  showRemark(remark) {
    this.#remark = remark;
    if (this.#table && this.#screen !== this.board.element) this.#showResult(this.#table, false);
    else this.#drawRemark();
  }

  #drawRemark() {
    if (this.#remark && !this.board.isStaging) this.board.note(boardNote(this.#remark, showLesson));
  }

  /**
   * @param {Table} table
   * @param {Hint | null} hint
   * @returns {[Table, import("./board.js").BoardOptions]}
   */
  #position(table, hint = null) {
    const { play } = this.#actions;
    const remark = this.#remark && boardNote(this.#remark, showLesson);
    const waits = settings.waitBetweenRounds.get() && endingRead.get() !== table.revision;
    if (table.ending && (table.verdict || waits)) {
      const buttons = table.verdict ? [] : [nextButton(_("Next round"), () => this.#nextRound(table))];
      const options = { play, buttons, link: scoreboardLink(table), note: remark, face: table.events.at(-1) };
      return [{ ...table, scene: table.ending, moves: [] }, options];
    }
    const { brief = [], prompt } = table.scene;
    const options = {
      play,
      hint,
      buttons: [this.#hintButton(hint), this.#coachShortcut()],
      link: scoreboardLink(table),
      lines: table.first_visit && !hint ? [...brief, prompt] : brief,
      note: hint
        ? boardNote(hint, showLesson, html("small", {}, hint.chances_caption))
        : (remark ?? openingNote(table)),
      face: table,
    };
    return [table, options];
  }

  /** @param {Table} table */
  #nextRound(table) {
    endingRead.set(table.revision);
    this.board.stage([], ...this.#position(table), { deal: true }).then(() => this.#drawRemark());
  }

  /** @param {Hint | null} hint */
  #hintButton(hint) {
    const [action, label] = hint ? [() => this.showHint(null), _("Hide hint")] : [this.#actions.hint, _("Hint")];
    return button({ class: "help", "aria-keyshortcuts": "h" }, action, label);
  }

  /** The switch itself is among the settings. This unseen button gives it a key at the table. */
  #coachShortcut() {
    return button({ hidden: "", "aria-keyshortcuts": keyFor("coach") }, this.#actions.toggleCoach);
  }

  /**
   * @param {Table} table
   * @param {boolean} isSudden whether a tap may still be on its way to the board
   */
  #showResult(table, isSudden) {
    const actions = {
      lastRound: () => showLastRound(table),
      fairPlay: () => showFairPlay(table),
    };
    const result = matchResult(table, actions, this.#remark);
    this.#setScreen(result);
    openGate(result);
    if (isSudden) holdGate(result);
    recoverFocus();
  }

  /** @param {HTMLElement} screen */
  #setScreen(screen) {
    if (screen === this.#screen) return;
    this.#screen.replaceWith(screen);
    this.#screen = screen;
    const { dataset } = document.documentElement;
    delete dataset.review;
    if (screen === this.board.element) delete dataset.match;
    else dataset.match = "over";
  }
}

/** @param {Table} table */
function openingNote({ daily, move_number: moveNumber, ending }) {
  return daily && (!moveNumber || !!ending) && dailyNote(daily);
}

/** @param {Table} table */
function scoreboardLink(table) {
  if (table.last_round) return button({ "aria-keyshortcuts": "l" }, () => showLastRound(table), _("Last round"));
  return table.fair_play && button({}, () => showFairPlay(table), table.fair_play);
}

/** @param {Table} table */
function showLastRound({ last_round: round }) {
  if (!round) return;
  const theirs = captionedHand(round.their_hand, _("the computer's hand"));
  const cards = html("div", { class: "last-round" }, tricks(round.scene), theirs);
  new Sheet(_("Last round"), [cards, ...paragraphs(round.lines)], "brief");
}
