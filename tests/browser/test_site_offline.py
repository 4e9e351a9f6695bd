"""The static site's service worker: playing with no network, a careless host, and a new release."""

import json
import re
import shutil
import sqlite3
from base64 import b64encode
from contextlib import closing
from functools import reduce
from pathlib import Path

import build
import pytest
from driving import RERAISED_SEED, button, click, dealt, hand, open_sheet, play_on
from helpers import OF_A_PUPIL
from output import write_site
from playwright.sync_api import expect
from tools import integrity, read_tree, write_tree
from visiting import FILL_STORAGE, STORE_DATABASE
from webdriver import wait_for

from letruc.saves.shark_store import SharkStore
from letruc.saves.store import Store

FIXTURES = Path(__file__).parents[1] / "fixtures"
CACHED = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map((request) => request.url)"
EMPTY_THE_CACHE = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"  # as to an app that was left open
TRY_TO_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const arriving = (await registration.update()).installing ?? registration.waiting;
  while (arriving.state === "installing")
    await new Promise((resolve) => arriving.addEventListener("statechange", resolve));
  return arriving.state;
}"""
ADD_TO_CACHE = "async (url) => (await caches.open((await caches.keys())[0])).add(url)"
DELAY_DELETIONS = """() => {
  const deleteNow = Cache.prototype.delete;
  Cache.prototype.delete = function (request) {
    self.deletion = new Promise((resolve) => setTimeout(resolve, 3000)).then(() => deleteNow.call(this, request));
    return self.deletion;
  };
}"""


def expect_offline(page, state):
    expect(page.locator("html")).to_have_attribute("data-offline", state)


def offer(page):
    return page.locator("#notice-release")


@pytest.fixture
def service_workers():
    return "allow"


@pytest.fixture
def page(visit_site):
    page = visit_site(RERAISED_SEED, expected_error="Failed to load resource")
    expect(page.locator("#notice")).to_contain_text("ready to play offline")
    return page


@pytest.fixture
def next_release(built_runtime, tmp_path, monkeypatch):
    """The same runtime, with Rules renamed on the page. It is built on a Mac, which leaves hidden files about."""
    sources = shutil.copytree(build.HERE, tmp_path / "sources")
    (sources / "root" / ".DS_Store").write_bytes(b"\0")
    monkeypatch.setattr(build, "HERE", sources)
    static = shutil.copytree(build.STATIC, tmp_path / "static")
    menu = static / "main.js"
    menu.write_bytes(menu.read_bytes().replace(b'"Rules"', b'"Laws"'))
    monkeypatch.setattr(build, "STATIC", static)
    write_site(tmp_path / "next", build.site_files(built_runtime))
    (tmp_path / "next" / ".DS_Store").unlink(missing_ok=True)  # as a host would
    return tmp_path / "next"


def test_after_one_visit_to_a_careless_private_host_the_coach_and_the_shark_work_offline(visit_site, host, tmp_path):
    files = read_tree(host.folder)
    as_git_on_windows = {name: text.replace(b"\n", b"\r\n") for name, text in files.items() if b"\0" not in text[:8000]}
    write_tree(tmp_path / "hosted", files | as_git_on_windows)
    host.folder, host.cookie, host.cut = tmp_path / "hosted", "member=yes", "numpy"
    visit_site.context.add_cookies([{"name": "member", "value": "yes", "url": host.address}])
    page = visit_site(RERAISED_SEED, expected_error="net::ERR_")  # the counter is asked for ahead, though not needed
    assert visit_site.context.new_cdp_session(page).send("Page.getAppManifest")["data"]
    expect(page.get_by_text("Offline play is not ready")).to_be_visible()
    expect_offline(page, "unavailable")

    host.cut = None
    page.evaluate(COME_BACK)
    expect_offline(page, "ready")
    expect(page.get_by_text("Offline play is not ready")).to_have_count(0)
    host.is_down = True
    page.goto(host.address.rstrip("/"))
    click(dealt(page), "Hint")
    expect(page.locator(".note")).to_contain_text(re.compile("Best:|About as good as any:"))
    open_sheet(page, "New")
    click(page, "shark")
    play_on(page, "Last round")


def test_the_counter_joins_the_copy_at_the_first_shark_match_and_stays_in_the_next_release(
    visit_site, host, built_runtime, tmp_path, monkeypatch
):
    def kept_of(folder):
        return sum(f"/{folder}/" in url for url in page.evaluate(CACHED))

    SharkStore(Store()).update_memory(lambda _old: OF_A_PUPIL, 1)
    page, counter = visit_site(RERAISED_SEED, expected_error="net::ERR_"), next(host.folder.glob("counter-*"))
    expect_offline(page, "ready")
    assert not [path for path in host.asked if "counter" in path]

    host.is_down = True
    open_sheet(page, "New")
    click(page, "shark")
    expect_offline(page, "unavailable")
    hand(dealt(page)).first.click()
    expect(page.locator("#notice-move")).to_contain_text("Your move will be played")
    host.is_down = False
    expect(page.locator("#notice-move")).to_have_count(0)
    expect(dealt(page).locator("main .hand [data-move]")).to_have_count(2)
    page.evaluate(COME_BACK)
    expect_offline(page, "ready")
    assert kept_of(counter.name) == len(read_tree(counter))

    hashed_name = build._hashed_name
    monkeypatch.setattr(
        build, "_hashed_name", lambda name, files: "counter-next" if name == "counter" else hashed_name(name, files)
    )
    write_site(tmp_path / "next", build.site_files(built_runtime))
    host.folder = tmp_path / "next"
    assert page.evaluate(TRY_TO_UPDATE) == "installed"
    assert kept_of("counter-next") == len(read_tree(counter))


def test_the_guided_rounds_are_not_interrupted_by_news_of_the_offline_copy(visit_site):
    visit_site.skips_guided_rounds = False
    page = visit_site()
    expect_offline(page, "ready")
    assert page.locator("#notice").text_content() == ""


def test_the_address_with_no_final_slash_opens_the_game_on_a_host_that_does_not_redirect(visit_site, host):
    host.redirects = False
    page = visit_site.context.new_page()
    page.goto(host.address.rstrip("/") + "?from=chat")
    expect(page.locator("main .hand .card")).to_have_count(3)
    assert page.url == host.address + "?from=chat"
    visit_site.errors.clear()  # the browser's guesses at the page's files, made before any script runs


def test_a_new_release_arrives_whole_and_keeps_the_saves(page, host, next_release):
    click(page, "Two more?")
    old_page = next(host.folder.glob("page-*")).name
    host.folder, host.cut, host.asked = next_release, "main.js", []
    assert page.evaluate(TRY_TO_UPDATE) == "redundant"

    host.cut = None
    page.evaluate(COME_BACK)
    expect(offer(page)).to_contain_text("A new release is ready")
    click(page, "Hint")  # whose progress bar once took the offer's place
    expect(button(page, "Rules")).to_be_visible()
    assert not [path for path in host.asked if "python-" in path or "strategy-" in path]

    page.workers[0].evaluate(f"() => {{ {FILL_STORAGE}; self.isFull = true }}")
    click(page, "Accept")
    expect(offer(page)).to_contain_text("a reload loses your unsaved moves")
    page.workers[0].evaluate("self.isFull = false")
    expect(offer(page)).to_contain_text("Your matches are kept")

    host.is_down = True
    button(offer(page), "Reload").click()
    expect(button(page, "Laws")).to_be_visible()
    expect(dealt(page).locator(".chip")).to_have_text(["stake4"])
    wait_for("the old page to be deleted", lambda: old_page not in " ".join(page.evaluate(CACHED)))


def test_a_move_whose_strategy_a_release_has_replaced_leads_to_that_release(visit_site, host, tmp_path):
    host.cut = "strategy"
    page = visit_site(RERAISED_SEED, expected_error="Failed to load resource")
    expect_offline(page, "unavailable")  # the copy has all but the strategy
    page.wait_for_function("() => navigator.serviceWorker.controller")
    old_strategy, release = next(host.folder.glob("strategy-*")).name, page.get_attribute("html", "data-release")
    renamed = {old_strategy: "strategy-next", release: "next", next(host.folder.glob("page-*")).name: "page-next"}

    def rename(text):
        return reduce(lambda text, names: text.replace(*(name.encode() for name in names)), renamed.items(), text)

    files = read_tree(host.folder)
    write_tree(tmp_path / "next", {rename(name.encode()).decode(): rename(text) for name, text in files.items()})
    host.folder, host.cut = tmp_path / "next", None
    hand(page).first.click()
    expect(page.locator("#notice-move")).to_contain_text("needs the new release")
    with page.expect_navigation():
        button(offer(page), "Reload").click()
    click(dealt(page), "Play the")
    expect(hand(page)).to_have_count(2)


def test_a_release_arrives_whole_while_the_files_of_a_failed_try_are_being_deleted(page, host, next_release):
    [old_worker] = page.context.service_workers
    old_worker.evaluate(DELAY_DELETIONS)
    host.folder, host.stall = next_release, "sw.js"
    leftover = f"{host.address}{next(next_release.glob('page-*')).name}/worker.js"
    page.evaluate(ADD_TO_CACHE, leftover)
    page.evaluate(COME_BACK)
    wait_for("the cleanup to begin", lambda: old_worker.evaluate("'deletion' in self"))

    host.resumed.set()
    expect(offer(page)).to_contain_text("A new release is ready")
    assert old_worker.evaluate("self.deletion")
    assert leftover in page.evaluate(CACHED)


def test_an_emptied_cache_refills_and_neither_that_nor_a_hard_refresh_spoils_a_release(page, host, next_release):
    first_release, whole = host.folder, sorted(page.evaluate(CACHED))
    page.evaluate(EMPTY_THE_CACHE)
    page.evaluate(COME_BACK)
    expect_offline(page, "downloading")
    expect_offline(page, "ready")
    assert sorted(page.evaluate(CACHED)) == whole

    page.evaluate(EMPTY_THE_CACHE)
    host.folder = next_release
    page.reload()
    expect(button(dealt(page), "Laws")).to_be_visible()
    expect_offline(page, "ready")
    expect(offer(page)).to_have_count(0)

    with page.expect_navigation():
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    assert dealt(page).evaluate("navigator.serviceWorker.controller") is None
    host.folder = first_release
    page.evaluate(COME_BACK)
    button(offer(page), "Reload").click()
    expect(button(page, "Rules")).to_be_visible()


def test_an_emptied_cache_refills_while_the_old_service_worker_is_too_busy_to_hand_over(page, host, next_release):
    host.stall = "slow-file"
    other_tab = page.context.new_page()
    other_tab.goto(host.address + "sw.js")  # served by the old service worker, but with no game to talk to it
    other_tab.evaluate("() => { fetch('slow-file') }")
    wait_for("the request to be held", lambda: any(host.stall in path for path in host.asked))

    page.evaluate(EMPTY_THE_CACHE)
    host.folder = next_release
    page.reload()
    expect(button(dealt(page), "Laws")).to_be_visible()
    expect_offline(page, "ready")
    assert page.evaluate("async () => (await navigator.serviceWorker.ready).waiting.state") == "installed"


def test_a_visitor_who_has_the_first_release_installed_gets_this_one_with_their_matches(visit_site, host, tmp_path):
    site, old_page = host.folder, "<script>navigator.serviceWorker.register('sw.js')</script>"
    files = {name: content for name, content in read_tree(site).items() if name.startswith("numpy-")}
    release = json.dumps({"page": old_page, "files": {name: integrity(content) for name, content in files.items()}})
    old_worker = (FIXTURES / "service-worker-1.txt").read_text().replace('{ page: "", files: {} }', release)
    write_tree(tmp_path / "old", files | {"index.html": old_page.encode(), "sw.js": old_worker.encode()})
    host.folder = tmp_path / "old"
    page = visit_site(wait=False, expected_error="404")  # the old page has no icon
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.evaluate(STORE_DATABASE, b64encode((FIXTURES / "version-2.db").read_bytes()).decode())

    host.folder, host.asked = site, []
    assert page.evaluate(TRY_TO_UPDATE) == "installed"
    assert not [path for path in host.asked if "numpy-" in path]
    host.is_down = True
    with page.expect_navigation():  # what that release's Reload button does
        page.evaluate("""async () => {
          navigator.serviceWorker.oncontrollerchange = () => location.reload();
          (await navigator.serviceWorker.ready).waiting.postMessage("take over");
        }""")
    expect_offline(dealt(page), "ready")
    with closing(sqlite3.connect(f"file:{FIXTURES / 'version-2.db'}?immutable=1", uri=True)) as saved:
        [(count,)] = saved.execute("SELECT count(*) FROM matches")
    expect(button(open_sheet(page, "History"), "Delete match")).to_have_count(count)
