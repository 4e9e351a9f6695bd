"""run.py with the real uv, beside a toy project whose packages come from folders."""

import json
import os
import runpy
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from helpers import ROOT

UV = runpy.run_path(str(ROOT / "run.py"))["find_uv"]()
PYTHON = Path(sys.executable)
PYTHON_NAME = PYTHON.name.removesuffix(".exe")

PROJECT = """
[project]
name = "toy"
version = "1"
requires-python = ">=3.11"
dependencies = ["letruc"]
optional-dependencies = { solver = ["numba"], env = ["pettingzoo"] }

[dependency-groups]
test = ["pytest"]
"""

# Every toy package is also a command, which tells how it was started.
MODULE = """
import importlib.util, json, os, sys

def main():
    extras = [name for name in ("numba", "pettingzoo") if importlib.util.find_spec(name)]
    print(json.dumps({"ran": [__name__, *sys.argv[1:]], "extras": extras, "typed": os.getenv("LETRUC_COMMAND")}))
"""

pytestmark = pytest.mark.skipif(not UV, reason="needs uv")


def publish(index, name, tag="py3-none-any", code=MODULE):
    wheel = index / name / f"{name}-1-{tag}.whl"
    wheel.parent.mkdir(parents=True, exist_ok=True)
    files = {
        f"{name}.py": code,
        f"{name}-1.dist-info/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n",
        f"{name}-1.dist-info/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
        f"{name}-1.dist-info/entry_points.txt": f"[console_scripts]\n{name} = {name}:main\n",
        f"{name}-1.dist-info/RECORD": "",
    }
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, text in files.items():
            archive.writestr(zipfile.ZipInfo(path), text)  # undated, so that the same wheel has the same hash
    (wheel.parent / "index.html").write_text(f'<a href="{wheel.name}">{wheel.name}</a>')


@pytest.fixture
def mirror(tmp_path):
    return tmp_path / "mirror"


@pytest.fixture(autouse=True)
def clone(tmp_path, mirror, monkeypatch):
    """Locked against an index that has since gone out of reach, but has a mirror."""
    clone, public = tmp_path / "my clone", tmp_path / "public"
    clone.mkdir()
    shutil.copy(ROOT / "run.py", clone)
    (clone / "pyproject.toml").write_text(PROJECT)
    for name in ("letruc", "numba", "pettingzoo", "pytest"):
        publish(public, name)
    for name in [name for name in os.environ if name.startswith("UV_") or name == "LETRUC_COMMAND"]:
        monkeypatch.delenv(name)
    system_python = sys.base_prefix if os.name == "nt" else os.defpath  # uv builds on no virtual environment
    monkeypatch.setenv("PATH", os.pathsep.join([str(PYTHON.parent), str(Path(UV).parent), system_python]))
    monkeypatch.setenv("UV_NO_CONFIG", "1")
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.chdir(clone)
    subprocess.run([UV, "lock", "--quiet", "--default-index", public.as_uri()], check=True)
    public.rename(mirror)
    monkeypatch.setenv("UV_DEFAULT_INDEX", mirror.as_uri())
    return clone


def launch(*arguments, python=PYTHON, script="run.py"):
    return subprocess.run([python, script, *arguments], capture_output=True, text=True, timeout=120)


def started(ran):
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


def test_it_installs_from_a_mirror_once_and_leaves_the_lock_alone(clone, mirror):
    lock = (clone / "uv.lock").read_bytes()
    expected = {"ran": ["letruc", "--seed", "7"], "extras": [], "typed": f"{PYTHON_NAME} run.py"}
    assert started(launch("--seed", "7")) == expected
    shutil.rmtree(mirror)
    again = launch("--seed", "7")
    assert (started(again), again.stderr) == (expected, "")
    assert (clone / "uv.lock").read_bytes() == lock


def test_a_failed_install_stops_clearly(mirror):
    shutil.rmtree(mirror / "letruc")
    ran = launch()
    assert (ran.returncode, ran.stdout) == (1, "")
    assert "Could not install" in ran.stderr


def put_uv_on_path(folder, monkeypatch, script):
    folder.mkdir()
    (folder / "uv").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "uv").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)


@pytest.mark.skipif(os.name == "nt", reason="needs a shell")
@pytest.mark.parametrize("script", ["echo uv 0.9.18", "echo 'uv 0.4.30 (61ed2a236 2024-11-04)'", "exit 127"])
def test_an_old_or_broken_uv_is_passed_over_for_the_private_one(clone, tmp_path, monkeypatch, script):
    put_uv_on_path(tmp_path / "old", monkeypatch, script)
    (clone / ".uv/bin").mkdir(parents=True)
    (clone / ".uv/bin/uv").symlink_to(UV)
    assert started(launch())["ran"] == ["letruc"]


@pytest.mark.skipif(os.name == "nt", reason="needs a shell")
def test_without_pip_an_old_uv_installs_its_successor_or_the_user_is_told_what_to_install(
    clone, mirror, tmp_path, monkeypatch
):
    real_uv = f'exec {shlex.quote(UV)} "$@"'
    put_uv_on_path(tmp_path / "old", monkeypatch, f'test "$1" = pip && {real_uv}\necho uv 0.4.30')
    for module in ("venv", "pip"):
        (clone / f"{module}.py").write_text("raise SystemExit(1)")  # `python -m` looks in the current folder first
    ran = launch()
    assert (ran.returncode, "Could not install uv" in ran.stderr, "python3-venv" in ran.stderr) == (1, True, True)
    publish(mirror, "uv", code=f"import os, sys\ndef main(): os.execv({UV!r}, sys.argv)")
    monkeypatch.setenv("PYTHONPATH", str(clone / ".uv"))  # unlike the real uv, the toy one has a module to import
    assert started(launch())["ran"] == ["letruc"]


@pytest.mark.slow
def test_solving_installs_the_solver():
    assert started(launch("solve"))["extras"] == ["numba"]


@pytest.mark.slow
def test_the_tests_get_every_extra_and_not_the_users_command():
    ran = launch("test", "-q")
    assert started(ran) == {
        "ran": ["pytest", "-n", "auto", "--dist=worksteal", "-q"],
        "extras": ["numba", "pettingzoo"],
        "typed": None,
    }
    assert "skipped" not in ran.stderr


def test_the_tests_run_where_numba_has_no_wheel(mirror):
    publish(mirror, "numba", tag="cp27-cp27m-win32")
    ran = launch("test")
    assert started(ran)["extras"] == ["pettingzoo"]
    assert "the solver's tests will be skipped" in ran.stderr


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_the_command_is_named_as_it_was_typed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("snake").symlink_to(PYTHON.resolve())
    for python, named in [("./snake", "./snake"), (tmp_path / "snake", tmp_path / "snake"), (PYTHON, PYTHON.name)]:
        typed = started(launch(python=python, script="my clone/run.py"))["typed"]
        assert shlex.split(typed) == [str(named), "my clone/run.py"]
