// Asks the game, and puts a failed request into words.

import { _ } from "./i18n.js";
import { send } from "./transport.js";

/** The game answered with an error, whose status is the `cause`. Any other error means that it did not answer. */
export class RefusedError extends Error {}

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
  // The game's own words for a missing match are for the terminal: they name a command.
  const message = status === NO_SUCH_MATCH ? _("That match has been deleted.") : answer.error;
  throw new RefusedError(message, { cause: status });
}

let command = "";

/** @param {string} latest how the player runs Le Truc, for the advice when the server is gone */
export function rememberCommand(latest) {
  command = latest;
}

/** The page finds a restarted server only on the same port. */
export const serverPort = () => location.port || "80";

/**
 * For the table, which keeps asking until it gets an answer.
 * @param {unknown} error
 */
export function errorMessage(error) {
  if (error instanceof RefusedError) return error.message;
  const port = serverPort();
  return command
    ? _("The server is not answering. Run {command} web --port {port}, and this page will carry on.", { command, port })
    : _("The server is not answering. Start it again on port {port}, and this page will carry on.", { port });
}
