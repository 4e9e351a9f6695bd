"""The static site's saves: killed tabs, rival tabs, failing storage, and agreement with the desktop."""

import pytest
from driving import RERAISED_SEED, click, dealt, download, hand, open_sheet, play_on, sheet, upload
from helpers import FIXTURES, Random, add_match, as_match, recorded
from hosting import LAN_NAME
from playwright.sync_api import expect
from visiting import FILL_STORAGE

from letruc.saves.notation.reader import read_file
from letruc.saves.store import Store
from letruc.service.session import Session

UNSAVED = "not being saved"
IN_BACKGROUND = "Object.defineProperty(document, 'hidden', { value: true })"  # such a tab does not poll
BLOCK_STORAGE = "IDBFactory.prototype.open = () => { throw new DOMException('Access is denied', 'SecurityError'); };"
IPHONE = "Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 (iPhone) Version/18.0 Safari/604.1' })"
COUNT_WARNINGS = """window.warnings = 0;
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => { if (data.event === "unsaved") warnings += 1; });
  }
};"""
NOTE_CONNECTION = """{
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    self.connection = this;
    return transaction.apply(this, given);
  };
}"""


def entries_in(history):
    return list(read_file(history.encode())[1])


def whole_history(page):
    open_sheet(page, "History")
    return download(page, "Download all")


def test_a_tab_killed_in_mid_raise_loses_nothing(visit_site):
    page = visit_site(RERAISED_SEED)
    click(page, "Two more?")
    page.close()
    page = visit_site()
    expect(page.locator(".chip")).to_have_text(["stake2", "offer4"])
    click(page, "Accept")
    expect(page.locator(".chip")).to_have_text(["stake4"])


def test_two_tabs_never_overwrite_each_other(visit_site):
    first, second = visit_site(RERAISED_SEED, script=IN_BACKGROUND), visit_site(script=IN_BACKGROUND)
    click(first, "Two more?")
    click(second, "Play the")
    expect(second.locator("#notice")).to_contain_text("Another window moved first")
    expect(second.locator(".chip")).to_have_text(["stake2", "offer4"])
    for page in (first, second):
        open_sheet(page, "New")
        click(page, "beginner")
        click(page, "Play the")  # the history leaves out a match with no move
    expect(open_sheet(first, "History").locator(".match")).to_have_count(3)


def test_blocked_storage_is_told_of_once_and_play_goes_on(visit_site):
    visit_site.run_in_worker(BLOCK_STORAGE)
    page = visit_site(script=COUNT_WARNINGS)
    play_on(page, "Last round")
    expect(page.locator("#notice-unsaved")).to_contain_text(UNSAVED)
    assert page.evaluate("warnings") == 1


def test_full_storage_is_told_of_once_and_saving_catches_up_when_there_is_room(visit_site):
    page = visit_site(wait=False, script=COUNT_WARNINGS)
    devtools, origin = page.context.new_cdp_session(page), {"origin": page.evaluate("location.origin")}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    open_sheet(dealt(page), "New")
    click(page, "beginner")
    page.wait_for_function("() => warnings > 0")
    play_on(page, "Last round")
    assert page.evaluate("warnings") == 1
    expect(page.locator("#notice-unsaved")).to_contain_text(UNSAVED)
    open_sheet(page, "History")
    upload(page, (FIXTURES / "version-1.txt").read_text())
    expect(sheet(page).locator("[data-outcome=failed]")).to_contain_text("not saved")
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    history = download(page, "Download all")
    expect(page.locator("#notice-unsaved")).to_have_count(0)
    page.reload()
    assert whole_history(dealt(page)) == history


def test_two_tabs_that_play_while_storage_is_full_both_keep_their_moves(visit_site):
    visit_site.run_in_worker(FILL_STORAGE)
    tabs = [visit_site(RERAISED_SEED, script=IN_BACKGROUND), visit_site(script=IN_BACKGROUND)]
    for page, first_move in zip(tabs, ("Two more?", "Play the"), strict=True):
        page.workers[0].evaluate("self.isFull = true")
        click(page, first_move)
        open_sheet(page, "New")
        click(page, "beginner")
        click(page, "Play the")
        expect(page.locator("#notice-unsaved")).to_contain_text("blocked or full")
    played = {entry.record for page in tabs for entry in entries_in(whole_history(page))}
    assert len(played) == 4  # the first match went two ways
    for page in tabs:
        page.workers[0].evaluate("self.isFull = false")
        download(page, "Download all")
        expect(page.locator("#notice-unsaved")).to_have_count(0)
    assert {entry.record for entry in entries_in(download(tabs[0], "Download all"))} == played
    page.keyboard.press("Escape")
    expect(open_sheet(page, "History").locator(".match")).to_have_count(4)


def test_a_dropped_connection_to_storage_is_opened_again_with_no_warning(visit_site):
    visit_site.run_in_worker(NOTE_CONNECTION)
    page = visit_site(RERAISED_SEED, script=f"{COUNT_WARNINGS}{IN_BACKGROUND}")
    page.workers[0].evaluate("connection.close()")
    click(page, "Play the")
    assert page.evaluate("warnings") == 0
    page.reload()
    expect(hand(dealt(page))).to_have_count(2)


def test_saves_at_risk_are_told_of_once_when_a_match_ends(visit_site):
    page = visit_site(RERAISED_SEED, "11-11", size="narrow", script=IPHONE)
    expect(open_sheet(page, "Settings")).to_contain_text("seven days")
    for state, words in [("downloading", "still downloading"), ("ready", "whole game is on this device")]:
        page.evaluate("state => { document.documentElement.dataset.offline = state }", state)
        expect(sheet(page)).to_contain_text(words)
    page.keyboard.press("Escape")
    expect(page.locator("#notice-risk")).to_have_count(0)
    play_on(page, "Rematch")
    assert page.locator("#notice-risk span").bounding_box()["height"] < 40  # two lines
    expect(open_sheet(page, "Keep them safe")).to_contain_text("Add to Home Screen")
    expect(sheet(page)).to_contain_text("seven days")
    assert '"seed":' in download(page, "Download your history")
    page.reload()
    expect(open_sheet(dealt(page), "Settings")).to_contain_text("seven days")
    expect(page.locator("html[data-match=over]")).to_have_count(1)
    expect(page.locator("#notice-risk")).to_have_count(0)


def test_a_server_says_nothing_of_the_browsers_storage(visit_server):
    page = visit_server(RERAISED_SEED, "11-11", script=IPHONE)
    play_on(page, "Rematch")
    expect(open_sheet(page, "Settings")).not_to_contain_text("seven days")
    expect(page.locator("#notice-risk")).to_have_count(0)


class TestOverPlainHttp:
    @pytest.fixture
    def site_address(self, host):
        return host.address.replace("127.0.0.1", LAN_NAME)

    def test_it_plays_and_saves(self, visit_site):
        page = visit_site(RERAISED_SEED)
        assert not page.evaluate("isSecureContext")
        click(page, "Play the")
        page.reload()
        expect(hand(page)).to_have_count(2)


@pytest.mark.parametrize("level", ["master", "shark"])
def test_the_same_seed_and_moves_give_the_same_record_as_the_desktop(visit_site, visit_server, level):
    for seed in range(3):  # a session teaches the shark the rounds that it stores
        Session(Store()).table.start(as_match(recorded(Random(seed), "shark", seed, (6, 6))))
    visit_site.begin(level, RERAISED_SEED, "4-4")
    assert any(Store().last_played().record.memory) == (level == "shark")
    records = []
    for page in (visit_site(), visit_server()):
        click(page, "Two more?")
        play_on(page, "Rematch")
        open_sheet(page, "History")
        records.append(download(page, "Download match 4"))
    assert records[0] == records[1]


def test_the_history_goes_from_the_desktop_to_the_site_and_back(visit_site, letruc, tmp_path, monkeypatch):
    for seed, level in enumerate(["club", "master"]):
        add_match(recorded(Random(seed), level, seed))
    exported, page = letruc("export", "--all").out, visit_site()
    open_sheet(page, "History")
    upload(page, exported)
    expect(sheet(page).locator(".match")).to_have_count(2)
    (tmp_path / "history.txt").write_text(download(page, "Download all"))
    monkeypatch.setenv("LETRUC_HOME", str(tmp_path / "another machine"))
    assert letruc("import", tmp_path / "history.txt").status == 0
    assert letruc("export", "--all").out == exported
