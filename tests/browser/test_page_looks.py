"""Small screens, motion and accessibility."""

import pytest
from driving import (
    MOVES,
    RERAISED_SEED,
    WON_ROUND_SEED,
    button,
    dealt,
    every_coaching_screen,
    every_screen,
    follow_guidance,
    hand,
    is_over,
    redrawn,
    settled,
)
from helpers import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"


LAYOUT_FAULTS = """() => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const whole = "html, .felt, .scoreboard, .played, .hand, .actions button, dialog, .sheet-body:has(.board)"
    + ", .result-top, .result-findings, .costliest p, .result-ways, .bubble";
  for (const part of all(whole))
    if (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
      faults.push(`spills: ${part.className || part.tagName}`);
  for (const body of all(".sheet-body")) if (body.scrollWidth > body.clientWidth) faults.push("spills: sheet");
  if (document.querySelector("nav").offsetHeight > 50) faults.push("wraps: menu");
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode, holder = text.parentElement, range = new Range();
    if (!text.data.trim() || !holder.checkVisibility() || holder.closest(".visually-hidden")) continue;
    range.selectNode(text);
    if (parseFloat(getComputedStyle(holder).fontSize) < 11) faults.push(`tiny: ${text.data}`);
    for (const tag of holder.closest("main") ? all(".chance") : [])
      if (tag !== holder && meet(tag.getBoundingClientRect(), range.getBoundingClientRect()))
        faults.push(`covered: ${text.data}`);
  }
  return faults;
}"""


@pytest.mark.parametrize(
    ("visit", "tour", "size"),
    [("server", every_screen, size) for size in ("sideways", "narrow", "large-text", "desktop")]
    + [("server", every_coaching_screen, size) for size in ("narrow", "large-text")]
    + [("site", every_screen, "narrow")],
    indirect=["visit"],
)
def test_everything_is_in_sight_and_legible(version_1, visit, tour, size):
    page = visit(RERAISED_SEED, "8-8", size)
    assert [(screen, fault) for screen in tour(page) for fault in page.evaluate(LAYOUT_FAULTS)] == []


@pytest.mark.parametrize(("language", "seed"), [("es", WON_ROUND_SEED), ("fr", WON_ROUND_SEED), ("ca", RERAISED_SEED)])
def test_longer_words_fit_the_table_and_the_result(language, visit_server, seed):
    page = visit_server(seed, "11-11", "narrow")
    while not is_over(page):
        assert page.evaluate(LAYOUT_FAULTS) == []
        redrawn(page, page.locator(MOVES).first.click)
    settled(page)
    assert page.evaluate(LAYOUT_FAULTS) == []


@pytest.mark.skipif(not AXE.exists(), reason="no axe-core: run npm ci")
@pytest.mark.parametrize(
    ("visit", "tour", "theme", "size"),
    [
        ("server", every_screen, "light", "phone"),
        ("server", every_screen, "dark", "desktop"),
        ("server", every_coaching_screen, "dark", "phone"),
        ("site", every_coaching_screen, "light", "phone"),
    ],
    indirect=["visit"],
)
def test_axe_finds_nothing_on_any_screen(version_1, visit, tour, theme, size):
    page = visit(RERAISED_SEED, "8-8", size, color_scheme=theme)
    page.evaluate(AXE.read_text())
    for screen in tour(page):
        found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        assert [(screen, fault["id"], fault["nodes"][0]["html"]) for fault in found] == []


@pytest.mark.skipif(not AXE.exists(), reason="no axe-core: run npm ci")
def test_the_guided_rounds_are_in_sight_and_pass_axe(visit_server):
    def check():
        assert page.evaluate(LAYOUT_FAULTS) == []
        assert page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"] == []

    visit_server.skips_guided_rounds = False
    page = visit_server(size="narrow")
    page.evaluate(AXE.read_text())
    follow_guidance(page, until=button(page, "Hint"), each=check)


def test_reduced_motion_is_respected(visit_server):
    page = visit_server(RERAISED_SEED)
    for motion, moves in [("reduce", False), ("no-preference", True)]:
        dealt(page).emulate_media(reduced_motion=motion)
        started = hand(page).first.evaluate("card => (card.click(), document.getAnimations().length)")
        assert (started > 0) == moves
