"""Options that several commands share."""

import json
from collections.abc import Callable
from datetime import date
from functools import partial
from math import isfinite
from typing import Any, NamedTuple

import click

from letruc.coach.categories import Theme
from letruc.coach.topics import TOPICS
from letruc.computer import opponent_named
from letruc.errors import LeTrucError
from letruc.i18n import ENGLISH, N_, _, current_language
from letruc.rules import Score, Seat
from letruc.saves.notation import tokens
from letruc.strategy.levels import LEVEL_NAMES, OFFERED, RETIRED
from letruc.terminal.screen import Screen, print_error
from letruc.terminal.vocabulary import Prompt, plain_word, spelling, understand


class PlayOptions(NamedTuple):
    """The options of `play`."""

    seed: int | None = None
    score: Score | None = None
    level: str | None = None
    new: bool = False
    resume: int | None = None
    bot: str | None = None
    coach: bool | None = None  # None leaves it as it was in a resumed match
    day: date | None = None  # for `daily`

    @property
    def is_for_new_match(self) -> bool:
        return self.new or (self.seed, self.score, self.level) != (None, None, None)


def _read_as(read: Callable[[str], object], expected: tokens.Expected) -> Callable[[str], object]:
    def convert(text: str) -> object:
        if (value := read(text)) is None:
            raise click.BadParameter(expected.wrong(text))
        return value

    return convert


score_option = partial(click.option, "--score", type=_read_as(tokens.parse_score, tokens.START), metavar="H-C")
seed_option = partial(click.option, "--seed", type=_read_as(tokens.parse_seed, tokens.SEED), metavar="N")


def _check_seconds(context: click.Context, option: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not (isfinite(seconds) and seconds > 0):
        raise click.BadParameter(_("it must be a number above 0."), param_hint="--move-time")
    return seconds


move_time_option = partial(click.option, "--move-time", type=float, metavar="SECONDS", callback=_check_seconds)


def check_humans_seat(bot: str) -> None:
    try:
        if bot in LEVEL_NAMES:
            opponent_named(bot).check_seat(Seat.HUMAN)
    except ValueError as error:
        raise LeTrucError(str(error)) from error


class _Level(click.Choice[str]):
    """A retired level is taken, but not offered. So is a level's name in the language in use."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if current_language() != ENGLISH and (level := understand(value, Prompt.LEVEL)) in OFFERED:
            return level
        return value.lower() if value.lower() in RETIRED else super().convert(value, param, ctx)


class _Topic(click.Choice[str]):
    """A theme's word in the language in use is taken too."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        by_word = {plain_word(spelling(theme)): str(theme) for theme in Theme}
        return by_word.get(plain_word(value)) or super().convert(value, param, ctx)


LEVEL = _Level(OFFERED, case_sensitive=False)
TOPIC = _Topic(TOPICS, case_sensitive=False)

json_option = click.option("--json", "as_json", is_flag=True, help=N_("Print JSON, for other programs."))


def report(data: object, as_json: bool, draw: Callable[[Screen], None]) -> None:
    if as_json:
        print(json.dumps(data))
    else:
        draw(Screen())


def explain_usage(error: click.ClickException) -> None:
    """As Click would, but with the control codes in any argument spelt out."""
    if isinstance(error, click.UsageError) and error.ctx:
        advice = _("Try '{command} --help' for help.", command=error.ctx.command_path)
        print_error(f"{error.ctx.get_usage()}\n{advice}\n")
    print_error(_("Error: {cause}", cause=error.format_message()))
