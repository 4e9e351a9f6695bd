"""The page and the site in the pseudo-language, in which a word that missed the catalogue is the only plain one."""

import calendar
import re

import build
import driving
import pytest
from driving import RERAISED_SEED, close_sheet, every_coaching_screen, every_screen, open_sheet, play_on
from hosting import Host
from messages import ACCENTS, pseudo_translate
from output import write_site
from playwright.sync_api import expect

ALL_TEXT = """() => {
  const texts = [document.title], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest("noscript, script, code, label[lang]"))
      texts.push(walker.currentNode.data);
  for (const name of ["aria-label", "aria-valuetext", "title"])
    for (const element of document.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name));
  return texts;
}"""
# The game's name, and the months, which the browser words. A single letter is a card.
NOT_MESSAGES = re.compile(rf"^Le Truc$|\b({'|'.join(calendar.month_abbr[1:] + calendar.month_name[1:])})\b")


def unmarked(page):
    return {text for text in page.evaluate(ALL_TEXT) if re.search("[A-Za-z]{2}", NOT_MESSAGES.sub("", text))}


@pytest.fixture
def language(pseudo_language, monkeypatch):
    """The browser asks for the pseudo-language, and the tours find their buttons in it."""
    in_english = driving.button
    monkeypatch.setattr(driving, "button", lambda within, name: in_english(within, name.translate(ACCENTS)))
    return pseudo_language


@pytest.fixture
def host(language, built_runtime, tmp_path):
    write_site(tmp_path / "site", build.site_files(built_runtime))
    with Host(tmp_path / "site") as running:
        yield running


def every_other_screen(page):
    """What the two tours leave out: links, and questions that ask first."""

    def opened(*names):
        for name in names:
            open_sheet(page, name)
            yield name

    play_on(page, "Rematch")
    yield from opened("History", "Share match", "Copy")
    link = page.locator(".pasted[readonly]").input_value().splitlines()[-1]
    close_sheet(page)
    yield from opened("Delete match", "Delete it")
    close_sheet(page)
    page.goto(link)
    expect(driving.button(page, "Play these deals")).to_be_visible()
    yield "a friend's link"


def every_shark_screen(page):
    play_on(page, "Rematch")
    for name in ("What the shark noticed", "Clear the shark's memory", "Make it forget"):
        open_sheet(page, name)
        yield name


@pytest.mark.parametrize(
    ("visit", "tour"),
    [
        ("server", every_screen),
        ("server", every_coaching_screen),
        ("server", every_other_screen),
        ("site", every_screen),
    ],
    indirect=["visit"],
)
def test_no_screen_has_an_unmarked_word(language, version_1, visit, tour):
    page = visit(RERAISED_SEED, "8-8")
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert {text: screen for screen in tour(page) for text in unmarked(page)} == {}


def test_the_sharks_screens_have_no_unmarked_word(language, visit_server):
    visit_server.begin("shark", RERAISED_SEED, "10-10")  # short, since the review works each round's strategy out again
    page = visit_server()
    assert {text: screen for screen in every_shark_screen(page) for text in unmarked(page)} == {}


def test_the_site_speaks_the_language_before_python_starts(visit_site):
    held = []
    visit_site.context.route("**/*.wasm", lambda route: held.append(route))
    page = visit_site(wait=False)
    expect(page.locator("#loading")).to_have_text(pseudo_translate("Fetching the game…"))
    expect(page.locator("main .hand .card")).to_have_count(3)
    expect(open_sheet(page, "Rules").locator("li").first).to_be_visible()
    assert unmarked(page) == set()
    held[0].continue_()
    driving.dealt(page)


def test_the_site_speaks_the_language_when_its_scripts_cannot_be_fetched(visit_site, host):
    host.cut = "main.js"
    page = visit_site(wait=False, expected_error="net::ERR_")
    expect(driving.button(page, "Try again")).to_be_visible()
    assert unmarked(page) == set()
