"""Calls a bot's code and checks its answers. A fault becomes an error that names the bot."""

import importlib
import traceback
from collections.abc import Callable
from pathlib import Path
from textwrap import indent
from typing import Any, TypeVar

from letruc.errors import LeTrucError
from letruc.game import GameManager, Player
from letruc.i18n import N_, _
from letruc.rules import Event, Move, Seat, View
from letruc.strategy.features import Policy
from letruc.strategy.file import StrategyFileError
from letruc.text.position import describe_position

_Answer = TypeVar("_Answer")
_RAISED = N_("The bot {bot} raised an error:\n{traceback}")


class BotError(LeTrucError):
    pass


class CheckedPlayer(Player):
    """Wraps a bot, so that an error gives its name and what it could see. Set its `game` before play."""

    game: GameManager

    def __init__(self, name: str, bot: Player, seat: Seat) -> None:
        self.name, self.seat, self._bot = name, seat, bot
        self._observes = getattr(bot.observe, "__func__", None) is not Player.observe  # most do not

    def choose(self, view: View) -> Move:
        move = self.call(lambda view: self._bot.choose(view), view)
        if isinstance(move, Move) and move in view.moves:
            return move
        error = _("The bot {bot} made an illegal move: {move}.", bot=self.name, move=_short_repr(self.name, move))
        raise _with_position(BotError(error), view)

    def observe(self, event: Event) -> None:
        if self._observes:
            self.call(lambda event: self._bot.observe(event), event)

    def call(self, code: Callable[[Any], Any], argument: object) -> Any:
        try:
            return call_bot(self.name, code, argument)
        except BotError as error:
            raise _with_position(error, self.game.view(self.seat)) from error


def _with_position(error: BotError, view: View) -> BotError:
    return BotError(
        _("{error}\nThe position:\n{position}", error=error, position=indent(describe_position(view), "  "))
    )


def call_bot(name: str, code: Callable[..., _Answer], *arguments: object, message: str = _RAISED) -> _Answer:
    """Run some of a bot's code. If it raises, `message` is shown with a traceback of the bot's own frames."""
    try:
        return code(*arguments)
    except (BotError, StrategyFileError, KeyboardInterrupt):
        raise  # neither a damaged strategy file nor Ctrl-C is the bot's fault
    except BaseException as error:
        report = traceback.TracebackException.from_exception(error)
        ours = (str(Path(__file__).parents[1]), str(Path(importlib.__file__).parent), "<frozen")
        while report.stack and report.stack[0].filename.startswith(ours):
            del report.stack[0]
        raise BotError(_(message, bot=name, traceback="".join(report.format()).rstrip())) from error


def checked_policy(name: str, bot: Player) -> Callable[[View], Policy]:
    """The bot's `policy`, with each answer checked."""
    # If `policy` is a property, getattr with a default would hide an AttributeError raised inside it.
    is_declared = hasattr(type(bot), "policy")
    policy = call_bot(name, lambda: bot.policy if is_declared else getattr(bot, "policy", None))  # type: ignore[attr-defined]
    if not callable(policy):
        raise BotError(
            _("The bot {bot} has no policy(view), so it cannot be scored exactly. Try it in the arena.", bot=name)
        )

    def checked(view: View) -> Policy:
        try:
            answer = call_bot(name, policy, view)
            if shares := call_bot(name, _as_policy, answer, view.moves):
                return shares
            raise BotError(
                _(
                    "The bot {bot} gave {answer}, not a dict of legal moves to probabilities that add up to 1.",
                    bot=name,
                    answer=_short_repr(name, answer),
                )
            )
        except BotError as error:
            raise _with_position(error, view) from error

    return checked


def _as_policy(answer: Any, legal: tuple[Move, ...]) -> Policy | None:
    try:
        if len(answer) == 1:  # the usual answer, which is checked millions of times
            [(move, share)] = answer.items()
            if share == 1 and isinstance(move, Move) and move in legal:
                return {move: 1.0}
        shares = {move: float(share) for move, share in answer.items() if share != 0}
        total = sum(shares.values())
        is_legal = all(isinstance(move, Move) and move in legal for move in shares)
        if is_legal and abs(total - 1) < 1e-5 and min(shares.values()) > 0:
            return {move: share / total for move, share in shares.items()}
    except (AttributeError, TypeError, ValueError, OverflowError):
        pass
    return None


def _short_repr(name: str, answer: object) -> str:
    return f"{call_bot(name, repr, answer):.200}"
