"""The daily match in the page."""

from datetime import UTC, datetime

from driving import button, click, close_sheet, open_sheet, play_on, redrawn, settled, sheet
from playwright.sync_api import expect

SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text }"


def set_zone(page, zone):
    """Returns the session, whose end is the end of the change."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
    return session


def chosen_day(page):
    return settled(page).locator("[aria-pressed=true]").get_attribute("data-day")


def stake_the_match(page):
    """On the days used here the computer accepts, so there is only one round."""
    open_sheet(page, "My remainder!")
    redrawn(page, sheet(page).locator(".danger").click)


def play_lowest(page):
    redrawn(page, page.locator("main .hand [data-move]").first.click)


def test_a_day_is_played_through_midnight_and_shared_as_the_terminal_shares_it(visit, letruc, tmp_path, monkeypatch):
    page = visit(seed=3, size="narrow", script=SHARE_SHEET)
    zone = set_zone(page, "Asia/Tokyo")
    page.clock.set_fixed_time(datetime(2026, 3, 4, 14, 59, tzinfo=UTC))
    open_sheet(page, "Daily")
    click(page, "Play this match")
    click(page, "Hint")
    stake_the_match(page)
    page.clock.set_fixed_time(datetime(2026, 3, 4, 15, 1, tzinfo=UTC))
    while not page.locator(".result").count():
        play_lowest(page)
    button(open_sheet(page, "Share your result"), "Send").click()
    *lines, link = page.wait_for_function("() => window.shared").json_value().splitlines()
    assert link.startswith(f"{visit.address}#result-3-")
    close_sheet(page)
    monkeypatch.setenv("LETRUC_HOME", str(tmp_path / "elsewhere"))
    assert "\n".join(lines) in letruc("daily", "2026-03-04", typed="hint\nremainder\n10\nj\nq\n").out

    open_sheet(page, "Daily")
    assert chosen_day(page) == "2026-03-05"
    expect(sheet(page)).to_contain_text("Streak: 1 day.")
    expect(sheet(page)).to_contain_text("opens in 23 h 59 min")
    page.clock.set_fixed_time(datetime(2026, 3, 5, 15, 1, tzinfo=UTC))  # left open overnight
    expect(sheet(page).locator("[aria-pressed=true]")).to_have_attribute("data-day", "2026-03-06")
    page.clock.set_fixed_time(datetime(2026, 3, 4, 15, 1, tzinfo=UTC))
    close_sheet(page)
    zone.send("Emulation.setTimezoneOverride", {"timezoneId": "America/Los_Angeles"})
    page.evaluate("location.hash = 'daily=2026-03-05&fbclid=1'")
    expect(sheet(page)).to_contain_text("not open yet")
    assert chosen_day(page) == "2026-03-04"
    expect(sheet(page).locator(".daily-score p")).to_contain_text(lines[-1].split(". "))
    page.keyboard.press("Escape")
    click(page, "Back to your match")
    expect(page.locator(".daily-note")).to_have_count(0)


def test_an_earlier_day_is_copied_where_there_is_no_share_sheet_and_a_second_try_is_practice(visit_server):
    page = visit_server(seed=3, score="11-11", script="delete Navigator.prototype.share")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.clock.set_fixed_time(datetime(2026, 5, 15, tzinfo=UTC))
    play_on(page, "Rematch")
    open_sheet(page, "Daily match")
    button(page, "Earlier month").click()
    sheet(page).locator("[data-day]").first.click()
    day = chosen_day(page)
    click(page, "Play this match")
    stake_the_match(page)
    play_on(page, "Calendar")
    button(open_sheet(page, "Share your result"), "Copy").click()
    expect(sheet(page)).to_contain_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith(f"Le Truc daily {day}")
    assert "No hints." in copied
    page.keyboard.press("Escape")
    open_sheet(page, "Calendar")
    button(page, "Earlier month").click()
    sheet(page).locator(".finished").click()
    assert chosen_day(page) == day
    click(page, "Practise")
    expect(page.locator(".daily-note")).to_contain_text("Practice")
    stake_the_match(page)
    play_on(page, "Calendar")
    expect(page.locator(".result")).to_contain_text("Your first attempt stands")
    expect(button(page, "Share your result")).to_have_count(0)
