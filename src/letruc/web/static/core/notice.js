// The notices above the table. News goes after a few seconds, and a warning stays until it is cleared; the two share
// a line. A standing notice has a line of its own, which nothing else replaces.

import { button, byId, html } from "./dom.js";
import { _ } from "./i18n.js";

const NEWS_DURATION_MS = 7000;
const SLOW_ANSWER_MS = 1000;

// The first that is not empty is shown.
const notices = { waiting: "", news: "", warning: "" };
let newsTimer = 0;

/**
 * @param {keyof typeof notices} kind
 * @param {string} message
 */
function setNotice(kind, message) {
  notices[kind] = message;
  const [topic, text] = Object.entries(notices).find(([, text]) => text) ?? ["", ""];
  const notice = byId("notice");
  notice.dataset.kind = topic;
  if (notice.textContent !== text) notice.textContent = text; // or a screen reader would say it again
}

/** @param {string} message empty, to take the last news down */
export function showNews(message) {
  setNotice("news", message);
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => setNotice("news", ""), NEWS_DURATION_MS);
}

/** @param {string} message empty, to clear the warning */
export function showWarning(message) {
  setNotice("warning", message);
}

/**
 * Shows a notice in place of any on the same topic. It stays until `removeStandingNotice`.
 * @param {string} topic
 * @param {string} message
 * @param {{ label: string, action: () => unknown }[]} buttons
 * @param {"news" | "warning"} kind
 */
export function showStandingNotice(topic, message, buttons = [], kind = "news") {
  // Drawing it again would have a screen reader repeat it, and take its button from under a finger.
  if (byId(`notice-${topic}`)?.firstChild?.textContent === message) return;
  removeStandingNotice(topic);
  const attributes = { id: `notice-${topic}`, class: "standing-notice", "data-kind": kind };
  const controls = buttons.map(({ label, action }) => button({}, action, label));
  byId("notice").after(html("div", attributes, html("span", { role: "alert" }, message), ...controls));
}

/** @param {string} topic */
export function removeStandingNotice(topic) {
  byId(`notice-${topic}`)?.remove();
}

/**
 * Says so if an answer is slow to come.
 * @template T
 * @param {Promise<T>} answer
 */
export function withSlowNotice(answer) {
  const timer = setTimeout(
    () => setNotice("waiting", _("Still waiting for an answer. There is no need to tap again.")),
    SLOW_ANSWER_MS,
  );
  return answer.finally(() => {
    clearTimeout(timer);
    setNotice("waiting", "");
  });
}
