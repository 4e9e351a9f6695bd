"""Finds what separates a better move from another, as one or two facts."""

from math import isclose

from letruc.coach.facts import MIN_GRADED_COST, ROUND_SHARE_THRESHOLD, ROUNDING_ERROR, Prospect, is_negligible
from letruc.coach.lookahead import Lookahead
from letruc.coach.reason_facts import (
    AtStake,
    BreakEven,
    Fact,
    KeepCard,
    Measure,
    MoveComparison,
    PlainFact,
    RaiseFails,
    RaisePays,
    StakeEffect,
    TakesTrick,
    Tie,
)
from letruc.coach.study import Study
from letruc.rules import TARGET, Call, Card, Move, Seat, View
from letruc.strategy.layout import RAISES
from letruc.strategy.playbook import has_cards_needed

HUMAN, COMPUTER = Seat


def costliest_alternative(view: View, chances: dict[Move, float], move: Move) -> Move:
    """Of the moves that a player might well make in place of this one, the one that costs most."""
    others = [other for other in chances if other is not move]
    if view.offer:
        return Call.FOLD if move is Call.ACCEPT else Call.ACCEPT
    cards = [other for other in others if isinstance(other, Card)]
    if move in RAISES:
        return cards[0]
    plausible: list[Move] = [max(cards)] if cards else []
    plausible += [other for other in others if other is Call.TWO_MORE]
    return min(plausible or [move], key=lambda other: round(chances[other], 12))


def warning_against_raise(study: Study, view: View, advised: Move, other: Move) -> list[Fact]:
    """For a hint that speaks of two cards, where a raise would be a mistake too."""
    chances = study.chances(view.board, view.hand)
    if not (isinstance(advised, Card) and isinstance(other, Card) and Call.TWO_MORE in chances):
        return []
    cost, worth = chances[advised] - chances[Call.TWO_MORE], study.round_worth(view.stake)
    is_costly = cost >= min(MIN_GRADED_COST, ROUND_SHARE_THRESHOLD * worth) and not is_negligible(cost, worth)
    return [PlainFact.DO_NOT_RAISE] if is_costly else []


def facts_between(study: Study, view: View, better_move: Move, other_move: Move) -> list[Fact]:
    if len(view.moves) == 1:
        return [PlainFact.FORCED]
    lookahead = Lookahead(study)
    better, other = lookahead.prospect(view, better_move), lookahead.prospect(view, other_move)
    if settled := _when_settled(view, better, other):
        return [settled]
    if is_negligible(abs(better.chance - other.chance), study.round_worth(view.stake)):
        return _for_a_tie(view, better, other)
    if better.chance < other.chance:
        return [PlainFact.CLOSE_CHOICE]
    comparison = _compare(study, view, better, other)
    if not _favours_better_move(comparison):
        return [PlainFact.BETTER_SCORE]
    if {better.move, other.move} == {Call.ACCEPT, Call.FOLD}:
        return _for_an_answer(study, view, better, other, comparison)
    if isinstance(better.move, Card) and isinstance(other.move, Card):
        return _for_a_card(study, view, better, other, comparison)
    if better.move in RAISES and other.move is not Call.REMAINDER:
        return _for_a_raise(view, better, other, comparison)
    return _against_a_raise(view, better, other, comparison)


def _when_settled(view: View, better: Prospect, other: Prospect) -> PlainFact | None:
    winner = view.board.winner
    if winner is None:
        return None
    if view.score[winner] + view.stake >= TARGET:
        return PlainFact.MATCH_WON if winner is HUMAN else PlainFact.MATCH_LOST
    if abs(better.chance - other.chance) < ROUNDING_ERROR:
        return PlainFact.ROUND_SETTLED
    if better.chance < other.chance:
        return None
    if winner is COMPUTER:
        return PlainFact.ROUND_LOST
    return None if other.move in RAISES else PlainFact.ROUND_WON


def _for_a_tie(view: View, better: Prospect, other: Prospect) -> list[Fact]:
    tie = Tie(better.move, other.move, better.wins if abs(better.wins - other.wins) < 0.01 else None)
    is_about_the_stake = better.move in RAISES or other.move in RAISES
    return [PlainFact.STAKE_IS_IDLE, tie] if is_about_the_stake and _decides_match(view) else [tie]


def _compare(study: Study, view: View, better: Prospect, other: Prospect) -> MoveComparison:
    """By whichever adds most to the better move's lead.

    For each seat, take the stakes that it may win in rising order. Each adds a term to the lead: its payoff less that
    of the stake below, times the difference between the two moves in how often the seat wins at least that stake.
    """
    moves, plain_lead = (better.move, other.move), 0.0
    leads: dict[MoveComparison, float] = {}
    for seat, measure in [(HUMAN, Measure.BIG_WINS), (COMPUTER, Measure.BIG_LOSSES)]:
        below = study.payoff(None, view.stake)
        for step, stake in enumerate(sorted({*better.stakes(seat), *other.stakes(seat)})):
            share, other_share = better.wins_at_least(seat, stake), other.wins_at_least(seat, stake)
            lead = (share - other_share) * (study.payoff(seat, stake) - below)
            below = study.payoff(seat, stake)
            if step == 0:  # winning at all and not losing at all are one cause
                plain_lead += lead
            elif (share > other_share) == (seat is HUMAN):
                ends_match = view.score[seat] + stake >= TARGET
                leads[MoveComparison(measure, *moves, share, other_share, stake, ends_match)] = lead
    if better.wins - other.wins >= (other.loses - better.loses) / 3:
        leads[MoveComparison(Measure.ROUND_WINS, *moves, better.wins, other.wins)] = plain_lead
    else:
        leads[MoveComparison(Measure.ROUND_LOSSES, *moves, better.loses, other.loses)] = plain_lead
    return max(leads, key=leads.__getitem__)


def _favours_better_move(comparison: MoveComparison) -> bool:
    lead = comparison.share - comparison.other_share
    return (-lead if comparison.measure in (Measure.ROUND_LOSSES, Measure.BIG_LOSSES) else lead) > ROUNDING_ERROR


def _for_a_card(study: Study, view: View, better: Prospect, other: Prospect, comparison: MoveComparison) -> list[Fact]:
    card, other_card = better.move, other.move
    assert isinstance(card, Card)
    assert isinstance(other_card, Card)
    plain_play = Lookahead(study, may_raise=False)
    wins, other_wins = (plain_play.prospect(view, move).wins for move in (card, other_card))
    lead = (wins - other_wins) * study.round_worth(view.stake)
    is_on_cards = _shows_above(wins, other_wins) and lead >= (better.chance - other.chance) / 3
    if is_on_cards:
        raises_matter = not (isclose(wins, better.wins) and isclose(other_wins, other.wins))
        measure = Measure.ROUND_WINS_ON_CARDS if raises_matter else Measure.ROUND_WINS
        comparison = MoveComparison(measure, card, other_card, wins, other_wins)
    if comparison.measure is Measure.BIG_WINS and card < other_card and other_card >= Card.EIGHT:
        keep = KeepCard(other_card, is_for_a_raise=True, is_safe=better.loses == 0 and len(view.tricks) == 1)
        return [keep] if keep.is_safe else [keep, comparison]
    if comparison.measure in (Measure.BIG_WINS, Measure.BIG_LOSSES):
        return [comparison, PlainFact.LATER_RAISES]
    if card < other_card:
        return [KeepCard(other_card, is_for_a_raise=False), comparison]
    theirs = study.replies(view.board, view.hand, card)
    takes, other_takes = (
        sum(share for reply, share in theirs.items() if isinstance(reply, Card) and reply < mine)
        for mine in (card, other_card)
    )
    return [TakesTrick(card, takes, other_takes), comparison] if _shows_above(takes, other_takes) else [comparison]


def _for_an_answer(
    study: Study, view: View, better: Prospect, other: Prospect, comparison: MoveComparison
) -> list[Fact]:
    fold, offer = better if better.move is Call.FOLD else other, view.offer
    assert offer
    if_won, if_lost = study.payoff(HUMAN, offer), study.payoff(COMPUTER, offer)
    needed = (fold.chance - if_lost) / (if_won - if_lost)  # the share of wins at which the two are level
    # Later raises are left out, so that rounds won by bluffing do not count as won on the cards.
    on_cards = Lookahead(study, may_raise=False).prospect(view, Call.ACCEPT).wins
    weaker = view.hand[-2:][0]
    cause: Fact = comparison
    if better is not fold and needed > 0 and _shows_above(on_cards, needed):
        cause = BreakEven(on_cards, needed)
    elif better is fold and needed < 1 and _shows_above(needed, on_cards):
        needs_both = view.board.takers == (COMPUTER,) and weaker < min(view.hand[-1], Card.EIGHT)
        cause = BreakEven(on_cards, needed, weaker if needs_both else None)
    return [cause, AtStake(_effect_of_offer(view, offer), view.score, view.stake, offer)]


def _effect_of_offer(view: View, offer: int) -> StakeEffect:
    mine, theirs = view.score
    if theirs + view.stake >= TARGET:
        return StakeEffect.FREE
    if theirs + offer >= TARGET:
        return StakeEffect.FOR_THE_MATCH if mine + offer >= TARGET else StakeEffect.LOSS_ENDS_IT
    if mine + offer >= TARGET:
        return StakeEffect.WIN_ENDS_IT_ANYWAY if mine + view.stake >= TARGET else StakeEffect.WIN_ENDS_IT
    return StakeEffect.FOLD_GIVES_ROUND if view.board.after_call(Call.FOLD).winner else StakeEffect.FOLD_GIVES_TRICK


def _for_a_raise(view: View, better: Prospect, other: Prospect, comparison: MoveComparison) -> list[Fact]:
    assert isinstance(better.move, Call)
    stake, wins = view.stake if other.move is Call.FOLD else view.offer or view.stake, better.wins_if_played
    if comparison.measure is Measure.BIG_WINS:
        if view.score[COMPUTER] + stake >= TARGET:
            return [AtStake(StakeEffect.FREE, view.score, stake)]
        if better.loses == 0 and other.move not in RAISES:
            return [PlainFact.NO_RISK]
        if wins is not None and _shows_above(wins, 0.5) and other.move not in RAISES:
            return [RaisePays(better.move, wins)]
    if comparison.measure is not Measure.ROUND_WINS or other.move is Call.FOLD:
        return [comparison, *better.reply_facts()]
    more_folds = better.replies.get(Call.FOLD, 0.0) - other.replies.get(Call.FOLD, 0.0)
    if more_folds >= (better.wins - other.wins) / 2:  # enough to explain the gain
        is_bluff = wins is not None and wins < 0.5 and not has_cards_needed(view)
        return [*better.reply_facts(is_bluff=is_bluff), comparison]
    return [comparison, PlainFact.PLAYS_DIFFERENTLY] if _decides_match(view) else [comparison, *better.reply_facts()]


def _against_a_raise(view: View, better: Prospect, other: Prospect, comparison: MoveComparison) -> list[Fact]:
    assert isinstance(other.move, Call)
    stake, wins = view.offer or view.stake, other.wins_if_played
    if comparison.measure is Measure.BIG_LOSSES:
        if view.score[HUMAN] + stake >= TARGET and better.move not in RAISES:
            return [AtStake(StakeEffect.USELESS, view.score, stake)]
        folds = other.replies.get(Call.FOLD, 0.0)
        if wins is not None and _shows_above(0.5, max(wins, folds)):
            return [RaiseFails(other.move, folds, wins)]
        return [comparison]
    if _decides_match(view):
        return [comparison, PlainFact.PLAYS_DIFFERENTLY]
    return [comparison, *other.reply_facts()]


def _decides_match(view: View) -> bool:
    """Whether the round's winner takes the match at the present stake, so that a higher one changes nothing."""
    return min(view.score) + view.stake >= TARGET


def _shows_above(share: float, other: float) -> bool:
    """Whether it is the larger as printed."""
    return round(100 * share) > round(100 * other)
