"""Draws a review, and offers a second try at its items."""

import re
from contextlib import suppress
from itertools import cycle
from typing import NamedTuple

from rich.text import Text

from letruc.coach.facts import Decision, Review, visible_hands
from letruc.coach.reason_facts import Reason
from letruc.i18n import _, labelled, ngettext, percent
from letruc.rules import PlayedRound
from letruc.saves.rows import StoredMatch
from letruc.saves.store import Store
from letruc.service import advice, friends, positions, reviews
from letruc.service.jobs import finish
from letruc.service.reviews import Account, rounded_account
from letruc.service.session import Session
from letruc.terminal.coaching import draw_explanation, draw_note
from letruc.terminal.human import ask, confirm
from letruc.terminal.screen import BAD, CHOICE, Screen, column_width
from letruc.terminal.training import try_again
from letruc.terminal.vocabulary import Prompt, spelling
from letruc.text import feedback, narration, teaching
from letruc.text.friends import watching_is_help
from letruc.text.names import card_names, move_name

PAGE = 3  # moves shown at a time
CHART_HEIGHT = 8


def find_match(store: Store, name: str) -> StoredMatch | None:
    """By its id, or by f and the id of a friend's link. None if the name is neither."""
    if not (found := re.fullmatch(r"(f?)([0-9]{1,99})", name)):
        return None
    return friends.watch(store, int(found[2])) if found[1] else store.get(int(found[2]))


def may_watch(screen: Screen, session: Session, match: StoredMatch) -> bool:
    """Asks first, if it would show cards that the player has yet to meet. A script is not asked."""
    if screen.is_interactive and match.id in session.store.best_effort.spoilers():
        screen.say(watching_is_help())
        return confirm(screen, _("Watch anyway? (yes, no)"))
    return True


def review_if_possible(session: Session, match: StoredMatch) -> Review | None:
    """None against a bot. Either way the cards are about to be shown, which counts as help."""
    review = None if match.is_against_bot else finish(reviews.review(session.store, match))
    session.note_help(match.fingerprint)
    return review


def show_review(screen: Screen, store: Store, match: StoredMatch, review: Review | None) -> None:
    """At a terminal the verdict comes last, so that it stays in sight, and the moves come on request."""
    screen.heading(feedback.review_title(match))
    if note := feedback.owner_note(match):
        screen.say(note, "bold")
    if review is None:
        _draw_rounds(screen, match, [])
        screen.say(feedback.no_figures_note(), "bold")
        return
    items = _numbered_items(review)
    _draw_sum(screen, review, rounded_account(review))
    draw_summary(screen, review)
    if not screen.is_interactive:
        _draw_items(screen, items[:PAGE])
        _draw_rounds(screen, match, items)
        _draw_chart(screen, review)
        return
    pages = cycle([items[start : start + PAGE] for start in range(0, len(items), PAGE)])
    offered = items[:PAGE]
    with suppress(EOFError):
        while review.decisions and (word := _ask_what_next(screen, offered, len(items))):
            if word == "all":
                _draw_rounds(screen, match, items)
                _draw_chart(screen, review)
            elif word == "more" and items:
                _draw_items(screen, offered := next(pages))
            else:
                _revisit(screen, store, match, items, word)


def draw_summary(screen: Screen, review: Review) -> None:
    luck, well_done, mistake = feedback.summary(review)
    screen.say(f"{luck} {well_done}", "bold")
    if mistake:
        draw_note(screen, teaching.to_try(mistake))


class _Item(NamedTuple):
    """A move that the review speaks of."""

    number: int
    round_number: int
    decision: Decision
    reason: Reason | None


def _numbered_items(review: Review) -> list[_Item]:
    rounds = {decision: one for one in review.rounds for decision in one.decisions}
    return [
        _Item(number, rounds[decision].played.number, decision, rounds[decision].reasons.get(decision))
        for number, decision in enumerate(review.highlights, start=1)
    ]


def _ask_what_next(screen: Screen, shown: list[_Item], total: int) -> str:
    """The moves on offer are listed each time, since the last answer may have scrolled them away."""
    choices = [
        (
            str(number),
            _(
                'try again: round {round}, trick {trick}, where you chose "{move}"',
                round=round_number,
                trick=len(decision.view.tricks) + 1,
                move=move_name(decision.move),
            ),
        )
        for number, round_number, decision, _reason in shown
    ]
    if shown:
        choices.append(
            (f"{spelling('why')} {shown[0].number}", _("what the coach says of that move, with the figures"))
        )
        costliest = ngettext("your costliest choice", "your {count} costliest choices, a few at a time", total)
        choices.append((spelling("more"), costliest))
    choices.append((spelling("all"), _("the whole match, round by round")))
    width = column_width((typed for typed, _meaning in choices), 7)
    screen.say()
    for typed, meaning in choices:
        screen.say(meaning, lead=Text(f"  {typed:<{width}}", CHOICE))
    return ask(screen, Prompt.REVIEW, _("Or Enter to leave the review"))


def _revisit(screen: Screen, store: Store, match: StoredMatch, items: list[_Item], word: str) -> None:
    by_number = {str(item.number): item.decision for item in items}
    if (decision := by_number.get(word.removeprefix("why").removeprefix("try"))) is None:
        screen.say(_("Not understood."), BAD)
        return
    position = finish(positions.in_match(store, match, decision.view.move_number))
    if word.startswith("why"):
        draw_explanation(screen, advice.explain(position, decision.move))
    else:
        with suppress(EOFError):  # quitting a second try leads back to the review
            try_again(screen, position)


def _draw_sum(screen: Screen, review: Review, account: Account) -> None:
    screen.say(feedback.account_caption())
    rows = feedback.account_rows(review, account)
    width = column_width((label for label, _figure in rows), 22)
    for label, figure in rows:
        screen.say(f"{label:<{width}}{figure:>8}", lead="  ")
    for note in feedback.review_notes(review, account):
        screen.say(note)


def _draw_items(screen: Screen, items: list[_Item]) -> None:
    for item in items:
        view = item.decision.view
        place = _(
            "Round {round}, trick {trick}, at {mine}-{theirs}, holding {cards}",
            round=item.round_number,
            trick=len(view.tricks) + 1,
            mine=view.score[0],
            theirs=view.score[1],
            cards=card_names(view.hand),
        )
        screen.say()
        screen.say(place, "bold", lead=(number := f"[{item.number}] "))
        draw_note(screen, teaching.on_move(item.decision, item.reason), " " * len(number))


def _draw_rounds(screen: Screen, match: StoredMatch, items: list[_Item]) -> None:
    screen.heading(_("Round by round"))
    for played in match.replay.rounds:
        if played.transitions:
            _draw_round(screen, played, [one for one in items if one.round_number == played.number])
            screen.say()


def _draw_round(screen: Screen, played: PlayedRound, items: list[_Item]) -> None:
    screen.say(labelled(feedback.round_title(played), feedback.round_result(played)), "bold")
    mine, theirs = visible_hands(played)
    if theirs:
        hands = _("You held {mine}, and the computer {theirs}.", mine=card_names(mine), theirs=card_names(theirs))
    else:
        hands = _("You held {mine}.", mine=card_names(mine))
    for line in [hands, *narration.list_tricks(played.last.board)]:
        screen.say(line, lead="  ")
    for item in sorted(items, key=lambda one: one.decision.view.move_number):
        screen.say(
            _("Trick {number}", number=len(item.decision.view.tricks) + 1), "bold", lead=(lead := f"  [{item.number}] ")
        )
        draw_note(screen, teaching.on_move(item.decision, item.reason), " " * len(lead))


def _draw_chart(screen: Screen, review: Review) -> None:
    screen.say(_("Your chance of winning, move by move:"))
    moves = [(decision.chance, decision.is_mistake) for decision in review.decisions]
    points = [(review.start, False), *moves, (review.result, False)]
    margin = len(percent(1, 0)) + 2  # for the labels and the axis
    room = max(screen.width - margin, 2)
    width = min(room, len(points) * min(max(room // len(points), 1), 3))
    heights, marks = [], ""
    for column in range(width):
        first, end = column * len(points) // width, (column + 1) * len(points) // width
        heights.append(points[max(first, end - 1)][0] * CHART_HEIGHT)
        marks += "x" if any(is_mistake for _chance, is_mistake in points[first:end]) else " "
    blocks, axis = screen.glyphs(" ▁▂▃▄▅▆▇█", " ..::::##"), screen.glyphs("│", "|")
    labels = {CHART_HEIGHT - 1: percent(1, 0), CHART_HEIGHT // 2 - 1: percent(0.5, 0), 0: percent(0, 0)}
    for row in reversed(range(CHART_HEIGHT)):
        bars = "".join(blocks[round(8 * min(max(height - row, 0), 1))] for height in heights)
        screen.say(bars, "blue", lead=f"{labels.get(row, '')} {axis}".rjust(margin))
    if marks.strip():
        screen.say(marks, BAD, lead=" " * margin)
        screen.say(_("x marks a mistake."), lead=" " * margin)
