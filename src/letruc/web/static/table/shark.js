// The shark at the table: its report and its memory.

import { ask } from "../core/api.js";
import { button, html, list } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { confirmAction, loadSheet } from "../core/sheet.js";
import { portrait } from "./characters.js";

/** @param {number} id a finished match against the shark */
export function showSharkNotes(id) {
  loadSheet(
    _("What the shark noticed"),
    async (sheet) => {
      const { report } = await ask("shark-notes", { id }, sheet.signal);
      return [html("div", { class: "speaker" }, portrait("shark", "bold")), list("ul", report), forgetButton(sheet)];
    },
    "brief",
  );
}

/** @param {import("../core/sheet.js").Sheet} sheet where to say how it went */
export function forgetButton(sheet) {
  const forget = () => sheet.attempt(async () => (await ask("forget", {})).message);
  const words = {
    title: _("Clear the shark's memory"),
    warning: _("It will forget all that it has learnt of your habits."),
    question: _("Are you sure?"),
    yes: _("Make it forget"),
  };
  return button({}, () => confirmAction(words, forget), words.title);
}
