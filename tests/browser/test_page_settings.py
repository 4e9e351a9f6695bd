"""The settings sheet and the menu."""

import pytest
from driving import button, open_sheet, sheet
from helpers import FIXTURES
from playwright.sync_api import expect

READ_SETTINGS = """async () => {
  const { settings, motionScale } = await import("./core/preferences.js");
  return [...Object.values(settings).map((setting) => setting.get()), motionScale()];
}"""
LENGTHEN_THE_MENU = """() => {
  const menu = document.querySelector("nav");
  for (const { firstChild: word } of menu.children)
    if (word instanceof Text) word.data += "nnnn".slice(0, Math.ceil(0.4 * word.length));
}"""


def switch(page, name):
    return sheet(page).get_by_role("switch", name=name)


def test_every_setting_is_changed_by_keyboard_and_is_kept(visit_server):
    page = visit_server(reduced_motion="no-preference")
    assert page.evaluate(READ_SETTINGS) == [True, "normal", False, "system", "", 1]
    button(page, "Settings").press("Enter")
    page.keyboard.press("Tab")  # the sheet's body
    for key in ("Space", "ArrowRight", "Space", "Space", "ArrowRight"):
        page.keyboard.press("Tab")
        page.keyboard.press(key)
    changed = [False, "fast", True, "light", "", 0.5]
    assert page.evaluate(READ_SETTINGS) == changed
    page.reload()
    assert page.evaluate(READ_SETTINGS) == changed
    open_sheet(page, "Settings")
    expect(switch(page, "Coach")).to_be_checked()


def test_a_change_applies_at_once_here_and_in_another_tab(visit):
    page, other = visit(color_scheme="dark"), visit(color_scheme="dark")
    dark = page.locator("body").evaluate("body => getComputedStyle(body).backgroundColor")
    open_sheet(other, "Settings")
    open_sheet(page, "Settings").get_by_label("Light").check()
    switch(page, "Coach").check()
    for tab in (page, other):
        expect(tab.locator("body")).not_to_have_css("background-color", dark)
        expect(switch(tab, "Coach")).to_be_checked()
    sheet(other).get_by_role("group", name="Theme").get_by_label("System").check()
    expect(page.locator("body")).to_have_css("background-color", dark)


def test_the_settings_that_release_1_2_wrote_are_kept(visit_server, server):
    written = (FIXTURES / "local-storage-1.json").read_text()
    visit_server.skips_guided_rounds = False  # so that only the sample can say that they are done
    page = visit_server(7, script=f"Object.assign(localStorage, {written})")
    page.wait_for_function("() => localStorage['letruc:coach'] === ''")  # so it is carried over only once
    page.reload()
    assert page.evaluate(READ_SETTINGS) == [False, "none", True, "dark", "en", 0]
    assert page.evaluate("[localStorage['letruc:guided'], localStorage['letruc:warned-of-risk']]") == ["done", "yes"]
    assert server.ask("table")["coach"]


def test_reduced_motion_beats_the_speed_and_the_sheet_says_so(visit_server):
    page = visit_server(reduced_motion="no-preference")
    note = open_sheet(page, "Settings").get_by_text("asks for less motion")
    expect(note).to_be_hidden()
    page.emulate_media(reduced_motion="reduce")
    expect(note).to_be_visible()
    assert page.evaluate(READ_SETTINGS)[-1] == 0


@pytest.mark.parametrize(("size", "width"), [("narrow", 320), ("large-text", 360), ("desktop", 736)])
def test_the_menu_has_room_for_longer_words(visit_server, size, width):
    page = visit_server(size=size)
    page.set_viewport_size({"width": width, "height": 640})
    page.evaluate(LENGTHEN_THE_MENU)
    boxes = [item.bounding_box() for item in page.locator("nav button:visible").all()]
    assert len({box["y"] for box in boxes}) == 1
    assert all(0 <= box["x"] <= width - box["width"] and min(box["width"], box["height"]) >= 44 for box in boxes)


def test_more_gives_way_to_the_sheet_that_is_picked(visit_server):
    page = visit_server(size="narrow")
    for name in ("Rules", "Odds", "History", "Stats"):
        page.locator("#more").press("Enter")
        button(sheet(page), name).press("Enter")
        expect(page.locator("dialog h2")).to_have_text([name])
        page.go_back()
        expect(page.locator("dialog")).to_have_count(0)
        expect(page.locator("#more")).to_be_focused()


@pytest.mark.parametrize(
    ("has_touch", "script", "is_promised"),
    [(True, "", True), (True, "delete Navigator.prototype.vibrate", False), (False, "", False)],
    ids=["android", "iphone", "desktop"],
)
def test_vibration_is_promised_only_where_there_is_some(visit_server, has_touch, script, is_promised):
    page = visit_server(script=script)
    page.context.new_cdp_session(page).send("Emulation.setTouchEmulationEnabled", {"enabled": has_touch})
    assert ("Vibration" in open_sheet(page, "Settings").inner_text()) == is_promised
