"""The commands for playing and for past matches, besides `play` itself."""

import re
import sys
from pathlib import Path

import click

from letruc.cli.options import json_option, report
from letruc.saves import notation
from letruc.saves.record import Record
from letruc.saves.stats import statistics
from letruc.saves.store import Store
from letruc.terminal import reports, table
from letruc.terminal.screen import Screen
from letruc.words import verdicts


@click.command()
def rules() -> None:
    """Show the rules."""
    screen = Screen()
    table.draw_rules(screen)
    table.draw_help(screen)


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), help="Listen on this port, not on any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def web(port: int | None, no_browser: bool) -> None:
    """Play in the browser."""
    from letruc.web.server import serve

    serve(port, open_browser=not no_browser)


@click.command()
@json_option
def history(as_json: bool) -> None:
    """List your matches, newest first."""
    with Store.open() as store:
        matches = store.history()
    report(matches, as_json, lambda screen: reports.draw_history(screen, matches))


@click.command()
@json_option
def stats(as_json: bool) -> None:
    """Show your results, streaks and trend."""
    with Store.open() as store:
        figures = statistics(store)
    report(figures, as_json, lambda screen: reports.draw_stats(screen, figures))


@click.command()
@click.argument("match", metavar="[ID or FILE]", required=False)
@json_option
def review(match: str | None, as_json: bool) -> None:
    """Tell luck from mistakes in a match; the latest if none is named."""
    if match is not None and not re.fullmatch(r"[0-9]{1,99}", match):
        show_review(_read(match), as_json=as_json)
        return
    with Store.open() as store:
        stored = store.get(None if match is None else int(match))
        show_review(stored.record, store, stored.id, as_json)


def show_review(record: Record, store: Store | None = None, match_id: int | None = None, as_json: bool = False) -> None:
    from letruc.coach.review import keep_totals, review
    from letruc.terminal.coaching import draw_review

    reviewed = review(record)
    if store and match_id:
        keep_totals(store, match_id, reviewed)
    report(reviewed.as_json(), as_json, lambda screen: draw_review(screen, reviewed))


@click.command()
@click.argument("match_id", metavar="[ID]", type=int, required=False)
def export(match_id: int | None) -> None:
    """Print a match as text; the latest if none is named."""
    with Store.open() as store:
        print(notation.write_record(store.get(match_id).record), end="")


@click.command("import")
@click.argument("file")
def import_(file: str) -> None:
    """Add a match from a text FILE to your history; - reads standard input."""
    record = _read(file)
    with Store.open() as store:
        print(verdicts.tell_import(*store.import_record(record)))


def _read(file: str) -> Record:
    if file == "-":
        return notation.read_record(sys.stdin.buffer.read(notation.MAX_BYTES + 1) if sys.stdin else b"")
    return notation.read_file(Path(file))


COMMANDS = [rules, web, history, stats, review, export, import_]
