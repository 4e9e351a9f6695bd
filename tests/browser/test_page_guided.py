"""The guided rounds of a first visit."""

from driving import MOVES, RERAISED_SEED, button, click, dealt, follow_guidance, hand, open_sheet, sheet
from playwright.sync_api import expect

from letruc.saves.links import challenge_link

SKIP = "[data-skip]"


def test_they_lead_into_the_first_match_once_and_store_nothing(visit_server, home):
    visit_server.skips_guided_rounds = False
    page = visit_server(size="narrow")
    page.keyboard.press("1")  # not the card that is suggested
    expect(page.locator(".story")).to_contain_text("Worth a try.")
    follow_guidance(page, until=page.get_by_text("Practice 2 of 4"))
    page.reload()
    expect(page.locator(".scoreboard")).to_contain_text("Practice 2 of 4")
    follow_guidance(page, until=button(page, "Hint"))
    expect(page.locator(".scoreboard")).to_contain_text("beginner")
    assert not home.exists()

    page.reload()
    expect(button(dealt(page), "Hint")).to_be_visible()
    open_sheet(page, "Learn")
    expect(open_sheet(page, "Guided rounds").locator(".suggested")).to_contain_text("Play the 7")


def test_they_give_way_to_a_new_match(visit_server):
    visit_server.skips_guided_rounds = False
    page = visit_server()
    open_sheet(page, "New")
    click(page, "club")
    expect(page.locator(".scoreboard")).to_contain_text("club")
    expect(page.locator(SKIP)).to_have_count(0)


def test_a_player_with_a_match_does_not_get_them(visit):
    visit.skips_guided_rounds = False
    expect(button(visit(RERAISED_SEED), "Hint")).to_be_visible()


def test_the_site_plays_them_without_python_and_then_shows_progress_and_the_link(visit_site):
    held = []
    visit_site.context.route("**/*.wasm", lambda route: held.append(route))
    visit_site.skips_guided_rounds = False
    link = challenge_link(["master", "10-10", "5", "12-10", "", ""])
    page = visit_site(wait=False, script=f"history.replaceState(null, '', '#{link}')")
    page.locator(MOVES).last.click()
    expect(hand(page)).to_have_count(2)
    expect(sheet(page)).to_have_count(0)
    page.click(SKIP)
    expect(page.locator("progress:visible").first).to_be_visible()
    while not held:
        page.wait_for_event("request")
    held[0].continue_()
    expect(sheet(page)).to_contain_text("Play these deals")


def test_they_go_on_after_a_reload_though_the_coach_was_switched_on(visit_server, server):
    visit_server.skips_guided_rounds = False
    page = visit_server()
    follow_guidance(page, until=page.get_by_text("Practice 2 of 4"))
    with page.expect_response("**/api/coach"):
        open_sheet(page, "Settings").get_by_label("Coach").check()
    assert not server.ask("table")["first_visit"]
    page.reload()
    expect(page.locator(".scoreboard")).to_contain_text("Practice 2 of 4")


def test_a_last_trick_glows_only_if_it_went_to_the_rounds_winner(visit_server):
    visit_server.skips_guided_rounds = False
    page, endings = visit_server(size="narrow"), []

    def note_an_ending():
        if page.locator(".banner").count():
            glowing = page.locator(".place[data-outcome=won]").evaluate_all("all => all.map((one) => one.className)")
            endings.append((page.text_content(".banner"), glowing, page.text_content(".trick-note")))

    follow_guidance(page, until=button(page, "Hint"), each=note_an_ending)
    assert endings == [
        ("+1 for you", [], "This last trick no longer mattered."),
        ("+2 for you", ["place mine"], ""),
        ("+1 for you", [], "This last trick no longer mattered."),
        ("+2 for the computer", ["place theirs"], ""),
    ]
