// The page's own types. Those of the game's replies are in ../types.d.ts.

interface Reply {
  status: number;
  // biome-ignore lint/suspicious/noExplicitAny: each route has its own
  answer: any;
}

type RequestOf<R extends keyof Routes> = Routes[R]["request"];

/** What follows the route in a call of `ask`. */
type AskArguments<R extends keyof Routes> =
  RequestOf<R> extends undefined ? [] : [request: RequestOf<R>, signal?: AbortSignal];

type Child = Node | string | null | undefined | false;

/** Chromium's `beforeinstallprompt`. */
interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}
