"""The commands that make the strategy file, and write out what a strategy says."""

import csv
import sys
from functools import cache
from math import isnan
from pathlib import Path

import click

from letruc.cli.options import LEVEL, score_option
from letruc.errors import LeTrucError, describe_missing_extra
from letruc.i18n import N_, _, number, percent
from letruc.rules import TARGET, Score, Seat
from letruc.saves.notation.writer import write_cards, write_moves
from letruc.strategy.layout import RANKS
from letruc.strategy.levels import DEFAULT_LEVEL, LEVELS
from letruc.terminal.screen import print_error, printable

SHIPPED_GAP = 4e-5


@click.command(help=N_("Compute the strategy again, and write it to FILE."))
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--gap",
    type=click.FloatRange(1e-6, 1),
    default=SHIPPED_GAP,
    show_default=True,
    help=N_("Stop a round when best responses gain no more than this share of a match."),
)
@click.option("--ranks", type=click.IntRange(2, RANKS), default=RANKS, help=N_("Solve a smaller deck."))
@click.option("--target", type=click.IntRange(2, TARGET), default=TARGET, help=N_("Solve a shorter match."))
@click.option("--counter", is_flag=True, help=N_("Solve the shark's counter to the twelve principles instead."))
def solve(file: Path, gap: float, ranks: int, target: int, counter: bool) -> None:
    if counter and (gap, ranks, target) != (SHIPPED_GAP, RANKS, TARGET):
        raise click.UsageError(_("--counter is solved for the whole game, and takes no other option."))
    if not file.name:
        raise click.BadParameter(_("the name of a file is needed."), param_hint="FILE")
    if isnan(gap):
        raise click.BadParameter(_("nan is not a number from 1e-06 to 1."), param_hint="--gap")
    try:
        from letruc.solver.counter import CounterGoal
        from letruc.solver.solve import Goal, solve_match
    except ImportError as error:
        raise LeTrucError(describe_missing_extra("solver", error)) from error
    from letruc.terminal.progress_bar import progress_bar

    try:
        with progress_bar(_("Solving"), logged=True) as progress:
            solved = solve_match(file, CounterGoal() if counter else Goal(ranks, target, gap), progress)
    except KeyboardInterrupt:
        print_error("\n" + _("Stopped. The same command goes on from here."))
        raise
    worst = max(one.gap for one in solved.values())
    path = printable(click.format_filename(file))
    print(_("Wrote {path}: {size} bytes.", path=path, size=number(file.stat().st_size)))
    value, gap_text = percent(solved[0, 0].value, 2), f"{worst:.1e}"
    if counter:
        risk = percent(worst)
        print(_("A pupil wins about {value} from 0-0. The highest risk in a round is {risk}.", value=value, risk=risk))
    else:
        print(
            _("The human wins about {value} from 0-0. The widest gap in a round is {gap}.", value=value, gap=gap_text)
        )


@click.command(
    help=N_(
        "Print a round's strategy as CSV.\n\n"
        "Each row is one move in one position, with its probability. The first trick comes first."
        " A whole round can run to a million rows, so send it to a file."
    )
)
@click.option("--level", type=LEVEL, default=DEFAULT_LEVEL, show_default=True, help=N_("The level that plays."))
@click.option(
    "--seat",
    type=click.Choice(Seat, case_sensitive=False),
    default="human",
    show_default=True,
    help=N_("The seat that it takes."),
)
@score_option(default="0-0", help=N_("The score, the human's first."))
def strategy(level: str, seat: Seat, score: Score) -> None:
    if level not in LEVELS:
        raise LeTrucError(_("shark adapts to its opponent, so it has no fixed strategy. It starts as master."))
    from letruc.analysis.listing import list_round

    write_hand = cache(write_cards)
    writer = csv.writer(sys.stdout, lineterminator="\n")  # on Windows, the stream adds the carriage return
    writer.writerow(["hand", "history", "move", "probability", "trick", "reach"])
    for board, policies in list_round(LEVELS[level], seat, score):
        history, trick = write_moves(board.history), len(board.tricks) + 1
        writer.writerows(
            (write_hand(holding.dealt), history, move, probability, trick, f"{holding.reach:.6g}")
            for holding, policy in policies.items()
            for move, probability in policy.items()
            if probability
        )
