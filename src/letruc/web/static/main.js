// Starts the page: its language, the menu, the keyboard and the table.

import { ask } from "./core/api.js";
import { _, pgettext, useMessages } from "./core/i18n.js";
import { pressShortcut } from "./core/keyboard.js";
import { drawMenu } from "./core/menu.js";
import { warnOnceOfRisk } from "./core/safekeeping.js";
import { returnToSettings, showSettings } from "./core/settings.js";
import { showDaily } from "./daily/daily.js";
import { followLinks } from "./friends/links.js";
import { showHistory } from "./history/history.js";
import { showStatistics } from "./history/statistics.js";
import { guidedRoundsOver } from "./learn/guided.js";
import { showLearn, takeOverOldTicks } from "./learn/lessons.js";
import { showLevels, showOdds, showRules } from "./table/guides.js";
import { LiveMatch } from "./table/match.js";

const match = new LiveMatch();

/** @param {(table: Table) => void} open does nothing until there is a table */
const withTable = (open) => () => match.table && open(match.table);
const openHistory = () => showHistory(() => match.reload());
const openSettings = () => showSettings(match.coach);

await ask("messages").then(useMessages, () => {}); // on a failure the page stays in English, and the table reports it
drawMenu(
  [
    { name: pgettext("menu", "New"), open: withTable(showLevels) },
    { name: pgettext("menu", "Daily"), open: () => showDaily() },
    { name: _("Learn"), open: showLearn },
  ],
  [
    { name: _("Rules"), about: _("How to play, and the keys"), icon: "book", open: withTable(showRules) },
    { name: _("Odds"), about: _("Your chance from every score"), icon: "grid", open: withTable(showOdds) },
    { name: _("History"), about: _("Your past matches"), icon: "clock", open: openHistory },
    { name: _("Stats"), about: _("Your progress, and what to do next"), icon: "bars", open: showStatistics },
  ],
  openSettings,
);
document.addEventListener("keydown", pressShortcut);
guidedRoundsOver.then(followLinks);
match.start();
returnToSettings(openSettings);
takeOverOldTicks();
warnOnceOfRisk();
