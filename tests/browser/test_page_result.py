"""The screen on which a match ends."""

import pytest
from driving import button, open_sheet, play_on, retry_to_the_end, settled, sheet
from helpers import ROOT
from playwright.sync_api import expect

AXE = ROOT / "node_modules/axe-core/axe.min.js"
PLACES = (
    "buttons => Object.fromEntries(buttons.map((one) => [one.firstChild.textContent, one.getBoundingClientRect()]))"
)


@pytest.fixture
def finish(server, letruc):
    """Plays seed after seed until a match has a costly move and ends as wished. Returns its table and its review."""

    def play(level, *, won):
        for seed in range(50):
            letruc("--level", level, "--seed", seed, "--score", "9-9")
            table = server.play(100)
            if table["won"] == won and (review := server.ask("review", {"id": table["id"]}))["to_try"]:
                return table, review
        pytest.fail("no such match")

    return play


def result(page):
    settled(page)
    return page.locator(".result")


def test_a_win_shows_luck_beside_skill_and_leads_to_the_next_level(visit_server, finish, server):
    table, review = finish("beginner", won=True)
    page = visit_server()
    screen = result(page)
    expect(screen.get_by_role("heading")).to_have_accessible_name(table["verdict"])
    expect(screen.locator(".result-parting")).to_have_text(table["says"])
    expect(screen.locator(".result-summary")).to_have_text(f"{review['luck']} {review['well_done']}")
    expect(screen).to_contain_text(review["to_try"]["note"]["text"])
    for name, part in [
        ("Lesson", ".reading"),
        ("Try again", ".board"),
        ("Review", ".plot"),
        ("Share", ".pasted[readonly]"),
    ]:
        expect(open_sheet(page, name).locator(part).first).to_be_visible()
        page.keyboard.press("Escape")
    expect(open_sheet(page, "Fair play")).to_contain_text(table["seed"])
    page.keyboard.press("Escape")
    expect(open_sheet(page, "Last round")).to_contain_text(table["last_round"]["lines"][0])
    page.keyboard.press("Escape")
    button(page, "Next level: club").click()
    expect(screen).to_be_hidden()
    assert server.ask("table")["level"] == "club"


def test_a_second_try_from_the_result_leads_on_to_the_review(visit_server, finish):
    finish("beginner", won=True)
    page = visit_server()
    result(page)
    open_sheet(page, "Try again")
    retry_to_the_end(page)
    button(sheet(page), "Back to the review").click()
    expect(sheet(page).locator(".plot")).to_be_visible()


def test_a_loss_earns_no_level_and_one_key_starts_a_rematch(visit_server, finish, server):
    finish("club", won=False)
    page = visit_server()
    expect(result(page)).to_contain_text("Not this time")
    expect(page.locator("html")).to_have_attribute("data-review", "ready")
    expect(button(page, "Next level")).to_have_count(0)
    page.keyboard.press("n")
    expect(page.locator(".result")).to_be_hidden()
    expect(page.locator("html[data-match], html[data-review]")).to_have_count(0)
    table = server.ask("table")
    assert (table["level"], table["scene"]["score"]) == ("club", [0, 0])


@pytest.mark.parametrize("size", ["narrow", "sideways", "large-text"])
def test_the_buttons_are_in_sight_and_stay_put_when_the_review_and_the_notes_come(visit_server, finish, server, size):
    table, _ = finish("shark", won=False)
    held = []
    for route in ("review", "shark-notes"):
        visit_server.context.route(f"**/api/{route}", lambda request: held.append(request))
    page = visit_server(size=size)
    expect(page.locator(".result")).to_contain_text("going over the match")
    before = page.locator(".result button").evaluate_all(PLACES)
    expect(page.locator("html[data-match=over]:not([data-review])")).to_have_count(1)
    visit_server.context.unroute_all()
    expect(page.locator("html")).to_have_attribute("data-review", "ready")
    notes = server.ask("shark-notes", {"id": table["id"]})["report"]
    expect(result(page)).to_contain_text(notes[0])
    after = page.locator(".result button").evaluate_all(PLACES)
    assert {name: after[name] for name in before} == before
    for name in ("Rematch", "Try again", "Review", "Last round", "What the shark noticed"):
        expect(button(page, name)).to_be_in_viewport(ratio=0.99)
    assert page.locator(".result-findings").evaluate("box => box.scrollHeight <= box.clientHeight")
    open_sheet(page, "What the shark noticed")
    expect(sheet(page).locator("li")).to_have_text(notes)


def test_a_late_remark_joins_the_sharks_notes_and_moves_no_button(visit_server, server, letruc):
    letruc("--level", "shark", "--seed", 9, "--score", "11-11", "--coach")
    page, held = visit_server(size="narrow"), []
    page.route("**/api/remark", lambda request: held.append(request))
    play_on(page, "Rematch")
    before = result(page).locator("button").evaluate_all(PLACES)
    held[-1].fulfill(json={"remark": {"note": {"label": "A tip.", "text": "The Q was 6.2% better."}}})
    for name in ("The coach, on your last move", "What the shark noticed"):
        expect(button(page, name)).to_be_in_viewport(ratio=0.99)
    after = page.locator(".result button").evaluate_all(PLACES)
    assert {name: after[name] for name in before} == before


def test_a_review_that_fails_is_tried_again_in_its_place(visit_server, finish):
    _, review = finish("club", won=False)
    visit_server.context.route("**/api/review", lambda request: request.abort())
    page = visit_server(expected_error="net::ERR_")
    expect(result(page)).to_contain_text("That did not work.")
    visit_server.context.unroute_all()
    button(page, "Try again").click()
    expect(page.locator(".result-summary")).to_contain_text(review["well_done"])


def test_the_celebration_ends_in_stillness(visit_server, finish):
    finish("beginner", won=True)
    page = visit_server(wait=False, reduced_motion="no-preference")
    page.wait_for_selector(".confetti")
    expect(page.locator(".confetti")).to_have_count(0)
    assert page.evaluate("document.getAnimations().length") == 0


@pytest.mark.skipif(not AXE.exists(), reason="no axe-core: run npm ci")
@pytest.mark.parametrize(("level", "won", "theme"), [("beginner", True, "light"), ("shark", False, "dark")])
def test_axe_finds_nothing_on_it_or_on_the_sheets_around_it(visit_server, finish, level, won, theme):
    def violations():
        found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        return [(fault["id"], fault["nodes"][0]["html"]) for fault in found]

    finish(level, won=won)
    page = visit_server(size="phone", color_scheme=theme, expected_error="net::ERR_")
    result(page)
    page.evaluate(AXE.read_text())
    assert violations() == []
    page.route("**/api/share", lambda request: request.abort())
    for name in ("Settings", "More", "New", "Share", "Lesson" if won else "What the shark noticed"):
        open_sheet(page, name)
        assert violations() == []
        page.keyboard.press("Escape")
