// Stats: what to do next, the principles kept and broken, progress over time, and results by level.

import { reviewBacklog } from "../coach/backlog.js";
import { showReview } from "../coach/review.js";
import { ask } from "../core/api.js";
import { button, html, list, paragraphs, setChildren, svg } from "../core/dom.js";
import { _, dateFormat, levelName, levelNumber, ngettext, percent, pgettext } from "../core/i18n.js";
import { plotFrame } from "../core/plot.js";
import { Sheet } from "../core/sheet.js";
import { showDrill } from "../learn/drill.js";
import { showLesson } from "../learn/lessons.js";
import { requestSwitch } from "../table/requests.js";

const SCALE_STEP = 0.002; // so that half of the scale is a round figure too
const DATE_WIDTH = 56;
const shortDates = () => dateFormat({ month: "short", day: "numeric" });

export function showStatistics() {
  const sheet = new Sheet(_("Stats"), []);
  // Made once, so that they stay open and keep the focus when a background review redraws the sheet.
  const figures = collapsible(_("The plot in figures"));
  /** @type {Map<string, HTMLElement>} */
  const buttons = new Map();

  /**
   * @param {string} key
   * @param {string} label
   * @param {() => { closed: Promise<unknown> } | void} open
   */
  function cachedButton(key, label, open, kind = "") {
    const made = buttons.get(key) ?? button({ class: kind }, () => open()?.closed.then(refresh), label);
    buttons.set(key, made);
    return made;
  }

  /** @param {NextStep} step */
  function nextStep(step) {
    const [label, open] = wayTo(step);
    const way = cachedButton(JSON.stringify(step), label, open, "primary");
    return [
      html("h3", {}, _("What to do next")),
      html("div", { class: "part callout best" }, html("p", {}, step.sentence), way),
    ];
  }

  /** @param {PrincipleStats} principle */
  function brokenPrinciple({ sentence, lesson }) {
    const ways = [
      cachedButton(`lesson ${lesson}`, _("Lesson {number}", { number: lesson }), () => showLesson(lesson)),
      cachedButton(`drill ${lesson}`, pgettext("button", "Drill"), () => showDrill(showLesson, lesson)),
    ];
    return html(
      "div",
      { class: "part callout wrong" },
      html("p", {}, sentence),
      html("div", { class: "row" }, ...ways),
    );
  }

  async function draw() {
    const stats = await ask("stats");
    const focused = document.activeElement;
    const progress = stats.progress.length > 0 && [
      html("h3", {}, _("Progress")),
      html("p", { class: "faint" }, stats.progress_title),
      plotProgress(stats.progress, stats.progress_title),
      ...paragraphs([stats.nearness_note, stats.progress_note]),
      figures([list("ul", stats.progress.flatMap(periodInWords))]),
    ];
    sheet.fill([
      stats.backlog_note && html("p", { class: "faint" }, stats.backlog_note),
      ...(stats.next_step ? nextStep(stats.next_step) : []),
      stats.rules_title && html("h3", {}, stats.rules_title),
      ...stats.rules.filter(({ broken }) => broken).map(brokenPrinciple),
      stats.kept_note && html("p", { class: "callout best" }, stats.kept_note),
      ...(progress || []),
      ...results(stats),
    ]);
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  async function refresh() {
    await sheet.attempt(draw);
    reviewBacklog(() => sheet.isOpen, draw);
  }

  refresh();
}

/**
 * @param {NextStep} step
 * @returns {[string, () => { closed: Promise<unknown> } | void]} a button's label, and what it does
 */
function wayTo({ action, lesson, match, level }) {
  if (action === "lesson" && lesson) return [_("Lesson {number}", { number: lesson }), () => showLesson(lesson)];
  if (action === "drill") return [_("Start a drill"), () => showDrill(showLesson, lesson)];
  if (action === "review" && match) return [pgettext("button", "Review"), () => showReview(match)];
  const play = () => requestSwitch("new", { level: level ?? "" });
  return [_("Play against {level}", { level: levelName(level ?? "") }), play];
}

/**
 * @param {string} summary
 * @returns {(content: Child[]) => HTMLElement} fills it
 */
function collapsible(summary) {
  const inside = html("div", { class: "part" });
  const details = html("details", {}, html("summary", {}, summary), inside);
  return (content) => {
    setChildren(inside, ...content);
    return details;
  };
}

/** @param {Statistics} stats */
function results({ levels, streaks, best_play_note }) {
  if (!streaks)
    return [
      html("p", {}, _("Finish a match to see your results here. One with a chosen seed or score does not count.")),
    ];
  const columns = [_("Level"), pgettext("matches", "Played"), pgettext("matches", "Won"), _("Best play")];
  const head = columns.map((name) => html("th", { scope: "col" }, name));
  const rows = Object.entries(levels).map(([level, { played, won, best_play }]) => {
    const cells = [levelName(level), `${played}`, `${won} (${percent(won / played, 0)})`, percent(best_play)];
    return html("tr", {}, ...cells.map((cell) => html("td", {}, cell)));
  });
  return [
    html("h3", {}, _("Results")),
    html("table", {}, html("tr", {}, ...head), ...rows),
    html("p", { class: "faint" }, best_play_note),
    html("p", {}, streaks),
  ];
}

/**
 * Plots the chance lost per decision, over time.
 * @param {Period[]} periods
 * @param {string} title
 */
function plotProgress(periods, title) {
  const worst = Math.max(...periods.flatMap((period) => period.by_level.map((loss) => loss.per_decision)));
  const { picture, left, right, y } = plotFrame(title, SCALE_STEP * (Math.floor(worst / SCALE_STEP) + 1), 1, 12);
  const stride = (right - left) / periods.length;
  const datedEvery = Math.ceil(DATE_WIDTH / stride);
  const levels = [...new Set(periods.flatMap((period) => period.levels))];

  periods.forEach((period, place) => {
    const x = left + stride * (place + 0.5);
    const width = Math.min(0.7 * stride, DATE_WIDTH);
    const barWidth = width / period.by_level.length;
    const baseline = y(0);
    const bars = period.by_level.map(({ level, per_decision: lost }, number) => {
      const top = Math.min(y(lost), baseline - 2); // a flawless period still shows
      const box = { x: x - width / 2 + number * barWidth, y: top, width: barWidth, height: baseline - top };
      return svg("rect", { class: `level level-${levelNumber(level)}`, ...box });
    });
    picture.append(...bars);
    if (place % datedEvery === 0)
      picture.append(
        svg("text", { x, y: baseline + 16, "text-anchor": "middle" }, shortDates().format(new Date(period.to))),
      );
  });

  picture.append(hatchings());
  const key = levels.map((level) =>
    html(
      "span",
      {},
      svg(
        "svg",
        { class: "swatch", "aria-hidden": "true" },
        svg("rect", { class: `level level-${levelNumber(level)}`, width: "100%", height: "100%" }),
      ),
      levelName(level),
    ),
  );
  return html("div", {}, picture, html("p", { class: "row faint" }, ...key));
}

/** Patterns that tell the levels apart where the system's colours replace the page's. */
function hatchings() {
  const patterns = ["M0 6L6 0", "M0 3h6", "M3 0v6", "M0 0L6 6"].map((d, place) =>
    svg(
      "pattern",
      { id: `hatching-${place + 1}`, width: 6, height: 6, patternUnits: "userSpaceOnUse" },
      svg("path", { d }),
    ),
  );
  return svg("defs", {}, ...patterns);
}

/** @param {Period} period */
function periodInWords({ from, to, by_level: losses }) {
  const days = shortDates().formatRange(new Date(from), new Date(to));
  return losses.map(({ level, matches, per_decision: lost }) =>
    ngettext(
      "{days}, {count} match against {level}: {lost}",
      "{days}, {count} matches against {level}: {lost}",
      matches,
      {
        days,
        level: levelName(level),
        lost: percent(lost, 2),
      },
    ),
  );
}
