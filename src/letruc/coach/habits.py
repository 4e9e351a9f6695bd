"""Finds what an opponent does in a position that makes it an exception to the principles."""

from letruc.coach.reason_facts import Habit, HabitKind
from letruc.coach.study import Study
from letruc.rules import Call, Card, Move, View
from letruc.strategy.layout import RAISES

OFTEN = 0.25  # of the time, for something that a raiser or a card player would not expect


def habit_behind(study: Study, view: View, better: Move, usual: Move) -> Habit | None:
    """What it does that bears on the choice between these two moves."""
    if view.board.winner:
        return None
    if better in RAISES or usual in RAISES:
        return _when_raised(study, view, better, usual)
    if view.offer:
        hands = study.their_hands(view.board, view.hand)
        has_top_card = sum(chance for hand, chance in hands.items() if hand[-1] >= Card.EIGHT)
        if better is Call.FOLD:
            return Habit(HabitKind.RAISES_BACK_STRONG, has_top_card) if has_top_card >= 1 - OFTEN else None
        return Habit(HabitKind.RAISES_BACK_WEAK, 1 - has_top_card) if has_top_card <= 1 - OFTEN else None
    keeps = study.keeps_best_card(view.board, view.hand)
    return Habit(HabitKind.KEEPS_BEST_CARD, keeps) if keeps >= OFTEN else Habit(HabitKind.SPENDS_BEST_CARD, 1 - keeps)


def _when_raised(study: Study, view: View, better: Move, usual: Move) -> Habit:
    if usual is Call.TWO_MORE:
        raises_back = study.replies(view.board, view.hand, usual).get(Call.TWO_MORE, 0.0)
        if raises_back >= OFTEN:
            return Habit(HabitKind.RAISES_BACK, raises_back)
    call = Call.REMAINDER if Call.REMAINDER in (better, usual) else Call.TWO_MORE
    folds = study.replies(view.board, view.hand, call).get(Call.FOLD, 0.0)
    return Habit(HabitKind.FOLDS, folds, call) if folds >= 0.5 else Habit(HabitKind.PAYS_TO_SEE, 1 - folds, call)
