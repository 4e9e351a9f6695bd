"""The command that runs a tournament of bots, and shows its result."""

import csv
import io
import tempfile
from itertools import takewhile
from math import ceil
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

import click

from letruc.cli.files import write_whole
from letruc.cli.options import check_humans_seat, json_option, move_time_option, report, seed_option
from letruc.errors import cannot_write
from letruc.i18n import N_, _, ngettext, number, percent
from letruc.terminal.screen import Screen, printable

if TYPE_CHECKING:
    from letruc.arena.ranking import Standing
    from letruc.arena.tournament import Tournament

LABEL_WIDTH, CELL_WIDTH = 18, 4  # in the table of each against each
MAX_FAILURE_LINES = 30


@click.command(
    help=N_(
        "Rank bots by playing each against every other, in both seats.\n\n"
        "A bot is named as for arena, or by a pattern such as class/*.py. Naming a file or a module runs its code."
    )
)
@click.argument("bots", nargs=-1, required=True, metavar="BOT...")
@click.option(
    "--matches", type=click.IntRange(min=1), default=200, show_default=True, help=N_("For each pair, in each seat.")
)
@seed_option(help=N_("Repeat a run."))
@move_time_option(default=2.0, show_default=True, help=N_("A bot that takes longer on a move forfeits the match."))
@click.option(
    "--csv",
    "csv_file",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help=N_("Also write the result for a spreadsheet."),
)
@json_option
def tournament(
    bots: tuple[str, ...], matches: int, seed: int | None, move_time: float, csv_file: Path | None, as_json: bool
) -> None:
    from letruc.arena.loading import expand_patterns
    from letruc.arena.ranking import ranking
    from letruc.arena.tournament import Tournament
    from letruc.terminal.progress_bar import progress_bar

    if len(names := expand_patterns(bots)) < 2:
        raise click.UsageError(_("A tournament needs at least two different bots."))
    for name in names:
        check_humans_seat(name)
    if csv_file:
        _check_writable(csv_file)
    run = Tournament(names, matches, seed, move_time)
    with progress_bar(_("Playing")) as progress:
        run.play(progress)
    standings = ranking(run)
    try:  # neither a closed pipe nor a file that cannot be written loses the other
        result = {"seed": run.seed, "matches": matches, "ranking": [row._asdict() for row in standings]}
        report(result, as_json, lambda screen: _draw(screen, run, standings))
    finally:
        if csv_file:
            write_whole(csv_file, _as_csv(standings))


def _check_writable(path: Path) -> None:
    """A mistyped folder is better found before the matches than after them."""
    try:
        tempfile.TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise cannot_write(path, error) from error


def _as_csv(standings: list["Standing"]) -> str:
    def as_text(name: str) -> str:
        """A spreadsheet would run a name that begins like a formula."""
        return "'" * name.lstrip().startswith(("=", "+", "-", "@")) + printable(name)

    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(["rank", "bot", "wins", "low", "high", "forfeits", *(as_text(row.bot) for row in standings)])
    for rank, row in enumerate(standings, start=1):
        against = [f"{row.against[other.bot]:.4f}" if other is not row else "" for other in standings]
        shares = [f"{share:.4f}" for share in (row.wins, *row.interval)]
        writer.writerow([rank, as_text(row.bot), *shares, row.forfeits, *against])
    return "\ufeff" + text.getvalue()  # without this mark, Excel misreads accented names


def _draw(screen: Screen, run: "Tournament", standings: list["Standing"]) -> None:
    """The ranking comes last, where a terminal leaves it in sight."""
    _draw_failures(screen, run, standings)
    _draw_each_against_each(screen, standings)
    _draw_ranking(screen, standings)
    screen.say()
    screen.say(
        ngettext(
            "Each pair played {count} match in each seat, all on the same deals.",
            "Each pair played {count} matches in each seat, all on the same deals.",
            run.matches,
        )
    )
    screen.say(_("To repeat this run: --seed {seed}", seed=run.seed))


def _draw_failures(screen: Screen, run: "Tournament", standings: list["Standing"]) -> None:
    for row in standings:
        if row.first_failure:
            screen.heading(_("The first failure of {bot}", bot=printable(row.bot)))
            lines = printable(row.first_failure).split("\n")
            if len(lines) > MAX_FAILURE_LINES:
                lines[MAX_FAILURE_LINES // 2 : -MAX_FAILURE_LINES // 2] = ["..."]
            print("\n".join(lines))  # not wrapped, so that its command can be pasted
            if row.bot in run.kept_crashing:
                screen.say(_("It kept hanging or exiting, so it also forfeited matches without playing them."))


def _draw_each_against_each(screen: Screen, standings: list["Standing"]) -> None:
    screen.heading(_("Each against each"))
    screen.say(_("The percentage that each row's bot won against the bot of each rank."))
    ranks, per_block = range(len(standings)), max((screen.width - LABEL_WIDTH - 1) // CELL_WIDTH - 1, 1)
    blocks, labels = ceil(len(ranks) / per_block), _labels([row.bot for row in standings])
    for block in range(blocks):
        columns = ranks[block * len(ranks) // blocks : (block + 1) * len(ranks) // blocks]
        screen.say()
        screen.say("".join(f"{rank + 1:>{CELL_WIDTH}}" for rank in columns), "bold", lead=" " * (LABEL_WIDTH + 4))
        for rank, row in enumerate(standings, start=1):
            shares = [row.against.get(standings[column].bot) for column in columns]
            cells = "".join(("-" if share is None else f"{100 * share:.0f}").rjust(CELL_WIDTH) for share in shares)
            screen.say(cells, lead=f"{rank:>3} {labels[rank - 1]:<{LABEL_WIDTH}}")


def _labels(bots: list[str]) -> list[str]:
    """Without the folders that all the files share. One that is still too long keeps its end."""
    paths = [PurePath(bot) for bot in bots]
    files = [path for path in paths if ".py" in path.name]
    shared = takewhile(lambda parts: len(set(parts)) == 1, zip(*(path.parent.parts for path in files), strict=False))
    depth = len(list(shared))
    names = [printable("/".join(path.parts[depth:] or path.parts)).removesuffix(".py") for path in paths]
    return [name if len(name) <= LABEL_WIDTH else "..." + name[3 - LABEL_WIDTH :] for name in names]


def _draw_ranking(screen: Screen, standings: list["Standing"]) -> None:
    screen.heading(_("Ranking"))
    rows = [("", _("Wins"), _("95% interval"), _("Forfeits"))]
    for rank, row in enumerate(standings, start=1):
        interval = _("{low} to {high}", low=percent(row.interval[0]), high=percent(row.interval[1]))
        rows.append(
            (f"{rank}{'~' if row.is_close_to_next else ' '}", percent(row.wins), interval, number(row.forfeits))
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for cells, name in zip(rows, ["", *(printable(row.bot) for row in standings)], strict=True):
        screen.say(name, "bold", lead="".join(f"{cell:>{width}}  " for cell, width in zip(cells, widths, strict=True)))
    if any(row.is_close_to_next for row in standings):
        screen.say()
        screen.say(_("Too close to call between this bot and the next. More matches may tell."), lead="~ ")
