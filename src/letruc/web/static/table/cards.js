// Cards and tricks, for the table and the sheets.

import { html, loadDrawings, svg } from "../core/dom.js";
import { _, commaList, pgettext } from "../core/i18n.js";

const drawing = loadDrawings(new URL("cards.svg", import.meta.url));

/** @returns {Record<string, string>} the court cards' letters in the player's language, by rank */
function courtLetters() {
  return { J: pgettext("card", "J"), Q: pgettext("card", "Q"), K: pgettext("card", "K"), A: pgettext("card", "A") };
}

/** @param {string} rank as a record writes it */
export const cardName = (rank) => courtLetters()[rank] ?? rank;

/** @param {string[]} ranks */
export const cardNames = (ranks) => commaList(ranks.map(cardName));

/** @param {string} name a rank, or "back" */
export function card(name) {
  const letter = courtLetters()[name]; // the drawings leave it out
  return svg(
    "svg",
    { class: "card", viewBox: "0 0 100 140", "aria-hidden": "true" },
    drawing(`card-${name}`),
    letter && svg("text", { x: 9, y: 29, "font-size": 27, fill: "#26221f" }, letter),
  );
}

/**
 * @param {string[]} names
 * @param {string} label
 */
export function fan(names, label, kind = "") {
  return html("div", { class: `fan ${kind}`, role: "img", "aria-label": label }, ...names.map(card));
}

/** @param {Scene} scene */
export function tricks(scene) {
  const now = scene.tricks.indexOf(null);
  const items = scene.tricks.map((trick, number) => {
    const faces = trick?.cards.length ? trick.cards.map((name) => html("div", {}, card(name))) : slots(trick !== null);
    return html(
      "li",
      { class: `trick ${trick?.winner ?? (number === now ? "now" : "")}` },
      html("div", { class: "fan", "aria-hidden": "true" }, ...faces),
      trick && html("span", { class: "visually-hidden" }, describeTrick(trick, number + 1)),
      trick ? html("span", { "aria-hidden": "true" }, trick.result) : _("trick {number}", { number: number + 1 }),
    );
  });
  return html("ol", { class: "tricks", "aria-label": _("Tricks") }, ...items);
}

/**
 * @param {string[]} ranks
 * @param {string} caption
 */
export function captionedHand(ranks, caption) {
  return html("div", { class: "held" }, fan(ranks, cardNames(ranks)), caption);
}

/**
 * A small, read-only picture of a position.
 * @param {Scene} scene
 */
export function miniature(scene) {
  const { stake, offer } = scene;
  const [mine, theirs] = scene.score;
  const standing = offer
    ? _("You {mine}, computer {theirs}, stake {stake}, {offer} on offer", { mine, theirs, stake, offer })
    : _("You {mine}, computer {theirs}, stake {stake}", { mine, theirs, stake });
  return [
    html("p", {}, standing),
    html("div", { class: "spread" }, tricks(scene), captionedHand(scene.hand, _("your hand"))),
  ];
}

/** @param {string[]} ranks */
export function describeTheirHand(ranks) {
  return _("The computer held {ranks}.", { ranks: cardNames(ranks) });
}

/** @param {boolean} folded */
function slots(folded) {
  const slot = (/** @type {Child[]} */ ...label) => html("div", { class: "card slot" }, ...label);
  if (folded) return [slot("–"), slot("–")];
  const screen = svg("svg", {}, drawing("screen")); // an icon, for when the word does not fit
  return [slot(pgettext("card slot", "you")), slot(screen, html("span", {}, pgettext("card slot", "computer")))];
}

/**
 * @param {Trick} trick
 * @param {number} number
 */
export function describeTrick({ cards: [mine, theirs], result }, number) {
  return mine && theirs
    ? _("Trick {number}: your {mine} against {theirs}, {result}", {
        number,
        mine: cardName(mine),
        theirs: cardName(theirs),
        result,
      })
    : _("Trick {number}: {result}", { number, result });
}
