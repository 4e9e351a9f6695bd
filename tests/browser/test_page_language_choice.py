"""Following the browser's language, and choosing another in the settings."""

import re
from datetime import UTC, datetime

import pytest
from driving import MOVES, RERAISED_SEED, button, dealt, hand, press, redrawn, sheet
from playwright.sync_api import expect

KEYS = "() => [...document.querySelectorAll('[aria-keyshortcuts]')].map((one) => one.ariaKeyShortcuts).sort().join('')"


@pytest.fixture
def language():
    return "fr-CA"


@pytest.fixture
def service_workers():
    return "allow"


def choose(page, name, code):
    page.click("#settings")
    with page.expect_event("load"):
        sheet(page).locator(".languages").get_by_label(name).click()
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(sheet(page).locator(".languages :checked")).to_be_focused()
    page.keyboard.press("Escape")
    dealt(page)


def first_weekday(page, daily):
    button(page, daily).click()
    letter = sheet(page).locator(".calendar-days b").first.inner_text()
    page.keyboard.press("Escape")
    return letter


def test_a_choice_changes_words_figures_court_letters_and_keys_but_not_the_match(visit_server):
    page = visit_server(RERAISED_SEED, reduced_motion="no-preference")
    other_tab = visit_server()
    expect(hand(page).locator("text")).to_have_text(["V", "D", "A"])
    expect(page.locator("main")).to_contain_text("9 10 V D R A 8 7")
    assert first_weekday(page, "Du jour") == "D"  # Canada's week begins on Sunday
    press(page, "h")
    expect(hand(page).locator(".chance").first).to_have_text(re.compile(r"\d,\d\s%"))
    press(page, "p")
    assert page.evaluate(KEYS) == "achop"

    choose(page, "Español", "es")
    expect(page.locator("main .hand text")).to_have_text(["S", "D", "A"])
    expect(page.locator("[data-move='two more']")).to_contain_text("¿Dos más?")  # in the server's words
    assert page.evaluate(KEYS) == "achtu"
    assert first_weekday(page, "Diaria") == "L"

    press(page, "a")
    expect(other_tab.locator(".prompt")).to_contain_text("L'enjeu passe à 4")  # it keeps its language until a reload
    choose(page, "Sistema", "fr")


def test_french_writes_the_first_of_a_month_as_an_ordinal(visit_server):
    page = visit_server()
    page.clock.set_fixed_time(datetime(2026, 3, 1, 12, tzinfo=UTC))
    button(page, "Du jour").click()
    expect(sheet(page).locator("h3").first).to_have_text("1er mars 2026")
    expect(sheet(page).locator("[data-day='2026-03-11']")).to_have_attribute("aria-label", "11 mars 2026")


def test_a_choice_keeps_the_guided_round_and_a_waiting_link(visit_server):
    visit_server.skips_guided_rounds = False
    visit_server.address += "#daily"
    page = visit_server(script="localStorage['letruc:guided'] ??= '2'")
    choose(page, "English", "en")
    expect(page.locator(".guided-title")).to_have_text("Practice 3 of 4")
    button(page, "Skip to the link").click()
    expect(sheet(page)).to_contain_text("Daily match")


def test_the_site_fetches_one_language_first_and_switches_offline(visit_site, host):
    page = visit_site(RERAISED_SEED, expected_error="Failed to load resource")
    first = host.asked[: next(place for place, path in enumerate(host.asked) if "worker.js" in path)]
    assert [path.rpartition("/")[2] for path in first if "ready/" in path] == ["fr.json"]
    redrawn(page, page.locator(MOVES).first.click)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=90_000)

    host.is_down = True
    choose(page, "Català", "ca")
    expect(hand(page)).to_have_count(2)
    expect(page.locator("[data-move='two more']")).to_contain_text("Dos més?")
    manifest = page.evaluate("async () => (await fetch(document.querySelector('[rel=manifest]').href)).json()")
    assert manifest["lang"] == "ca"
