// A day is written YYYY-MM-DD, and has no time zone. As a Date it is midnight in UTC, where no clock change moves it.

import { dateFormat, firstDayOfWeek } from "../core/i18n.js";

/** @param {Date} date */
const dayOf = (date) => date.toISOString().slice(0, 10);

/** By the player's own calendar. */
export function today() {
  const now = new Date();
  return dayOf(new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())));
}

/** Until the player's next midnight, rounded up. */
export function minutesLeftToday() {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} options
 */
export function formatDay(day, options = { dateStyle: "long" }) {
  return dateFormat({ ...options, timeZone: "UTC", calendar: "gregory" }).format(new Date(day));
}

/**
 * A day counted from the start of another's month. Numbers out of range run on into the months around.
 * @param {string} day
 * @param {number} monthsLater
 * @param {number} dayOfMonth
 */
export function inMonth(day, monthsLater = 0, dayOfMonth = 1) {
  const date = new Date(day);
  date.setUTCMonth(date.getUTCMonth() + monthsLater, dayOfMonth);
  return dayOf(date);
}

/** @param {string} month its first day. Returns six whole weeks, which any month fits. */
export function weeksOf(month) {
  const daysBefore = (new Date(month).getUTCDay() - firstDayOfWeek() + 7) % 7;
  return Array.from({ length: 6 * 7 }, (_unused, place) => inMonth(month, 0, place + 1 - daysBefore));
}
