"""Sharing a match, and opening what was shared."""

import re

import pytest
from driving import button, click, close_sheet, open_sheet, play_on, redrawn, settled, sheet
from helpers import FIXTURES
from playwright.sync_api import expect

PLAIN_HTTP = "delete Navigator.prototype.clipboard"
DAY = "2026-03-04"  # on which the computer accepts "My remainder!", so there is only one round


def shared_text(page, name):
    settled(page).get_by_label("Your name").fill(name)
    button(sheet(page), "Copy").click()
    expect(sheet(page)).to_contain_text("Copied")
    return page.get_by_role("textbox", name="Your result").input_value()


def test_your_own_link_is_copied_over_plain_http_and_opens_at_load_and_a_cut_one_says_so(visit):
    page = visit(seed=5, score="11-11", size="phone", script=PLAIN_HTTP)
    home = page.url
    play_on(page, "Rematch")
    open_sheet(page, "Review")
    expect(open_sheet(page, "Share this match")).to_contain_text("only on this machine")
    link = shared_text(page, "").splitlines()[-1]
    page.goto("about:blank")
    page.goto(f"{link}>&fbclid=IwAR0")
    expect(sheet(page)).to_contain_text("your own result")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    assert page.url == home

    page = visit(expected_error="422")
    page.goto(link[:-3])
    expect(sheet(page)).to_contain_text("cut short")


@pytest.mark.parametrize("opening", ["go()", "setTimeout(go)"])
def test_a_link_opened_as_a_sheet_closes_is_shown_and_back_closes_it(visit_server, opening):
    page, link = visit_server(), (FIXTURES / "links-1.txt").read_text().split()[1]
    open_sheet(page, "Rules").evaluate(
        f"""(sheet, link) => {{
          const go = () => location.assign(`#${{link}}`);
          sheet.onclose = () => {opening};
          sheet.close();
        }}""",
        link,
    )
    expect(sheet(page)).to_contain_text("A friend played against club", timeout=10_000)
    page.go_back()
    expect(page.locator("dialog, .standing-notice")).to_have_count(0)
    expect(page).to_have_url(visit_server.address.rstrip("/") + "/")


def finish_day(page):
    open_sheet(page, "My remainder!")
    redrawn(page, sheet(page).locator(".danger").click)
    play_on(page, "Calendar")


def test_the_site_the_server_and_the_terminal_end_with_the_same_standings(
    visit_site, visit_server, letruc, tmp_path, monkeypatch
):
    monkeypatch.setenv("LETRUC_HOME", str(tmp_path / "terminal"))
    letruc("daily", DAY, typed="hint\nremainder\nq\nj\n10\n")
    chat = [letruc("share", "--name", "Tess").out]
    link = re.search(r"#\S+", chat[0])[0]
    pages = {"<i>Sam": visit_site(size="narrow", script=PLAIN_HTTP), "Wen": visit_server(script=PLAIN_HTTP)}
    for name, page in pages.items():
        page.goto(page.url + link)
        expect(sheet(page)).to_contain_text(f"Tess played the daily match of {DAY}.")
        expect(page.locator("dialog .card")).to_have_count(0)
        click(page, "Play these deals")
        finish_day(page)
        expect(button(page, "Standings")).to_contain_text("Tess")
        open_sheet(page, "Share your result")
        chat.append(shared_text(page, name))
        close_sheet(page)
    printed = letruc("import", "-", typed="\n".join(chat)).out.replace("You", "Tess")
    expected = [f"{place} {name} {lost}" for place, lost, name in re.findall(r"(\d)\. +(\S+%)  (.*)", printed)]
    assert len(expected) == 3
    for name, page in pages.items():
        open_sheet(page, "Calendar")
        open_sheet(page, "Paste a friend's result").locator("textarea").fill("\n".join(chat))
        rows = open_sheet(page, "Show the result").locator(".standing")
        expect(rows).to_have_count(3)
        assert [" ".join(row.replace("You", name).split()[:3]) for row in rows.all_text_contents()] == expected
        rows.filter(has_text="With help.").click()
        expect(settled(page)).to_contain_text("someone else's match")


def test_a_link_outlasts_a_lost_line_a_reload_and_a_closed_sheet_until_it_is_shown(visit_site, host):
    host.cut = ".wasm"
    page = visit_site(wait=False, expected_error="net::ERR_", size="narrow")
    page.goto(f"{host.address}#{(FIXTURES / 'links-1.txt').read_text().split()[1]}")
    expect(sheet(page)).to_contain_text("could not be fetched")
    host.cut, held = None, []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    with page.expect_navigation():
        button(sheet(page), "Try again").click()
    expect(sheet(page).get_by_role("progressbar")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("main").get_by_role("progressbar")).to_be_visible()
    button(page, "Open").click()
    held[0].continue_()
    expect(sheet(page)).to_contain_text("A friend played against club")
    close_sheet(page)
    expect(page.locator("dialog, .standing-notice")).to_have_count(0)
    page.reload()
    expect(page.locator("main").get_by_role("progressbar")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(0)
