// What lies behind a piece of advice: each move's figures, and what the computer may hold.

import { ask } from "../core/api.js";
import { html, list } from "../core/dom.js";
import { _, percent } from "../core/i18n.js";
import { loadSheet } from "../core/sheet.js";
import { card, cardName, miniature } from "../table/cards.js";

/** @param {{ key: string, move?: string }} decision with the move played, if there was one */
export function showWhy({ key, move: played }) {
  loadSheet(_("Why"), async () => {
    const why = await ask("why", { key, move: played });
    const moves = why.moves.map(({ move, name, chance, lines }) => {
      const best = move === why.best;
      const marked = best ? `★ ${name}` : name;
      const title = move === played ? _("{move} (your move)", { move: marked }) : marked;
      const head = html("h4", {}, html("span", {}, title), " ", percent(chance));
      return html("div", { class: `part callout ${best ? "best" : ""}` }, head, list("ul", lines));
    });
    return [
      html("h3", {}, why.headline),
      html("p", {}, why.reason),
      why.teaching && html("p", { class: "callout" }, html("b", {}, why.teaching.label), " ", why.teaching.text),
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
