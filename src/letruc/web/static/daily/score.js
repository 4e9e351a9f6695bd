// The result of a daily match, and sending it to a chat.

import { button, html } from "../core/dom.js";
import { _, percent } from "../core/i18n.js";
import { showShare } from "../friends/share.js";

/** @type {Record<string, string>} so that colour alone says nothing */
const MARK_SIGNS = { clean: "✓", slip: "?", blunder: "✕" };

/** @param {DailyResult} result */
export function scoreView({ lost, marks, outcome, best_play: bestPlay, help_note: helpNote, notes }) {
  const rounds = marks.map(([mark, name], place) => {
    const label = _("Round {number}: {mark}", { number: place + 1, mark: name });
    return html("i", { class: mark, role: "img", "aria-label": label, title: label }, MARK_SIGNS[mark]);
  });
  return html(
    "div",
    { class: "daily-score" },
    html("p", {}, html("span", {}, _("Chance given away")), " ", html("b", {}, percent(lost))),
    html("div", { class: "daily-marks" }, ...rounds),
    html("p", {}, html("span", {}, outcome), " ", html("span", {}, helpNote)),
    html("p", { class: "daily-coach" }, bestPlay),
    ...notes.map((note) => html("p", { class: "faint" }, note)),
  );
}

/** @param {DailyResult} result */
export function shareButton({ day }) {
  return button({ class: "primary" }, () => showShare({ day }), _("Share your result"));
}
