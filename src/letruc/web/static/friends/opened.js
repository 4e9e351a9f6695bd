// A friend's result, tapped as a link or pasted as text. It shows no card until the player chooses to watch.

import { ask } from "../core/api.js";
import { button, html, paragraphs } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { Sheet } from "../core/sheet.js";
import { requestSwitch } from "../table/requests.js";
import { loadStandings, watch } from "./standings.js";

/**
 * Sets the sheet's title, and returns its content.
 * @param {Sheet} sheet
 * @param {string} text with one link or more
 * @returns {Promise<Child[]>}
 */
export async function loadOpened(sheet, text) {
  const { lines, deals, has_played: hasPlayed, link } = await ask("follow", new Blob([text]), sheet.signal);
  const standings = deals && hasPlayed ? await loadStandings(sheet, deals) : [];
  const ways = [
    deals &&
      !hasPlayed &&
      button({ class: "primary" }, () => requestSwitch("attempt", { deals }), _("Play these deals")),
    link !== null && button({}, () => watch(link), _("Watch")),
  ];
  sheet.setTitle(hasPlayed ? _("Standings") : _("A friend's result"));
  return [...paragraphs(lines), ...standings, ways.some(Boolean) && html("div", { class: "row" }, ...ways)];
}

/** @param {() => unknown} afterwards called when the sheet closes, since it may have added a result */
export function pasteButton(afterwards) {
  const title = _("Paste a friend's result");

  function show() {
    const field = html("textarea", { class: "pasted", rows: 5, "aria-label": title });
    const open = () => sheet.attempt(async () => sheet.fill(await loadOpened(sheet, field.value)));
    const content = [
      html("p", {}, _("Paste a link, or a whole chat with several.")),
      field,
      html("div", { class: "row" }, button({ class: "primary" }, open, _("Show the result"))),
    ];
    const sheet = new Sheet(title, content, "brief");
    sheet.recoverWith(async () => {}); // the text stays, to be put right
    sheet.closed.then(afterwards);
    field.focus();
  }

  return button({}, show, title);
}
