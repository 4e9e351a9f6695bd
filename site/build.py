"""Writes the static site: the whole game, as files for any web host."""

import json
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError
from hashlib import sha256
from io import BytesIO
from itertools import product
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from bundle import bundle
from index_page import PREVIEW, index_page, manifests
from offline import service_worker
from output import earlier_build_files, write_site
from ready import ready_answers
from runtime import build_runtime
from tools import HERE, Files, read_tree

from letruc.errors import LeTrucError
from letruc.i18n import locale_folder
from letruc.rules import TARGET
from letruc.strategy.file import StrategyFile
from letruc.strategy.levels import COUNTER_FILE, MASTER_FILE
from letruc.terminal.screen import print_error
from letruc.web.app import STATIC
from letruc.web.worker import SERVED_SEATS, block_name


def site_files(built: dict[str, Files], url: str = "") -> Files:
    """Every folder is named by its contents, so a page never meets a file of another release."""
    contents = {name: built[name] for name in ("python", "numpy", "game")}
    contents |= {"strategy": _blocks(MASTER_FILE), "counter": _blocks(COUNTER_FILE)}
    contents["game"] = contents["game"] | {"catalogues.zip": _catalogues()}
    folders = {name: _hashed_name(name, files) for name, files in contents.items()}
    sources = read_tree(STATIC) | read_tree(HERE / "static")  # the site's transport.js replaces the page's
    contents["page"] = _page_files(sources | _locations(contents, folders))
    folders["page"] = _hashed_name("page", contents["page"])

    files = read_tree(HERE / "root") | manifests()
    for name in ("page", "python", "game", "numpy", "strategy", "counter"):
        files |= {f"{folders[name]}/{path}": content for path, content in contents[name].items()}
    page = index_page(sources, folders["page"], url)
    files |= {"index.html": page, "sw.js": service_worker(sources, files, page)}
    licences = read_tree(HERE / "licences") | built["licences"]
    files |= {f"licences/{name}": text for name, text in licences.items()}
    # Without .nojekyll, GitHub Pages runs the folder through Jekyll, which drops some files.
    return files | {PREVIEW: (HERE / PREVIEW).read_bytes(), ".nojekyll": b""}


def _page_files(sources: Files) -> Files:
    """The drawings lie beside the bundles, since a module looks for its drawing in its own folder."""
    drawings = {Path(path).name: content for path, content in sources.items() if path.endswith(".svg")}
    scripts = {"main.js": bundle("main.js", sources), "worker.js": bundle("worker/worker.js", sources)}
    return scripts | drawings | ready_answers()


def _hashed_name(name: str, files: Files) -> str:
    listing = [(path, sha256(content).hexdigest()) for path, content in sorted(files.items())]
    return f"{name}-{sha256(json.dumps(listing).encode()).hexdigest()[:12]}"


def _blocks(file: StrategyFile) -> Files:
    blocks = product(product(range(TARGET), range(TARGET)), SERVED_SEATS[file])
    return {block_name(file, score, seat): file.packed_block(score, seat) for score, seat in blocks}


def _catalogues() -> bytes:
    """Every compiled catalogue, as an archive to unpack beside the game."""
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, data in read_tree(locale_folder()).items():
            if name.endswith((".mo", ".json")):
                archive.writestr(ZipInfo(f"letruc/locale/{name}"), data, ZIP_DEFLATED)  # no date, so that builds repeat
    return content.getvalue()


def _locations(contents: dict[str, Files], folders: dict[str, str]) -> Files:
    """The module that tells the Web Worker where its large files are."""
    large = {
        "wasm": ("python", "pyodide.asm.wasm"),
        "library": ("python", "library.zip"),
        "game": ("game", "game.zip"),
        "catalogues": ("game", "catalogues.zip"),
        "numpy": ("numpy", "numpy.zip"),
    }
    places = {
        key: {"path": f"../{folders[part]}/{name}", "size": len(contents[part][name])}
        for key, (part, name) in large.items()
    }
    parts = {"PYODIDE": "python", "STRATEGY": "strategy", "COUNTER": "counter"}
    names = {"FILES": places, **{name: f"../{folders[part]}/" for name, part in parts.items()}}
    module = "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in names.items())
    return {"worker/locations.js": module.encode()}


def _folder(typed: str) -> Path:
    if not typed:  # which would mean the current folder
        raise ArgumentTypeError("name a folder")
    return Path(typed)


def _url(typed: str) -> str:
    if not re.fullmatch(r"https?://[^\s?#]+", typed):
        raise ArgumentTypeError("give the site's whole address, such as https://example.org/truc/")
    return typed.removesuffix("index.html").rstrip("/") + "/"


def main(arguments: list[str]) -> int:
    parser = ArgumentParser("python3 run.py site", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=_folder, help="new, empty or an earlier build")
    parser.add_argument("--url", type=_url, help="where it will be published, for the picture of a pasted link")
    options = parser.parse_args(arguments)
    try:
        earlier_build_files(options.folder)
        print_error("Building the site ...")
        files = site_files(build_runtime(), options.url or "")
        write_site(options.folder, files)
    except (LeTrucError, OSError) as error:
        print_error(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.0f} MB. Any web host can serve the folder.")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
