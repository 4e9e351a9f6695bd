"""What is said in reviews and drills."""

from collections.abc import Iterable
from typing import NamedTuple

from letruc.coach.categories import Assessment
from letruc.coach.facts import Decision, Review
from letruc.computer import opponent_named
from letruc.i18n import N_, _, ngettext, percent
from letruc.rules import Card, PlayedRound, Seat
from letruc.saves.rows import StoredMatch
from letruc.service.advice import Position
from letruc.service.practice import Answer
from letruc.service.reviews import Account
from letruc.strategy.playbook import Principle
from letruc.text import narration
from letruc.text.names import level_name, move_name

NOTABLE_LUCK = 0.1  # of winning chance

# For one who has taken no lesson, so none names its principle. Those that show most skill come first.
_PRAISE: dict[Principle | None, str] = {
    Principle.NOTHING_TO_LOSE: N_("In round {number} you did well to play boldly, with nothing to lose."),
    Principle.KEEP_PUSHING: N_("In round {number} you did well to raise again after a fold."),
    Principle.BLUFF_FROM_IN_FRONT: N_("In round {number} you did well to bluff."),
    Principle.BLUFF_WITH_THE_WORST: N_("In round {number} you did well to bluff."),
    Principle.WHEN_IT_RAISES_BACK: N_("In round {number} you answered a raise well."),
    Principle.RAISE_WITH_TOP_CARDS: N_("In round {number} you did well to raise with good cards."),
    Principle.SAVE_A_SEVEN: N_("In round {number} you did well to keep a 7 for the last trick."),
    Principle.START_LOW: N_("In round {number} you did well to start with your lowest card."),
    Principle.BEST_CARD_FIRST: N_("In round {number} you did well to play your best card."),
    None: N_("In round {number} you did well not to raise."),  # with no choice of card
}
# Praise for an exception would seem to contradict the advice beside it.
_EXCEPTIONS_TO = {
    Principle.BEST_CARD_FIRST: (Principle.SAVE_A_SEVEN, Principle.START_LOW),
    Principle.RAISE_WITH_TOP_CARDS: (
        Principle.NOTHING_TO_LOSE,
        Principle.KEEP_PUSHING,
        Principle.BLUFF_FROM_IN_FRONT,
        Principle.BLUFF_WITH_THE_WORST,
    ),
}


class Summary(NamedTuple):
    """A match in a few words."""

    luck: str
    well_done: str
    costliest_mistake: Decision | None


def review_title(match: StoredMatch) -> str:
    mine, theirs = match.score
    return _("Review: {mine}-{theirs} against {level}", mine=mine, theirs=theirs, level=level_name(match.record.level))


def no_figures_note() -> str:
    return _("There are no figures for luck or mistakes, since the opponent was a bot whose strategy is unknown.")


def owner_note(match: StoredMatch) -> str | None:
    if match.is_own or match.id is None:
        return None
    return _(
        'This is someone else\'s match, from a link or a record: "you" means its player. '
        "It stays out of your drills and your results."
    )


def summary(review: Review) -> Summary:
    if abs(review.luck) < NOTABLE_LUCK:
        luck = _("Luck was about even.")
    else:
        luck = _("Luck was on your side.") if review.luck > 0 else _("Luck was against you.")
    if mistakes := review.assessed_as(Assessment.MISTAKE):
        return Summary(luck, _praise(review, mistakes[0].principle), mistakes[0])
    return Summary(luck, _("You made no mistake."), None)


def _praise(review: Review, missed: Principle) -> str:
    """A move that kept a principle, and that the coach could hardly better."""
    rounds = {
        one.taught.card_principle if isinstance(one.move, Card) else one.taught.call_principle: reviewed.played.number
        for reviewed in review.rounds
        for one in reviewed.decisions
        if one.move is one.taught.move and not (one.grade or _is_idle(one))
    }
    for principle, message in _PRAISE.items():
        if principle in rounds and principle not in _EXCEPTIONS_TO.get(missed, ()):
            return _(message, number=rounds[principle])
    return _("There is room to improve.")


def _is_idle(decision: Decision) -> bool:
    """Nothing hung on it. Not to raise is no feat in a round that is already worth the whole match."""
    only_held_back = isinstance(decision.move, Card) and decision.taught.card_principle is None
    return decision.is_forced or bool(decision.view.board.winner) or (only_held_back and decision.round_worth == 1)


def account_caption() -> str:
    return _("What moved your chance of winning the match")


def account_rows(review: Review, account: Account) -> list[tuple[str, str]]:
    """The review's sum, as labels and figures."""

    def signed(change: float) -> str:
        return percent(change, signed=bool(change))

    rows = [
        (_("Best play would win"), percent(account.start)),
        (_("Luck"), signed(account.luck)),
        (_("Your choices"), signed(0 - account.mistakes_cost - account.other_cost)),
    ]
    if opponent_named(review.level).learns:
        rows.append((_("The shark read you"), signed(0 - account.read_cost)))
        rows.append((_("The shark risked"), signed(account.risked)))
    if review.ungraded_rounds:
        rows.append((_("Ungraded rounds"), signed(account.ungraded)))
    return [*rows, (_("Result") if review.result in (0, 1) else _("Your chance now"), percent(account.result))]


def review_notes(review: Review, account: Account) -> list[str]:
    mistakes, other_cost = account.mistakes, percent(account.other_cost)
    others = account.other_choices if account.other_cost else 0  # nothing to add is not worth a sentence
    costs = []
    if mistakes:
        cost = percent(account.mistakes_cost)
        costs.append(
            ngettext("Your one mistake cost {cost}.", "Your {count} mistakes cost {cost}.", mistakes, cost=cost)
        )
    if others and mistakes:
        costs.append(
            ngettext(
                "Best play would have added {cost} in your one other choice.",
                "Best play would have added {cost} across your other {count} choices.",
                others,
                cost=other_cost,
            )
        )
    elif others:
        costs.append(
            ngettext(
                "Best play would have added {cost} in your one choice.",
                "Best play would have added {cost} across your {count} choices.",
                others,
                cost=other_cost,
            )
        )
    ungraded = [
        _("Round {number} cannot be graded: the computer made a move that its level never makes.", number=round_number)
        for round_number in review.ungraded_rounds
    ]
    return [*([" ".join(costs)] if costs else []), *_account_notes(review, account), *ungraded]


def large_total_notes(totals: Iterable[float]) -> list[str]:
    """For wherever luck or the chance given away is shown. It is one sentence, or none."""
    if all(abs(total) <= 1 for total in totals):
        return []
    return [_("A total can pass 100%, since luck can hand back a chance that you then lose again.")]


def _account_notes(review: Review, account: Account) -> list[str]:
    notes = large_total_notes([account.luck, account.lost])
    if opponent_named(review.level).learns:
        notes.append(
            _(
                "What the shark gains by reading your habits is no mistake of yours. "
                "It takes risks to play on them, and those add to your chance."
            )
        )
    return notes


def round_title(played: PlayedRound) -> str:
    mine, theirs = played.dealt.score
    return _("Round {number}, at {mine}-{theirs}", number=played.number, mine=mine, theirs=theirs)


def round_result(played: PlayedRound) -> str:
    board = played.last.board
    return narration.tell_points(board, Seat.HUMAN) if board.is_over else _("The round is still being played.")


def question_intro(position: Position) -> str:
    if position.mistake and position.played_then is not None:
        match_id, move = position.mistake.match_id, move_name(position.played_then)
        return _('You were here in match {id}, and chose "{move}". What is better?', id=match_id, move=move)
    return _("What is the best move?")


def schedule_note(answer: Answer) -> str | None:
    """When a mistake of the player's own is asked again."""
    if answer.schedule is None:
        return None
    is_known, days = answer.schedule
    if is_known:
        return _("You know this one now.")
    if days == 0:
        return _("This one will come back soon.")
    return ngettext("This one comes back tomorrow.", "This one comes back in {count} days.", days)
