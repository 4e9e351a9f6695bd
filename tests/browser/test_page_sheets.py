"""The stack of sheets, their failures, History, and records in and out."""

import re

import pytest
from driving import (
    ANIMATED,
    MOVES,
    button,
    centre,
    click,
    close_sheet,
    dealt,
    download,
    hand,
    moves_sent,
    open_sheet,
    practise,
    settled,
    sheet,
    stop_clock,
    upload,
)
from helpers import FIXTURES, Random, read_record, recorded
from playwright.sync_api import expect

from letruc.saves.history_file import read_histories
from letruc.saves.notation.writer import write_record

RECORD = (FIXTURES / "version-1.txt").read_text()


def history_of(page, count):
    """Opens History, with so many more matches in it."""
    open_sheet(page, "History")
    upload(page, "\n".join(write_record(recorded(Random(seed), "novice", seed, (11, 11))) for seed in range(count)))
    expect(page.locator(".match").nth(min(count, 100) - 1)).to_be_attached()


def test_back_closes_one_sheet_and_leaves_the_next_as_it_stood(visit_server):
    page = visit_server(size="phone")
    history_of(page, 14)
    review = button(page, "Review match 2")
    review.scroll_into_view_if_needed()
    place = review.bounding_box()
    for close in (page.go_back, button(sheet(page), "Close").click):
        expect(open_sheet(page, "Review match 2").locator(".plot")).to_be_visible()
        close()
        expect(review).to_be_focused()
        assert review.bounding_box() == place
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("#more")).to_be_focused()


@pytest.mark.parametrize("reloads", [False, True])
def test_back_leaves_the_page_once_its_sheets_are_closed(visit_server, reloads):
    page = visit_server(7)
    open_sheet(page, "History")
    open_sheet(page, "Review match 1")
    close_sheet(page)
    close_sheet(page)
    if reloads:
        page.reload()
    dealt(page).evaluate("history.back()")
    expect(page).to_have_url("about:blank")


def test_a_reload_begun_as_a_sheet_closes_goes_ahead(visit_server):
    page = visit_server()
    with page.expect_event("load", timeout=10_000):
        open_sheet(page, "Rules").evaluate("sheet => { sheet.close(); location.reload(); }")
    expect(hand(page)).to_have_count(3)


def test_the_focus_returns_to_a_table_redrawn_behind_a_sheet(visit_server):
    page, other = visit_server(7), visit_server()
    open_sheet(page, "My remainder!")
    click(other, "Play the")
    expect(page.locator("main .hand button")).to_have_count(2)
    page.keyboard.press("Escape")
    expect(page.locator("main .prompt")).to_be_focused()


def test_history_reaches_every_match_and_stops_at_the_last(visit):
    page = visit(7, size="phone")
    history_of(page, 101)
    expect(page.locator(".match")).to_have_count(100)
    button(page, "Show older").click()
    expect(page.locator(".match")).to_have_count(102)
    expect(button(page, "Show older")).to_be_hidden()
    expect(page.locator(".match", has_text="On the table")).to_contain_text(["Match 1,"])
    for _ in range(3):
        page.mouse.wheel(0, 20_000)
        page.wait_for_timeout(100)
    for part in (button(page, "Close"), page.locator(".match").last):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_records_go_in_and_out_and_their_text_stays_text(visit):
    page = visit(expected_error="422")
    status = open_sheet(page, "History").get_by_role("status")
    upload(page, RECORD.replace("Round 1:", "Round 1: <img/src=x>"))
    expect(status).to_contain_text(re.compile("That did not work.*<img"))
    alarm = status.evaluate("status => getComputedStyle(status).color")
    upload(page, RECORD)
    expect(status).to_contain_text("match 1")
    expect(status).not_to_have_css("color", alarm)
    assert download(page, "Download match 1") == RECORD.replace("record 1", "record 2")
    [(_player, [match])] = read_histories(download(page, "Download all"))
    assert match.record == read_record(RECORD.encode())


def test_an_unfinished_match_downloads_with_a_note_and_is_deleted_after_asking(visit):
    page = visit(7)
    click(page, "Play the")
    open_sheet(page, "History")
    download(page, "Download match 1")
    expect(sheet(page).get_by_role("status")).to_contain_text("not resumed")
    for answer, left in [("Cancel", 1), ("Delete it", 0)]:
        expect(open_sheet(page, "Delete match 1")).to_contain_text("cannot be undone")
        button(page, answer).click()
        expect(page.locator(".match")).to_have_count(left)
        expect(page.get_by_text("No matches yet.")).to_be_visible(visible=not left)
    expect(page.locator(".sheet-body")).to_be_focused()
    expect(page.locator("main .hand button")).to_have_count(3)
    expect(page.locator("#notice")).to_be_empty()


def test_a_tap_outside_closes_the_top_sheet_but_a_drag_or_a_double_tap_does_not(visit_server):
    page = visit_server(7)
    button(page, "History").dblclick(delay=60)
    open_sheet(page, "Review match 1")
    for start, end in [((640, 400), (5, 400)), ((5, 400), (640, 400))]:
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end)
        page.mouse.up()
    expect(page.locator("dialog[open]")).to_have_count(2)
    page.mouse.click(5, 200)
    expect(page.locator("dialog h2")).to_have_text(["History"])


@pytest.mark.parametrize(("size", "by_cancel"), [("phone", True), ("desktop", False)])
def test_a_double_tap_that_closes_a_sheet_presses_nothing_beneath(visit_server, size, by_cancel):
    page = visit_server(7, size=size, **ANIMATED)
    sent, (x, y) = moves_sent(page), centre(hand(page).first)
    button(page, "My remainder!").press("Enter")
    if by_cancel:
        button(page, "Cancel").hover()  # once the sheet is still
        x, y = centre(button(page, "Cancel"))
    stop_clock(page)
    page.mouse.click(x, y)
    expect(page.locator("dialog")).to_have_count(0)
    beneath = page.evaluate_handle("([x, y]) => document.elementFromPoint(x, y).closest('button[value]')", [x, y])
    page.clock.run_for(450)
    marked = beneath.get_attribute("data-move"), page.locator(MOVES).count()
    page.mouse.click(x + 4, y - 4)
    expect(hand(page)).to_have_count(3, timeout=1000)
    assert (sent, page.locator("dialog").count()) == ([], 0)
    assert marked[0] is None
    assert marked[1] >= 3  # the moves that lie elsewhere do not wait
    page.clock.run_for(110)
    assert beneath.get_attribute("data-move") == beneath.get_attribute("value")


def test_a_key_does_not_wait_for_the_second_half_of_a_tap(visit_server):
    page = visit_server(7)
    spot = centre(hand(page).first)
    button(page, "My remainder!").press("Enter")
    stop_clock(page)
    page.mouse.click(*spot)
    with page.expect_request("**/api/move"):
        page.keyboard.press("1")


def test_any_sheet_whose_request_fails_offers_to_try_again(visit_server, server):
    page = visit_server(7, "11-11", expected_error="net::ERR_")
    server.play(100)
    for *names, route in [
        ("Rules", "manual"),
        ("New", "manual"),
        ("Odds", "odds"),
        ("Stats", "stats"),
        ("History", "history"),
        ("History", "Review match 1", "review"),
        ("History", "Share match 1", "share"),
        ("Learn", "lessons"),
        ("Learn", "Start a drill", "drill"),
    ]:
        page.route(f"**/api/{route}", lambda request: request.abort())
        for name in names:
            open_sheet(page, name)
        expect(sheet(page).locator(".sheet-status")).to_contain_text(f"not answering on port {server.port}.")
        page.unroute(f"**/api/{route}")
        button(sheet(page), "Try again").press("Enter")
        expect(settled(page).locator(".sheet-body")).not_to_be_empty()
        expect(sheet(page).locator(".sheet-status")).to_be_empty()
        assert page.evaluate("document.activeElement.closest('dialog[open]') !== null")
        for _ in names:
            page.keyboard.press("Escape")


@pytest.mark.parametrize("action", ["Review", "Share", "Download"])
def test_history_drops_a_match_that_was_deleted_elsewhere(visit_server, server, letruc, action):
    page = visit_server(7, "11-11", expected_error="404")
    server.play(100)
    letruc("--seed", 8)
    open_sheet(page, "History")
    letruc("delete", 1, "--yes")
    status = open_sheet(page, f"{action} match 1").get_by_role("status")
    expect(status.locator("p")).to_have_text("That did not work. That match has been deleted.")
    if action != "Download":
        button(status, "Go back").click()
    expect(page.locator("dialog h2")).to_have_text(["History"])
    expect(page.locator(".match")).to_contain_text(["Match 2,"])
    expect(page.locator(".match")).to_have_count(1)


def test_a_drill_moves_on_from_a_match_that_was_deleted_elsewhere(visit_server, server, letruc):
    page = visit_server(7, expected_error="404")
    server.play(300)
    server.ask("review", {"id": 1})
    letruc("--seed", 8)
    open_sheet(page, "Learn")
    expect(open_sheet(page, "Start a drill")).to_contain_text("You were here in match 1")
    letruc("delete", 1, "--yes")
    expect(practise(page)).to_contain_text("That match has been deleted.")
    expect(sheet(page)).not_to_contain_text("You were here")
    expect(button(practise(page), "Next position")).to_be_visible()


def test_the_sharks_notes_are_read_again_from_history(visit_server, server, letruc):
    letruc("--level", "shark", "--seed", 7, "--score", "9-9")
    server.play(100)
    page = visit_server(8)
    expect(button(open_sheet(page, "History"), "Shark's notes")).to_have_count(1)
    expect(open_sheet(page, "Shark's notes").locator("li")).to_have_text(server.ask("shark-notes", {"id": 1})["report"])


def test_each_level_is_picked_by_its_portrait_on_a_small_phone(visit_server, server):
    page = visit_server(7, size="narrow")
    portraits = open_sheet(page, "New").locator(".choice .portrait").all()
    assert [portrait.get_attribute("data-figure") for portrait in portraits] == ["beginner", "club", "master", "shark"]
    expect(portraits[-1]).to_be_in_viewport(ratio=1)
    with page.expect_response("**/api/new*"):
        portraits[1].click()
    assert server.ask("table")["level"] == "club"
