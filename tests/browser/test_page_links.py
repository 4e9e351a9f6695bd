"""Sharing a match, and opening what was shared."""

from datetime import date

from driving import button, close_sheet, open_sheet, play_on, redrawn, settled, sheet
from helpers import FIXTURES
from playwright.sync_api import expect

from letruc.record import DealSet
from letruc.saves.history_types import MatchResult, Totals
from letruc.service import links

PLAIN_HTTP = "delete Navigator.prototype.clipboard"


def share(page):
    play_on(page, "Rematch")
    open_sheet(page, "Review")
    expect(open_sheet(page, "Share this match")).to_contain_text("only on this machine")


def test_a_review_link_opens_at_load_and_a_cut_one_says_so(visit):
    page = visit(seed=5, score="11-11", size="phone")
    home = page.url
    share(page)
    link = page.get_by_role("textbox", name="Review link").input_value()
    page.goto("about:blank")
    page.goto(f"{link}>&fbclid=IwAR0")
    expect(settled(page).locator(".plot")).to_be_visible()
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    assert page.url == home

    page = visit(expected_error="422")
    page.goto(link[:-3])
    expect(sheet(page)).to_contain_text("cut short")


def test_a_challenge_is_copied_over_plain_http_and_asks_before_it_starts(visit):
    page = visit(seed=5, score="11-11", size="phone", script=PLAIN_HTTP)
    home, hand = page.url, page.locator("main .hand").inner_html()
    share(page)
    expect(open_sheet(page, "Copy the challenge link")).to_contain_text("is copied")
    page.goto(page.get_by_role("textbox", name="Challenge link").input_value())
    expect(sheet(page)).to_contain_text("The sender")
    expect(page.locator("dialog")).to_have_count(1)
    redrawn(page, button(page, "Play these deals").click)
    expect(page.locator("dialog")).to_have_count(0)
    assert (page.url, page.locator("main .hand").inner_html()) == (home, hand)


def test_a_challenge_ends_on_both_results_and_its_reply_shows_them(visit_server):
    page = visit_server(size="narrow")
    challenge = links.Challenge("master", (11, 11), 5, MatchResult((11, 12), Totals(-432, 21)))
    page.goto(f"{page.url}#{links.write(challenge)}")
    redrawn(page, button(page, "Play these deals").click)
    page.reload()
    play_on(page, "Rematch")
    expect(page.locator(".result tbody td:last-child")).to_have_text(["Lost 11-12", "-43.2%", "2.1%"])
    expect(page.locator(".result th")).to_have_text(["You", "Your friend", "Result", "Luck", "Given away"])
    assert page.locator(".result-findings").evaluate("box => box.scrollHeight <= box.clientHeight")
    ending = page.locator(".comparison").text_content()
    open_sheet(page, "Send a reply")
    page.goto(page.get_by_role("textbox", name="Reply link").input_value())
    expect(sheet(page).locator(".comparison")).to_have_text(ending)


def test_a_challenge_from_a_daily_match_says_that_it_counts_and_ends_on_both_results(visit_server):
    page = visit_server(size="narrow")
    deals = DealSet.of_day(date(2025, 3, 1))
    page.goto(f"{page.url}#{links.write(links.Challenge(*deals, MatchResult((11, 12), None)))}")
    expect(sheet(page)).to_contain_text("This is the daily match of 2025-03-01.")
    expect(sheet(page)).to_contain_text("Your first attempt stands.")
    expect(sheet(page)).not_to_contain_text("practice")
    redrawn(page, button(page, "Play these deals").click)
    play_on(page, "Calendar")
    expect(page.locator(".result .comparison")).to_contain_text("Lost 11-12")
    expect(button(page, "Send a reply")).to_be_visible()
    expect(open_sheet(page, "Calendar")).to_contain_text("Chance given away")


def test_a_link_outlasts_a_lost_line_a_reload_and_a_closed_sheet_until_it_is_shown(visit_site, host):
    host.cut = ".wasm"
    page = visit_site(wait=False, expected_error="net::ERR_", size="narrow")
    page.goto(f"{host.address}#{(FIXTURES / 'links-1.txt').read_text().split()[1]}")
    expect(sheet(page)).to_contain_text("could not be fetched")
    host.cut, held = None, []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    with page.expect_navigation():
        button(sheet(page), "Try again").click()
    expect(sheet(page).get_by_role("progressbar")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("main").get_by_role("progressbar")).to_be_visible()
    button(page, "Open").click()
    held[0].continue_()
    expect(sheet(page)).to_contain_text("The sender")
    close_sheet(page)
    expect(page.locator("dialog, .standing-notice")).to_have_count(0)
    page.reload()
    expect(page.locator("main").get_by_role("progressbar")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(0)
