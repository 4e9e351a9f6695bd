// The daily match's sheet: one day's match or result, above the calendar.

import { showReview } from "../coach/review.js";
import { ask } from "../core/api.js";
import { button, html, paragraphs } from "../core/dom.js";
import { _, pgettext } from "../core/i18n.js";
import { loadSheet } from "../core/sheet.js";
import { pasteButton } from "../friends/opened.js";
import { loadStandings } from "../friends/standings.js";
import { requestSwitch } from "../table/requests.js";
import { monthView } from "./calendar.js";
import { formatDay, minutesLeftToday, today } from "./days.js";
import { scoreView, shareButton } from "./score.js";

/** @typedef {import("../core/sheet.js").Sheet} Sheet */

const CLOCK_CHECK_MS = 1000; // a timer set for midnight would not allow for sleep, or a change of time zone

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
  const { day, refusal, record, standings } = calendar;
  const heading = html("h3", { tabindex: -1, "data-focus-fallback": "" }, formatDay(day));
  const chosen = calendar.finished[day] ? await result(sheet, day) : invitation(calendar);
  const friends = calendar.finished[day] && standings ? await loadStandings(sheet, standings) : [];
  /** @param {string} [other] */
  const choose = (other) =>
    sheet.attempt(async () => {
      const content = await loadDaily(sheet, other);
      sheet.fill(content);
      content.find((part) => part instanceof HTMLElement)?.scrollIntoView({ block: "nearest" });
    });
  return [
    refusal && html("p", { class: "callout" }, refusal),
    html("div", { class: "daily-day" }, heading, ...chosen),
    friends.length > 0 && html("h3", {}, _("Standings")),
    ...friends,
    html(
      "div",
      { class: "row" },
      pasteButton(() => sheet.isOpen && choose(day)),
    ),
    record.length > 0 && html("p", { class: "daily-streak" }, record.join(" ")),
    countdown(() => choose()),
    monthView(calendar, choose),
    spread(calendar),
  ];
}

/** @param {() => void} onNewDay called if the date changes while this is on the page */
function countdown(onNewDay) {
  const [line, drawnOn] = [html("p", { class: "faint daily-next" }), today()];
  const draw = () => {
    const left = minutesLeftToday();
    const [hours, minutes] = [Math.floor(left / 60), left % 60];
    const text = _("The next match opens in {hours} h {minutes} min.", { hours, minutes });
    if (line.textContent !== text) line.textContent = text;
  };
  const timer = setInterval(() => {
    if (line.isConnected && today() === drawnOn) return draw();
    clearInterval(timer);
    if (line.isConnected) onNewDay();
  }, CLOCK_CHECK_MS);
  draw();
  return line;
}

/** @param {Calendar} calendar */
function spread({ spread: bands, spread_title: title }) {
  const most = Math.max(...bands.map(([_label, days]) => days));
  const cells = bands.flatMap(([label, days]) => {
    const bar = html("i");
    bar.style.width = `${(100 * days) / most}%`;
    return [html("span", {}, label), bar, html("b", {}, `${days}`)];
  });
  return cells.length > 0 && html("div", { class: "daily-spread" }, html("h3", {}, title), ...cells);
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
