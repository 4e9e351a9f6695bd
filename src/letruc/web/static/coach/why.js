// What lies behind a piece of advice: each move's figures, and what the computer may hold.

import { ask } from "../core/api.js";
import { button, html, list } from "../core/dom.js";
import { _, percent } from "../core/i18n.js";
import { loadSheet } from "../core/sheet.js";
import { card, cardName, miniature } from "../table/cards.js";
import { lessonLink, lookOf, noteWords } from "./notes.js";

/**
 * A note at the board, with the ways to learn more.
 * @param {Advice} advice
 * @param {import("./notes.js").OpenLesson} openLesson
 * @param {Child[]} more
 */
export function boardNote(advice, openLesson, ...more) {
  const { note } = advice;
  const why = button({ class: "link", "aria-keyshortcuts": "w" }, () => showWhy(advice), _("Why?"));
  const ways = [why, lessonLink(note, openLesson, "link")];
  return html("p", { class: lookOf(note).kind }, ...noteWords(note), " ", ...ways, ...more);
}

/** @param {{ key: string, move?: string }} decision with the move played, if there was one */
export function showWhy({ key, move: played }) {
  loadSheet(_("Why"), async () => {
    const why = await ask("why", { key, move: played });
    const moves = why.moves.map(({ move, name, chance, lines }) => {
      const best = move === why.advised;
      const marked = move === why.moves[0]?.move ? `★ ${name}` : name;
      const title = move === played ? _("{move} (your move)", { move: marked }) : marked;
      const head = html("h4", {}, html("span", {}, title), " ", percent(chance));
      return html("div", { class: `part callout ${best ? "best" : ""}` }, head, list("ul", lines));
    });
    return [
      html("p", { class: `callout ${lookOf(why.note).kind}` }, ...noteWords(why.note)),
      html("div", { class: "position" }, ...miniature(why.scene)),
      html("h3", {}, why.their_best_title),
      likelyCards(why),
      html("h3", {}, _("Your chance of the match, move by move")),
      html("p", { class: "faint" }, why.moves_note),
      ...moves,
    ];
  });
}

/** @param {Why} why */
function likelyCards({ order, their_best: chances }) {
  const likeliest = Math.max(...Object.values(chances));
  // Goes by `order`, since an object lists its numeric keys first.
  const columns = order.map((rank) => {
    const share = chances[rank] ?? 0;
    const chance = percent(share, 0);
    const bar = html("i");
    bar.style.setProperty("--share", `${share / likeliest}`);
    const label = _("{rank}: {chance}", { rank: cardName(rank), chance });
    return html("div", { role: "img", "aria-label": label }, chance, bar, card(rank));
  });
  return html("div", { class: "likely" }, ...columns);
}
