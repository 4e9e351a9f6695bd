// Puts a failure into words.

import { NO_SUCH_MATCH, RefusedError, serverPort, UNACCEPTABLE } from "./api.js";
import { html } from "./dom.js";
import { _ } from "./i18n.js";

/** @param {unknown} error */
export const statusOf = (error) => (error instanceof RefusedError ? error.cause : null);

/**
 * Whether the same request could do better another time.
 * @param {unknown} error
 */
export const canRetry = (error) => statusOf(error) !== NO_SUCH_MATCH && statusOf(error) !== UNACCEPTABLE;

/** @param {unknown} error a request's */
export function failureNote(error) {
  const cause =
    error instanceof RefusedError
      ? error.message
      : _("The server is not answering on port {port}. Check that it is running.", { port: serverPort() });
  return html("p", {}, html("b", {}, _("That did not work.")), " ", cause);
}
