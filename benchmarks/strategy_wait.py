"""The wait for a round's strategy at 200 kbit/s, while the offline copy downloads. Needs what static_site.py needs.

The floor is the same match on the same line with no offline copy. LETRUC_SITE names a built site, to save building one.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from hosting import Line, hosted
from playwright.sync_api import sync_playwright
from timing import report

from letruc.saves.links import challenge_link

BUILD = Path(__file__).parents[1] / "site" / "build.py"
MATCH = challenge_link(["master", "0-0", "5", "12-0", "", ""])
BITS_A_SECOND, ROUND_TRIP_SECONDS = 200_000, 0.15
THINKING_MS = 3000  # before each move
ROUNDS = 5
FLOOR = "with no offline copy"

TIME_THE_MOVES = """window.waits = [];
window.Worker = class extends Worker {
  postMessage(request) {
    const sent = performance.now();
    if (request.route === "move")
      this.addEventListener("message", ({ data }) => {
        const seconds = (performance.now() - sent) / 1000;
        if (data.ticket === request.ticket) waits.push([seconds, data.reply.answer.scene.score]);
      });
    super.postMessage(request);
  }
};"""


def waits_by_round(browser, site, service_workers):
    """In seconds, the longest that a move waited in each round. The line is fast only until Python has started."""
    with hosted(site, line := Line()) as address, browser.new_context(service_workers=service_workers) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.add_init_script(TIME_THE_MOVES)
        page.goto(f"{address}/")
        page.click("[data-skip]")
        page.wait_for_selector("html[data-game=ready]")
        line.bits_a_second, line.round_trip_seconds = BITS_A_SECOND, ROUND_TRIP_SECONDS
        page.goto(f"{address}/#{MATCH}")
        page.get_by_role("button", name="Play these deals").click()
        rounds, score = [0], [0, 0]
        while len(rounds) <= ROUNDS:
            page.wait_for_selector("main [data-move]")
            page.wait_for_timeout(THINKING_MS)
            page.locator("main [data-move]").first.click()
            seconds, score_after = page.wait_for_function("() => waits.pop()").json_value()
            rounds[-1] = max(rounds[-1], seconds)
            if score_after != score:
                rounds, score = [*rounds, 0], score_after
        assert service_workers == "block" or page.get_attribute("html", "data-offline") == "downloading"
        return rounds[:ROUNDS]


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(os.environ.get("LETRUC_SITE", folder))
        if "LETRUC_SITE" not in os.environ:
            subprocess.run([sys.executable, BUILD, site], check=True)
        browser = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))
        ours, floor = (waits_by_round(browser, site, service_workers) for service_workers in ("allow", "block"))
    report("the first round's wait, which nothing can fetch ahead", ours[0], None, FLOOR, floor[0])
    report(f"a later round's wait, median of {ROUNDS - 1}", median(ours[1:]), None, FLOOR, median(floor[1:]))
    report("  the longest", max(ours[1:]), None, FLOOR, max(floor[1:]))


if __name__ == "__main__":
    main()
