"""The commands that teach."""

from contextlib import suppress

import click

from letruc.cli.matches import file_contents
from letruc.cli.options import LEVEL, TOPIC, PlayOptions, json_option, report, score_option
from letruc.coach.facts import Review
from letruc.coach.lessons import Lesson
from letruc.coach.topics import TOPICS
from letruc.i18n import N_, _, ngettext, number
from letruc.process import command_name
from letruc.rules import Score
from letruc.saves.notation import reader
from letruc.saves.rows import StoredMatch
from letruc.saves.store import Store
from letruc.service import advice, friends, positions
from letruc.service.session import Session
from letruc.strategy.levels import DEFAULT_LEVEL, FIRST_LEVEL
from letruc.strategy.playbook import Playbook
from letruc.terminal import backlog, drawing, training
from letruc.terminal.coaching import draw_explanation
from letruc.terminal.review_screen import find_match, may_watch, review_if_possible, show_review
from letruc.terminal.screen import Screen, print_error
from letruc.terminal.vocabulary import in_record_words
from letruc.text.explanations import tell_reason
from letruc.text.teaching import principle_title

BACKLOG_SECONDS = 2  # spent before a drill on matches that have no review yet


@click.command(help=N_("Show the rules."))
def rules() -> None:
    screen = Screen()
    drawing.draw_rules(screen)
    drawing.draw_help(screen)


@click.command(
    help=N_(
        "Learn the game, and then the principles of good play.\n\n"
        "LESSON is the number to start from. Without it, the lessons are listed, and go on where you stopped."
    )
)
@click.argument("lesson", type=click.IntRange(1, len(Lesson)), required=False)
def learn(lesson: int | None) -> PlayOptions | None:
    """Returns the match that the last lesson leads to, for `LeTruc` to play."""
    screen = Screen(asks=True)
    if left := training.learn(screen, Store(), Lesson(lesson) if lesson else None):
        screen.say(_("To go on from here: {letruc} learn {number}", letruc=command_name(), number=left.value))
    elif training.wants_first_match(screen):
        return PlayOptions(level=FIRST_LEVEL, new=True, coach=True)
    else:
        screen.say(
            _(
                "That is all. To play: {letruc} --level {level} --coach. To practise: {letruc} drill",
                letruc=command_name(),
                level=FIRST_LEVEL,
            )
        )
    return None


@click.command(
    help=N_(
        "Practise your past mistakes, and fresh positions.\n\n"
        "THEME is one of cards, raising, bluffing, answering, remainder; or the number of a principle's lesson."
    )
)
@click.argument("theme", metavar="[THEME]", type=TOPIC, required=False)
def drill(theme: str | None) -> None:
    store = Store()
    backlog.review_for(store, BACKLOG_SECONDS)
    training.drill(Screen(asks=True), store, TOPICS.get(theme or ""))


@click.command(help=N_("Tell luck from mistakes in a match.\n\nWith none named, the one last played or imported."))
@click.argument("which", metavar="[ID or FILE]", required=False)
@json_option
def review(which: str | None, as_json: bool) -> None:
    session, screen = Session(store := Store()), Screen(asks=True)
    match = store.get(None) if which is None else find_match(store, which) or _last_match_in(session, which)
    with suppress(EOFError):
        if may_watch(screen, session, match):
            reviewed = review_if_possible(session, match)
            data = review_json(reviewed) if reviewed else _bot_match_json(match)
            report(data, as_json, lambda _screen: show_review(screen, store, match, reviewed))


def _last_match_in(session: Session, file: str) -> StoredMatch:
    with file_contents(file) as data:
        if any(found := reader.read_file(data).links) and not any(reader.read_file(data).entries):
            return friends.watch(session.store, friends.open_links(session, found)[-1].id or 0)
        records = reader.read_records(data)
    if len(records) > 1:
        print_error(
            ngettext(
                "The text holds {count} match, and this is the last. To review any other, import the file.",
                "The text holds {count} matches, and this is the last. To review any other, import the file.",
                len(records),
                count=number(len(records)),
            )
        )
    return StoredMatch.of(records[-1].record)._replace(promised_fingerprint=records[-1].fingerprint)


def _bot_match_json(match: StoredMatch) -> dict[str, object]:
    """The fields of any review, with null for each figure."""
    return dict.fromkeys(name for name in Review._fields if name != "rounds") | {
        "level": match.record.level,
        "score": match.score,
        "decisions": [],
        "ungraded_rounds": [played.number for played in match.replay.rounds if played.transitions],
    }


def review_json(review: Review) -> dict[str, object]:
    decisions = [
        {
            "round": reviewed.played.number,
            "trick": len(decision.view.tricks) + 1,
            "hand": [str(card) for card in decision.view.hand],
            "move": str(decision.move),
            "best": str(decision.best),
            "chance": decision.chance,
            "cost": decision.cost,
            "grade": decision.grade,
            "assessment": decision.assessment,
            "rule": principle_title(decision.principle),
        }
        for reviewed in review.rounds
        for decision in reviewed.decisions
    ]
    terms = {name: term for name, term in review._asdict().items() if name != "rounds"}
    return terms | {"decisions": decisions, "ungraded_rounds": review.ungraded_rounds}


@click.command(
    help=N_(
        "Ask the coach about any position.\n\n"
        'HAND is the three cards that you were dealt, such as "9 10 7". MOVES is the round so far, with H for you'
        ' and C for the computer, such as "H 9, C K, H two more, C two more".'
    )
)
@click.argument("hand")
@click.argument("moves", default="")
@score_option(default="0-0", help=N_("The score, yours first."))
@click.option("--level", type=LEVEL, default=DEFAULT_LEVEL, show_default=True, help=N_("The opponent."))
@json_option
def advise(hand: str, moves: str, score: Score, level: str, as_json: bool) -> None:
    explanation = advice.explain(positions.typed(in_record_words(hand), in_record_words(moves), score, level))

    def draw(screen: Screen) -> None:
        drawing.draw_position(screen, explanation.position.view, level)
        draw_explanation(screen, explanation)

    report(_advice_json(explanation), as_json, draw)


def _advice_json(explanation: advice.Explanation) -> dict[str, object]:
    moves = [
        {
            "move": str(prospect.move),
            "chance": prospect.chance,
            "wins_round": prospect.wins,
            "loses_round": prospect.loses,
            "master_plays": master_plays,
        }
        for prospect, master_plays in explanation.moves
    ]
    taught = Playbook().advise(explanation.position.view)
    lessons = {"move": str(taught.move), "rule": principle_title(taught.principle)}
    their_best = {str(card): chance for card, chance in explanation.their_best.items()}
    reason = tell_reason(explanation.advice.reason.facts)
    return {"moves": moves, "their_best": their_best, "reason": reason, "lessons": lessons}
