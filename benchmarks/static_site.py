"""The static site's budgets, in Chromium on Linux with animation on. Needs Node.js, and chromium on the PATH.

Name parts to run only those: first, warm, results, matches.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from datetime import date
from itertools import product
from pathlib import Path
from statistics import median

from hosting import Line, hosted
from timing import report, web_server

from letruc.record import DealSet
from letruc.saves.encoding import encode_score
from letruc.saves.links import challenge_link

SITE = Path(__file__).parents[1] / "site"
sys.path.append(str(SITE))
from runtime import pyodide_files  # noqa: E402

CHROMIUM = os.environ.get("CHROMIUM", "chromium")
BARE, DESKTOP = "bare Pyodide", "the desktop"
FLAGS = ["--headless", "--no-sandbox", "--disable-background-networking", "--window-size=360,640"]
SLOW_4G = (1_600_000, 0.15)  # bits a second, and the seconds of a round trip
COMPARED, BUDGETED, MATCHES = 4, 10, 30  # matches, counted from the first
STARTS = 3
FROZEN = 0.2  # seconds without a turn for the page's main thread

BARE_PAGE = {
    "index.html": b"""<script>
        window.started = new Promise((resolve) => {
          new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now() / 1000);
        });</script>""",
    "empty.html": b"<script>window.started = performance.now() / 1000</script>",
    "worker.js": b'import { loadPyodide } from "./pyodide.mjs"; self.python = await loadPyodide(); postMessage(0);',
}
WATCH_THE_PAGE = """
    window.until = (test) => new Promise((resolve) => {
      const look = () => test() && (observer.disconnect(), resolve(performance.now() / 1000));
      const observer = new MutationObserver(look);
      observer.observe(document, { attributes: true, childList: true, subtree: true });
      look();
    });
    window.find = (selector, text = "") =>
      [...document.querySelectorAll(selector)].find((element) => element.textContent.includes(text));
    window.started = until(() => find("[data-move]"));
    window.longestStall = 0;
    started.then(() => requestIdleCallback(() => {  // once the first table has been drawn
      let tick = performance.now();
      setInterval(() => {
        longestStall = Math.max(longestStall, (performance.now() - tick) / 1000);
        tick = performance.now();
      }, 10);
    }));

    // Seconds from each request to its answer, by route. The site posts requests to a worker, and the desktop fetches.
    window.answerTimes = {};
    const timer = (route, began = performance.now()) => () =>
      (answerTimes[route] ??= []).push((performance.now() - began) / 1000);
    const [realFetch, realPost] = [fetch, Worker.prototype.postMessage];
    window.fetch = (url, options) => realFetch(url, options).finally(timer(`${url}`.replace("api/", "")));
    Worker.prototype.postMessage = function (request) {
      const stop = timer(request.route);
      const onMessage = ({ data }) => {
        if (data.ticket !== request.ticket || !data.reply) return;
        stop();
        this.removeEventListener("message", onMessage);
      };
      if (request.route) this.addEventListener("message", onMessage);
      realPost.call(this, request);
    };
"""
REACH_THE_MATCH = """started.then(() => {
    find("[data-skip]")?.click();
    return until(() => find("html[data-game=ready] main [data-move]"));
})"""
PLAY_A_MATCH = """async (link) => {
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const atRest = () => until(() => find("main:not(:has([data-busy])) :is([data-move], .result)"));

    location.hash = link;
    await until(() => find("dialog button", "Play these deals"));
    find("dialog button", "Play these deals").click();
    await until(() => !find("html[data-match=over], dialog[open]"));
    await pause(500);
    window.answerTimes = {};
    for (let moves = 0; await atRest() && !find(".result"); moves += 1) {
      if (moves === 4) {
        find("main button", "Hint").click();
        await until(() => find("main button", "Hide hint"));
        await atRest();
      }
      find("main [data-move]").click();
      await pause(100);
    }
    await until(() => find(".result [data-outcome=done]"));
    await pause(100);  // the page hears of the review before its timer does
    return answerTimes;
}"""
WAIT_FOR_THE_FIGURES = """async (link) => {
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    location.hash = link;
    await until(() => find("dialog button", "Play"));
    await pause(600);
    find("dialog button", "Play").click();
    await until(() => !find("html[data-match=over], dialog[open]"));
    window.answerTimes = {};
    const [over, ready] = ["match=over", "review=ready"].map((mark) => until(() => find(`html[data-${mark}]`)));
    while (await until(() => find("main [data-move], .result")) && !find(".result")) {
      await pause(THINKING_MS);
      find("main [data-move]")?.click();
    }
    return [await ready - await over, answerTimes.move];
}""".replace("THINKING_MS", "1000")


class Tab:
    """Speaks Chromium's own protocol. Playwright has the tab keep a copy of each download, which counts as memory."""

    def __init__(self, browser):
        self._browser, self._session = browser, {}
        target = next(target for target in self._send("Target.getTargets")["targetInfos"] if target["type"] == "page")
        self._session = self._send("Target.attachToTarget", targetId=target["targetId"], flatten=True)
        self._send("Page.enable")
        self._send("Page.addScriptToEvaluateOnNewDocument", source=WATCH_THE_PAGE)

    def _send(self, method, **fields):
        session = {} if method.startswith("SystemInfo") else self._session
        self._browser.stdin.write(json.dumps({"id": 1, "method": method, "params": fields} | session).encode() + b"\0")
        self._browser.stdin.flush()
        while "id" not in (message := json.loads(b"".join(iter(self._next_byte, b"\0")))):
            pass
        assert "result" in message, message
        return message["result"]

    def _next_byte(self):
        return self._browser.stdout.read(1) or sys.exit("Chromium has gone.")

    def evaluate(self, expression):
        outcome = self._send("Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in outcome, outcome
        return outcome["result"].get("value")

    def start(self, address):
        """Seconds from the navigation until a card can be played, or bare Pyodide is up."""
        self._send("Page.navigate", url=address)
        return self.evaluate("until(() => document.body).then(() => started)")

    def install(self, site):
        self.start(site)
        self.evaluate(REACH_THE_MATCH)
        self.evaluate('until(() => find("html[data-offline=ready]"))')

    def play(self, seed):
        """Always the first card, and every third match against the shark. Gives lists of seconds by route."""
        link = challenge_link(["shark" if seed % 3 == 1 else "master", "0-0", str(seed), "12-0", "", ""])
        return self.evaluate(f"({PLAY_A_MATCH})({json.dumps(link)})")

    def megabytes(self):
        """Of the largest renderer, which holds the page and its workers: private, and with Chromium's shared code."""
        self._send("HeapProfiler.collectGarbage")  # of the page; its worker keeps its own time
        processes = self._send("SystemInfo.getProcessInfo")["processInfo"]
        files = (Path(f"/proc/{process['id']}/statm") for process in processes if process["type"] == "renderer")
        resident, shared = max(tuple(map(int, file.read_text().split()[1:3])) for file in files)
        return [pages * os.sysconf("SC_PAGE_SIZE") / 1e6 for pages in (resident - shared, resident)]


@contextmanager
def tab():
    """In a browser of its own, with a profile on disk: a private window would save to memory."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [CHROMIUM, *FLAGS, "--remote-debugging-pipe", f"--user-data-dir={profile}", "about:blank"]
        on_its_pipes = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *command]
        with subprocess.Popen(on_its_pipes, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as browser:
            try:
                yield Tab(browser)
            finally:
                browser.terminate()


def report_size(name, size, budget, bare):
    print(f"{name}: {size:.4g} MB ({'within' if size <= budget else 'OVER'} {budget:g} MB); {size / bare:.3g} x {BARE}")


def first_visit(site, bare, line):
    """From an empty cache. The floor of the first card is a page with nothing in it."""
    line.bits_a_second, line.round_trip_seconds = SLOW_4G
    firsts = []
    for _ in range(STARTS):
        with tab() as page:
            floor = page.start(f"{bare}empty.html")
        with tab() as page:
            line.bytes_sent = line.requests = 0
            firsts.append((page.start(site), line.bytes_sent / 1e3, line.requests, floor))
    seconds, kilobytes, requests, floor = map(median, zip(*firsts, strict=True))
    report("the first card", seconds, 2, "an empty page", floor)
    print(f"  sent by then: {kilobytes:.0f} KB ({'within' if kilobytes <= 100 else 'OVER'} 100), {requests} requests")

    with tab() as page:
        line.bytes_sent = 0
        bare_seconds, bare_size = page.start(bare), line.bytes_sent / 1e6
    with tab() as page:
        line.bytes_sent = 0
        page.start(site)
        report("the real match", page.evaluate(REACH_THE_MATCH), None, BARE, bare_seconds)
        report_size("  sent by then", line.bytes_sent / 1e6, 5.5, bare_size)
    line.bits_a_second, line.round_trip_seconds = None, 0


def warm_start(site, bare, _line):
    with tab() as page:
        page.install(site)
        page.start(bare)
        pairs = [(page.start(site), page.start(bare)) for _ in range(STARTS)]
    ours, floor = map(median, zip(*pairs, strict=True))
    report("first card from a warm cache", ours, round(1.5 * floor, 3), BARE, floor)


def results(site, _bare, _line):
    """From the result screen to its figures, for a player who thinks for a second and then plays the first card."""
    deals = {
        "the daily": DealSet.of_day(date(2026, 3, 4)),
        "master": ("master", (0, 0), 3),
        "shark": ("shark", (0, 0), 3),
    }
    with tab() as page:
        page.install(site)
        for name, (level, start, seed) in deals.items():
            link = challenge_link([level, encode_score(start), str(seed), "12-9", "", ""])
            took, moves = page.evaluate(f"({WAIT_FOR_THE_FIGURES})({json.dumps(link)})")
            report(f"the figures after {name}", took, 1 if level == "shark" else 0.5, "a move", median(moves))
            report(f"  the slowest of its {len(moves)} moves", max(moves), None, "the median", median(moves))


def report_times(ours, peer):
    names = {
        "move": "a move, saving included",
        "hint": "a hint",
        "review": "a review",
        "prepare-round": "the shark's round",
    }
    for kind, name in names.items():
        floor = median(peer[kind])
        budget = 0.1 if kind == "move" else round(3 * floor, 3)
        report(f"{name}, median of {len(ours[kind])}", median(ours[kind]), budget, DESKTOP, floor)
        report("  the slowest", max(ours[kind]), None, DESKTOP, max(peer[kind]))


def matches(site, bare, _line):
    with tab() as page:
        page.start(bare)
        bare_megabytes = page.megabytes()[0]
    with tab() as ours:
        ours.install(site)
        with web_server() as server, tab() as peer:
            peer.start(server)
            peer.evaluate(REACH_THE_MATCH)
            times = {ours: defaultdict(list), peer: defaultdict(list)}
            for seed, page in product(range(COMPARED), times):
                for kind, seconds in page.play(seed).items():
                    times[page][kind] += seconds
            report_times(*times.values())
            stall, floor = (page.evaluate("longestStall") for page in times)
            report("the main thread's longest stall", stall, FROZEN, DESKTOP, floor)
        private = {}
        for seed in range(COMPARED, MATCHES):
            ours.play(seed)
            private[seed + 1], resident = ours.megabytes()
            print(f"  after {seed + 1} matches: {private[seed + 1]:.0f} MB private, {resident:.0f} in all", flush=True)
    report_size(f"the tab's private memory after {BUDGETED} matches", private[BUDGETED], 400, bare_megabytes)
    for first in range(BUDGETED + 1, MATCHES, 10):  # one reading swings with the collection of garbage
        print(f"  the median of matches {first} to {first + 9}: {median(private[first + n] for n in range(10)):.0f} MB")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run([sys.executable, SITE / "build.py", folder / "site"], check=True)
        (folder / "bare").mkdir()
        for file, content in (pyodide_files() | BARE_PAGE).items():
            (folder / "bare" / file).write_bytes(content)
        with hosted(folder, line := Line()) as address:
            parts = {"first": first_visit, "warm": warm_start, "results": results, "matches": matches}
            for part in sys.argv[1:] or parts:
                parts[part](f"{address}/site/", f"{address}/bare/", line)


if __name__ == "__main__":
    main()
