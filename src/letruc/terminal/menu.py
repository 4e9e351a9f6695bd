"""What a player at a real terminal can do before a first match and between matches, without leaving the game."""

import re
from contextlib import suppress
from datetime import date

from rich.text import Text

from letruc.coach.lessons import Lesson
from letruc.coach.topics import TOPICS
from letruc.errors import LeTrucError
from letruc.i18n import _, ngettext
from letruc.saves.rows import StoredMatch
from letruc.saves.store import Store
from letruc.service import practice, reviews
from letruc.service.daily import parse_day
from letruc.service.jobs import finish
from letruc.service.session import Session
from letruc.service.stats import statistics
from letruc.service.table_state import next_level
from letruc.strategy.levels import FIRST_LEVEL, OFFERED
from letruc.terminal import backlog, between_matches, daily, drawing, reports, training
from letruc.terminal.human import ask
from letruc.terminal.review_screen import draw_summary, find_match, may_watch, review_if_possible, show_review
from letruc.terminal.screen import BAD, CHOICE, Screen, column_width
from letruc.terminal.vocabulary import Prompt
from letruc.text import manual
from letruc.text.names import level_name


def first_match(screen: Screen, session: Session) -> StoredMatch:
    """Asks a newcomer for an opponent, and offers the lessons to one who has done none."""
    while True:
        _list_levels(screen)
        if not practice.lessons_done(session.store):
            screen.say(_("New to the game? Type learn for short lessons first."))
        if match := _ask_for_level(screen, session, default=session.usual_level()):
            return match


def next_match(screen: Screen, session: Session) -> StoredMatch | None:
    """Puts it on the table. None if the player has had enough."""
    store, match = session.store, session.table.match
    _say_what_comes_next(screen, store, match)
    chosen = None
    while chosen is None:
        screen.say()
        screen.say(_("Or type level, daily, review, drill, stats or learn."))
        with backlog.reviewing_backlog(store):
            word = ask(screen, Prompt.BETWEEN_MATCHES, _("Another match? (yes, no)"))
        if word == "no":
            break
        if word == "yes":
            chosen = _after_daily(screen, session) if match.day else _begin(screen, session, match.record.level)
        elif (level := word.removesuffix("coach")) in OFFERED:
            chosen = _begin(screen, session, level, coach=word.endswith("coach") or None)
        elif word == "level":
            _list_levels(screen)
            chosen = _ask_for_level(screen, session, default=match.record.level)
        elif word.startswith("daily"):
            chosen = _open_daily(screen, session, word.removeprefix("daily"))
        elif word in (lessons := {"learn": None, **{f"learn{lesson.value}": lesson for lesson in Lesson}}):
            chosen = _learn(screen, session, lessons[word])
        else:
            _run(screen, session, match, word)
    return chosen


def _begin(screen: Screen, session: Session, level: str | None, coach: bool | None = None) -> StoredMatch:
    between_matches.announce(screen, match := session.begin_next(level, coach))
    return match


def _after_daily(screen: Screen, session: Session) -> StoredMatch:
    """Back to the match that it interrupted, if there is one."""
    if interrupted := session.interrupted():
        screen.say(_("Back to match {id}, which you had not finished.", id=interrupted.id))
        return session.table.start(interrupted)
    return first_match(screen, session) if session.is_first_visit() else _begin(screen, session, None)


def _open_daily(screen: Screen, session: Session, typed_day: str) -> StoredMatch | None:
    """A typed line has lost its punctuation by now."""
    written = re.sub(r"^([0-9]{4})-?([0-9]{2})-?", r"\1-\2-", typed_day)
    try:
        return daily.open_day(screen, session, parse_day(written) if written else date.today())
    except LeTrucError as error:
        screen.say(str(error), BAD)
        return None


def _run(screen: Screen, session: Session, match: StoredMatch, word: str) -> None:
    store = session.store
    drills = {"drill": None, **{f"drill{name}": topic for name, topic in TOPICS.items()}}
    try:
        named = find_match(store, word.removeprefix("review")) if word.startswith("review") else None
        if named or word in ("review", "hint", "why"):
            if may_watch(screen, session, chosen := named or match):
                show_review(screen, store, chosen, review_if_possible(session, chosen))
        elif word in drills:
            screen.say(_("Type quit to come back here."))
            training.drill(screen, store, drills[word])
        elif word == "stats":
            screen.heading(_("Stats"))
            reports.draw_stats(screen, statistics(store), at_prompt=True)
        elif word == "seed":
            drawing.draw_fingerprint(screen, match.fingerprint)
            between_matches.reveal_seed(screen, match)
        else:
            screen.say(_("Not understood."), BAD)
    except LeTrucError as error:  # such as a locked database, which is no reason to end the evening
        screen.say(str(error), BAD)


def _say_what_comes_next(screen: Screen, store: Store, match: StoredMatch) -> None:
    screen.say()
    with suppress(LeTrucError):
        draw_summary(screen, finish(reviews.review(store, match)))
    if practice.lessons_done(store) and (due := practice.count_due(store)):  # a newcomer has enough with one
        screen.say(ngettext("One mistake is due for a drill.", "{count} mistakes are due for a drill.", due))
    if not match.day and (level := next_level(match)):
        screen.say(_("For a harder opponent, type {level}.", level=level_name(level)))


def _list_levels(screen: Screen) -> None:
    screen.heading(_("Pick your opponent"))
    width = column_width(map(level_name, OFFERED), 10)
    for place, (level, description) in enumerate(manual.level_descriptions().items(), start=1):
        screen.say(description, lead=Text(f"{place} {level_name(level):<{width}}", CHOICE))
    screen.say()


def _ask_for_level(screen: Screen, session: Session, default: str) -> StoredMatch | None:
    """None if the player took lessons instead, and left them."""
    while (word := ask(screen, Prompt.LEVEL, _("Level (Enter for {level})", level=level_name(default)))) != "learn":
        by_place = {str(place): level for place, level in enumerate(OFFERED, start=1)}
        if not word or word in OFFERED or word in by_place:
            return _begin(screen, session, by_place.get(word, word) or default)
        screen.say(_("Not understood: type a level's name or number."), BAD)
    return _learn(screen, session)


def _learn(screen: Screen, session: Session, first: Lesson | None = None) -> StoredMatch | None:
    """The match that the last lesson leads to, if the player gets there and wants it."""
    screen.say(_("Type quit to come back here."))
    if training.learn(screen, session.store, first) is None and training.wants_first_match(screen):
        return _begin(screen, session, FIRST_LEVEL, coach=True)
    return None
