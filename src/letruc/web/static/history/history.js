// Past matches, and records in and out.

import { showReview } from "../coach/review.js";
import { ask, RefusedError } from "../core/api.js";
import { button, html } from "../core/dom.js";
import { downloadRecords } from "../core/download.js";
import { _, dateFormat, levelName, pgettext } from "../core/i18n.js";
import { savingWarning } from "../core/saving.js";
import { confirmAction, recoverFocus, Sheet } from "../core/sheet.js";
import { pasteButton } from "../friends/opened.js";
import { showShare } from "../friends/share.js";
import { requestSwitch } from "../table/requests.js";
import { showSharkNotes } from "../table/shark.js";

/** @param {() => Promise<void>} reloadTable for when the match on it may have been deleted */
export function showHistory(reloadTable) {
  const sheet = new Sheet(_("History"), []);
  const list = html("ul", { class: "plain" });
  const empty = html("p", { class: "faint" }, _("No matches yet."));
  const older = button({}, () => sheet.attempt(showOlder), _("Show older matches"));
  const damaged = html("p", { class: "warning" });
  const downloadAll = button(
    {},
    () => sheet.attempt(() => ask("export-all", {}).then(downloadRecords)),
    _("Download all"),
  );
  const paste = pasteButton(() => sheet.isOpen && sheet.attempt(() => load(), ""));
  /** @type {PastMatch[]} */
  let matches = [];

  /**
   * Reads the list afresh, a page at a time.
   * @param {number} count the least number of matches to read
   */
  async function load(count = matches.length) {
    let page = await ask("history", {});
    const found = page.matches;
    while (page.more && found.length < count) {
      page = await pageAfter(found);
      found.push(...page.matches);
    }
    matches = found;
    list.replaceChildren(...matches.map(row));
    empty.hidden = matches.length > 0;
    older.hidden = !page.more;
    damaged.textContent = page.damaged_note;
    damaged.hidden = !page.damaged_note;
    recoverFocus();
  }

  async function showOlder() {
    const last = matches.at(-1);
    const page = await pageAfter(matches);
    if (last !== matches.at(-1)) return; // a second tap has already added this page
    const rows = page.matches.map(row);
    matches.push(...page.matches);
    list.append(...rows);
    older.hidden = !page.more;
    rows[0]?.focus();
  }

  /** @param {File} file */
  function upload(file) {
    return sheet.attempt(
      async () => {
        const { message } = await ask("upload", file);
        await load();
        // The game has taken the file, and does not know whether the browser then stored it.
        if (savingWarning())
          throw new RefusedError(_("The file was not saved. Its matches last only until you leave."));
        return message;
      },
      _("Reading {name}. A large file can take a minute.", { name: file.name }),
    );
  }

  /** @param {number} id */
  function download(id) {
    sheet.attempt(() => ask("export", { id }).then(downloadRecords));
  }

  /** @param {number} id */
  function remove(id) {
    sheet.attempt(async () => {
      const { message } = await ask("delete", { id });
      await reloadTable();
      await load();
      return message;
    });
  }

  /** @param {PastMatch} match */
  function row(match) {
    const { id, standing } = match;
    const level = levelName(match.level);
    const [mine, theirs] = match.score;
    const day = dateFormat({ dateStyle: "medium" }).format(new Date(match.begun));
    const deletion = {
      title: _("Delete match {id}?", { id }),
      warning: _("This cannot be undone."),
      question: _(
        "Match {id}, {mine}-{theirs} against {level}, would leave your history and your results. Are you sure?",
        { id, mine, theirs, level },
      ),
      yes: _("Delete it"),
    };
    const spoiling = {
      title: _("Watch first?"),
      warning: _("Watching first shows you the cards, so it counts as help."),
      question: _("You have not finished these deals yourself."),
      yes: _("Watch"),
    };
    /** @param {() => void} showCards */
    const withConsent = (showCards) => () => (match.is_spoiler ? confirmAction(spoiling, showCards) : showCards());
    return html(
      "li",
      { class: "row match", tabindex: -1 },
      html(
        "div",
        {},
        html("b", {}, _("{standing}: {mine}-{theirs}", { standing, mine, theirs })),
        html("span", { class: "faint" }, _("Match {id}, {level}, {day}", { id, level, day })),
        match.on_table && html("mark", {}, _("On the table")),
      ),
      html(
        "div",
        { class: "row" },
        match.can_resume &&
          rowButton(_("Resume"), _("Resume match {id}", { id }), () => requestSwitch("resume", { id })),
        rowButton(
          pgettext("button", "Review"),
          _("Review match {id}", { id }),
          withConsent(() => showReview(id)),
        ),
        match.has_notes &&
          rowButton(_("Shark's notes"), _("Shark's notes on match {id}", { id }), () => showSharkNotes(id)),
        match.can_share &&
          rowButton(pgettext("button", "Share"), _("Share match {id}", { id }), () => showShare({ id })),
        rowButton(
          _("Download"),
          _("Download match {id}", { id }),
          withConsent(() => download(id)),
        ),
        rowButton(_("Delete"), _("Delete match {id}", { id }), () => confirmAction(deletion, () => remove(id))),
      ),
    );
  }

  sheet.recoverWith(load);
  sheet.attempt(async () => {
    await load();
    const files = html("div", { class: "row" }, ...filePicker(_("Upload records"), upload), downloadAll, paste);
    sheet.fill([files, damaged, empty, list, older]);
  });
}

/** @param {PastMatch[]} matches */
function pageAfter(matches) {
  return ask("history", { before: matches.at(-1)?.id });
}

/**
 * @param {string} text
 * @param {string} fullName for screen readers
 * @param {() => void} action
 */
function rowButton(text, fullName, action) {
  return button({ "aria-label": fullName }, action, text);
}

/**
 * @param {string} label
 * @param {(file: File) => Promise<void>} onPick
 */
function filePicker(label, onPick) {
  const picker = html("input", { type: "file", hidden: "" });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await onPick(file);
    picker.value = ""; // or picking the same file again would do nothing
  });
  return [button({}, () => picker.click(), label), picker];
}
