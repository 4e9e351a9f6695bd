// The lessons: their list, each in turn, and the principles that they teach.

import { boardNote } from "../coach/why.js";
import { ask } from "../core/api.js";
import { button, html, list, paragraphs } from "../core/dom.js";
import { _, levelName, pgettext } from "../core/i18n.js";
import { loadSheet, Sheet } from "../core/sheet.js";
import { oldValues, storedValue } from "../core/storage.js";
import { preview } from "../core/transport.js";
import { nextButton } from "../table/board.js";
import { requestSwitch } from "../table/requests.js";
import { showDrill } from "./drill.js";
import { showGuidedRounds } from "./guided.js";
import { PracticeSheet } from "./practice.js";

/** These would change the saves, so they are taken for ours only where the game has been played before. */
async function carryOverOldProgress() {
  const old = oldValues("progress", { lessons: /^((^|,)(\d|1[0-5]))+$/, coach: /^(on|off)$/ });
  if (old.isEmpty || ((await preview()) ?? (await ask("table"))).first_visit) old.dismiss();
  else old.carryOver();
}

/** Release 1.1 kept the lessons done in the browser, as their indexes, each after a comma. This moves them to the game. */
export async function takeOverOldTicks() {
  await carryOverOldProgress().catch(() => {}); // the table reports a failure, and the next visit tries again
  const ticks = storedValue("localStorage", "lessons");
  const numbers = (ticks.get().match(/\d+/g) ?? []).map((index) => Number(index) + 1);
  if (!numbers.length) return;
  await ask("lessons-done", { numbers: numbers.join(",") }).then(
    () => ticks.set(""),
    () => {}, // they stay in the browser until the next visit
  );
}

/** @param {number} number from 1 */
export function showLesson(number) {
  const sheet = new PracticeSheet(_("Learn"));
  sheet.attempt(async () => void teach(sheet, await ask("lessons"), number - 1));
  return sheet;
}

export function showLearn() {
  loadSheet(_("Learn"), async (sheet) => contents(await ask("lessons"), sheet));
}

/**
 * @param {Course} course
 * @param {Sheet} sheet
 * @returns {Child[]}
 */
function contents(course, sheet) {
  const open = (/** @type {number} */ index) =>
    teach(new PracticeSheet(_("Learn")), course, index).closed.then(() =>
      sheet.attempt(async () => sheet.fill(contents(await ask("lessons"), sheet)), ""),
    );
  const due = course.lessons.findIndex(({ done }) => !done);
  const lessons = course.lessons.map(({ title, done }, index) =>
    button(
      { class: "choice lesson" },
      () => open(index),
      _("{number}. {title}", { number: index + 1, title }),
      done && html("small", {}, " ", pgettext("lesson", "✓ done")),
    ),
  );
  return [
    due >= 0 &&
      nextButton(due ? _("Go on with lesson {number}", { number: due + 1 }) : _("Start the first lesson"), () =>
        open(due),
      ),
    choice(
      _("The twelve principles"),
      _("What the lessons teach, on one screen"),
      () => new Sheet(_("The twelve principles"), [principleList(course)]),
    ),
    drillChoice(),
    choice(_("Guided rounds"), _("The cards, a raise, a bluff and a fold"), showGuidedRounds),
    html("h3", {}, _("Lessons")),
    ...lessons,
  ];
}

/**
 * Goes on from one lesson to the next, in one sheet.
 * @param {PracticeSheet} sheet
 * @param {Course} course
 * @param {number} first
 */
function teach(sheet, course, first) {
  const count = course.lessons.length;

  /** @param {number} index */
  function begin(index) {
    const lesson = course.lessons[index];
    if (!lesson) return conclude();
    const tryIt = nextButton(_("Try it"), () => pose(lesson, index, 0));
    sheet.setTitle(_("Lesson {number} of {count}", { number: index + 1, count }));
    sheet.fill([
      html("div", { class: "part reading" }, html("h3", {}, lesson.title), ...paragraphs(lesson.text), tryIt),
    ]);
  }

  /**
   * Asks until the answer is right, and plays it out. The game ticks the lesson at its last right answer.
   * @param {Lesson} lesson
   * @param {number} index of the lesson
   * @param {number} turn of the position
   */
  function pose(lesson, index, turn) {
    const question = lesson.questions[turn];
    if (!question) return begin(index + 1);
    const reread = button({}, () => new Sheet(lesson.title, paragraphs(lesson.text), "brief"), _("Read the lesson"));
    const onward =
      turn + 1 < lesson.questions.length ? _("Next position") : index + 1 < count ? _("Next lesson") : _("Finish");
    sheet.askQuestion(
      question,
      (answer, board, move) => {
        const { scene, events } = answer;
        const note = boardNote(answer, showLesson);
        if (!scene) {
          return board.rest(move, {
            lines: [],
            note,
            buttons: [nextButton(_("Try again"), () => pose(lesson, index, turn))],
          });
        }
        const buttons = [nextButton(onward, () => pose(lesson, index, turn + 1))];
        const lines = scene.brief?.slice(0, 1) ?? [];
        board.stage(
          events,
          { ...question, scene, moves: [] },
          { play() {}, link: reread, buttons, lines, note, face: events.at(-1) },
        );
      },
      reread,
    );
  }

  function conclude() {
    const level = course.first_opponent;
    const play = () => requestSwitch("new", { level, coach: true });
    sheet.setTitle(_("That was the last lesson"));
    sheet.fill([
      html(
        "div",
        { class: "part reading" },
        nextButton(_("Play against {level}, with the coach", { level: levelName(level) }), play),
        html("h3", {}, _("The twelve principles")),
        principleList(course),
        drillChoice(),
      ),
    ]);
  }

  begin(first);
  return sheet;
}

/** @param {Course} course */
function principleList({ principles }) {
  return html("div", { class: "principles" }, list("ol", principles));
}

function drillChoice() {
  return choice(_("Start a drill"), _("Your own past mistakes, and fresh positions"), () => showDrill(showLesson));
}

/**
 * @param {string} name
 * @param {string} about
 * @param {() => unknown} action
 */
function choice(name, about, action) {
  return button({ class: "choice" }, action, html("b", {}, name), about);
}
