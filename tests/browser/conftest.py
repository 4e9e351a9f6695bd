"""The page, in Chromium. Any console error fails a test, and so does a request to anywhere else."""

import os
import shutil
from pathlib import Path

import pytest
from hosting import LAN_NAME, Host
from playwright.sync_api import expect, sync_playwright
from tools import read_tree
from visiting import SiteVisitor, Visitor

PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")  # the first opens a page much sooner
CHROMIUM = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, PROGRAMS)), None)

expect.set_options(timeout=30_000)  # on the site, a reload starts Python afresh


def pytest_collection_modifyitems(items):
    """Every test in this folder is slow, since it waits for a browser."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="module")
def chromium():
    if not CHROMIUM:
        pytest.skip("no browser: put chromium on PATH, or its path in CHROMIUM")
    return CHROMIUM


@pytest.fixture(scope="module")
def browser(chromium):
    arguments = [f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1", "--no-proxy-server"]
    arguments.append("--js-flags=--liftoff-only")  # no test lasts long enough to repay optimising Python's WebAssembly
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=arguments)


@pytest.fixture
def host(built_site):
    with Host(built_site) as running:
        yield running


@pytest.fixture
def built_runtime(built_site):
    """The slow part of a build, for a test that makes a site of its own with `build.site_files`."""
    folders = {name: read_tree(next(built_site.glob(f"{name}-*"))) for name in ("python", "numpy", "game")}
    return folders | {"licences": {}}


@pytest.fixture
def language():
    """The browser's."""
    return "en-US"


@pytest.fixture
def visit_server(language, browser, server, letruc):
    with browser.new_context(locale=language) as context:
        visitor = Visitor(context, server.address, letruc)
        yield visitor
    assert visitor.errors == []


@pytest.fixture
def service_workers():
    """One would fetch the whole site, so a test that needs it overrides this."""
    return "block"


@pytest.fixture
def site_address(host):
    return host.address


@pytest.fixture
def visit_site(language, browser, site_address, service_workers, letruc, home):
    with browser.new_context(locale=language, service_workers=service_workers) as context:
        visitor = SiteVisitor(context, site_address, letruc, home / "matches.db")
        yield visitor
    assert visitor.errors == []


@pytest.fixture(params=["server", "site"])
def visit(request):
    """Both ways of running the page, for what differs between them: storage, tabs, files, links and long requests.

    The page's own behaviour needs only `visit_server`, which saves starting Python in the browser.
    """
    return request.getfixturevalue(f"visit_{request.param}")
