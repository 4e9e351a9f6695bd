// The match in play: sends the player's moves, and keeps the table up to date with the game.

import { reviewBacklog, workAhead } from "../coach/backlog.js";
import { ask, errorMessage, RefusedError, rememberCommand, STALE } from "../core/api.js";
import { _, levelName } from "../core/i18n.js";
import { showNews, showWarning, withSlowNotice } from "../core/notice.js";
import { announceSettingsChange } from "../core/preferences.js";
import { closeSheets, confirmAction } from "../core/sheet.js";
import { storedValue } from "../core/storage.js";
import { preview } from "../core/transport.js";
import { isGuiding, leaveGuidedRounds, openWithGuidedRounds } from "../learn/guided.js";
import { onMatchRequest } from "./requests.js";
import { MatchTable } from "./table.js";
import { UpdateQueue } from "./updates.js";

const POLL_MS = 1500;

// Earlier releases kept the coach's switch in the browser, as "on" or "off".
const oldCoachSetting = storedValue("localStorage", "coach");

export class LiveMatch {
  /** @type {Table | undefined} the game's latest answer */
  #table;
  /** @type {Table | null} shown while the game itself loads */
  #undealt = null;
  #updates = new UpdateQueue();
  #view = new MatchTable({
    play: (move) => this.#play(move),
    hint: () => this.#hint(),
    toggleCoach: () => this.#toggleCoach(),
  });

  /** @type {import("../core/settings.js").Setting<boolean>} The game keeps it with the match. */
  coach = { get: () => !!this.#table?.coach, set: (on) => this.#enqueue(() => ask("coach", { on })) };

  /** The table on show, which is the undealt one while the game loads. */
  get table() {
    return this.#table ?? this.#undealt;
  }

  async start() {
    onMatchRequest((request) => this.#switchMatch(request));
    this.#undealt = await preview();
    const isFirstVisit = async () => (this.#undealt ?? (await withSlowNotice(ask("table")))).first_visit;
    await openWithGuidedRounds(this.#view.board, isFirstVisit, () => this.#showAfresh());
    if (!isGuiding()) this.#showAfresh();
    this.#poll(); // on the site this starts Python's download, which must not hold up the first cards
  }

  /** Asks for the table again, after this page has changed the saves. */
  reload() {
    return this.#update(() => ask("table"));
  }

  /** @param {Move} move */
  #play(move) {
    if (!this.#table) return;
    const { revision } = this.#table;
    const play = () => {
      if (this.#isAt(revision)) this.#view.board.begin(move); // it may have changed behind the question
      this.#sendMove(revision, move.move);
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
  }

  async #hint() {
    if (!this.#table) return;
    const { revision } = this.#table;
    showNews("");
    try {
      const hint = await withSlowNotice(ask("hint", { revision }));
      if (this.#isAt(revision)) this.#view.showHint(hint);
    } catch (error) {
      await this.#recover(error);
    }
  }

  #toggleCoach() {
    this.#enqueue(async () => {
      const latest = await ask("coach", { on: !this.coach.get() }); // read in its turn, so that two presses cancel out
      showNews(latest.coach ? _("The coach is on, and will speak up when a move matters.") : _("The coach is off."));
      return latest;
    });
  }

  /** @param {Table} table A daily match will not do, since the coach counts as help there, nor will an unsaved one. */
  #takeOverOldCoachSetting({ daily, warning }) {
    const stored = oldCoachSetting.get();
    if (!stored || daily || warning) return;
    // Not by `#enqueue`, whose notice of a slow answer is for a player who has tapped something.
    this.#updates.add(async () => {
      const latest = await ask("coach", { on: stored === "on" }).catch(() => null); // the next table tries again
      if (!latest) return;
      oldCoachSetting.set("");
      this.#receive(latest);
    });
  }

  /** @param {string} revision */
  #isAt(revision) {
    return revision === this.#table?.revision;
  }

  /**
   * @param {string} revision
   * @param {string} move
   */
  #sendMove(revision, move) {
    this.#update(async (signal) => {
      const latest = await ask("move", { revision, move, finish: true }, signal);
      if (latest.coach) this.#askForRemark(latest);
      return latest;
    });
  }

  /** @param {Table} latest Its first event is the player's choice. Nothing waits for the coach. */
  async #askForRemark({ revision, events }) {
    const request = { revision, move_number: events[0]?.move_number };
    const answer = await ask("remark", request).catch(() => null); // the next poll reports a failure
    if (answer?.remark && this.#isAt(revision)) this.#view.showRemark(answer.remark);
  }

  /** Finishes a decided round that the player has come back to. A poll never does: the terminal may be playing it. */
  #finishRound() {
    if (!this.#table?.auto_move || isGuiding()) return;
    this.#view.board.suspend();
    this.#sendMove(this.#table.revision, this.#table.auto_move);
  }

  /** @param {() => Promise<Table>} request */
  async #switchMatch(request) {
    closeSheets();
    leaveGuidedRounds();
    this.#view.board.suspend();
    const before = this.#table;
    await this.#update(request);
    if (this.#table === before) this.#view.board.takeBack();
    this.#finishRound();
  }

  /** @param {(signal: AbortSignal) => Promise<Table>} request takes the place of any that is still waiting */
  #update(request) {
    showNews("");
    this.#updates.supersede();
    return this.#enqueue(request);
  }

  /**
   * Sends a request that answers with a table, after any that is pending, and shows that table.
   * @param {(signal: AbortSignal) => Promise<Table>} request
   */
  #enqueue(request) {
    return this.#updates.add(async (signal) => {
      try {
        this.#receive(await withSlowNotice(request(signal)));
      } catch (error) {
        this.#view.board.takeBack();
        if (!signal.aborted) await this.#recover(error);
      }
    });
  }

  /** @param {Table} latest */
  #receive(latest) {
    rememberCommand(latest.command);
    showWarning(latest.warning ?? "");
    const before = this.#table;
    const isUnmoved = before && isSameState(before, latest);
    this.#table = isUnmoved ? Object.assign(before, latest) : latest; // the view knows a table by its identity
    announceSettingsChange();
    if (isUnmoved) return;
    this.#takeOverOldCoachSetting(latest);
    if (!isGuiding())
      this.#view.show(latest, before ? eventsBetween(before, latest) : []).catch((error) => {
        if (this.#table === latest) this.#table = undefined; // so that the next poll draws it afresh
        throw error;
      });
    document.documentElement.dataset.game = "ready";
    workAhead(latest, before?.id !== latest.id);
    if (latest.verdict) reviewBacklog(() => this.#table === latest);
  }

  /** Shows the match, or the undealt table if the game has yet to answer. */
  #showAfresh() {
    if (this.#table) this.#view.show(this.#table, []);
    else if (this.#undealt) this.#view.drawUndealt(this.#undealt);
    this.#finishRound();
  }

  /** @param {unknown} error */
  async #recover(error) {
    if (!(error instanceof RefusedError)) return showWarning(errorMessage(error));
    const before = this.#table;
    const warning = await this.#refresh();
    if (warning === error.message) return; // already on show, and `#refresh` clears it when it is over
    const now = this.#table;
    showNews(error.cause === STALE && before && now && now !== before ? overtakenNews(before, now) : error.message);
  }

  /** Another tab or the terminal may have moved, or the server may be back. Returns the warning shown, if any. */
  async #refresh() {
    const [before, updatesBefore] = [this.#table, this.#updates.count];
    try {
      const latest = await ask("table");
      if (this.#updates.count !== updatesBefore) return;
      this.#receive(latest);
      if (before && isAnotherMatch(before, latest)) {
        const level = levelName(latest.level);
        showNews(_("Another window switched to this match, against {level}. The others are in History.", { level }));
      } else if (before && !before.id && before.fingerprint !== latest.fingerprint) {
        showNews(_("The game was restarted before your first move, so these are new cards."));
      }
    } catch (error) {
      const warning = errorMessage(error);
      showWarning(warning);
      return warning;
    }
  }

  async #poll() {
    if (!this.#table) {
      await (this.#undealt ? this.#refresh() : withSlowNotice(this.#refresh()));
      this.#finishRound();
    } else if (this.#updates.isIdle && !document.hidden) await this.#refresh();
    setTimeout(() => this.#poll(), POLL_MS);
  }
}

/**
 * @param {Table} before
 * @param {Table} now
 */
function isAnotherMatch(before, now) {
  if (!now.id) return false; // not yet stored, so no other window can have chosen it
  return before.id ? before.id !== now.id : before.fingerprint !== now.fingerprint;
}

/**
 * Switching the coach stores a new match, which gives it an id, and so another revision.
 * @param {Table} before
 * @param {Table} now
 */
function isSameState(before, now) {
  if (before.revision === now.revision) return true;
  return !before.id && before.fingerprint === now.fingerprint && before.move_number === now.move_number;
}

/**
 * None, if some are missing: another window may have made many moves.
 * @param {Table} before
 * @param {Table} now
 */
function eventsBetween(before, now) {
  const first = now.events.findIndex((event) => event.move_number === before.move_number);
  return first < 0 || isAnotherMatch(before, now) ? [] : now.events.slice(first);
}

/**
 * Why a tap did nothing.
 * @param {Table} before
 * @param {Table} now
 */
function overtakenNews(before, now) {
  const level = levelName(now.level);
  return isAnotherMatch(before, now)
    ? _("Another window switched to this match, against {level}, so your tap did nothing.", { level })
    : _("Another window moved first, so your tap did nothing. This is the table now.");
}
