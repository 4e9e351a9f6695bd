import io
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import messages
import pytest
from helpers import FIXTURES, ROOT, Client, Server
from hypothesis import settings

from letruc import LeTruc
from letruc.saves.store import Store
from letruc.service.session import Session

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
    return report


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real history, or depends on the terminal that runs it."""
    monkeypatch.setenv("LETRUC_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LETRUC_COMMAND", "letruc")
    monkeypatch.setenv("TERM", "xterm-256color")
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    if os.name == "posix":
        monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return tmp_path / "home"


@pytest.fixture
def version_1(home):
    """A finished and reviewed match, an import, and an unfinished match, as release 1.0 stored them."""
    home.mkdir()
    shutil.copy(FIXTURES / "version-1.db", home / "matches.db")


@pytest.fixture(scope="session")
def pseudo_locale_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    messages.write_pseudo_language(folder)
    return folder


@pytest.fixture
def pseudo_language(pseudo_locale_folder, monkeypatch):
    """The code of a language in which every message is marked. Ask for it before `server`, which inherits it."""
    monkeypatch.setenv("LETRUC_LOCALE", str(pseudo_locale_folder))
    return messages.PSEUDO_LANGUAGE


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def text(self):
        """The output with its wrapping undone."""
        return " ".join(self.out.split())


@pytest.fixture
def letruc(capsys, monkeypatch):
    """Runs a command line in this process."""

    def run(*arguments, typed=""):
        typed = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8"))
        capsys.readouterr()
        status = LeTruc.main([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def client(home):
    with Session(Store()) as session:
        yield Client(session)


@pytest.fixture
def server(home):
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The static site's folder, which no test may change. LETRUC_SITE names a ready one, to save building it."""
    if ready := os.environ.get("LETRUC_SITE"):
        return Path(ready)
    if not shutil.which("node"):
        pytest.skip("no Node.js, which building the site needs")
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder, log = shared / "site", shared / "site.log"
    try:
        folder.mkdir()
    except FileExistsError:  # another of xdist's workers is building it
        while not log.exists():
            time.sleep(0.1)
    else:
        with (shared / "site.running").open("w") as output:
            subprocess.run([sys.executable, ROOT / "site/build.py", folder], stdout=output, stderr=output)
        Path(output.name).replace(log)
    assert (folder / "sw.js").exists(), log.read_text()
    return folder
