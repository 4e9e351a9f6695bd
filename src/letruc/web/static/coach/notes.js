// The coach's notes at the board.

import { button, html } from "../core/dom.js";
import { _, levelName } from "../core/i18n.js";
import { showWhy } from "./why.js";

/** @typedef {(number: number) => unknown} OpenLesson handed in, since the lessons themselves show these notes */

// Each case has a colour, and a mark for where colours cannot be told apart.
/** @type {Record<string, { kind: string, mark: string }>} */
const LOOKS = {
  broke_rule: { kind: "wrong", mark: "✗" },
  tip: { kind: "tip", mark: "◆" },
  beat_rules: { kind: "find", mark: "★" },
};

/** @param {Teaching | null} teaching */
export function lookOf(teaching) {
  return LOOKS[teaching?.assessment ?? ""] ?? { kind: "right", mark: "✓" };
}

/** @param {Teaching | null} teaching */
export function markedLabel(teaching) {
  const mark = html("span", { "aria-hidden": "true" }, lookOf(teaching).mark, " ");
  return html("b", {}, mark, teaching?.label ?? _("Right."));
}

/** @param {Hint} hint */
export function hintNote(hint) {
  const { headline, reason, teaching, chances_caption: caption } = hint;
  const kind = teaching?.assessment === "tip" ? "hint tip" : "hint";
  const rule = teaching && html("i", {}, teaching.label);
  const tags = html("small", {}, caption);
  return html("p", { class: kind }, html("b", {}, headline), " ", reason, " ", rule, " ", whyLink(hint), tags);
}

/**
 * @param {Verdict} judgement in a drill or a second try
 * @param {OpenLesson} openLesson
 */
export function verdictNote(judgement, openLesson) {
  const { teaching, verdict, reason } = judgement;
  const isSound = lookOf(teaching).kind === "right";
  return note(judgement, isSound ? [teaching?.text ?? verdict, reason] : [verdict, reason], openLesson);
}

/**
 * @param {Verdict} remark in a match, where the reason waits behind Why and the cards keep their room
 * @param {OpenLesson} openLesson
 */
export function remarkNote(remark, openLesson) {
  const { teaching, verdict } = remark;
  // An adjustment to one opponent has no lesson to look it up in.
  return note(remark, teaching?.lesson ? [verdict] : [teaching?.text, verdict], openLesson);
}

/** @param {Verdict} answer in a lesson, which speaks of its rule and leaves the figures to Why */
export function lessonNote(answer) {
  const { teaching } = answer;
  return html("p", { class: lookOf(teaching).kind }, markedLabel(teaching), " ", teaching?.text, " ", whyLink(answer));
}

/** @param {Table} table at the start of a match against a level that has adjustments */
export function adjustmentsNote({ level, adjustments }) {
  const title = html("b", {}, _("How to beat {level}", { level: levelName(level) }));
  return html("p", { class: "tip" }, title, ...adjustments.map((line) => html("span", { class: "item" }, line)));
}

/**
 * The way to the lesson on a rule that was broken.
 * @param {Teaching | null} teaching
 * @param {OpenLesson} openLesson
 */
export function lessonLink(teaching, openLesson, kind = "") {
  const number = teaching?.assessment === "broke_rule" && teaching.lesson;
  return !!number && button({ class: kind }, () => openLesson(number), _("Lesson {number}", { number }));
}

/**
 * @param {Verdict} judgement
 * @param {Child[]} sentences
 * @param {OpenLesson} openLesson
 */
function note(judgement, sentences, openLesson) {
  const { teaching } = judgement;
  const words = [markedLabel(teaching), " ", sentences.join(" "), " "];
  return html(
    "p",
    { class: lookOf(teaching).kind },
    ...words,
    whyLink(judgement),
    lessonLink(teaching, openLesson, "link"),
  );
}

/** @param {Advice} advice */
function whyLink(advice) {
  return button({ class: "link", "aria-keyshortcuts": "w" }, () => showWhy(advice), _("Why?"));
}
