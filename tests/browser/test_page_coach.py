"""Hints, remarks, second tries, drills, lessons and Stats."""

import re

from driving import (
    RERAISED_SEED,
    WON_ROUND_SEED,
    button,
    close_sheet,
    dealt,
    open_sheet,
    play_on,
    practise,
    press,
    redrawn,
    retry_to_the_end,
    settled,
    sheet,
    take_lesson,
)
from playwright.sync_api import expect

from letruc.coach.lessons import Lesson
from letruc.rules import Call, Card
from letruc.saves.store import Store
from letruc.text.names import move_name


def test_a_hint_keeps_the_news_gives_its_grounds_and_is_put_away(visit_server, server):
    page = visit_server(RERAISED_SEED)
    press(page, "th")
    expect(page.locator(".story")).to_contain_text("offering to play for 4")
    expect(page.locator(".note")).to_contain_text(
        server.ask("hint", {"revision": server.ask("table")["revision"]})["note"]["text"]
    )
    page.keyboard.press("Tab")
    expect(button(page, "Why?")).to_be_focused()
    page.keyboard.press("w")
    expect(sheet(page).locator(".likely .card")).to_have_count(8)
    expect(sheet(page).locator("h4").first).to_contain_text("★")
    page.keyboard.press("Escape")
    press(page, "h")
    expect(page.locator(".note p, .chance")).to_have_count(0)


def test_the_coach_is_off_at_first_and_then_remembered(visit):
    page = visit(RERAISED_SEED, "8-8")
    expect(open_sheet(page, "Settings").get_by_role("switch", name="Coach")).not_to_be_checked()
    close_sheet(page)
    page.keyboard.press("c")
    expect(page.locator("#notice")).to_contain_text("The coach is on")
    page.reload()
    press(page, "t")
    expect(page.locator(".note")).to_contain_text("A mistake.")
    expect(page.locator(".story")).to_contain_text("offering to play for 4")
    expect(open_sheet(page, "Why?")).to_contain_text("Two more? (your move)")


def test_the_coachs_switch_goes_with_the_match_between_the_terminal_and_the_page(visit_server, server, letruc):
    letruc("--seed", RERAISED_SEED, "--score", "8-8", "--coach")
    page = visit_server()
    press(page, "t")
    expect(page.locator(".note")).to_contain_text("A mistake.")
    with page.expect_response("**/api/coach"):
        open_sheet(page, "Settings").get_by_role("switch", name="Coach").uncheck()
    assert not server.ask("table")["coach"]
    letruc("--coach")
    expect(sheet(page).get_by_role("switch", name="Coach")).to_be_checked()


def test_switching_the_coach_on_for_a_newcomer_deals_nothing_again(visit_server, server):
    page = visit_server()
    card = page.query_selector("main .hand button")
    page.keyboard.press("c")
    expect(page.locator("#notice")).to_contain_text("The coach is on")
    assert dealt(page).evaluate("card => card.isConnected", card)
    press(page, "1")
    table = server.ask("table")
    assert (table["level"], table["coach"], table["move_number"]) == ("beginner", True, 2)


def test_a_remark_outlasts_a_round_that_finishes_by_itself(visit_server):
    page = visit_server(WON_ROUND_SEED)
    page.keyboard.press("c")
    press(page, "1")
    press(page, "1")  # a sure winner, played without a raise
    expect(page.locator(".score.mine b")).to_have_text("1")
    expect(page.locator(".note")).to_contain_text("A mistake.")


def test_a_mistake_is_tried_again_and_the_match_stays_as_it_was(visit_server):
    page = visit_server(RERAISED_SEED, "8-8")
    press(page, "tf")
    play_on(page, until="Rematch")
    table = page.locator(".result-top").inner_text()
    first_round = open_sheet(page, "Review").locator(".round").first
    expect(first_round.locator(".held .card")).to_have_count(6)
    button(first_round, "Try again").first.click()
    opening = settled(page).locator(".prompt").inner_text()
    retry_to_the_end(page)
    expect(sheet(page)).to_contain_text("The computer held")
    page.keyboard.press("n")
    expect(sheet(page).locator(".prompt")).to_have_text(opening, use_inner_text=True)
    assert page.locator(".result-top").inner_text() == table


def test_a_first_visit_leads_to_lessons_that_keep_their_place(visit):
    page = visit()
    expect(page.locator(".hand button")).to_have_count(3)
    open_sheet(page, "Learn")
    open_sheet(page, "Start the first lesson")
    take_lesson(page, Lesson.CARDS)
    expect(sheet(page)).to_contain_text("Lesson 2 of")
    page.reload()
    expect(open_sheet(dealt(page), "Learn").locator(".lesson").first).to_contain_text("done")
    expect(open_sheet(page, "Go on with lesson 2")).to_contain_text("Lesson 2 of")


def test_a_drill_needs_no_history_and_makes_none(visit_server):
    page = visit_server()
    open_sheet(page, "Learn")
    open_sheet(page, "Start a drill")
    for asked in (1, 2):
        expect(practise(page).locator("h2")).to_contain_text(f"of {asked} right")
        page.keyboard.press("n")
        expect(settled(page).locator(".prompt")).to_be_focused()
    page.reload()
    expect(open_sheet(dealt(page), "Stats")).to_contain_text("Finish a match")


def test_stats_count_a_match_unasked_and_lead_to_a_drill(visit):
    page = visit()
    play_on(page, until="Rematch")
    expect(open_sheet(page, "Stats").locator(".plot rect")).to_have_count(1)
    expect(sheet(page)).to_contain_text("What to do next")
    sheet(page).get_by_text("The plot in figures").click()
    expect(sheet(page).locator("li")).to_have_text(re.compile(r"1 match against beginner: \d+\.\d\d%"))
    costliest = sheet(page).locator(".wrong").first
    principle = re.search('"(.+?)"', costliest.inner_text())[0]
    button(costliest, "Drill").click()
    # The same mistake again, since another wrong move may break another principle.
    chosen = re.search('and chose "(.+?)"', settled(page).get_by_text("You were here").first.inner_text())[1]
    [move] = (move for move in (*Card, *Call) if move_name(move) == chosen)
    settled(page).locator(f"[data-move='{move}']").first.click()
    expect(sheet(page).locator(".note")).to_contain_text(re.compile(f"{principle}|Right"))


def test_a_wrong_answer_gets_another_try_and_the_last_lesson_leads_to_a_coached_match(visit_server):
    page = visit_server(RERAISED_SEED)
    open_sheet(page, "Learn").locator(".lesson").last.click()
    open_sheet(page, "Try it")
    expect(open_sheet(page, "Read the lesson")).to_contain_text("nothing more to lose")
    page.keyboard.press("Escape")
    expect(practise(page).locator(".note .wrong")).to_contain_text("Nothing to lose")
    take_lesson(page, Lesson.NOTHING_TO_LOSE)
    redrawn(page, button(sheet(page), "Play against beginner").click)
    expect(open_sheet(page, "Settings").get_by_role("switch", name="Coach")).to_be_checked()


def test_a_remark_leads_to_the_lesson_on_its_rule(visit_server):
    page = visit_server(RERAISED_SEED, "8-8")
    page.keyboard.press("c")
    press(page, "t")
    expect(page.locator(".note .wrong")).to_contain_text("Raise with top cards")
    expect(open_sheet(page, "Lesson 8").locator("h3")).to_have_text("Raise with top cards")


def test_a_round_is_reviewed_as_soon_as_it_ends(visit_server):
    page = visit_server(WON_ROUND_SEED)
    press(page, "1")
    with page.expect_response("**/api/review-ahead"):
        press(page, "1")
    assert Store().database.query("SELECT count(*) FROM cache") == [(1,)]
