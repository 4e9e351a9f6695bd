"""Browsers as people have them: odd languages and time zones, a forced dark look, and a host shared with others."""

import json
import re

import pytest
from driving import MOVES, RERAISED_SEED, dealt, hand, open_sheet, redrawn, sheet
from helpers import ROOT
from playwright.sync_api import expect
from visiting import Visitor

STORAGE = "() => ({ ...localStorage })"
DARK_SHARE = """async (png) => {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const greens = canvas.getImageData(0, 0, picture.width, picture.height).data.filter((_, place) => place % 4 === 1);
  return greens.filter((green) => green < 110).length / greens.length;
}"""
OLD_SETTINGS = {"sound": "off", "speed": "fast", "wait": "on", "theme": "dark", "language": "fr", "guided": "done"}


def reporting(languages, language):
    """A script that makes the browser report these. Both are JavaScript."""
    return (
        f"Object.defineProperties(navigator, {{languages: {{value: {languages}}}, language: {{value: {language}}}}});"
    )


def storing(values):
    """A script that stores them under plain keys."""
    return f"Object.assign(localStorage, {json.dumps(values)});"


def plain_keys(page):
    return {key: value for key, value in page.evaluate(STORAGE).items() if not key.startswith("letruc:")}


def expect_dates(page, first_weekday):
    expect(hand(page)).to_have_count(3)
    expect(open_sheet(page, "Daily").locator(".calendar-days b").first).to_have_text(first_weekday)
    page.keyboard.press("Escape")
    expect(open_sheet(page, "History")).to_contain_text(re.compile(r"20\d\d"))


@pytest.mark.parametrize(
    ("tags", "tag", "first_weekday"),
    [
        ("['en-US@posix']", "'en-US@posix'", "S"),
        ("['C', '', '*', 'en-', 'en_GB.UTF-8']", "'C'", "M"),
        ("[]", "'en-GB'", "M"),
        ("undefined", "undefined", "S"),
    ],
)
def test_dates_are_shown_whatever_language_is_reported(visit_server, tags, tag, first_weekday):
    expect_dates(visit_server(7, script=reporting(tags, tag)), first_weekday)


def test_dates_are_shown_on_a_system_with_no_language_and_an_unknown_time_zone(chromium, browser, server, letruc):
    system = {"LANG": "C", "LC_ALL": "C", "TZ": "Nowhere/Land"}
    with browser.browser_type.launch(executable_path=chromium, env=system) as bare:
        visit = Visitor(bare.new_context(), server.address, letruc)
        expect_dates(visit(7), "S")
    assert visit.errors == []


def test_the_site_finds_its_language_among_odd_tags_and_old_settings(visit_site):
    for script, code in [
        (storing({"language": "ca"}), "ca"),
        ("localStorage['letruc:language'] = '';" + reporting("['C', 'fr_FR@euro']", "'C'"), "fr"),
        (reporting("undefined", "'es-MX'"), "es"),
    ]:
        page = visit_site(script=script, wait=False)
        expect(hand(page)).to_have_count(3)
        expect(page.locator("html")).to_have_attribute("lang", code)
        page.close()


@pytest.mark.parametrize("theme", ["", "light"])
def test_automatic_dark_mode_leaves_the_calls_and_the_cards_alone(visit_server, theme):
    page = visit_server(RERAISED_SEED, size="phone", script=storing({"theme": theme}), color_scheme="dark")
    parts = [page.locator("[data-move='two more']"), hand(page).first.locator("text")]
    before = [part.screenshot() for part in parts]
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert [part.screenshot() for part in parts] == before


def test_the_calls_and_small_cards_stay_readable_where_dark_mode_cannot_be_refused(visit_server):
    def dark_share(part):
        return page.evaluate(DARK_SHARE, list(part.screenshot()))

    page = visit_server(RERAISED_SEED, size="narrow", color_scheme="light")
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert dark_share(page.locator("[data-move='two more']")) > 0.8  # behind words that are now pale
    ace = open_sheet(page, "Rules").locator(".deck text", has_text="A")
    assert 0.1 < dark_share(ace) < 0.6


def test_user_select_always_has_the_prefix_that_safari_needs():
    sheets = [*(ROOT / "src").rglob("*.css"), *(ROOT / "site/static").rglob("*.css")]
    css = "".join(path.read_text(encoding="utf-8") for path in sheets)
    assert re.findall(r"-webkit-user-select: (\w+)", css) == re.findall(r"\suser-select: (\w+)", css) != []


def test_old_settings_are_carried_over_once_and_left_as_they_were(visit_server):
    visit_server.skips_guided_rounds = False
    page = visit_server(script=storing(OLD_SETTINGS))
    assert page.evaluate(STORAGE).items() >= {(f"letruc:{name}", value) for name, value in OLD_SETTINGS.items()}
    page.click("#settings")
    sheet(page).get_by_label("Clair").check()
    assert plain_keys(page) == OLD_SETTINGS
    page.reload()
    expect(dealt(page).locator("html")).to_have_attribute("data-theme", "light")


def test_another_projects_keys_are_neither_taken_nor_changed(visit):
    theirs = {"theme": "solarized", "language": "日本語", "speed": "2", "lessons": "1,2", "coach": "on"}
    page = visit(script=storing(theirs))
    redrawn(page, page.locator(MOVES).first.click)
    page.reload()  # the game has now been played here, which must not make them ours
    expect(open_sheet(dealt(page), "Learn").locator(".lesson").first).to_be_visible()
    expect(sheet(page).locator(".lesson", has_text="✓ done")).to_have_count(0)
    assert not {f"letruc:{name}" for name in theirs} & set(page.evaluate(STORAGE))
    assert plain_keys(page) == theirs
