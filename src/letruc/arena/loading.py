"""Finds a bot by its name, and loads it as plain Python would."""

import glob
import importlib
import importlib.util
import inspect
import random
import sys
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from types import ModuleType

from letruc.arena.checks import BotError, call_bot
from letruc.arena.imports import import_from
from letruc.computer import ComputerPlayer
from letruc.game import Player
from letruc.i18n import N_, _
from letruc.rules import Move, View, digest
from letruc.strategy.features import Policy
from letruc.strategy.levels import LEVEL_NAMES, OFFERED

BUILT_IN = (*LEVEL_NAMES, "random")

_folders: dict[str, str] = {}  # by the bot's file or module


class RandomPlayer(Player):
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def policy(self, view: View) -> Policy:
        return dict.fromkeys(view.moves, 1 / len(view.moves))

    def choose(self, view: View) -> Move:
        return self._random.choice(view.moves)


@cache
def load_bot(name: str) -> Callable[[int], Player]:
    """Imports the bot's code, and returns a factory that makes a new player from a seed."""
    if name in LEVEL_NAMES:
        return lambda seed: ComputerPlayer(name, seed=seed)
    if name == "random":
        return RandomPlayer
    source, class_name = split_name(name)
    unloadable = N_("The bot {bot} cannot be loaded:\n{traceback}")
    module = call_bot(name, _load_module, source, message=unloadable)
    bot_class = call_bot(name, getattr, module, class_name or _only_player(name, module), message=unloadable)
    if not isinstance(bot_class, type) or not issubclass(bot_class, Player):
        raise BotError(_("The bot {bot} is not a subclass of letruc.Player.", bot=name))

    def make(seed: int) -> Player:
        return call_bot(name, bot_class, message=N_("The bot {bot} could not be made:\n{traceback}"))

    return make


@cache
def shared_instance(name: str) -> Player:
    """The same one each time, since making a bot may load a model."""
    return load_bot(name)(0)


def use_modules_of(name: str) -> None:
    """From now on, an import finds this bot's own helpers, and not the other bot's."""
    if folder := _folders.get(split_name(name)[0]):
        import_from(folder)


def split_name(name: str) -> tuple[str, str]:
    """Into its file or module, and its class, which a file may leave out."""
    if name.endswith(".py"):
        return name, ""
    source, _colon, class_name = name.rpartition(":")
    if not source or not class_name.isidentifier():
        raise BotError(
            _(
                "The bot {bot} is unknown: name {levels}, random, file.py, file.py:Class or module:Class.",
                bot=repr(name),
                levels=", ".join(OFFERED),
            )
        )
    return source, class_name


def expand_patterns(names: Iterable[str]) -> list[str]:
    """Each bot once. Windows' shell leaves a pattern as it is, and so does any other if a class's name follows it."""
    bots = []
    for name in names:
        source, _class_name = ("", "") if name in BUILT_IN else split_name(name)
        if glob.escape(source) == source or Path(source).exists():
            bots.append(name)
        elif paths := sorted(glob.glob(source, recursive=True)):  # noqa: PTH207 - Path takes no absolute pattern
            bots += [path + name.removeprefix(source) for path in paths]
        else:
            raise BotError(_("No file matches {pattern}.", pattern=source))
    # Naming a class settles which player is meant in a file that a pattern has also matched.
    settled = {Path(split_name(bot)[0]) for bot in bots if ".py:" in bot}
    return [bot for bot in dict.fromkeys(bots) if Path(bot) not in settled]


def _only_player(name: str, module: ModuleType) -> str:
    """Of those that the file itself defines."""
    classes = {
        member: class_name
        for class_name, member in inspect.getmembers(module, inspect.isclass)
        if issubclass(member, Player) and member.__module__ == module.__name__
    }
    names = [class_name for member, class_name in classes.items() if not inspect.isabstract(member)]
    if len(names) > 1:
        message = N_("The file {file} holds several players: {classes}. Name one, as in {file}:{first}")
        raise BotError(_(message, file=name, classes=", ".join(names), first=names[0]))
    if not names:
        raise BotError(_("The file {file} holds no subclass of letruc.Player with a method choose.", file=name))
    return names[0]


def _load_module(source: str) -> ModuleType:
    if not source.endswith(".py"):
        import_from(_folders.setdefault(source, str(Path.cwd())))
        return importlib.import_module(source)
    path = Path(source).resolve()
    import_from(_folders.setdefault(source, str(path.parent)))
    # A pickle finds a class by its module's name, so the file keeps its own name unless a library has taken it.
    found = importlib.util.find_spec(path.stem) if "." not in path.stem else None
    if found and found.origin and Path(found.origin).resolve() == path:
        return importlib.import_module(path.stem)
    spec = importlib.util.spec_from_file_location(f"letruc_bot_{digest(str(path)):x}", path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
