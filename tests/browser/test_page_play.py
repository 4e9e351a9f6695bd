"""Playing, and the slips that must play nothing."""

import re

from driving import (
    MOVES,
    RERAISED_SEED,
    button,
    click,
    close_sheet,
    dealt,
    hand,
    is_over,
    open_sheet,
    play_on,
    press,
    redrawn,
    sheet,
    with_settings,
)
from playwright.sync_api import expect

LOST_ROUND_SEED = 494  # the J is spoilt, and the A is beaten


def test_a_whole_match_by_mouse(visit):
    page = visit(RERAISED_SEED, "8-8", script=with_settings(wait="on"))
    click(page, "Two more?")
    expect(page.locator("main .story")).to_contain_text("offering to play for 4")
    page.reload()
    expect(page.locator(".chip")).to_have_text(["stake2", "offer4"])
    expect(page.locator("main .hand button")).to_have_count(0)
    expect(button(page, "Accept").first).to_contain_text("for the match")
    click(page, "Fold")
    expect(page.locator("main .story")).to_contain_text("You fold, so the computer takes this trick")

    play_on(page, until="Next round")
    page.reload()
    expect(page.locator("main .story")).to_contain_text("the round, for 2 points")
    click(page, "Next round")
    page.reload()
    expect(hand(page)).to_have_count(3)
    while not is_over(dealt(page)):
        redrawn(page, page.locator(f"{MOVES}, main .primary").first.click)
    open_sheet(page, "Review").locator(".plot").click(position={"x": 41, "y": 50})
    expect(page.locator(".position")).to_contain_text("Round 1, trick 1")


def test_a_whole_match_by_keyboard(visit_server):
    page = visit_server(RERAISED_SEED, "8-8")
    press(page, "htf")
    while not is_over(page):
        page.keyboard.press("Tab")
        press(page, ["Enter"])
    expect(page.locator(".result h2")).to_be_focused()
    expect(page.locator(".result h2")).to_have_css("outline-style", "solid")
    expect(page.locator("[data-outcome=waiting]")).to_have_count(0)
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".plot")).to_be_visible()
    for key in ("Tab", "Tab", "Tab", "Tab", "Home", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator(".position")).to_contain_text("4 on offer")
    page.keyboard.press("Escape")
    press(page, "n")
    expect(page.locator("main .score b")).to_have_text(["0", "0"])


def test_the_focus_is_in_sight_after_a_move_and_a_second_enter_plays_nothing(visit_server):
    page = visit_server(RERAISED_SEED)
    prompt = page.locator("main .prompt")
    for name in ("Two more?", "Hint", "Fold", "Play the"):
        redrawn(page, lambda name=name: button(page, name).first.press("Enter"))
        page.keyboard.press("Enter")
        expect(prompt).to_be_focused()
        expect(prompt).to_have_css("outline-style", "solid")
        expect(prompt.locator("p").first).to_be_in_viewport()
    expect(open_sheet(page, "Last round").locator(".trick")).to_contain_text(["you folded", "J against", "A against"])


def test_a_double_click_plays_once(visit_server):
    page = visit_server(7, size="phone")
    button(page, "My remainder!").dblclick(delay=60)
    expect(sheet(page)).to_contain_text("Are you sure?")
    close_sheet(page)
    redrawn(page, lambda: page.locator("main .hand button").nth(1).dblclick(delay=100))
    page.reload()
    expect(page.locator("main .hand button")).to_have_count(2)


def test_a_lost_round_finishes_by_itself_and_one_tap_shows_it_again(visit_server):
    page = visit_server(LOST_ROUND_SEED)
    click(page, "Play the J")
    expect(page.locator("main .story")).to_contain_text("whoever takes this one wins the round")
    click(page, "Play the A")
    expect(page.locator("main .score b")).to_have_text(["0", "1"])
    expect(hand(page)).to_have_count(3)
    expect(open_sheet(page, "Last round").locator(".tricks .card")).to_have_count(6)


def test_two_more_asks_first_when_it_offers_twelve(visit_server):
    page = visit_server(RERAISED_SEED)
    press(page, "tt")
    expect(page.locator("main .prompt")).to_contain_text("Tap a card to play it.")
    press(page, "1")
    expect(open_sheet(page, "Two more?")).to_contain_text("wins the match")
    click(page, "Call")
    expect(page.locator("main .story")).to_contain_text("offering to play for 12")


def test_every_screen_says_what_to_do_and_the_proof_waits_behind_words(visit_server):
    page = visit_server(RERAISED_SEED, "8-8")

    def assert_plain():
        assert 1 <= page.locator("main .prompt p").count() <= 2
        assert not re.search(r"Fingerprint|Seed|^it$", page.locator("main").inner_text(), re.MULTILINE)

    expect(page.locator("main .prompt")).to_contain_text("Tap a card")
    expect(open_sheet(page, "fair").locator("code")).to_have_text([re.compile("[0-9a-f]{32}")])
    page.keyboard.press("Escape")
    play_on(page, until="Rematch", each=assert_plain)
    expect(open_sheet(page, "fair").locator("code").last).to_have_text(str(RERAISED_SEED))


def test_shortcuts_work_on_other_keyboards(visit_server):
    page = visit_server(RERAISED_SEED)
    for key, code, told in [
        ("\N{CYRILLIC SMALL LETTER IE}", "KeyT", "offering to play for 4"),
        ("f", "KeyY", "You fold"),  # Dvorak
        ("&", "Digit1", "You 0, computer 2"),  # AZERTY
    ]:
        event = {"key": key, "code": code}
        redrawn(page, lambda event=event: page.locator(MOVES).first.dispatch_event("keydown", event))
        expect(page.locator("main .story")).to_contain_text(told)


def test_a_newcomer_picks_the_shark_and_hears_what_it_noticed(visit):
    page = visit(size="narrow")
    expect(page.locator("main .scoreboard")).to_contain_text("beginner")
    open_sheet(page, "New")
    expect(sheet(page).locator(".choice b")).to_have_text(["beginner", "club", "master", "shark"])
    click(page, "shark")
    play_on(page, "Rematch")
    button(page, "What the shark noticed").click()  # while the review, which takes far longer, is still at work
    expect(sheet(page)).to_contain_text("you led your worst card in")
    button(sheet(page), "Clear the shark's memory").click()
    button(page, "Make it forget").click()
    expect(sheet(page)).to_contain_text("has forgotten")
