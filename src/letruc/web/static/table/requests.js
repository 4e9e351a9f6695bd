// Lets a sheet start a match without importing the table, which imports the sheets.

import { ask } from "../core/api.js";

/** @typedef {"new" | "resume" | "attempt" | "daily"} SwitchRoute a route that puts another match on the table */

/** @type {(request: () => Promise<Table>) => void} */
let switchMatch = () => {};

/**
 * @template {SwitchRoute} R
 * @param {R} route
 * @param {AskArguments<R>} rest
 */
export function requestSwitch(route, ...rest) {
  switchMatch(() => ask(route, ...rest));
}

/** @param {string} level */
export function requestMatch(level) {
  requestSwitch("new", { level });
}

/** @param {typeof switchMatch} start sends the request when its turn comes, and shows the table that answers it */
export function onMatchRequest(start) {
  switchMatch = start;
}
