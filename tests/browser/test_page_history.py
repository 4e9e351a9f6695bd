"""What a player has earned stays: from the browser storage of release 1.1, and across tabs."""

from base64 import b64encode

from driving import button, click, dealt, download, open_sheet, sheet, take_lesson, upload
from helpers import FIXTURES
from playwright.sync_api import expect
from visiting import STORE_DATABASE

from letruc.coach.lessons import Lesson
from letruc.saves.history_file import read_histories

IPHONE_APP = """Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (iPhone) Safari/604.1" });
navigator.standalone = true;
navigator.canShare = () => true;
window.refusals = [];
navigator.share = async ({ files: [file] }) => {
  if (refusals.length) throw new DOMException("", refusals.shift());
  window.shared = await file.text();
};"""


def run_before_the_game(visit, script, argument=None):
    """In a blank tab at the game's address, which shares its storage."""
    blank = visit.context.new_page()
    blank.route("**/*", lambda route: route.fulfill(content_type="text/html", body=""))
    blank.goto(visit.address)
    blank.evaluate(script, argument)
    blank.close()


def expect_ticks_after_reload(page, numbers):
    page.reload()
    ticked = open_sheet(dealt(page), "Learn").locator(".lesson", has_text="✓ done")
    expect(ticked).to_contain_text([f"{number}. " for number in numbers])
    expect(ticked).to_have_count(len(numbers))


def test_the_ticks_of_release_1_1_are_taken_over(visit):
    run_before_the_game(visit, "localStorage.setItem('lessons', ',0,2,10')")
    page = visit(7)
    page.wait_for_function("() => localStorage.getItem('letruc:lessons') === ''")
    expect_ticks_after_reload(page, [1, 3, 11])


def test_a_lesson_finished_in_each_of_two_tabs_keeps_both_ticks(visit):
    tabs = {1: visit(), 2: visit()}
    for page in tabs.values():
        open_sheet(page, "Learn")
    for number, page in tabs.items():
        sheet(page).locator(".lesson").nth(number - 1).click()
        take_lesson(page, Lesson(number))
        expect(sheet(page)).to_contain_text(f"Lesson {number + 1} of")
    expect_ticks_after_reload(tabs[1], [1, 2])


def test_the_sites_storage_of_release_1_1_opens_whole(visit_site):
    run_before_the_game(visit_site, STORE_DATABASE, b64encode((FIXTURES / "version-2.db").read_bytes()).decode())
    page = visit_site()
    expect(open_sheet(page, "History").locator(".match")).to_have_count(3)
    assert download(page, "Download match 2") == (FIXTURES / "version-2.txt").read_text()
    [(player, _matches)] = read_histories(download(page, "Download all"))
    assert player.shark.counts


def test_an_app_on_an_iphone_saves_the_history_by_the_share_sheet(visit_server, letruc):
    page = visit_server(7, script=IPHONE_APP)
    click(page, "Play the")
    history = open_sheet(page, "History")
    page.evaluate("refusals = ['AbortError', 'NotAllowedError']")  # the player cancels; then the tap is too long ago
    button(history, "Download all").click()
    expect(history).to_contain_text("Nothing was saved.")
    button(history, "Download all").click()
    button(page, "Save letruc-history.txt").click()
    expect(history).to_contain_text("letruc-history.txt went where you chose.")
    assert page.evaluate("shared") == letruc("export", "--all").out


def test_a_match_against_a_bot_has_rounds_but_no_figure_and_no_link(visit_server):
    page = visit_server()
    open_sheet(page, "History")
    upload(page, (FIXTURES / "against-a-bot.txt").read_text())
    row = sheet(page).locator(".match", has_text=", bot,")
    expect(row.get_by_role("button")).to_have_text(["Review", "Download", "Delete"])
    row.get_by_role("button", name="Review").click()
    expect(sheet(page)).to_contain_text("There are no figures")
    expect(sheet(page).locator(".round").first).to_contain_text("Round 1, at 0-0")
    expect(sheet(page)).not_to_contain_text("%")
