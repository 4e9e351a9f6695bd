// Every first attempt that the player holds on one set of deals, best play first.

import { loadReview, showReview } from "../coach/review.js";
import { ask } from "../core/api.js";
import { button, html } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { loadSheet } from "../core/sheet.js";

/** @param {string} deals their key */
export function showStandings(deals) {
  loadSheet(_("Standings"), (sheet) => loadStandings(sheet, deals), "brief");
}

/**
 * @param {import("../core/sheet.js").Sheet} sheet
 * @param {string} deals
 */
export async function loadStandings(sheet, deals) {
  const { note, rows } = await ask("standings", { deals }, sheet.signal);
  const list = html("ol", { class: "plain standings" }, ...rows.map((row) => html("li", {}, standing(row))));
  return [list, html("p", { class: "faint" }, note)];
}

/** @param {Standing} row It opens its review, unless it came without its moves. */
function standing({ place, name, lost, details, is_own: isOwn, match, link }) {
  const attributes = { class: `standing ${isOwn ? "own" : ""}` };
  const parts = [html("span", {}, place), html("bdi", {}, name), html("b", {}, lost), html("small", {}, details)];
  const spaced = parts.flatMap((part) => [part, " "]); // for a screen reader
  if (link) return button(attributes, () => watch(link), ...spaced);
  return match ? button(attributes, () => showReview(match), ...spaced) : html("div", attributes, ...spaced);
}

/** @param {number} link */
export function watch(link) {
  loadSheet(_("Review"), async (sheet) => loadReview(sheet, (await ask("watch", { link })).id));
}
