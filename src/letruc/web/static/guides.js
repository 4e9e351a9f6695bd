// The rules, the odds and the choice of level.

import { ask } from "./api.js";
import { fan } from "./cards.js";
import { button, html } from "./dom.js";
import { loadSheet, showSheet } from "./sheet.js";

/** @param {Table} table */
export function showRules(table) {
  loadSheet("Rules", ask("manual"), (/** @type {Manual} */ manual) => {
    const sections = Object.entries(manual.rules).flatMap(([title, points]) => [
      html("h3", {}, title),
      html("ul", {}, ...points.map((point) => html("li", {}, point))),
    ]);
    showSheet("Rules", [
      html("p", {}, manual.welcome),
      fan(table.order, `The cards, low to high: ${table.order.join(", ")}`, "deck"),
      ...sections,
      html("h3", {}, "Keys"),
      html("p", {}, "1, 2 and 3 play a card. T is two more, R remainder, A accept, F fold, H hint and N next."),
      html("h3", {}, "Fair play"),
      html("p", {}, "A secret seed fixes every deal before the match starts. Its SHA-256 begins with the fingerprint."),
      html("p", { class: "faint" }, `Fingerprint: ${table.fingerprint}`),
      html("p", { class: "faint" }, `Seed: ${table.seed ?? "shown when the match ends"}`),
    ]);
  });
}

/**
 * @param {Table} table
 * @param {(level: string) => void} begin
 */
export function showLevels(table, begin) {
  loadSheet("New match", ask("manual"), (/** @type {Manual} */ manual) => {
    const choices = Object.entries(manual.levels).map(([level, about]) => {
      const name = html("b", {}, level, level === table.level && " (last played)");
      return button({ class: "choice" }, () => begin(level), name, about);
    });
    const kept = !table.verdict && html("p", { class: "faint" }, "The match on the table stays in your history.");
    showSheet("New match", [...choices, kept], "brief");
  });
}

/** @param {Table} table */
export function showOdds(table) {
  loadSheet("Odds", ask("odds"), (/** @type {{ human_wins: number[][] }} */ { human_wins: rows }) => {
    const [mine, theirs] = table.scene.score;
    const across = rows.map((_, points) => html("th", { scope: "col" }, `${points}`));
    const corner = html("th", { scope: "col" }, html("span", { class: "unseen" }, "Your points"));
    const body = rows.map((row, points) => {
      const cells = row.map((chance, other) => heatCell(chance, points === mine && other === theirs));
      return html("tr", {}, html("th", { scope: "row" }, `${points}`), ...cells);
    });
    showSheet("Odds", [
      html("p", {}, "Your chance of winning the match, in percent, when both seats play their best."),
      html("table", { class: "heat" }, html("tr", {}, corner, ...across), ...body),
      html("p", { class: "faint" }, "Your points run down the side, the computer's across. The box is the score now."),
    ]);
  });
}

/**
 * @param {number} chance
 * @param {boolean} here
 */
function heatCell(chance, here) {
  const figure = `${Math.min(Math.max(Math.round(100 * chance), 1), 99)}`; // nothing is certain
  const cell = html("td", here ? { class: "here", "aria-current": "true" } : {}, figure);
  cell.style.background = `hsl(${chance < 0.5 ? "26 88%" : "205 66%"} ${97 - 76 * Math.abs(chance - 0.5)}%)`;
  return cell;
}
