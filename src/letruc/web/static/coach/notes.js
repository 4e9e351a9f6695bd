// The coach's notes. Each is drawn whole, as the game words it.

import { button, html } from "../core/dom.js";
import { _ } from "../core/i18n.js";

/** @typedef {(number: number) => unknown} OpenLesson handed in, since the lessons themselves show these notes */

// Each case has a colour, and a mark for where colours cannot be told apart.
/** @type {Record<string, { kind: string, mark: string }>} */
const LOOKS = {
  broke_rule: { kind: "wrong", mark: "✗" },
  tip: { kind: "tip", mark: "◆" },
  beat_rules: { kind: "find", mark: "★" },
};

/** @param {Note} note */
export function lookOf(note) {
  return LOOKS[note.assessment] ?? { kind: "right", mark: "✓" };
}

/** @param {Note} note */
export function noteWords(note) {
  const mark = html("span", { "aria-hidden": "true" }, lookOf(note).mark, " ");
  return [html("b", {}, mark, note.label), " ", note.text];
}

/**
 * @param {Note} note
 * @param {OpenLesson} openLesson
 */
export function lessonLink({ lesson: number }, openLesson, kind = "") {
  return !!number && button({ class: kind }, () => openLesson(number), _("Lesson {number}", { number }));
}
