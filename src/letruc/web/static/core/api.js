// Asks the game, and puts a failure into words. There are three kinds: the game refused, it did not answer, or a script
// has a fault of its own.

import { _ } from "./i18n.js";
import { faultMessage } from "./saving.js";
import { send } from "./transport.js";

/** The game answered with an error, whose status is the `cause`. */
export class RefusedError extends Error {}

class UnansweredError extends Error {}

export const NO_SUCH_MATCH = 404;
export const STALE = 409; // another window has moved first
export const UNACCEPTABLE = 422; // such as a file that is no record

/** @type {Set<Promise<unknown>>} */
const pendingRequests = new Set();

/**
 * @template {keyof Routes} R
 * @param {R} route
 * @param {AskArguments<R>} rest the request, which makes it a POST, and a signal that abandons the work on it
 * @returns {Promise<Routes[R]["reply"]>}
 */
export function ask(route, ...rest) {
  const [body, signal] = rest;
  const answer = send(route, body, signal)
    .then(answerOrThrow)
    .finally(() => pendingRequests.delete(answer));
  pendingRequests.add(answer);
  return answer;
}

/** Waits until nothing else is being asked. */
export async function idle() {
  while (pendingRequests.size) await Promise.allSettled(pendingRequests);
}

/** @param {Reply} reply */
function answerOrThrow({ status, answer }) {
  if (status === 200) return answer;
  if (answer.failure === "server") throw new UnansweredError(serverAdvice());
  throw new RefusedError(refusalMessage({ status, answer }), { cause: status });
}

/** @param {Reply} reply The game words its own `error`. A transport only names a `failure`. */
function refusalMessage({ status, answer }) {
  // The game's own words for a missing match are for the terminal: they name a command.
  if (status === NO_SUCH_MATCH) return _("That match has been deleted.");
  /** @type {Record<string, string>} */
  const failures = {
    numpy: _("The coach and the shark could not be fetched. Check your connection, and try again."),
    strategy: _("Part of the computer's strategy could not be fetched. Check your connection, and try again."),
    replaced: _("That needs the new release. Reload the page, and try again."),
  };
  return answer.error ?? failures[answer.failure] ?? faultMessage();
}

let command = "";

/** @param {string} latest how the player runs Le Truc, for the advice when the server is gone */
export function rememberCommand(latest) {
  command = latest;
}

/** The page finds a restarted server only on the same port. */
function serverAdvice() {
  const port = location.port || "80";
  return command
    ? _("The server is not answering on port {port}. Run {command} web --port {port} to go on.", { command, port })
    : _("The server is not answering on port {port}. Check that it is running.", { port });
}

/** @param {unknown} error of any kind */
export function errorMessage(error) {
  if (error instanceof RefusedError || error instanceof UnansweredError) return error.message;
  console.warn(error); // it has been caught, so the browser would not show it
  return faultMessage();
}
