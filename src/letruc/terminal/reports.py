"""Draws the odds, the history and the statistics."""

import textwrap
from datetime import datetime

from rich.text import Text

from letruc.i18n import _, percent, pgettext, short_date
from letruc.process import command_name
from letruc.saves.rows import MatchSummary
from letruc.service.guidance import Action, NextStep
from letruc.service.stats import Period, Statistics
from letruc.strategy.levels import LEVEL_NAMES, Odds
from letruc.terminal.screen import BAD, GOOD, Screen, column_width
from letruc.terminal.vocabulary import spelling
from letruc.text import progress
from letruc.text.names import level_name
from letruc.text.past_matches import standing

# Orange to blue, which stays apart for colour-blind eyes. Each sets its own text colour too.
HEAT = ["#ffffff on #b35806", "#000000 on #f1a340", "#000000 on #fee0b6", "#000000 on #f7f7f7"]
HEAT += ["#000000 on #d1e5f0", "#000000 on #67a9cf", "#ffffff on #2166ac"]
LEVEL_COLOURS = dict(zip(LEVEL_NAMES, ["cyan", "green", "yellow", "magenta", "blue"], strict=True))


def draw_odds(screen: Screen, odds: Odds) -> None:
    screen.say(_("Your chance of winning the match, in percent, when both seats play their best."))
    screen.say(_("Your points are down the side, and the computer's across."))
    screen.say()
    roomy = screen.width >= 3 + 5 * len(odds)
    shades = screen.glyphs(" ░▒▓█", " .:*#")
    screen.say("".join(f"{points:>3}".ljust(5 if roomy else 3) for points in range(len(odds))), "bold", lead="   ")
    for points, row in enumerate(odds):
        cells = []
        for chance in row:
            figure = f"{min(max(round(100 * chance), 1), 99):>3}"  # nothing is certain
            shade = shades[int(chance * len(shades))] + " " if roomy else ""
            cells.append((figure + shade, HEAT[int(chance * len(HEAT))]))
        screen.say(Text.assemble(*cells), lead=Text(f"{points:>2} ", "bold"))
    screen.say()
    screen.say(_("From 0-0 it is {chance}: only you may open a raise.", chance=percent(odds[0][0])))


def draw_history(screen: Screen, matches: list[MatchSummary]) -> None:
    if not matches:
        screen.say(_("No matches yet. To play one: {letruc}", letruc=command_name()))
        return
    digits = max(len(str(max(match.id for match in matches))), 2)
    levels = {level: level_name(level) for level in {match.level for match in matches}}
    level_title, score_title = pgettext("column", "level"), pgettext("column", "score")
    level_width, score_width = column_width([level_title, *levels.values()], 9), column_width([score_title], 6)
    width = screen.width
    has_room = width >= digits + level_width + score_width + 37

    def line(match_id: object, day: object, level: str, score: str, result: str) -> str:
        dated = f"{day!s:<12}" if has_room else ""
        lead = f"{match_id:>{digits}}  {dated}{level:<{level_width}}{score:<{score_width}}"
        if screen.is_interactive and len(lead + result) > width:
            return lead + f"\n{' ' * len(lead)}".join(textwrap.wrap(result, max(width - len(lead), 12)))
        return lead + result

    lines = [
        line(
            pgettext("column", "id"), pgettext("column", "date"), level_title, score_title, pgettext("column", "result")
        )
    ]
    standings: dict[object, str] = {}  # few differ, and a history can be long
    for match in matches:
        if (
            outcome := (match.is_own, match.is_playable, match.counts_in_stats, match.is_daily, match.score)
        ) not in standings:
            standings[outcome] = standing(match)
        score = f"{match.human}-{match.computer}"
        lines.append(line(match.id, _day(match.begun), levels[match.level], score, standings[outcome]))
    print("\n".join(lines))  # Rich would take seconds over ten thousand lines


def draw_stats(screen: Screen, stats: Statistics, *, at_prompt: bool = False) -> None:
    """`at_prompt` is for the prompt between matches, where a command is typed without the program's name."""
    if not stats.levels:
        screen.say(
            _("No finished matches count yet. Daily and imported ones do not, nor those begun with --seed or --score.")
        )
        return
    _draw_levels(screen, stats)
    screen.say(progress.best_play_note())
    screen.say(progress.streaks(stats) or "")
    if stats.progress:
        screen.say()
        screen.say(progress.progress_title())
        _draw_periods(screen, stats.progress)
    for note in filter(
        None, [progress.nearness_note(stats), progress.progress_note(stats), progress.backlog_note(stats)]
    ):
        screen.say(note)
    if stats.next_step:
        _draw_principles(screen, stats)
        screen.say()
        screen.say(progress.tell_next_step(stats.next_step), "bold")
        screen.say(_("Type: {command}", command=_command_for(stats.next_step, at_prompt)))


def _draw_levels(screen: Screen, stats: Statistics) -> None:
    rows = [
        (pgettext("column", "level"), pgettext("column", "played"), pgettext("column", "won")),
        *((level_name(level), str(played), str(won)) for level, (played, won, _best) in stats.levels.items()),
    ]
    names, played_counts, won_counts = zip(*rows, strict=True)
    widths = column_width(names, 9), max(6, *map(len, played_counts)), column_width(won_counts, 6)
    header, *counts = (f"{name:<{widths[0]}}{played:>{widths[1]}}{won:>{widths[2]}}" for name, played, won in rows)
    room = min(max(screen.width - len(header), 14), 17)
    screen.say(header + pgettext("column", "best play").rjust(room), "bold")
    for counted, (played, won, best_play) in zip(counts, stats.levels.values(), strict=True):
        screen.say(f"{counted}{percent(won / played, 0):>6}{percent(best_play):>{room - 6}}")


def _draw_principles(screen: Screen, stats: Statistics) -> None:
    screen.say()
    screen.say(progress.principles_title(stats) or "", "bold")
    for record in stats.principles:
        if record.broken:
            screen.say(progress.tell_principle(record), lead=Text(screen.glyphs("✗ ", "- "), BAD))
    if kept := progress.kept_note(stats):
        screen.say(kept, lead=Text(screen.glyphs("✓ ", "+ "), GOOD))


def _command_for(step: NextStep, at_prompt: bool) -> str:
    """The prompt between matches takes the shell's commands, and a level's name for a new match."""
    word, argument = {
        Action.LESSON: ("learn", step.lesson),
        Action.DRILL: ("drill", step.lesson),
        Action.REVIEW: ("review", step.match_id),
    }.get(step.action, ("", None))
    if not at_prompt:
        command = f"{word} {argument}" if word else f"--new --level {step.level}"
        return f"{command_name()} {command}"
    return f"{spelling(word)} {argument}" if word else level_name(str(step.level))


def _draw_periods(screen: Screen, periods: list[Period]) -> None:
    worst = max(loss.per_decision for period in periods for loss in period.levels.values()) or 1
    room, figure_width = min(screen.width - 30, 24), max(len(percent(worst, 2)), 6)
    for period in periods:
        day = f"{_day(period.last_begun)} "
        for level, loss in period.levels.items():
            bar = screen.glyphs("█", "#") * round(room * loss.per_decision / worst)
            figure, coloured = f"{percent(loss.per_decision, 2):>{figure_width}} ", f"{bar:<{room}} {level_name(level)}"
            screen.say(Text.assemble(figure, (coloured, LEVEL_COLOURS[level])), lead=day)
            day = " " * len(day)


def _day(moment: str) -> str:
    return short_date(datetime.fromisoformat(moment).astimezone())
