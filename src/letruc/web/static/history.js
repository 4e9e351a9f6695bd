// Past matches, statistics, and records in and out.

import { ask, explain } from "./api.js";
import { button, html, percent } from "./dom.js";
import { showReview } from "./review.js";
import { loadSheet, showSheet } from "./sheet.js";

/** @param {(id: number) => void} resume */
export function showHistory(resume, news = "") {
  return loadSheet("History", ask("history"), (/** @type {Past} */ past) => {
    const cut = past.matches.length === past.listed;
    showSheet("History", [
      ...statistics(past),
      html("h3", {}, "Matches"),
      uploader(resume, news),
      html("ul", { class: "plain" }, ...past.matches.map((match) => matchRow(match, resume))),
      cut && html("p", { class: "faint" }, `These are the latest ${past.listed}. For all of them: letruc history`),
    ]);
  });
}

/** @param {Past} past */
function statistics(past) {
  if (!past.streaks) return [html("p", {}, "Finish a match to see your results here.")];
  const head = ["Level", "Played", "Won", "Best play"].map((name) => html("th", { scope: "col" }, name));
  const rows = Object.entries(past.levels).map(([level, { played, won, best_play }]) => {
    const cells = [level, `${played}`, `${won} (${percent(won / played, 0)})`, percent(best_play, 0)];
    return html("tr", {}, ...cells.map((cell) => html("td", {}, cell)));
  });
  const worst = Math.max(...past.trend.map((group) => group.lost)) || 1;
  const bars = past.trend.map(({ matches, lost }) => {
    const bar = html("i");
    bar.style.width = percent(lost / worst);
    return html(
      "li",
      { class: "trend" },
      matches === 1 ? "1 match" : `${matches} matches`,
      bar,
      (100 * lost).toFixed(1),
    );
  });
  const about = bars.length
    ? "Points of winning chance lost per reviewed match, oldest first. Best play loses none."
    : "Review a match to start your trend.";
  return [
    html("table", {}, html("tr", {}, ...head), ...rows),
    html("p", {}, past.streaks),
    html("p", { class: "faint" }, about),
    bars.length > 0 && html("ul", { class: "plain" }, ...bars),
  ];
}

/**
 * @param {PastMatch} match
 * @param {(id: number) => void} resume
 */
function matchRow(match, resume) {
  const which = () => html("span", { class: "unseen" }, ` match ${match.id}`);
  const day = new Date(match.begun).toLocaleDateString(undefined, { dateStyle: "medium" });
  return html(
    "li",
    { class: "row match" },
    html(
      "div",
      {},
      html("b", {}, `${match.standing}: ${match.score.join("-")}`),
      html("span", { class: "faint" }, `Match ${match.id}, ${match.level}, ${day}`),
    ),
    html(
      "div",
      { class: "row" },
      match.can_resume && button({}, () => resume(match.id), "Resume", which()),
      button({}, () => showReview(match.id), "Review", which()),
      html("a", { class: "button", href: `api/record/${match.id}`, download: "" }, "Download", which()),
    ),
  );
}

/**
 * @param {(id: number) => void} resume
 * @param {string} news
 */
function uploader(resume, news) {
  const status = html("span", { role: "status", class: "faint" });
  requestAnimationFrame(() => status.append(news)); // a screen reader hears only what is added
  const picker = html("input", { type: "file", hidden: "" });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      await showHistory(resume, (await ask("upload", file)).message);
    } catch (error) {
      status.textContent = explain(error);
      picker.value = "";
    }
  });
  return html(
    "div",
    { class: "row" },
    button({}, () => picker.click(), "Upload a record"),
    picker,
    status,
  );
}
