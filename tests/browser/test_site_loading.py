"""The static site as it arrives: early, from one place, cut short, or in a browser that is too old."""

import re

from driving import MOVES, RERAISED_SEED, button, click, dealt, hand, open_sheet
from helpers import add_match, long_record
from playwright.sync_api import expect
from webdriver import wait_for

INLINE_SCRIPT_RUNS = """() => {
  document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
  return "ran" in window;
}"""
NOTE_REVIEWS = """window.Worker = class extends Worker {
  postMessage(request) {
    if (request.route === "review")
      this.addEventListener("message", ({ data }) => {
        if (data.ticket === request.ticket) window.review = data.reply ? "answered" : "dropped";
      });
    super.postMessage(request);
  }
};"""
SLOW_PYTHON = "WebAssembly.compile = () => new Promise((_, reject) => { self.fail = reject; });"


def test_the_table_and_rules_show_before_python_and_the_rest_comes_when_needed(visit_site, host):
    held = []
    visit_site.context.route("**/*.wasm", lambda route: held.append(route))
    page = visit_site(wait=False, expected_error="Content Security Policy")
    expect(page.locator("main .hand .card")).to_have_count(3)
    expect(open_sheet(page, "Rules")).to_contain_text("Two more?")
    page.keyboard.press("Escape")
    page.wait_for_function("() => document.querySelector('#loading progress')?.value > 0")
    assert page.locator("#loading progress").evaluate("bar => bar.value") < 1
    expect(hand(page)).to_have_count(0)
    held[0].continue_()
    click(dealt(page), "Play the")
    expect(page.locator("#loading")).to_be_hidden()
    assert not [path for path in host.asked if "numpy" in path]
    assert not [path for path in host.asked if "strategy" in path]  # beginner has no file
    assert not page.evaluate(INLINE_SCRIPT_RUNS)


def test_a_cut_start_gives_a_message_and_a_retry(visit_site, host):
    host.cut = "main.js"
    page = visit_site(wait=False, expected_error="net::ERR_")
    for next_cut in ("worker.js", ".wasm", "pyodide.asm.js", "game.zip", None):
        expect(page.get_by_role("alert").filter(has_text="could not be fetched")).to_be_visible()
        host.cut = next_cut
        with page.expect_navigation():
            button(page, "Try again").click()
    expect(hand(page)).to_have_count(3)


def test_a_script_that_stalls_gives_a_message_and_a_retry(visit_site, host):
    visit_site.context.clock.install()
    page = visit_site.context.new_page()
    for script in ("main.js", "worker.js", "pyodide.asm.js"):
        host.stall = script
        with page.expect_request(f"**/{script}"):
            if script == "main.js":
                page.goto(host.address, wait_until="commit")
                page.wait_for_function("() => document.readyState !== 'loading'")
            else:
                button(page, "Try again").click(no_wait_after=True)
        if script == "pyodide.asm.js":
            expect(page.locator("#loading")).to_contain_text("Starting")
        page.clock.fast_forward(21_000)
        expect(page.get_by_role("alert").filter(has_text="could not be fetched")).to_be_visible()
    host.resumed.set()
    page.click("[data-skip]")
    expect(dealt(page).locator("#loading")).to_be_hidden()


def test_a_slow_start_and_a_failed_one_are_not_blamed_on_the_connection(visit_site):
    visit_site.context.clock.install()
    visit_site.run_in_worker(SLOW_PYTHON)
    with visit_site.context.expect_event("request", lambda request: "wasm" in request.url):
        page = visit_site(wait=False)
    [worker] = page.workers
    wait_for("Python to be fetched", lambda: worker.evaluate("'fail' in self"))
    page.clock.fast_forward(21_000)
    expect(page.locator("#loading")).to_contain_text("Still starting")
    expect(button(page, "Try again")).to_have_count(0)
    worker.evaluate("() => { fail(new RangeError('Out of memory')) }")
    expect(page.locator("#loading")).to_contain_text("Something went wrong in the game")


def test_a_move_waits_for_a_cut_line_and_history_works_meanwhile(visit_site, host):
    host.cut = "strategy"
    page = visit_site(RERAISED_SEED, expected_error="net::ERR_")

    def tap_and_wait(card):
        card.click()
        expect(page.get_by_text("Your move will be played")).to_be_visible()
        expect(page.locator(MOVES)).to_have_count(0)

    tap_and_wait(hand(page).last)
    button(open_sheet(page, "New"), "master").first.click()  # another match takes the waiting move's place
    expect(page.get_by_text("Your move will be played")).to_have_count(0)
    expect(page.locator("main .hand [data-move]")).to_have_count(3)

    dealt(page)
    kept = [card.get_attribute("value") for card in hand(page).all()[1:]]
    tap_and_wait(hand(page).first)
    expect(page.locator("main .hand .card")).to_have_count(2)
    expect(open_sheet(page, "History")).to_contain_text("master")
    page.keyboard.press("Escape")
    host.cut = "numpy"
    expect(page.locator("main .hand [data-move]")).to_have_count(2)
    assert [card.get_attribute("value") for card in hand(page).all()] == kept
    expect(page.get_by_text("Your move will be played")).to_have_count(0)

    button(page, "Hint").click()
    expect(page.locator("#notice")).to_contain_text("coach and the shark could not be fetched")
    host.cut = None
    click(page, "Hint")
    expect(page.locator(".note")).to_contain_text(re.compile("Best:|About as good as any:"))
    assert page.locator("#notice").inner_text() == ""


def test_an_abandoned_review_is_dropped_and_play_goes_on(visit_site):
    add_match(long_record(), "import")
    page = visit_site(RERAISED_SEED, script=NOTE_REVIEWS)
    click(page, "Hint")  # fetches NumPy, so that the review starts at once
    open_sheet(page, "History")
    button(page, "Review match 1").click()
    expect(page.locator("[data-outcome=waiting]")).to_be_visible()
    for _ in range(2):
        page.keyboard.press("Escape")
    assert page.wait_for_function("() => window.review").json_value() == "dropped"
    click(page, "Play the")
    expect(hand(page)).to_have_count(2)


def test_a_browser_that_is_too_old_is_told(visit_site):
    page = visit_site(wait=False, script="delete AbortSignal.any")
    expect(page.locator("main")).to_have_text(re.compile(r"^\s*This browser is too old[^\n]*\s*$"), use_inner_text=True)
