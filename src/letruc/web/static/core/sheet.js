// Everything but the table is shown on a sheet. Each is a dialog of its own, so the one beneath stays as it stood.

import { NO_SUCH_MATCH } from "./api.js";
import { button, byId, html, setChildren } from "./dom.js";
import { canRetry, failureNote, statusOf } from "./failure.js";
import { _ } from "./i18n.js";

/** @type {Set<Sheet>} */
const sheetsThatRecover = new Set();
const openSheets = () => [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
const addHistoryEntry = closeSheetsOnBack();

/** The sheet on top, or else the page. */
export function topLayer() {
  return openSheets().at(-1) ?? document.body;
}

/** If a redraw removed the focused element, focuses text and never a button, so that a second Enter does nothing. */
export function recoverFocus() {
  const fallback = [...topLayer().querySelectorAll("[data-focus-fallback]")].at(-1); // the innermost
  if (document.activeElement === document.body && fallback instanceof HTMLElement)
    fallback.focus({ preventScroll: true });
}

export function closeSheets() {
  for (const dialog of openSheets().reverse()) dialog.close();
}

// The static site's bar, with a download's progress or its retry. It is remembered, since it leaves with a closed sheet.
/** @type {HTMLElement | null} */
let progressBar = null;

/** A sheet would cover the bar and keep taps from it, so one that is waiting holds the bar itself. */
function keepProgressInSight() {
  progressBar ??= byId("loading");
  const waiting = topLayer().querySelector(":scope > .sheet-status[data-outcome=waiting]");
  if (progressBar && (waiting || !progressBar.closest("main"))) (waiting ?? byId("notice")).after(progressBar);
}

export class Sheet {
  #dialog = html("dialog");
  #title = html("h2");
  #body = html("div", { class: "sheet-body", role: "group", tabindex: 0, "data-focus-fallback": "" });
  #status = html("div", { class: "sheet-status", role: "status" });
  /** @type {(() => Promise<void>) | null} */
  #recover = null;
  #closing = new AbortController();
  /** Aborts when the sheet closes, for work that only the sheet needs. */
  signal = this.#closing.signal;
  closed = new Promise((resolve) => this.#dialog.addEventListener("close", resolve));

  /**
   * Opens on top of any other.
   * @param {string} title
   * @param {Child[]} content
   * @param {"brief" | "practice" | ""} kind
   */
  constructor(title, content, kind = "") {
    const close = button({ autofocus: "" }, () => this.close(), _("Close"));
    this.#dialog.className = kind;
    this.#dialog.append(html("div", { class: "sheet-head" }, this.#title, close), this.#body, this.#status);
    this.#dialog.addEventListener("close", () => {
      this.#closing.abort();
      sheetsThatRecover.delete(this);
      this.#dialog.remove();
      keepProgressInSight();
      recoverFocus();
    });
    closeOnTapOutside(this.#dialog);
    this.setTitle(title);
    this.fill(content);
    document.body.append(this.#dialog);
    this.#dialog.showModal();
    keepProgressInSight();
    addHistoryEntry();
  }

  /** @param {string} title */
  setTitle(title) {
    this.#title.textContent = title;
    this.#dialog.setAttribute("aria-label", title);
    this.#body.setAttribute("aria-label", _("{title}: content", { title }));
  }

  /** @param {Child[]} content */
  fill(content) {
    setChildren(this.#body, ...content);
    if (this.isOpen) recoverFocus();
  }

  /**
   * Says how the sheet carries on when a match turns out to have been deleted, or the game will not take a request.
   * A sheet that has no such way offers to go back.
   * @param {() => Promise<void>} work
   */
  recoverWith(work) {
    this.#recover = work;
    sheetsThatRecover.add(this);
  }

  /**
   * Does some work, and says how it went at the foot of the sheet, in sight however far that has scrolled.
   * @param {() => Promise<string | null | void>} work may give a message
   * @param {string} waitingMessage
   */
  async attempt(work, waitingMessage = _("One moment…")) {
    this.#showStatus("waiting", waitingMessage);
    try {
      this.#showStatus("done", await work());
    } catch (error) {
      if (!this.isOpen) return;
      const wayOn = canRetry(error)
        ? button({}, () => this.attempt(work, waitingMessage), _("Try again"))
        : !(await this.#recoverFrom(error)) && button({}, () => this.close(), _("Go back"));
      this.#showStatus("failed", failureNote(error), wayOn);
    }
  }

  /**
   * @param {unknown} error
   * @returns {Promise<boolean>} whether this sheet can carry on
   */
  async #recoverFrom(error) {
    if (statusOf(error) === NO_SUCH_MATCH)
      for (const sheet of sheetsThatRecover) if (sheet !== this && sheet.#recover) sheet.attempt(sheet.#recover, "");
    if (!this.#recover) return false;
    return this.#recover().then(
      () => true,
      () => false,
    );
  }

  /**
   * @param {"waiting" | "done" | "failed"} outcome
   * @param {(Child | void)[]} content
   */
  #showStatus(outcome, ...content) {
    this.#status.dataset.outcome = outcome;
    setChildren(this.#status, ...content.map((child) => child || null)); // no empty text, so that :empty applies
    keepProgressInSight();
    if (this.isOpen) recoverFocus();
  }

  get isOpen() {
    return this.#dialog.open;
  }

  close() {
    this.#dialog.close();
  }
}

/**
 * The tap must begin and end outside.
 * @param {HTMLDialogElement} dialog
 */
function closeOnTapOutside(dialog) {
  let beganOutside = false;

  /** @param {MouseEvent} event on the backdrop, its target is the dialog */
  function isOutside({ target, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }

  dialog.addEventListener("pointerdown", (event) => {
    beganOutside = isOutside(event);
  });
  dialog.addEventListener("click", (event) => {
    if (beganOutside && isOutside(event)) dialog.close();
  });
}

/**
 * Opens at once, and fills when its content is ready.
 * @param {string} title
 * @param {(sheet: Sheet) => Promise<Child[]>} load
 * @param {"brief" | ""} kind
 */
export function loadSheet(title, load, kind = "") {
  const sheet = new Sheet(title, [], kind);
  sheet.attempt(async () => sheet.fill(await load(sheet)));
}

/**
 * Asks before something that cannot be undone. The focus starts on Close.
 * @param {{ title: string, warning: string, effect?: string | null, question: string, yes: string }} words
 * @param {() => unknown} action
 */
export function confirmAction({ title, warning, effect, question, yes }, action) {
  const agree = () => {
    sheet.close();
    action();
  };
  const answers = [button({ class: "danger" }, agree, yes), button({}, () => sheet.close(), _("Cancel"))];
  const content = [
    html("p", { class: "warning" }, warning),
    effect && html("p", { class: "effect" }, effect),
    html("p", {}, question),
  ];
  const sheet = new Sheet(title, [...content, html("div", { class: "row" }, ...answers)], "brief");
}

/**
 * Keeps an entry in the browser's history for each open sheet, so that Back closes a sheet and stays on the site.
 *
 * A sheet that closes in another way leaves its entry for the next one. Stepping back over it would end a moment later,
 * and undo any link or reload begun meanwhile. Instead, Back passes over spare entries when it has no sheet to close.
 * @returns {() => void} to call when a sheet has opened
 */
function closeSheetsOnBack() {
  /** @type {number} how many of this page's entries lie behind the current one */
  let step = history.state?.step ?? 0;
  history.replaceState({ step }, "");

  addEventListener("popstate", ({ state }) => {
    const before = step;
    step = state?.step ?? before + 1;
    if (!state) {
      history.replaceState({ step }, ""); // a link has added this entry
      closeSheets();
    } else if (step < before) {
      const sheets = openSheets();
      if (!sheets.length) history.back();
      for (const sheet of sheets.slice(Math.min(step, sheets.length - 1)).reverse()) sheet.close();
    }
  });
  return () => {
    while (step < openSheets().length) history.pushState({ step: ++step }, "");
  };
}
