// The match in play: sends the player's moves, and keeps the table up to date with the game.

import { reviewBacklog } from "../coach/backlog.js";
import { ask, errorMessage, RefusedError, rememberCommand, STALE } from "../core/api.js";
import { _, levelName } from "../core/i18n.js";
import { showNews, showWarning, withSlowNotice } from "../core/notice.js";
import { settings } from "../core/preferences.js";
import { closeSheets, confirmAction } from "../core/sheet.js";
import { preview } from "../core/transport.js";
import { isGuiding, leaveGuidedRounds, openWithGuidedRounds } from "../learn/guided.js";
import { showLevels } from "./guides.js";
import { onMatchRequest } from "./requests.js";
import { letSharkThink } from "./shark.js";
import { MatchTable } from "./table.js";

const POLL_MS = 1500;
const TABLE_ROUTE = "table?first=beginner"; // a newcomer's first opponent

/** @type {Table} */
let table;
/** @type {Table | null} shown while the game itself loads */
let undealt = null;
let lastUpdate = Promise.resolve();
let pendingUpdates = 0;
let updateCount = 0;
let superseded = new AbortController();

const view = new MatchTable({
  play(move) {
    const { revision } = table;
    const play = () => {
      if (revision === table.revision) view.board.begin(move); // it may have changed behind the question
      updateTable((signal) => sendMove(revision, move.move, signal));
    };
    if (!move.caution) return play();
    const words = {
      title: move.name,
      warning: move.caution,
      effect: move.effect,
      question: _("Are you sure?"),
      yes: _("Call “{call}”", { call: move.name }),
    };
    confirmAction(words, play);
  },
  async hint() {
    const { revision } = table;
    showNews("");
    try {
      const hint = await withSlowNotice(ask("hint", { revision }));
      if (revision === table.revision) view.showHint(hint);
    } catch (error) {
      await recover(error);
    }
  },
  newMatch,
});

/** @type {import("../history/history.js").HistoryActions} */
export const historyActions = {
  resume: (id) => switchMatch("resume", { id }),
  refresh: () => updateTable(() => ask(TABLE_ROUTE)),
};

/**
 * @param {string} revision
 * @param {string} move
 * @param {AbortSignal} signal
 * @returns {Promise<Table>}
 */
async function sendMove(revision, move, signal) {
  /** @type {Table} */
  const latest = await ask("move", { revision, move, finish: true }, signal);
  if (settings.coach.get()) askForRemark(latest);
  return latest;
}

/** @param {Table} latest Its first event is the player's choice. Nothing waits for the coach. */
async function askForRemark({ revision, events }) {
  const request = { revision, move_number: events[0]?.move_number };
  const answer = await ask("remark", request).catch(() => null); // the next poll reports a failure
  if (answer?.remark && revision === table.revision) view.showRemark(answer.remark);
}

/** @param {Table} latest */
function receive(latest) {
  rememberCommand(latest.command);
  showWarning(latest.warning ?? "");
  if (latest.revision === table?.revision) return;
  const before = table;
  table = latest;
  if (!isGuiding()) view.show(latest, before && !isAnotherMatch(before) ? eventsSince(before) : []);
  document.documentElement.dataset.game = "ready";
  if (latest.verdict) reviewBacklog(() => table === latest);
  else letSharkThink(latest);
}

/** @param {Table} before None, if some are missing: another window may have made many moves. */
function eventsSince(before) {
  const first = table.events.findIndex((event) => event.move_number === before.move_number);
  return first < 0 ? [] : table.events.slice(first);
}

/**
 * Sends a request that answers with a table, after any that is pending, and shows that table.
 * @param {(signal: AbortSignal) => Promise<Table>} request A later one aborts it: a move may be waiting for the line.
 */
function updateTable(request) {
  superseded.abort();
  superseded = new AbortController();
  const { signal } = superseded;
  pendingUpdates += 1;
  updateCount += 1;
  showNews("");
  lastUpdate = lastUpdate.then(async () => {
    try {
      receive(await withSlowNotice(request(signal)));
    } catch (error) {
      view.board.takeBack();
      if (!signal.aborted) await recover(error);
    } finally {
      pendingUpdates -= 1;
    }
  });
  return lastUpdate;
}

/** Finishes a decided round that the player has come back to. A poll never does: the terminal may be playing it. */
function finishRound() {
  if (!table?.auto_move || isGuiding()) return;
  const { revision, auto_move: move } = table;
  view.board.suspend();
  updateTable((signal) => sendMove(revision, move, signal));
}

/**
 * @param {import("./requests.js").SwitchRoute} route
 * @param {object} request
 */
async function switchMatch(route, request) {
  closeSheets();
  leaveGuidedRounds();
  view.board.suspend();
  const before = table;
  await updateTable(() => ask(route, request));
  if (table === before) view.board.takeBack();
  finishRound();
}

/** @param {string} level */
function newMatch(level) {
  switchMatch("new", { level });
}

export function chooseLevel() {
  showLevels(currentTable(), newMatch);
}

/** @param {unknown} error */
async function recover(error) {
  if (!(error instanceof RefusedError)) return showWarning(errorMessage(error));
  const before = table;
  const warning = await refresh();
  if (warning === error.message) return; // already on show, and `refresh` clears it when it is over
  if (table === before || error.cause !== STALE) showNews(error.message);
  else if (!isAnotherMatch(before))
    showNews(_("Another window moved first, so your tap did nothing. This is the table now."));
  else {
    const level = levelName(table.level);
    showNews(_("Another window switched to this match, against {level}, so your tap did nothing.", { level }));
  }
}

/** @param {Table} before */
function isAnotherMatch(before) {
  if (!table.id) return false; // not yet stored, so no other window can have chosen it
  return before.id ? before.id !== table.id : before.fingerprint !== table.fingerprint;
}

/** Another tab or the terminal may have moved, or the server may be back. Returns the warning shown, if any. */
async function refresh() {
  const [before, updatesBefore] = [table, updateCount];
  try {
    const latest = await ask(TABLE_ROUTE);
    if (updateCount !== updatesBefore) return; // the answer may be older than the table
    receive(latest);
    if (before && isAnotherMatch(before)) {
      const level = levelName(table.level);
      showNews(_("Another window switched to this match, against {level}. The others are in History.", { level }));
    }
  } catch (error) {
    const warning = errorMessage(error);
    showWarning(warning);
    return warning;
  }
}

async function poll() {
  if (!table) {
    await (undealt ? refresh() : withSlowNotice(refresh()));
    finishRound();
  } else if (!pendingUpdates && !document.hidden) await refresh();
  setTimeout(poll, POLL_MS);
}

/** The table on show, which is the undealt one while the game loads. */
export const currentTable = () => table ?? undealt;

/** @param {Blob} link */
export const acceptChallenge = (link) => switchMatch("challenge", link);

/** Shows the match afresh, or the undealt table if the game has yet to answer. */
function showTable() {
  if (table) view.show(table, []);
  else if (undealt) view.drawUndealt(undealt);
  finishRound();
}

export async function startTable() {
  onMatchRequest(switchMatch);
  undealt = await preview();
  const isFirstVisit = async () => (undealt ?? (await withSlowNotice(ask(TABLE_ROUTE)))).first_visit;
  await openWithGuidedRounds(view.board, isFirstVisit, showTable);
  if (!isGuiding()) showTable();
  poll(); // on the site this starts Python's download, which must not hold up the first cards
}
