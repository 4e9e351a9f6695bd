"""Lets two bots in one process each import its own helper modules, though they have the same names."""

import os
import sys
from functools import cache
from pathlib import Path
from types import ModuleType

_set_aside: dict[str, dict[str, ModuleType]] = {}  # by each bot's folder: its modules that are now out of `sys.modules`


def import_from(folder: str) -> None:
    """Puts this folder's modules in the place of any other bot's. It is called between moves, so it must be quick."""
    for other, modules in _set_aside.items():
        if other != folder:
            for name in _shared_names(folder, other):
                modules |= _take_out(name, other)
    sys.modules.update(_set_aside.setdefault(folder, {}))
    _set_aside[folder].clear()
    # The folder goes after the installed libraries, so that a random.py hides none, but before the other bot's.
    place = next((place for place, entry in enumerate(sys.path) if entry in _set_aside), len(sys.path))
    sys.path[place:] = [folder, *(entry for entry in sys.path[place:] if entry != folder)]


@cache
def _shared_names(folder: str, other: str) -> set[str]:
    """Subfolders count, since one without an __init__.py can be imported too."""
    own, others = ({path.name.partition(".")[0] for path in Path(each).glob("*")} for each in (folder, other))
    return set(filter(str.isidentifier, own & others))


def _take_out(name: str, folder: str) -> dict[str, ModuleType]:
    """The module and any submodules, if it was imported from that folder."""
    module = sys.modules.get(name)
    package_folders = list(getattr(module, "__path__", ()))
    places = package_folders or [getattr(module, "__file__", None) or ""]
    if not any(place.rpartition(os.sep)[0] == folder for place in places):
        return {}
    submodules = [each for each in list(sys.modules) if each.startswith(f"{name}.")] if package_folders else []
    return {each: sys.modules.pop(each) for each in (name, *submodules)}
