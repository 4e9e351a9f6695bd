// The screen on which a match ends. What comes later, from the review and the shark, goes into boxes whose size is
// fixed from the start, so that no button moves under a thumb.

import { workedAhead } from "../coach/backlog.js";
import { lessonLink, lookOf, noteWords } from "../coach/notes.js";
import { showRetry } from "../coach/retry.js";
import { showReview } from "../coach/review.js";
import { showWhy } from "../coach/why.js";
import { ask } from "../core/api.js";
import { button, html, setChildren } from "../core/dom.js";
import { canRetry, failureNote } from "../core/failure.js";
import { _, levelName, pgettext } from "../core/i18n.js";
import { motionScale } from "../core/preferences.js";
import { showDaily } from "../daily/daily.js";
import { scoreView, shareButton } from "../daily/score.js";
import { showShare } from "../friends/share.js";
import { showStandings } from "../friends/standings.js";
import { showLesson } from "../learn/lessons.js";
import { portrait } from "./characters.js";
import { requestMatch, requestSwitch } from "./requests.js";
import { showSharkNotes } from "./shark.js";

const ENTRANCE_MS = 600;
const CONFETTI_MS = 1800;
const CONFETTI_PIECES = 36;

/**
 * @typedef {object} ResultActions what the screen asks of the table
 * @property {() => void} lastRound
 * @property {() => void} fairPlay
 */

/** @type {WeakMap<Table, HTMLElement>} */
const screens = new WeakMap();

/**
 * The remark may come late. A second call for the same table adds it to the screen as it stands.
 * @param {Table} table a finished match
 * @param {ResultActions} actions
 * @param {Verdict | null} remark the coach's, on the last move
 */
export function matchResult(table, actions, remark) {
  const screen = screens.get(table) ?? newScreen(table, actions);
  screens.set(table, screen);
  if (remark) {
    const note = noteButton(_("The coach, on your last move"), `${remark.note.label} ${remark.note.text}`, () =>
      showWhy(remark),
    );
    screen.querySelector(".result-remark")?.replaceChildren(note);
  }
  return screen;
}

/**
 * @param {Table} table
 * @param {ResultActions} actions
 */
function newScreen(table, actions) {
  const { daily } = table;
  const scoredDay = daily && !daily.practice ? daily.day : null;
  const top = outcome(table);
  const report = html(
    "div",
    { class: "result-report" },
    daily?.practice && noteButton(_("Daily match"), daily.terms, () => showDaily(daily.day)),
    reviewCard(table.id, scoredDay),
    table.standings && standingsCard(table.standings),
    table.learns && sharkCard(table.id),
    html("div", { class: "result-remark" }),
  );
  const links = html(
    "div",
    { class: "result-links" },
    button({ "aria-keyshortcuts": "l" }, actions.lastRound, _("Last round")),
    button({}, actions.fairPlay, _("Fair play")),
    !scoredDay && button({}, () => showShare({ id: table.id }), pgettext("button", "Share")),
  );
  const again = daily ? afterDaily(daily) : nextMatches(table);
  if (motionScale()) {
    const duration = ENTRANCE_MS * motionScale();
    for (const part of [report, links, again]) part.animate({ opacity: [0, 0, 1] }, duration);
    top.querySelector("h2")?.animate({ scale: [0.4, 1.15, 1] }, duration);
    if (table.won) top.append(confetti());
  }
  const attributes = { class: `result ${table.won ? "won" : "lost"}`, "aria-label": _("The match is over") };
  return html("section", attributes, html("div", { class: "result-panel" }, top, report, links), again);
}

/** @param {Table} table */
function outcome({ level, mood, says, won, verdict, scene }) {
  const [mine, theirs] = scene.score;
  const headline = won ? _("You win!") : _("Not this time");
  // A screen reader hears the whole sentence when the heading takes the focus.
  const heading = html(
    "h2",
    { tabindex: -1, "data-focus-fallback": "" },
    html("span", { class: "visually-hidden" }, verdict),
    html("span", { "aria-hidden": "true" }, headline),
    html("b", { "aria-hidden": "true" }, `${mine} – ${theirs}`),
  );
  heading.style.setProperty("--letters", `${headline.length}`);
  const parting = html("div", { class: "result-parting" }, portrait(level, mood), says && html("p", {}, says));
  return html("div", { class: "result-top" }, html("div", {}, heading, parting));
}

/** @param {Table} table */
function nextMatches({ level, next_level: next }) {
  const moveUp = () => next && requestMatch(next);
  return html(
    "div",
    { class: "result-next" },
    button({ class: next ? "" : "primary", "aria-keyshortcuts": "n" }, () => requestMatch(level), _("Rematch")),
    button({}, () => showDaily(), _("Daily match")),
    next && button({ class: "primary" }, moveUp, portrait(next), _("Next level: {level}", { level: levelName(next) })),
  );
}

/** @param {DailyMatch} daily */
function afterDaily({ interrupted }) {
  const [goOn, label] = interrupted
    ? [() => requestSwitch("resume", { id: interrupted }), _("Back to your match")]
    : [() => requestSwitch("new", {}), _("Play a full match")];
  return html(
    "div",
    { class: "result-next" },
    button({}, () => showDaily(), _("Calendar")),
    button({ "aria-keyshortcuts": "n" }, goOn, label),
  );
}

/**
 * @param {number} id
 * @param {string | null} day of a first attempt at a daily match, whose score takes the findings' place
 */
function reviewCard(id, day) {
  const findings = html("div", { class: "result-findings", role: "status" });
  const ways = html("span");

  async function load() {
    findings.dataset.outcome = "waiting";
    setChildren(findings, html("p", { class: "faint" }, _("The coach is going over the match…")));
    setChildren(ways);
    try {
      await workedAhead();
      if (day) return showScore(await ask("daily-result", { day }));
      const review = /** @type {Review} */ (await ask("review", { id })); // no bot sits at this table
      const first = review.points[review.highlights[0] ?? -1];
      const costliest = review.to_try ?? (first?.brief && { ...first, note: first.brief });
      markReady();
      setChildren(
        findings,
        html("p", { class: "result-summary" }, review.luck, " ", review.well_done),
        costliestMove(costliest?.note),
      );
      setChildren(
        ways,
        costliest &&
          (lessonLink(costliest.note, showLesson) ||
            button({ "aria-keyshortcuts": "w" }, () => showWhy(costliest), _("Why?"))),
        costliest && button({}, () => showRetry(costliest.key, () => showReview(id)), _("Try again")),
      );
    } catch (error) {
      findings.dataset.outcome = "failed";
      setChildren(findings, failureNote(error));
      setChildren(ways, canRetry(error) && button({}, load, _("Try again")));
    }
  }

  function markReady() {
    findings.dataset.outcome = "done";
    if (findings.isConnected) document.documentElement.dataset.review = "ready"; // the player may have moved on
  }

  /** @param {DailyResult} result */
  function showScore(result) {
    markReady();
    setChildren(findings, scoreView(result));
    setChildren(ways, shareButton(result));
  }

  load();
  const whole = button({}, () => showReview(id), pgettext("button", "Review"));
  return html("div", { class: "result-card" }, findings, html("div", { class: "result-ways" }, ways, whole));
}

/** @param {Note | undefined} note */
function costliestMove(note) {
  if (!note) return html("p", { class: "flawless" }, _("★ The coach has nothing to add. Well played."));
  const kind = `costliest ${lookOf(note).kind}`;
  return html("p", { class: kind }, ...noteWords(note));
}

/** @param {string} deals */
function standingsCard(deals) {
  const lines = html("span", {}, _("One moment…"));
  ask("standings", { deals }).then(
    ({ rows }) =>
      setChildren(
        lines,
        ...rows.map(({ place, name, lost }) =>
          html("span", { class: "ranked" }, `${place}. `, html("bdi", {}, name), ` ${lost} `),
        ),
      ),
    () => setChildren(lines), // the sheet asks again, and reports a failure
  );
  return noteButton(_("Standings"), lines, () => showStandings(deals));
}

/** @param {number} id */
function sharkCard(id) {
  const lines = html("span", {}, _("One moment…"));
  ask("shark-notes", { id }).then(
    ({ report }) => setChildren(lines, report.join(" ")),
    () => setChildren(lines, _("Open its notes.")), // the sheet asks again, and reports a failure
  );
  return noteButton(_("What the shark noticed"), lines, () => showSharkNotes(id));
}

/**
 * Shows as much of a note as fits, and opens the rest.
 * @param {string} title
 * @param {Child} text
 * @param {() => void} open
 */
function noteButton(title, text, open) {
  return button({ class: "result-card result-note" }, open, html("b", {}, title), " ", html("span", {}, text));
}

/** Falls once, and is gone. */
function confetti() {
  const pieces = Array.from({ length: CONFETTI_PIECES }, () => html("i"));
  const shower = html("div", { class: "confetti" }, ...pieces);
  const falls = pieces.map((piece) => {
    const drift = 80 * (Math.random() - 0.5);
    piece.style.left = `${100 * Math.random()}%`;
    return piece.animate(
      { translate: ["0 0", `${drift}px 100cqh`], rotate: ["0turn", `${drift / 15}turn`], opacity: [1, 1, 1, 0] },
      {
        duration: CONFETTI_MS * motionScale() * (0.6 + 0.4 * Math.random()),
        delay: ENTRANCE_MS * motionScale() * Math.random(),
        easing: "ease-in",
      },
    ).finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
  return shower;
}
