// A felt with the player's moves on it, for the match and for practice alike.
//
// `draw` shows a position at once. For a move, call `begin` at the tap, and then `stage` with the game's answer or
// `takeBack` on a refusal. `stage` plays recorded events just as well, with no `begin`.

import { button, html, setChildren } from "../core/dom.js";
import { closeGate, openGate } from "../core/gate.js";
import { percent } from "../core/i18n.js";
import { keyFor } from "../core/keyboard.js";
import { motionScale } from "../core/preferences.js";
import { recoverFocus } from "../core/sheet.js";
import { card, describeTheirHand } from "./cards.js";
import { Felt } from "./felt.js";
import { account, Staging } from "./staging.js";
import { Timeline } from "./timeline.js";

/**
 * @typedef {object} BoardOptions what is shown with a position
 * @property {(move: Move) => void} play
 * @property {Child[]} buttons after the calls
 * @property {Child} [link] between the scores
 * @property {Child[]} [lines] in place of the scene's own
 * @property {Child} [note] the coach's
 * @property {Hint | null} [hint] tags each move with its chance
 * @property {string | null} [suggested] the move whose button stands out
 * @property {string[] | null} [theirHand] face up
 * @property {{ says: string | null, mood: string } | undefined} [face] the opponent's
 */

// Moves wait this long after staging, since a tap that was meant to skip may land just too late.
const SETTLE_MS = 150;
const NEW_HAND_SETTLE_MS = 300;

export class Board {
  #felt = new Felt();
  #actions = html("div", { class: "actions" });
  element = html("div", { class: "board" }, this.#felt.element, this.#actions);

  /** @type {{ position: BoardState, options: BoardOptions } | undefined} */
  #drawn;
  /** @type {{ timeline: Timeline, staging: Staging, done?: Promise<unknown> } | null} */
  #current = null;
  /** @type {number | undefined} in the hand */
  #tappedPlace;
  /** @type {number[]} the places of cards tapped, with no staging to skip, while the game had yet to answer */
  #tappedAhead = [];

  constructor() {
    const noteTapAhead = (/** @type {Event} */ { target }) => {
      const place = target instanceof Element && target.closest(".hand button")?.getAttribute("data-place");
      if (place && this.#current && !this.#current.done && !motionScale()) this.#tappedAhead.push(Number(place));
    };
    this.element.addEventListener("click", noteTapAhead, { capture: true });
  }

  /** Whether a move or its answer is still being shown. */
  get isStaging() {
    return this.#current !== null;
  }

  get hasShownCards() {
    return !!this.#drawn && !this.#drawn.position.scene.hand.includes("back");
  }

  /**
   * @param {BoardState} position
   * @param {BoardOptions} options
   */
  draw(position, options) {
    const superseded = this.#current;
    this.#current = null;
    superseded?.timeline.cancel();
    const drawn = this.#render(position, options);
    openGate(this.element);
    // Cancelled steps still run, before the next frame, and would leave their marks.
    superseded?.done?.then(() => this.#drawn === drawn && !this.#current && this.draw(position, options));
  }

  /**
   * Responds to the player's move at once.
   * @param {Move} move
   */
  begin(move) {
    const { timeline, staging } = this.#start();
    if (motionScale()) timeline.listen();
    staging.begin(move, this.#tappedPlace);
    for (const tag of this.element.querySelectorAll(".chance")) tag.remove();
    this.#felt.prompt.focus({ preventScroll: true });
  }

  /**
   * Leaves the move that was begun on the felt, unanswered, with a card face up.
   * @param {Move} move
   * @param {{ lines: Child[], note: Child, buttons: Child[] }} words
   */
  rest(move, { lines, note, buttons }) {
    this.#current?.timeline.end();
    this.#current = null;
    this.#felt.slots.mine.firstElementChild?.replaceChildren(card(move.move));
    this.#felt.drawHand(this.#felt.held);
    this.#felt.character.setMood("calm");
    this.#felt.drawLines(lines);
    this.note(note);
    setChildren(this.#actions, ...buttons);
    openGate(this.element);
  }

  /** Takes no move until the next position is shown. */
  suspend() {
    if (!this.#current) this.#start();
  }

  /** Undoes `begin` or `suspend`, if nothing has come of it. */
  takeBack() {
    if (!this.#drawn || !this.#current || this.#current.done) return;
    const from = this.#felt.slots.mine.firstElementChild?.getBoundingClientRect();
    this.#tappedAhead = [];
    this.draw(this.#drawn.position, this.#drawn.options);
    new Timeline(this.element).travel(this.#felt.cardAt(this.#tappedPlace ?? -1), from, 200);
  }

  /**
   * Plays the events, and comes to rest on the position. One in a later round is dealt.
   * @param {BoardState["events"]} events
   * @param {BoardState} position
   * @param {BoardOptions} options
   * @param {{ deal?: boolean, hold?: boolean }} extras to deal in any case, or to leave time to read a result
   * @returns {Promise<boolean>} false if something newer took its place
   */
  async stage(events, position, options, { deal = false, hold = false } = {}) {
    const earlier = this.#current;
    const isBegun = earlier && !earlier.done && events.length > 0;
    if (!isBegun) earlier?.timeline.cancel();
    const current = isBegun ? earlier : this.#start(position.scene);
    const { timeline, staging } = current;
    const endsRound = !!events.at(-1)?.round_winner;
    const deals = deal || (endsRound && !position.scene.points);

    const run = async () => {
      if (!isBegun) await earlier?.done;
      timeline.listen();
      this.#felt.setMatch(position);
      await staging.play(events);
      if (endsRound && (deals || hold)) await staging.holdResult();
      if (deals) await staging.deal(position.scene);
      if (timeline.isCancelled) return;
      // With no motion, the latest trick would otherwise never be seen at full size.
      this.#render(position, options, !motionScale() && !deals && !!events.at(-1)?.is_card);
      closeGate(this.element);
      await (deals || endsRound ? timeline.wait(NEW_HAND_SETTLE_MS) : timeline.pause(SETTLE_MS));
    };
    current.done = run();
    await current.done;
    if (timeline.isCancelled) return false;

    timeline.end();
    this.#current = null;
    openGate(this.element);
    if (deals || !isBegun) this.#tappedAhead = [];
    this.#playTapAhead();
    return true;
  }

  /**
   * Shows a note. It may arrive while the player is choosing, so nothing else is redrawn.
   * @param {Child} note
   */
  note(note) {
    setChildren(this.#felt.note, note);
  }

  /** @param {Scene} [firstScene] for a board that shows nothing yet */
  #start(firstScene) {
    const timeline = new Timeline(this.element);
    const scene = /** @type {Scene} */ (this.#drawn?.position.scene ?? firstScene);
    closeGate(this.element);
    this.#current = { timeline, staging: new Staging(this.#felt, timeline, scene) };
    return this.#current;
  }

  #playTapAhead() {
    while (this.#tappedAhead.length && !this.#current) this.#felt.cardAt(this.#tappedAhead.shift() ?? -1)?.click();
  }

  /**
   * @param {BoardState} position
   * @param {BoardOptions} options
   */
  #render(position, options, keepsLastTrick = false) {
    const { scene, moves, events } = position;
    const { buttons, link, lines = scene.brief ?? [], note, theirHand, face } = options;
    const felt = this.#felt;
    const isFirst = !this.hasShownCards;
    this.#drawn = { position, options };

    felt.setMatch(position);
    felt.drawScore(scene.score);
    setChildren(felt.link, link);
    felt.character.setMood(face?.mood ?? "calm");
    felt.character.say(theirHand ? null : (face?.says ?? null));
    felt.myCall.textContent = "";
    if (theirHand) felt.revealTheirHand(theirHand);
    else felt.drawTheirBacks(scene.hand.length);
    felt.drawTricks(scene, keepsLastTrick || !!scene.points, scene.points && events.at(-1)?.round_winner);
    if (scene.points) {
      felt.stakes.replaceChildren();
      felt.drawBanner(scene.points);
    } else {
      felt.drawStake(scene);
      felt.drawHand(scene.hand, (rank, place, count) => {
        const move = moves.find((legal) => legal.move === rank);
        return move && this.#cardButton(move, place, count, options);
      });
    }
    felt.drawLines(lines, scene.prompt);
    felt.announce([...account(scene), theirHand && describeTheirHand(theirHand)]);
    this.note(note);
    const calls = moves.filter((move) => move.effect).map((move) => this.#callButton(move, options));
    setChildren(this.#actions, ...calls, ...buttons);
    if (options.suggested) this.element.querySelector(`[value="${options.suggested}"]`)?.classList.add("suggested");

    if (!isFirst) recoverFocus();
    return this.#drawn;
  }

  /**
   * @param {Move} move
   * @param {number} place
   * @param {number} key
   * @param {BoardOptions} options
   */
  #cardButton(move, place, key, { play, hint }) {
    const attributes = { value: move.move, "data-place": place, "aria-keyshortcuts": key };
    const label = html("span", { class: "visually-hidden" }, move.name);
    const tap = () => {
      this.#tappedPlace = place;
      play(move);
    };
    return button(attributes, tap, card(move.move), label, chanceTag(hint, move.move));
  }

  /**
   * @param {Move} move
   * @param {BoardOptions} options
   */
  #callButton(move, { play, hint }) {
    const attributes = {
      class: "call",
      value: move.move,
      "aria-keyshortcuts": keyFor(move.move),
      "aria-description": move.effect ?? "",
    };
    const content = [move.name, html("small", {}, move.brief), chanceTag(hint, move.move)];
    return button(attributes, () => play(move), ...content);
  }
}

/**
 * The main button of a screen, which the N key presses.
 * @param {string} label
 * @param {() => unknown} action
 */
export function nextButton(label, action) {
  return button({ class: "primary", "aria-keyshortcuts": "n" }, action, label);
}

/**
 * @param {Hint | null | undefined} hint
 * @param {string} move
 */
function chanceTag(hint, move) {
  const entry = hint?.chances.find(([name]) => name === move);
  const best = move === hint?.advised;
  return (
    entry &&
    html(
      "span",
      { class: best ? "chance best" : "chance" },
      best && entry === hint?.chances[0] && "★ ",
      percent(entry[1]),
    )
  );
}
