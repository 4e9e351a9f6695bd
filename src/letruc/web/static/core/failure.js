// How a sheet shows a failure, and whether it offers another try.

import { errorMessage, NO_SUCH_MATCH, RefusedError, UNACCEPTABLE } from "./api.js";
import { html } from "./dom.js";
import { _ } from "./i18n.js";

/** @param {unknown} error */
export const statusOf = (error) => (error instanceof RefusedError ? error.cause : null);

/**
 * Whether the same request could do better another time.
 * @param {unknown} error
 */
export const canRetry = (error) => statusOf(error) !== NO_SUCH_MATCH && statusOf(error) !== UNACCEPTABLE;

/** @param {unknown} error */
export function failureNote(error) {
  return html("p", {}, html("b", {}, _("That did not work.")), " ", errorMessage(error));
}
