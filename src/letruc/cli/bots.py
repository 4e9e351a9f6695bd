"""The command that pits two bots against each other."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

import click

from letruc.cli.bot_losses import draw_losses, losses_json
from letruc.cli.options import check_humans_seat, json_option, move_time_option, report, seed_option
from letruc.errors import cannot_write
from letruc.i18n import N_, _, ngettext, number, percent
from letruc.saves.notation.reader import MAX_RECORDS
from letruc.strategy.levels import LEVEL_NAMES
from letruc.terminal.screen import Screen, print_error, printable

if TYPE_CHECKING:
    from letruc.arena.matches import ArenaSummary


@click.command(
    help=N_(
        "Pit two bots against each other, one in each seat.\n\n"
        "A bot is a level's name, random, file.py, file.py:Class or module:Class. "
        "Naming a file or a module runs its code."
    )
)
@click.argument("human")
@click.argument("computer")
@click.option("--matches", type=click.IntRange(min=1), default=1000, show_default=True, help=N_("How many to play."))
@seed_option(help=N_("Repeat a run."))
@click.option("--records", metavar="FILE", help=N_("Add every match's record to this file."))
@move_time_option(help=N_("Stop a bot that takes longer than this on a move."))
@click.option("--report", "wants_report", is_flag=True, help=N_("Say where the first bot loses against a level."))
@json_option
def arena(
    human: str,
    computer: str,
    matches: int,
    seed: int | None,
    records: str | None,
    move_time: float | None,
    wants_report: bool,
    as_json: bool,
) -> None:
    check_humans_seat(human)
    if wants_report and computer not in LEVEL_NAMES:
        raise click.UsageError(_("--report needs the bot first, and then a level."))
    if records is not None and matches > MAX_RECORDS:
        raise click.UsageError(
            _("--records keeps at most {limit} matches, which is what one import takes.", limit=number(MAX_RECORDS))
        )
    from letruc.arena.matches import Arena
    from letruc.terminal.progress_bar import progress_bar

    run = Arena(human, computer, seed)

    def show_summary() -> None:
        summary, losses = run.summary(), run.report()

        def draw(screen: Screen) -> None:
            _draw_summary(screen, summary)
            if losses:
                draw_losses(screen, losses)

        report(summary._asdict() | ({"report": losses_json(losses)} if losses else {}), as_json, draw)

    try:
        with ExitStack() as stack:
            file = None if records is None else stack.enter_context(_open_to_append(records))
            run.play(matches, stack.enter_context(progress_bar(_("Playing"))), move_time, file, grades=wants_report)
    except KeyboardInterrupt:
        print_error(
            "\n" + _("Stopped after {played} of {wanted} matches.", played=run.summary().matches, wanted=matches)
        )
        show_summary()
        raise
    show_summary()


def _open_to_append(path: str) -> TextIO:
    try:
        return Path(path).open("a", encoding="utf-8")
    except OSError as error:
        raise cannot_write(path, error) from error


def _draw_summary(screen: Screen, summary: "ArenaSummary") -> None:
    if summary.human_wins is None:
        return
    human, computer = printable(summary.human), printable(summary.computer)
    share, (low, high) = percent(summary.human_wins), map(percent, summary.interval)
    screen.say(_("{human} in the human's seat, against {computer}", human=human, computer=computer))
    won = ngettext("Won {share} of {count} match", "Won {share} of {count} matches", summary.matches, share=share)
    screen.say(won, "bold")
    screen.say(_("95% interval: {low} to {high}", low=low, high=high))
    screen.say(_("The game's value for that seat: {value}", value=percent(summary.value)))
    screen.say(_("To repeat this run: --seed {seed}", seed=summary.seed))
