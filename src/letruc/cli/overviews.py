"""The commands that print an overview. They load the JSON replies only on request, so that they start quickly."""

import json

import click

from letruc.cli.options import json_option
from letruc.i18n import N_
from letruc.saves.store import Store
from letruc.service.stats import statistics
from letruc.strategy.levels import game_value
from letruc.terminal import backlog, reports
from letruc.terminal.screen import Screen, print_error
from letruc.text.past_matches import damaged_note

BACKLOG_SECONDS = 10  # spent before the statistics on matches that have no review yet


@click.command(help=N_("List your matches, newest first."))
@json_option
def history(as_json: bool) -> None:
    store = Store()
    matches = store.history()
    if note := damaged_note(store.damaged_ids(matches)):
        print_error(note)
    if as_json:
        from letruc.web import overviews

        print(json.dumps([overviews.match_summary(match) for match in matches]))
    else:
        reports.draw_history(Screen(), matches)


@click.command(help=N_("Show your progress, the principles that you keep or miss, and what to do next."))
@json_option
def stats(as_json: bool) -> None:
    store = Store()
    backlog.review_for(store, BACKLOG_SECONDS)
    if as_json:
        from letruc.web import overviews

        print(json.dumps(overviews.statistics(statistics(store))))
    else:
        reports.draw_stats(Screen(), statistics(store))


@click.command(help=N_("Show your chance of winning from every score."))
@json_option
def odds(as_json: bool) -> None:
    if as_json:
        from letruc.web import overviews

        print(json.dumps(overviews.odds()))
    else:
        reports.draw_odds(Screen(), game_value())
