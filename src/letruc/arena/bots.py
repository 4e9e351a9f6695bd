"""Finds a bot by its name, and blames it clearly when it goes wrong."""

import importlib
import importlib.util
import random
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path
from textwrap import indent
from types import ModuleType

from letruc.computer import LEVELS, ComputerPlayer
from letruc.computer.sense import Policy
from letruc.errors import LeTrucError
from letruc.game import Player
from letruc.rules import Move, View
from letruc.words.story import tell_position


class BotError(LeTrucError):
    pass


class RandomPlayer(Player):
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def policy(self, view: View) -> Policy:
        return dict.fromkeys(view.moves, 1 / len(view.moves))

    def choose(self, view: View) -> Move:
        return self._random.choice(view.moves)


def blame(name: str, fault: str, view: View | None = None) -> BotError:
    position = f"\nThe position:\n{indent(tell_position(view), '  ')}" if view else ""
    return BotError(f"The bot {name} {fault}{position}")


def own_traceback(error: BaseException) -> str:
    """From the first frame that is the bot's, since ours would only be in the way."""
    report = traceback.TracebackException.from_exception(error)
    ours = (str(Path(__file__).parents[1]), str(Path(importlib.__file__).parent), "<frozen")
    while report.stack and report.stack[0].filename.startswith(ours):
        del report.stack[0]
    return "".join(report.format()).rstrip()


@contextmanager
def _loading(name: str) -> Iterator[None]:
    try:
        with redirect_stdout(sys.stderr):  # a bot's prints must not mix with the results
            yield
    except (Exception, SystemExit) as error:
        raise blame(name, f"cannot be loaded:\n{own_traceback(error)}") from error


def make_bot(name: str, seed: int) -> Player:
    if name in LEVELS:
        return ComputerPlayer(name, seed=seed)
    if name == "random":
        return RandomPlayer(seed)
    kind = _find_class(name)
    with _loading(name):
        return kind()


@cache
def _find_class(name: str) -> type[Player]:
    source, _, class_name = name.rpartition(":")
    if not source or not class_name.isidentifier():
        raise blame(name, f"is unknown. A bot is one of {', '.join(LEVELS)}, random, file.py:Class or module:Class.")
    with _loading(name):
        kind = getattr(_load_module(source), class_name)
    if not isinstance(kind, type) or not issubclass(kind, Player):
        raise blame(name, "is not a subclass of letruc.Player.")
    return kind


def _load_module(source: str) -> ModuleType:
    if not source.endswith(".py"):
        sys.path.append(str(Path.cwd()))
        return importlib.import_module(source)
    path = Path(source).resolve()
    sys.path.append(str(path.parent))  # for the bot's own helper modules
    spec = importlib.util.spec_from_file_location(f"letruc_bot_{len(sys.modules)}", path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def checked_policy(name: str) -> Callable[[View], Policy]:
    """The bot's `policy`, with each answer checked."""
    policy = getattr(make_bot(name, seed=0), "policy", None)
    if not callable(policy):
        raise blame(name, "has no policy(view), so it cannot be scored exactly. Try it in the arena.")

    def checked(view: View) -> Policy:
        try:
            with redirect_stdout(sys.stderr):
                answer = policy(view)
        except (Exception, SystemExit) as error:
            raise blame(name, f"raised an error:\n{own_traceback(error)}", view) from error
        if not _is_policy(answer, view.moves):
            raise blame(
                name, f"gave {answer!r:.200}, not a dict of legal moves to probabilities that add up to 1.", view
            )
        total = sum(answer.values())
        return {move: share / total for move, share in answer.items()}

    return checked


def _is_policy(answer: object, legal: tuple[Move, ...]) -> bool:
    try:
        return (
            isinstance(answer, Mapping)
            and all(
                share == 0 or (share > 0 and isinstance(move, Move) and move in legal) for move, share in answer.items()
            )
            and abs(sum(answer.values()) - 1) < 1e-5
        )
    except (TypeError, ValueError):
        return False
