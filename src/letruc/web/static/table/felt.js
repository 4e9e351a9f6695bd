// The felt and what lies on it. Each part is drawn on its own, so that staging can change one at a time.

import { html, paragraphs, setChildren } from "../core/dom.js";
import { _, levelName, ngettext, pgettext } from "../core/i18n.js";
import { card, cardName, describeTheirHand, describeTrick, fan } from "./cards.js";
import { Character } from "./characters.js";

/** @typedef {"mine" | "theirs"} Side */
/** @typedef {(rank: string, place: number, count: number) => HTMLElement | undefined} CardControl */

/** @type {Side[]} */
export const SIDES = ["mine", "theirs"];
const TALLEST_STACK = 6;

const part = (/** @type {string} */ name, /** @type {Child[]} */ ...children) =>
  html("div", { class: name }, ...children);

export class Felt {
  /** @type {(string | null)[]} A played card leaves a gap, until `closeGaps`. */
  #places = [];
  #target = 0;
  #level = "";
  /** @type {string[]} lowest first */
  #ranks = [];
  #order = part("order");
  #trickNote = html("p", { class: "trick-note" });
  #story = html("div", { class: "story visually-hidden", role: "status" });

  character = new Character();
  scores = { mine: part("score mine"), theirs: part("score theirs") };
  /** Between the scores. */
  link = part("scoreboard-link");
  stakes = part("stakes");
  theirHand = part("their-hand");
  slots = { mine: part("place mine"), theirs: part("place theirs") };
  piles = { mine: part("pile mine"), theirs: part("pile theirs") };
  myCall = html("p", { class: "my-call", "aria-hidden": "true" });
  prompt = html("div", { class: "prompt", tabindex: -1, "data-focus-fallback": "" });
  note = html("div", { class: "note", role: "status" });
  hand = part("hand");

  element = part(
    "felt",
    part("scoreboard", this.scores.mine, this.link, this.scores.theirs),
    part("opponent", part("seat", this.stakes, this.character.element, this.theirHand)),
    part(
      "played",
      this.piles.mine,
      this.slots.mine,
      this.slots.theirs,
      this.piles.theirs,
      this.myCall,
      this.#trickNote,
    ),
    part("words", this.#story, this.prompt, this.note),
    this.hand,
    this.#order,
  );

  /** @param {BoardState} position */
  setMatch({ level, target, order }) {
    [this.#level, this.#target, this.#ranks] = [level, target, order];
    this.character.setLevel(level);
    this.character.element.classList.toggle("absent", !level); // while the game loads
  }

  /** @param {Scene["score"]} score */
  drawScore([mine, theirs]) {
    const target = this.#target;
    setChildren(this.scores.mine, ...scoreParts(_("You"), _("first to {target}", { target }), mine, target));
    setChildren(this.scores.theirs, ...scoreParts(_("Computer"), levelName(this.#level), theirs, target));
  }

  /** @param {Pick<Scene, "stake" | "offer">} scene */
  drawStake({ stake, offer }) {
    setChildren(this.stakes, chips("stake", stake), offer !== null && chips("offer", offer));
  }

  /** @param {number} count */
  drawTheirBacks(count) {
    const label = ngettext("The computer's hand: {count} face down", "The computer's hand: {count} face down", count);
    const backs = Array.from({ length: count }, () => html("div", {}, card("back")));
    setChildren(this.theirHand, html("div", { class: "backs", role: "img", "aria-label": label }, ...backs));
  }

  /** @param {string[]} ranks */
  revealTheirHand(ranks) {
    setChildren(this.theirHand, fan(ranks, describeTheirHand(ranks)));
  }

  /**
   * @param {Side} side
   * @param {string | null} name a rank, "back", or null for no card
   */
  drawSlot(side, name) {
    const face = name ? html("div", { "data-card": name, "aria-hidden": "true" }, card(name)) : null;
    setChildren(this.slots[side], face);
    this.slots[side].dataset.outcome = "";
    return face;
  }

  /**
   * @param {Scene} scene
   * @param {boolean} keepsLast whether the latest trick still lies in the middle
   * @param {string | null} [roundWinner] once the round is over
   * @returns {HTMLElement | undefined} the latest trick that lies on a pile
   */
  drawTricks(scene, keepsLast, roundWinner = null) {
    const tricks = playedTricks(scene);
    const last = keepsLast && tricks.at(-1)?.cards.length ? tricks.pop() : undefined;
    const isMoot = !!last && cameTooLate(last, roundWinner);
    this.#trickNote.textContent = isMoot ? _("This last trick no longer mattered.") : "";
    SIDES.forEach((side, index) => {
      this.piles[side].replaceChildren();
      this.drawSlot(side, last?.cards[index] ?? null);
      if (last)
        this.slots[side].dataset.outcome = { [side]: isMoot ? "moot" : "won", nobody: "spoilt" }[last.winner] ?? "lost";
    });
    if (last)
      this.slots.mine.append(html("span", { class: "visually-hidden" }, describeTrick(last, tricks.length + 1)));
    const taken = tricks.map((trick, index) =>
      this.piles[trick.winner === "theirs" ? "theirs" : "mine"].appendChild(takenTrick(trick, index + 1)),
    );
    return taken.at(-1);
  }

  /**
   * @param {string[]} ranks
   * @param {CardControl} [control] gives a card's button, if it can be played
   */
  drawHand(ranks, control) {
    const unplaced = [...ranks];
    const kept = this.#places.map((rank) =>
      rank && unplaced.includes(rank) ? (unplaced.splice(unplaced.indexOf(rank), 1)[0] ?? null) : null,
    );
    this.#places = unplaced.length ? [...ranks] : kept;
    let count = 0;
    const cards = this.#places.map((rank, place) => {
      if (!rank) return part("gap");
      const label = rank === "back" ? _("A card, face down") : _("Your {rank}", { rank: cardName(rank) });
      return control?.(rank, place, ++count) ?? html("div", { role: "img", "aria-label": label }, card(rank));
    });
    setChildren(this.hand, html("div", { class: "fan", role: "group", "aria-label": _("Your hand") }, ...cards));
    this.#drawOrder();
  }

  get held() {
    return this.#places.filter((rank) => rank !== null);
  }

  /** @returns {[Element, DOMRect][]} each card, and where it was */
  closeGaps() {
    const cards = [...this.hand.querySelectorAll(".fan > :not(.gap)")];
    const moved = cards.map((held) => /** @type {[Element, DOMRect]} */ ([held, held.getBoundingClientRect()]));
    for (const gap of this.hand.querySelectorAll(".gap")) gap.remove();
    this.#places = this.held;
    return moved;
  }

  /** Keeps a new hand out of the last one's places. */
  forgetPlaces() {
    this.#places = [];
  }

  /**
   * Takes a card out of the hand, and says where it was.
   * @param {string} rank
   * @param {number} [place] which one, of a pair
   */
  takeFromHand(rank, place = this.#places.indexOf(rank)) {
    const held = this.cardAt(place);
    const box = held?.getBoundingClientRect();
    held?.replaceWith(part("gap"));
    if (held) this.#places[place] = null;
    return box;
  }

  /** @param {number} place */
  cardAt(place) {
    return /** @type {HTMLElement | undefined} */ (this.hand.querySelector(".fan")?.children[place]);
  }

  /** @param {string} text in place of the hand */
  drawBanner(text) {
    setChildren(this.hand, html("p", { class: "banner" }, text));
    this.forgetPlaces();
    this.#drawOrder();
  }

  #drawOrder() {
    const ranks = this.#ranks.map((rank) => html(this.#places.includes(rank) ? "b" : "span", {}, `${cardName(rank)} `));
    const [low, high] = [pgettext("card order", "low"), pgettext("card order", "high")];
    setChildren(this.#order, html("p", {}, html("small", {}, low, " "), ...ranks, html("small", {}, high)));
  }

  /**
   * @param {Child[]} lines
   * @param {string} [instruction] what to do now, for a screen reader
   */
  drawLines(lines, instruction) {
    const unseen =
      instruction && !lines.includes(instruction) && html("span", { class: "visually-hidden" }, instruction);
    setChildren(this.prompt, ...paragraphs(lines), unseen);
  }

  /**
   * Gives screen readers the full account.
   * @param {(string | null | undefined | false)[]} sentences
   */
  announce(sentences) {
    const text = sentences.filter(Boolean).join(" ");
    if (text !== this.#story.textContent) this.#story.textContent = text; // or it would be read out again
  }
}

/** @param {Scene} scene */
export function playedTricks(scene) {
  return scene.tricks.filter((trick) => trick !== null);
}

/**
 * Whether a round's last trick went to its loser, and so must not look or sound like the result.
 * @param {Trick} trick
 * @param {string | null} roundWinner
 */
export function cameTooLate({ winner }, roundWinner) {
  return !!roundWinner && winner !== "nobody" && winner !== roundWinner;
}

/**
 * @param {Trick} trick
 * @param {number} number
 */
function takenTrick(trick, number) {
  const names = trick.cards.length ? trick.cards : ["back"];
  return html(
    "div",
    { class: `taken ${trick.winner}`, role: "img", "aria-label": describeTrick(trick, number) },
    part("pair", ...names.map((name) => html("div", {}, card(name)))),
    html("span", {}, trick.result),
  );
}

/**
 * @param {string} name
 * @param {string} note
 * @param {number} points
 * @param {number} target
 */
function scoreParts(name, note, points, target) {
  const pegs = Array.from({ length: target }, (_, peg) => html("i", { class: peg < points ? "won" : "" }));
  return [
    html("b", {}, `${points}`),
    html("span", {}, name, html("small", {}, note)),
    html("span", { class: "pegs" }, ...pegs),
  ];
}

/**
 * A stack of chips, which grows with the points.
 * @param {"stake" | "offer"} kind
 * @param {number} points
 */
function chips(kind, points) {
  const name = kind === "stake" ? pgettext("chip", "stake") : pgettext("chip", "offer");
  const height = Math.min(TALLEST_STACK, 1 + Math.floor(points / 2));
  const beneath = Array.from({ length: height - 1 }, () => html("i"));
  return part(`chip ${kind}`, html("span", {}, name), part("stack", html("b", {}, `${points}`), ...beneath));
}
