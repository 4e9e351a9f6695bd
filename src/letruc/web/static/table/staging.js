// Plays events on the felt, one step at a time. No step shows or sounds what a later one reveals, and every duration
// is a constant, so the opponent's timing tells nothing.

import { _ } from "../core/i18n.js";
import { motionScale } from "../core/preferences.js";
import { cardNames } from "./cards.js";
import { cameTooLate, playedTricks, SIDES } from "./felt.js";
import { transformBetween } from "./timeline.js";

/** @typedef {import("./felt.js").Felt} Felt */
/** @typedef {import("./timeline.js").Timeline} Timeline */
/** @typedef {BoardState["events"][number]} TableEvent */

// At normal speed.
const TRAVEL_MS = 220;
const HALF_TURN_MS = 110;
const LOOK_MS = 400;
const THINK_MS = 550;
const SPEAK_MS = 350;
const POP_MS = 240;
const POINTS_MS = 480;
const DEAL_GAP_MS = 60;
// At any speed. A result that came with no staging has more that is new to read.
const readingMs = () => (motionScale() ? 900 + 500 * motionScale() : 2000);

const POP = [{ transform: "scale(0.5)", opacity: 0 }, { transform: "scale(1.12)", opacity: 1 }, { transform: "none" }];
const BUMP = [{ transform: "none" }, { transform: "scale(1.45)" }, { transform: "none" }];
const EDGE_ON = { transform: "scale(0.02, 1.1)" };

export class Staging {
  #felt;
  #timeline;
  /** @type {Scene} the latest that has been shown in full */
  #scene;
  /** @type {Promise<unknown> | null} the player's move, begun before the game has answered */
  #begun = null;

  /**
   * @param {Felt} felt
   * @param {Timeline} timeline
   * @param {Scene} scene what the felt shows now
   */
  constructor(felt, timeline, scene) {
    this.#felt = felt;
    this.#timeline = timeline;
    this.#scene = scene;
  }

  /**
   * Shows as much of the player's move as is known without the game's answer.
   * @param {Move} move
   * @param {number} [place] a card's, in the hand
   */
  begin(move, place) {
    const felt = this.#felt;
    const from = move.effect ? undefined : felt.takeFromHand(move.move, place);
    felt.note.replaceChildren();
    felt.drawLines([]);
    felt.drawTricks(this.#scene, false);
    felt.character.say(null);
    if (!move.effect) {
      this.#begun = this.#layMyCard(from);
      return;
    }
    felt.myCall.textContent = move.name;
    this.#begun = this.#timeline.animate(felt.myCall, POP, POP_MS);
  }

  /** @param {TableEvent[]} events */
  async play(events) {
    for (const event of events) {
      if (this.#scene.points) await this.#dealBefore(event);
      if (!event.is_card) await this.#call(event);
      else if (event.seat === "mine") await this.#myCard(event);
      else await this.#theirCard(event);
      if (event.round_winner) await this.#endRound(event);
      this.#scene = event.scene;
      this.#begun = null;
    }
  }

  /** Leaves a round's result on the felt for long enough to read. */
  holdResult() {
    return this.#timeline.hold(readingMs());
  }

  /** @param {Scene} scene */
  async deal(scene) {
    const [felt, timeline] = [this.#felt, this.#timeline];
    felt.forgetPlaces();
    felt.character.setMood("calm");
    felt.character.say(null);
    felt.drawScore(scene.score);
    felt.drawStake(scene);
    felt.drawTricks(scene, false);
    felt.drawLines([]);
    felt.drawTheirBacks(scene.hand.length);
    felt.drawHand(scene.hand);
    this.#scene = scene;
    timeline.sound("deal");
    const deck = felt.slots.theirs.getBoundingClientRect();
    const dealt = [felt.hand, felt.theirHand].flatMap((hand, seat) =>
      [...(hand.firstElementChild?.children ?? [])].map((card, place) =>
        timeline.travel(card, deck, TRAVEL_MS, (2 * place + seat) * DEAL_GAP_MS),
      ),
    );
    await Promise.all([...dealt, timeline.animate(felt.stakes, POP, POP_MS)]);
  }

  /** @param {TableEvent} event the first of a round, and one that the player had no choice in */
  async #dealBefore({ scene, move, is_card }) {
    await this.holdResult();
    await this.deal({ ...scene, hand: is_card ? [move, ...scene.hand] : scene.hand });
  }

  /** @param {DOMRect | undefined} from */
  #layMyCard(from) {
    this.#timeline.sound("card");
    this.#felt.character.setMood("thinking");
    return this.#timeline.travel(this.#felt.drawSlot("mine", "back"), from, TRAVEL_MS);
  }

  /** @param {TableEvent} event */
  async #myCard({ move }) {
    if (this.#begun) return await this.#begun;
    await this.#timeline.pause(LOOK_MS); // a card that plays itself must not come as a jolt
    this.#felt.drawTricks(this.#scene, false);
    await this.#layMyCard(this.#felt.takeFromHand(move));
  }

  /** @param {TableEvent} event */
  async #theirCard(event) {
    const [felt, timeline, { scene }] = [this.#felt, this.#timeline, event];
    const cards = playedTricks(scene).at(-1)?.cards ?? [];
    const from = felt.theirHand.querySelector(".backs > :last-child")?.getBoundingClientRect();
    felt.drawTheirBacks(scene.hand.length);
    timeline.sound("card");
    const backs = SIDES.map((side) => felt.drawSlot(side, "back"));
    await timeline.travel(backs[1], from, TRAVEL_MS);

    // The faces enter the page only when the backs have turned edge on.
    timeline.sound("turn");
    const turn = (/** @type {(Element | null)[]} */ faces, /** @type {Keyframe[]} */ keyframes) =>
      Promise.all(faces.map((face) => timeline.animate(face, keyframes, HALF_TURN_MS, { easing: "linear" })));
    await turn(backs, [{ transform: "none" }, EDGE_ON]);
    const faces = SIDES.map((side, index) => felt.drawSlot(side, cards[index] ?? null));
    await turn(faces, [EDGE_ON, { transform: "none" }]);

    felt.drawTricks(scene, true, event.round_winner);
    this.#react(event);
    await timeline.pause(LOOK_MS);
    if (!event.round_winner) await this.#collect(scene);
  }

  /** @param {TableEvent} event one that ended a trick */
  #react({ scene, mood, round_winner }) {
    const trick = /** @type {Trick} */ (playedTricks(scene).at(-1));
    this.#felt.character.setMood(mood);
    if (!round_winner) this.#felt.drawLines(scene.brief ?? []);
    if (cameTooLate(trick, round_winner)) return;
    const sound = trick.winner === "nobody" ? "spoilt" : trick.winner === "mine" ? "trickWon" : "trickLost";
    if (round_winner || !scene.brief?.length) this.#timeline.sound(sound);
    else this.#timeline.outcomeSound(sound);
  }

  /** @param {Scene} scene whose latest trick goes from the middle to its taker */
  async #collect(scene) {
    const from = SIDES.map((side) => this.#felt.slots[side].getBoundingClientRect());
    const taken = this.#felt.drawTricks(scene, false);
    const cards = [...(taken?.querySelectorAll(".pair > *") ?? [])];
    // With no staging between two taps, a card must not slide under the finger.
    const held = motionScale() ? this.#felt.closeGaps() : [];
    await Promise.all([
      ...held.map(([card, box]) => this.#timeline.travel(card, box, TRAVEL_MS)),
      ...cards.map((card, index) => this.#timeline.travel(card, from[index], TRAVEL_MS)),
      this.#timeline.animate(taken?.lastElementChild, [{ opacity: 0 }, { opacity: 1 }], TRAVEL_MS, {
        easing: "ease-in",
      }),
    ]);
  }

  /** @param {TableEvent} event */
  async #call(event) {
    const [felt, timeline, { scene }] = [this.#felt, this.#timeline, event];
    const isFold = playedTricks(scene).length > playedTricks(this.#scene).length;
    await this.#begun;
    if (event.seat === "theirs") {
      await timeline.pause(THINK_MS);
      felt.myCall.textContent = "";
      felt.character.say(event.says);
    }
    felt.character.setMood(event.mood);
    timeline.outcomeSound(isFold ? "fold" : scene.offer === null ? "accept" : "raise");
    if (event.seat === "theirs" || isFold) await timeline.pause(SPEAK_MS);
    if (scene.offer === null) felt.myCall.textContent = "";
    await this.#moveChips(scene);
    if (isFold) await this.#collect(scene);
  }

  /** @param {Scene} scene */
  async #moveChips(scene) {
    const [felt, timeline] = [this.#felt, this.#timeline];
    const offered = felt.stakes.querySelector(".offer .stack")?.getBoundingClientRect();
    felt.drawStake(scene);
    if (scene.stake !== this.#scene.stake)
      await Promise.all([
        timeline.travel(felt.stakes.querySelector(".stake .stack"), offered, TRAVEL_MS),
        timeline.animate(felt.stakes.querySelector(".offer"), POP, POP_MS, { delay: TRAVEL_MS / 2 }),
      ]);
    else await timeline.animate(felt.stakes.querySelector(".offer"), POP, POP_MS);
  }

  /** @param {TableEvent} event */
  async #endRound({ scene, round_winner: winner }) {
    const [felt, timeline] = [this.#felt, this.#timeline];
    felt.drawLines(scene.brief ?? []);
    felt.drawBanner(scene.points ?? "");
    timeline.animate(felt.hand.firstElementChild, POP, POP_MS);
    if (winner !== "mine" && winner !== "theirs") return felt.announce(account(scene));

    const [stack, total] = [felt.stakes.querySelector(".stack"), felt.scores[winner].querySelector("b")];
    if (stack && total) {
      const transform = transformBetween(stack.getBoundingClientRect(), total.getBoundingClientRect());
      const flight = [{ transform: "none" }, { transform: "scale(1.3)", offset: 0.35 }, { transform, opacity: 0.6 }];
      await timeline.animate(stack, flight, POINTS_MS, { easing: "ease-in-out" });
    }
    felt.stakes.replaceChildren();
    felt.drawScore(scene.score);
    felt.announce(account(scene));
    timeline.outcomeSound("point");
    await timeline.animate(felt.scores[winner].querySelector("b"), BUMP, POP_MS);
  }
}

/**
 * A scene in full sentences.
 * @param {Scene} scene
 */
export function account({ story = [], outlook, score: [mine, theirs], hand, points }) {
  const holds = !points && !hand.includes("back") && _("You hold {ranks}.", { ranks: cardNames(hand) });
  return [...story, outlook, _("You {mine}, computer {theirs}.", { mine, theirs }), holds];
}
