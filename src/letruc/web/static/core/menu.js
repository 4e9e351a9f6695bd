// The bar above the table. A narrow screen has room for a few items, and keeps the others under More.

import { button, byId, html, svg } from "./dom.js";
import { _, pgettext } from "./i18n.js";
import { Sheet } from "./sheet.js";

/**
 * @typedef {object} MenuItem
 * @property {string} name
 * @property {() => unknown} open
 */

/** @typedef {MenuItem & { about: string, icon: keyof typeof ICONS }} LesserItem */

const ICONS = {
  book: "M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",
  grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  clock: "M12 3a9 9 0 1 0 .01 0zM12 7v5l3.5 2",
  bars: "M3 20h18M6 16v-4M12 16V5M18 16V9",
  down: "M6 10l6 6 6-6",
  gear: "M12 9a3 3 0 1 0 .01 0zM10.3 2.5h3.4l.5 2.8 2.5 1.5 2.7-1 1.7 3-2.2 1.8v2.8l2.2 1.8-1.7 3-2.7-1-2.5 1.5-.5 2.8h-3.4l-.5-2.8-2.5-1.5-2.7 1-1.7-3 2.2-1.8v-2.8L2.9 8.8l1.7-3 2.7 1 2.5-1.5z",
};

/** @param {keyof typeof ICONS} name */
function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}

/**
 * @param {MenuItem[]} mainItems always in the bar
 * @param {LesserItem[]} lesserItems
 * @param {() => void} openSettings
 */
export function drawMenu(mainItems, lesserItems, openSettings) {
  const menu = byId("menu");
  menu.setAttribute("aria-label", _("Menu"));
  menu.append(
    ...mainItems.map(({ name, open }) => button({}, open, name)),
    ...lesserItems.map(({ name, open }) => button({ class: "lesser" }, open, name)),
    button({ id: "more" }, () => showMore(lesserItems), pgettext("menu", "More"), icon("down")),
    button({ id: "settings", "aria-label": _("Settings"), title: _("Settings") }, openSettings, icon("gear")),
  );
}

/** @param {LesserItem[]} items */
function showMore(items) {
  const choices = items.map((item) => {
    const open = () => {
      sheet.close();
      item.open();
    };
    const words = html("span", {}, html("b", {}, item.name), item.about);
    return button({ class: "choice pictured" }, open, icon(item.icon), words);
  });
  const sheet = new Sheet(pgettext("menu", "More"), choices, "brief");
}
