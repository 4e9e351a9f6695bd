// The review: the position at any point of the winning chance, and then the match round by round.

import { ask } from "../core/api.js";
import { button, html, list, paragraphs, setChildren, svg } from "../core/dom.js";
import { _, percent, pgettext } from "../core/i18n.js";
import { plotFrame } from "../core/plot.js";
import { loadSheet } from "../core/sheet.js";
import { showShare } from "../friends/share.js";
import { showLesson } from "../learn/lessons.js";
import { captionedHand, miniature } from "../table/cards.js";
import { lessonLink, lookOf, noteWords } from "./notes.js";
import { showRetry } from "./retry.js";
import { showWhy } from "./why.js";

const LISTED = 3; // the other highlights are shown under their rounds

/** @param {number} id */
export function showReview(id) {
  loadSheet(_("Review"), (sheet) => loadReview(sheet, id));
}

/**
 * Sets the sheet's title, and returns its content.
 * @param {import("../core/sheet.js").Sheet} sheet
 * @param {number} id
 */
export async function loadReview(sheet, id) {
  const review = await ask("review", { id }, sheet.signal);
  const isGraded = "points" in review;
  sheet.setTitle(review.title);
  return [
    review.owner_note && html("p", { class: "callout" }, review.owner_note),
    ...(isGraded ? findings(review, id) : paragraphs(review.notes)),
    review.rounds.length > 0 && html("h3", {}, _("Round by round")),
    ...review.rounds.map((round) => roundSummary(round, isGraded ? review.points : [])),
  ];
}

/**
 * @param {Review} review
 * @param {number} id
 */
function findings(review, id) {
  const sums = review.account_rows.map(([label, figure]) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, figure)),
  );
  const toTry = review.to_try?.note;
  const share = button({}, () => showShare({ id }), _("Share this match"));
  return [
    html("p", {}, html("b", {}, review.luck, " ", review.well_done)),
    toTry && html("p", { class: "callout tip" }, ...noteWords(toTry), " ", lessonLink(toTry, showLesson, "link")),
    html("p", { class: "faint" }, review.account_caption),
    html("dl", { class: "account" }, ...sums),
    ...paragraphs(review.notes),
    review.finished && html("div", { class: "row" }, share),
    ...(review.points.length ? explorer(review) : [html("p", {}, _("There are no moves to go over."))]),
  ];
}

/** @param {Review} review */
function explorer(review) {
  const { points } = review;
  const panel = html("div", { class: "position", role: "status" });
  const slider = html("input", {
    type: "range",
    min: 0,
    max: points.length - 1,
    "aria-label": pgettext("slider", "Move"),
  });
  const { picture, moveCursor } = plotChances(review, choose);

  /** @param {number} place */
  function choose(place) {
    const point = points[place];
    if (!point) return;
    slider.value = `${place}`;
    slider.setAttribute("aria-valuetext", point.title);
    moveCursor(place);
    setChildren(panel, ...position(point));
  }

  slider.addEventListener("input", () => choose(slider.valueAsNumber));
  choose(review.highlights[0] ?? 0);

  const costliest = review.highlights.slice(0, LISTED).map((place) => {
    const point = points[place];
    const show = () => {
      choose(place);
      panel.scrollIntoView({ block: "nearest" });
    };
    return (
      point?.brief &&
      button({ class: "choice" }, show, html("span", { class: "faint" }, point.title), ...noteWords(point.brief))
    );
  });

  const legend = _(
    "Your chance at each move. ✗\u00a0a mistake\u2003◆\u00a0a tip\u2003★\u00a0better than the principles",
  );
  return [
    html("div", {}, picture, slider, html("p", { class: "faint" }, legend)),
    panel,
    costliest.length > 0 && html("h3", {}, _("The costliest choices")),
    ...costliest,
  ];
}

/** @param {Point} point */
function position(point) {
  const title = _("{title}: chance {chance}", { title: point.title, chance: percent(point.chance) });
  return [html("b", {}, title), ...miniature(point.scene), ...judgement(point)];
}

/** @param {Point} point */
function judgement(point) {
  const ways = [button({}, () => showWhy(point), _("Why?")), button({}, () => showRetry(point.key), _("Try again"))];
  return [
    html("p", {}, ...noteWords(point.note)),
    html("div", { class: "row" }, ...ways, lessonLink(point.note, showLesson)),
  ];
}

/**
 * @param {Round} round
 * @param {Point[]} points the whole match's
 */
function roundSummary({ title, result, hands, lines, points: places }, points) {
  const marked = points.filter((point, place) => point.brief && places.includes(place));
  return html(
    "div",
    { class: "part round" },
    html("h4", {}, title),
    html(
      "div",
      { class: "spread" },
      captionedHand(hands.mine, _("your hand")),
      hands.theirs && captionedHand(hands.theirs, _("the computer's hand")),
    ),
    list("ul", lines),
    html("b", {}, result),
    ...marked.map((point) =>
      html(
        "div",
        { class: `part callout ${lookOf(point.note).kind}` },
        html("span", { class: "faint" }, point.title),
        ...judgement(point),
      ),
    ),
  );
}

/**
 * Plots the player's chance of winning at each move.
 * @param {Review} review
 * @param {(place: number) => void} choose
 */
function plotChances(review, choose) {
  const label = _("Your chance of winning, from {start} to {result}", {
    start: percent(review.start),
    result: percent(review.result),
  });
  const { picture, width, left, right, y } = plotFrame(label, 1, 0);
  const chances = [review.start, ...review.points.map((point) => point.chance), review.result];
  const stride = (right - left) / (chances.length - 1);
  const x = (/** @type {number} */ place) => left + stride * (place + 1); // the start stands at -1
  const curve = chances.map((chance, index) => `${x(index - 1)},${y(chance)}`).join(" ");
  const cursor = svg("line", { class: "cursor", y1: y(1), y2: y(0) });
  picture.append(
    svg("polygon", { class: "area", points: `${left},${y(0)} ${curve} ${right},${y(0)}` }),
    svg("polyline", { class: "curve", points: curve }),
    cursor,
    ...review.points.flatMap((point, place) => {
      const { kind, mark } = lookOf(point.note);
      return kind !== "right" ? svg("text", { class: `mark ${kind}`, x: x(place), y: y(point.chance) }, mark) : [];
    }),
  );
  picture.addEventListener("click", (event) => {
    const box = picture.getBoundingClientRect();
    const place = Math.round((((event.clientX - box.left) * width) / box.width - left) / stride) - 1;
    choose(Math.min(Math.max(place, 0), review.points.length - 1));
  });
  const moveCursor = (/** @type {number} */ place) => cursor.setAttribute("transform", `translate(${x(place)})`);
  return { picture, moveCursor };
}
