"""Fetches Pyodide and NumPy, each pinned by version and hash, and packs them with the game."""

import hashlib
import json
import os
import re
import shutil
import tarfile
import tempfile
from pathlib import Path
from zipfile import ZipFile

from tools import CACHE, HERE, Files, find_tool, run, write_tree

from letruc.errors import LeTrucError
from letruc.strategy.levels import MASTER_PATH
from letruc.web.worker import SERVED_SEATS

PACKAGE = MASTER_PATH.parents[1]

PYODIDE, PYODIDE_FILE = "pyodide@314.0.8", "pyodide-314.0.8.tgz"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
NUMPY, NUMPY_FILE = "numpy==2.6.0", "numpy-2.6.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl"
NUMPY_SHA256 = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
NUMPY_FOR = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:", "--no-deps"]

# What the site has no use for. The catalogues have an archive of their own.
NOT_IN_GAME_ZIP = re.compile(r"(arena|cli|env|solver|terminal|locale)/|web/(app|guard|server|static)\b|__main__")


def pyodide_files() -> Files:
    archive = _fetch_pinned(PYODIDE_FILE, PYODIDE_SHA256, [find_tool("npm"), "pack", "--silent", PYODIDE])
    with tarfile.open(archive) as package:
        members = {Path(member.name).name: package.extractfile(member) for member in package}
        return {name: file.read() for name, file in members.items() if file}


def numpy_wheel() -> Path:
    mirror = [f"--index-url={index}" for index in os.environ.get("UV_DEFAULT_INDEX", "").split()]
    pip = [os.environ.get("UV") or find_tool("uv"), "tool", "run", "--quiet", "pip"]
    return _fetch_pinned(NUMPY_FILE, NUMPY_SHA256, [*pip, "download", "--quiet", *mirror, *NUMPY_FOR, NUMPY])


def build_runtime() -> dict[str, Files]:
    """The folders `python`, `numpy` and `game`, and NumPy's licences."""
    node, pyodide, wheel = find_tool("node"), pyodide_files(), numpy_wheel()
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        write_tree(work, pyodide)
        shutil.copy(wheel, work / "numpy.whl")
        _zip_game(work / "game.zip")
        (work / "out").mkdir()
        run([node, str(HERE / "pack.mjs"), folder, folder], work)
        packed = {path.name: path.read_bytes() for path in (work / "out").iterdir()}
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    python = {
        # As .js, since some hosts do not know .mjs for a script.
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "lock.json": json.dumps(lock).encode(),
        "library.zip": packed["library.zip"],
    }
    with ZipFile(wheel) as files:
        names = [name for name in files.namelist() if "/licenses/" in name and not name.endswith("/")]
        licences = {"numpy/" + name.partition("/licenses/")[2]: files.read(name) for name in names}
    numpy, game = ({name: packed[name]} for name in ("numpy.zip", "game.zip"))
    return {"python": python, "numpy": numpy, "game": game, "licences": licences}


def _zip_game(target: Path) -> None:
    with ZipFile(target, "w") as archive:
        for path in sorted(path for suffix in ("py", "json", "csv") for path in PACKAGE.rglob(f"*.{suffix}")):
            if not NOT_IN_GAME_ZIP.match(path.relative_to(PACKAGE).as_posix()):
                archive.write(path, path.relative_to(PACKAGE.parent))
        for file in SERVED_SEATS:
            archive.writestr(file.path.relative_to(PACKAGE.parent).as_posix(), file.head())


def _fetch_pinned(name: str, sha256: str, command: list[str]) -> Path:
    path = CACHE / name
    if not (path.exists() and _digest(path) == sha256):
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            run(command, Path(folder))
            if (found := _digest(Path(folder, name))) != sha256:
                raise LeTrucError(f"{name} has the SHA-256 {found}, not the pinned {sha256}, so it was not used.")
            Path(folder, name).replace(path)
    return path


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
