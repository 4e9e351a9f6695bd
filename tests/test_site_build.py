"""Building the static site: what it writes, and what it refuses."""

import hashlib
import re
import sys
from zipfile import ZipFile

import build
import index_page
import pytest
import runtime
from output import LISTING, write_site

from letruc.errors import LeTrucError
from letruc.strategy.levels import COUNTER_FILE, MASTER_FILE


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LISTING)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.parametrize("target", ["", "index.html"])
def test_what_the_build_did_not_write_is_left_untouched(tmp_path, capsys, target):
    (tmp_path / "index.html").write_text("mine")
    assert build.main([str(tmp_path / target)]) == 1
    assert "not written by this build" in capsys.readouterr().err
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_a_new_build_replaces_its_own_files_and_keeps_added_ones(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "old/deep/a": b"1", "shared/a": b"1"})
    for added in ("CNAME", "shared/notes"):
        (tmp_path / added).write_text("mine")
    write_site(tmp_path, {"index.html": b"2", "new/a": b"2"})
    assert contents(tmp_path) == {"index.html": b"2", "new/a": b"2", "CNAME": b"mine", "shared/notes": b"mine"}
    assert not (tmp_path / "old").exists()


def test_an_added_file_is_not_overwritten_by_a_release_that_wants_its_name(tmp_path):
    write_site(tmp_path, {"index.html": b"1"})
    (tmp_path / "robots.txt").write_text("mine")
    with pytest.raises(LeTrucError, match=r"robots\.txt"):
        write_site(tmp_path, {"index.html": b"2", "robots.txt": b"2"})
    assert contents(tmp_path) == {"index.html": b"1", "robots.txt": b"mine"}


def test_the_build_says_that_it_needs_node(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert build.main([str(tmp_path / "site")]) == 1
    assert "needs Node.js" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_a_download_is_used_only_with_the_pinned_hash(tmp_path, monkeypatch):
    def fetch(served):
        command = [sys.executable, "-c", f"import pathlib; pathlib.Path('part').write_text('{served}')"]
        return runtime._fetch_pinned("part", hashlib.sha256(b"sound").hexdigest(), command).read_text()

    monkeypatch.setattr(runtime, "CACHE", tmp_path)
    with pytest.raises(LeTrucError, match="not the pinned"):
        fetch("altered")
    assert contents(tmp_path) == {}
    (tmp_path / "part").write_text("rotted in the cache")
    assert fetch("sound") == "sound"


def test_the_game_carries_only_the_head_of_each_strategy_file(tmp_path):
    runtime._zip_game(tmp_path / "game.zip")
    with ZipFile(tmp_path / "game.zip") as game:
        heads = [game.read(f"letruc/strategy/{name}.table") for name in ("master", "counter")]
    assert heads == [MASTER_FILE.head(), COUNTER_FILE.head()]


@pytest.mark.slow
def test_the_site_carries_the_licences(built_site):
    licences = contents(built_site / "licences")
    assert b"Mozilla Public License" in licences["pyodide.txt"]
    assert b"PYTHON SOFTWARE FOUNDATION LICENSE" in licences["python.txt"]
    assert b"NumPy Developers" in licences["numpy/LICENSE.txt"]


@pytest.mark.slow
def test_the_site_suits_github_pages_and_a_pasted_link(built_site):
    assert (built_site / ".nojekyll").exists()
    tags = dict(re.findall(r'property="og:(\w+)" content="(.+?)"', (built_site / "index.html").read_text("utf-8")))
    assert (tags["title"], "three cards" in tags["description"]) == ("Le Truc", True)
    assert (built_site / tags["image"]).read_bytes().startswith(b"\xff\xd8")


@pytest.mark.parametrize(
    "typed", ["https://a.example/truc", "https://a.example/truc/", "https://a.example/truc/index.html"]
)
def test_the_picture_of_a_link_has_a_whole_address(typed):
    assert 'content="https://a.example/truc/preview.jpg"' in index_page._link_preview(build._url(typed))


@pytest.mark.parametrize("arguments", [[], [""], ["site", "--url", "example.org"]])
def test_a_build_with_wrong_arguments_shows_its_usage(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        build.main(arguments)
    assert "usage: python3 run.py site" in capsys.readouterr().err
