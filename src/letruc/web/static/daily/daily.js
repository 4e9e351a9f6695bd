// The daily match's sheet: one day's match or result, above the calendar.

import { showReview } from "../coach/review.js";
import { ask } from "../core/api.js";
import { button, html, paragraphs } from "../core/dom.js";
import { _, pgettext } from "../core/i18n.js";
import { loadSheet } from "../core/sheet.js";
import { requestSwitch } from "../table/requests.js";
import { monthView } from "./calendar.js";
import { formatDay, today } from "./days.js";
import { scoreView, shareButton } from "./score.js";

/** @typedef {import("../core/sheet.js").Sheet} Sheet */

/** @param {string} [day] by default, today */
export function showDaily(day) {
  loadSheet(_("Daily match"), (sheet) => loadDaily(sheet, day), "brief");
}

/**
 * @param {string} link what follows the # in an address
 * @returns {string | undefined} the day that it names, without any tail that a chat program added
 */
export const linkedDay = (link) => /^daily(?:=|%3d)?([0-9-]{0,10})/i.exec(link)?.[1];

/**
 * Sets the sheet's title, and returns its content.
 * @param {Sheet} sheet
 * @param {string} [wanted]
 * @returns {Promise<Child[]>}
 */
export async function loadDaily(sheet, wanted) {
  sheet.setTitle(_("Daily match"));
  const calendar = await ask("calendar", { today: today(), day: wanted }, sheet.signal);
  const { day, refusal, streak } = calendar;
  const heading = html("h3", { tabindex: -1, "data-focus-fallback": "" }, formatDay(day));
  const chosen = calendar.finished[day] ? await result(sheet, day) : invitation(calendar);
  /** @param {string} other */
  const choose = (other) =>
    sheet.attempt(async () => {
      const content = await loadDaily(sheet, other);
      sheet.fill(content);
      content.find((part) => part instanceof HTMLElement)?.scrollIntoView({ block: "nearest" });
    });
  return [
    refusal && html("p", { class: "callout" }, refusal),
    html("div", { class: "daily-day" }, heading, ...chosen),
    streak && html("p", { class: "daily-streak" }, streak),
    monthView(calendar, choose),
  ];
}

/** @param {string} day */
const play = (day) => requestSwitch("daily", { day, today: today() });

/** @param {Calendar} calendar */
function invitation({ day, finished, introduction, terms }) {
  const label = day in finished ? _("Go on with this match") : _("Play this match");
  return [
    ...paragraphs([introduction]),
    html("p", { class: "faint" }, terms),
    html(
      "div",
      { class: "row" },
      button({ class: "primary" }, () => play(day), label),
    ),
  ];
}

/**
 * @param {Sheet} sheet
 * @param {string} day
 */
async function result(sheet, day) {
  const scored = await ask("daily-result", { day }, sheet.signal);
  const { id } = scored;
  const ways = [
    shareButton(scored),
    id !== null && button({}, () => showReview(id), pgettext("button", "Review")),
    button({}, () => play(day), _("Practise")),
  ];
  return [scoreView(scored), html("div", { class: "row" }, ...ways)];
}

/** @param {DailyMatch} daily For the table, as each round begins. */
export function dailyNote({ day, practice }) {
  const date = formatDay(day, { dateStyle: "medium" });
  const words = practice
    ? _("Practice: the daily match of {date}", { date })
    : _("The daily match of {date}", { date });
  return html("p", { class: "daily-note" }, words);
}
