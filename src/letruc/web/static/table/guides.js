// The rules, fair play, the odds and the choice of level.

import { ask } from "../core/api.js";
import { button, html, list } from "../core/dom.js";
import { _, levelName } from "../core/i18n.js";
import { keyFor } from "../core/keyboard.js";
import { loadSheet, Sheet } from "../core/sheet.js";
import { cardNames, fan } from "./cards.js";
import { portrait } from "./characters.js";
import { requestMatch } from "./requests.js";
import { forgetButton } from "./shark.js";

/** @param {Table} table */
export function showRules(table) {
  loadSheet(_("Rules"), async () => {
    const manual = await ask("manual");
    const sections = manual.sections.flatMap(({ title, points }) => [html("h3", {}, title), list("ul", points)]);
    return [
      html("p", {}, manual.welcome),
      fan(table.order, _("The cards, low to high: {ranks}", { ranks: cardNames(table.order) }), "deck"),
      ...sections,
      html("h3", {}, _("Keys")),
      html("p", {}, describeKeys()),
      !!table.fingerprint && button({}, () => showFairPlay(table), _("How do I know that the deals are fair?")),
    ];
  });
}

function describeKeys() {
  const key = (/** @type {string} */ action) => keyFor(action).toUpperCase();
  return _(
    "1, 2 and 3 play a card. {two_more} is two more, {remainder} remainder, {accept} accept, {fold} fold, H hint, " +
      "W why, {coach} coach, L last round and N next.",
    {
      two_more: key("two more"),
      remainder: key("remainder"),
      accept: key("accept"),
      fold: key("fold"),
      coach: key("coach"),
    },
  );
}

/** @param {Table} table */
export function showFairPlay({ fingerprint, seed }) {
  const proof = [
    html(
      "p",
      {},
      _(
        "Every deal is fixed before the match starts, by a secret number: the seed. " +
          "You get its fingerprint at the start and the seed at the end, so no deal can be changed on the way.",
      ),
    ),
    html("h3", {}, _("Fingerprint")),
    html("code", {}, fingerprint),
    html("h3", {}, _("Seed")),
    seed === null ? html("p", {}, _("It is shown here when the match ends.")) : html("code", {}, seed),
    html("p", { class: "faint" }, _("To check: the SHA-256 of the seed's digits begins with the fingerprint.")),
  ];
  new Sheet(_("Fair play"), proof, "brief");
}

/** @param {Table} table */
export function showLevels(table) {
  const load = async (/** @type {Sheet} */ sheet) => {
    const manual = await ask("manual");
    const choices = Object.entries(manual.levels).map(([level, about]) => {
      const isLast = level === table.level && !table.first_visit;
      const name = isLast ? _("{level} (last played)", { level: levelName(level) }) : levelName(level);
      const words = html("span", {}, html("b", {}, name), about);
      return button(
        { class: `choice pictured ${isLast ? "chosen" : ""}` },
        () => requestMatch(level),
        portrait(level),
        words,
      );
    });
    const kept =
      !table.verdict &&
      !table.first_visit &&
      html("p", { class: "faint" }, _("The match on the table stays in your history."));
    return [...choices, kept, !table.first_visit && forgetButton(sheet)];
  };
  loadSheet(_("Pick your opponent"), load, "brief");
}

/** @param {Table} table */
export function showOdds(table) {
  loadSheet(_("Odds"), async () => {
    const { human_wins: rows } = await ask("odds");
    const [mine, theirs] = table.scene.score;
    const across = rows.map((_, points) => html("th", { scope: "col" }, `${points}`));
    const corner = html("th", { scope: "col" }, html("span", { class: "visually-hidden" }, _("Your points")));
    const body = rows.map((row, points) => {
      const cells = row.map((chance, other) => heatCell(chance, points === mine && other === theirs));
      return html("tr", {}, html("th", { scope: "row" }, `${points}`), ...cells);
    });
    return [
      html("p", {}, _("Your chance of winning the match, in percent, when both seats play their best.")),
      html("table", { class: "heat" }, html("tr", {}, corner, ...across), ...body),
      html(
        "p",
        { class: "faint" },
        _("Your points run down the side, the computer's across. The box is the score now."),
      ),
    ];
  });
}

/**
 * @param {number} chance
 * @param {boolean} here
 */
function heatCell(chance, here) {
  const figure = `${Math.min(Math.max(Math.round(100 * chance), 1), 99)}`; // never 0 or 100, since no score is a sure win
  const cell = html("td", here ? { class: "here", "aria-current": "true" } : {}, figure);
  cell.style.setProperty("--heat", `hsl(${chance < 0.5 ? "26 88%" : "205 66%"} ${97 - 76 * Math.abs(chance - 0.5)}%)`);
  return cell;
}
