"""The coach's reasons and figures.

A move is named by its button's label, in quotes, so that one sentence serves for cards and calls in any language.
No card's name stands next to a number, since 7 to 10 are both.
"""

from letruc.coach.facts import ROUNDING_ERROR
from letruc.coach.reason_facts import (
    AtStake,
    BreakEven,
    Fact,
    Habit,
    HabitKind,
    KeepCard,
    Measure,
    MoveComparison,
    PlainFact,
    RaiseFails,
    RaisePays,
    Replies,
    StakeEffect,
    TakesTrick,
    Tie,
)
from letruc.i18n import N_, _, decimal, percent
from letruc.rules import Seat, add_points
from letruc.service.advice import Explanation, MoveFigures
from letruc.text.names import call_name, card_name, frequency, move_name

_PLAIN_FACTS = {
    PlainFact.FORCED: N_("It is your only move."),
    PlainFact.CLOSE_CHOICE: N_("Little hangs on this choice: no other move does much better."),
    PlainFact.MATCH_WON: N_("The round is yours, and the match with it, whatever you do."),
    PlainFact.MATCH_LOST: N_("The round is lost, and the match with it, so nothing that you do matters."),
    PlainFact.ROUND_SETTLED: N_("The round is decided already, so this choice changes nothing."),
    PlainFact.ROUND_WON: N_("The round is yours already, so a higher stake risks nothing."),
    PlainFact.ROUND_LOST: N_("The round is lost already, so a higher stake only gives the computer more."),
    PlainFact.LATER_RAISES: N_("That counts the raises that you can make later."),
    PlainFact.NO_RISK: N_("You cannot lose this round, so a higher stake risks nothing."),
    PlainFact.STAKE_IS_IDLE: N_("This round decides the match at any stake."),
    PlainFact.PLAYS_DIFFERENTLY: N_("The stake no longer matters, but a call changes how the computer plays."),
    PlainFact.DO_NOT_RAISE: N_("Do not raise now."),
    PlainFact.BETTER_SCORE: N_(
        "The best move wins no more points, but leads to scores from which this opponent plays worse."
    ),
}
_COMPARISONS = {
    Measure.ROUND_WINS: N_('"{better}" wins the round {share} of the time, against {rival} for "{other}".'),
    Measure.ROUND_WINS_ON_CARDS: N_(
        'With no more raises, "{better}" wins the round {share} of the time, against {rival} for "{other}".'
    ),
    Measure.ROUND_LOSSES: N_('"{better}" loses the round {share} of the time, against {rival} for "{other}".'),
    Measure.BIG_WINS: N_('"{better}" wins {points} points or more {share} of the time, against {rival} for "{other}".'),
    Measure.BIG_LOSSES: N_(
        '"{other}" risks too much: it loses {points} points or more {rival} of the time, '
        'against {share} for "{better}".'
    ),
}
_COMPARISONS_FOR_THE_MATCH = {
    Measure.BIG_WINS: N_(
        '"{better}" wins the match in this very round {share} of the time, against {rival} for "{other}".'
    ),
    Measure.BIG_LOSSES: N_(
        '"{other}" risks too much: it loses the match in this very round {rival} of the time, '
        'against {share} for "{better}".'
    ),
}
_STAKE_EFFECTS = {
    StakeEffect.FREE: N_("A loss ends the match even at a stake of {stake}, so a higher one risks nothing."),
    StakeEffect.USELESS: N_("A stake of {stake} is enough to win you the match, so a raise can only hurt you."),
    StakeEffect.FOR_THE_MATCH: N_("At a stake of {offer}, the round is for the whole match."),
    StakeEffect.LOSS_ENDS_IT: N_("At a stake of {offer}, a loss ends the match, while a win makes it {won}."),
    StakeEffect.WIN_ENDS_IT: N_("At a stake of {offer}, a win takes the match, while a loss makes it {lost}."),
    StakeEffect.WIN_ENDS_IT_ANYWAY: N_(
        "A win takes the match at either stake, while a loss makes it {lost} in place of {lost_now}."
    ),
    StakeEffect.FOLD_GIVES_ROUND: N_("Folding gives up the round for {stake}, where playing on risks {offer}."),
    StakeEffect.FOLD_GIVES_TRICK: N_("Folding gives up only this trick, and keeps the stake at {stake}."),
}
_HABITS = {
    HabitKind.PAYS_TO_SEE: N_('This opponent pays to see: it plays on after "{call}" {share} of the time.'),
    HabitKind.FOLDS: N_('This opponent plays on only with good cards: it folds to "{call}" {share} of the time.'),
    HabitKind.RAISES_BACK: N_("This opponent likes to raise back: here it does so {share} of the time."),
    HabitKind.RAISES_BACK_STRONG: N_(
        "This opponent raises back with good cards: it holds a top card {share} of the time."
    ),
    HabitKind.RAISES_BACK_WEAK: N_(
        "This opponent raises back with poor cards too: it holds no top card {share} of the time."
    ),
    HabitKind.KEEPS_BEST_CARD: N_(
        "This opponent likes to keep its best card for later: here it does so {share} of the time."
    ),
    HabitKind.SPENDS_BEST_CARD: N_("This opponent spends its best card early: here it does so {share} of the time."),
}


def tell_habit(habit: Habit) -> str:
    return _(_HABITS[habit.kind], call=call_name(habit.call), share=frequency(habit.share))


def chances_caption() -> str:
    return _("Your chance of winning the match after each move")


def tell_reason(facts: list[Fact]) -> str:
    return " ".join(map(_tell_fact, facts))


def _tell_fact(fact: Fact) -> str:
    match fact:
        case PlainFact():
            return _(_PLAIN_FACTS[fact])
        case MoveComparison():
            return _tell_comparison(fact)
        case Tie():
            return _tell_tie(fact)
        case TakesTrick():
            return _(
                "The {card} takes this trick {share} of the time, and the lower card {rival}.",
                card=card_name(fact.card),
                share=frequency(fact.share),
                rival=frequency(fact.other_share),
            )
        case KeepCard():
            return _tell_keep_card(fact)
        case BreakEven():
            return _tell_break_even(fact)
        case AtStake():
            return _tell_at_stake(fact)
        case Replies():
            return _tell_replies(fact)
        case RaisePays():
            return _(
                '"{call}" pays: if the computer plays on, you win the round {share} of the time.',
                call=call_name(fact.call),
                share=frequency(fact.wins_if_played),
            )
        case RaiseFails():
            return _tell_raise_fails(fact)


def _tell_comparison(fact: MoveComparison) -> str:
    shares = fact.share, fact.other_share
    gap = abs(fact.share - fact.other_share)
    digits = 0 if gap >= 0.01 else 1 if gap >= 0.001 else 2  # enough for the two to differ
    share, rival = (percent(one, digits) if digits else frequency(one) for one in shares)
    better, other = move_name(fact.better), move_name(fact.other)
    message = (_COMPARISONS_FOR_THE_MATCH if fact.ends_match else _COMPARISONS)[fact.measure]
    return _(message, better=better, other=other, share=share, rival=rival, points=fact.points)


def _tell_tie(fact: Tie) -> str:
    better, other = move_name(fact.better), move_name(fact.other)
    if fact.wins is None:
        message = N_('"{other}" is as good as "{better}": it gains in some rounds what it loses in others.')
        return _(message, better=better, other=other)
    message = N_('"{other}" is as good as "{better}": either way you win the round {share} of the time.')
    return _(message, better=better, other=other, share=frequency(fact.wins))


def _tell_keep_card(fact: KeepCard) -> str:
    if fact.is_safe:
        message = N_("With the {card} kept you cannot lose the round, so a raise in the last trick risks nothing.")
    elif fact.is_for_a_raise:
        message = N_("The {card} is better kept, to raise with later.")
    else:
        message = N_("The {card} does more in a later trick.")
    return _(message, card=card_name(fact.card))


def _tell_raise_fails(fact: RaiseFails) -> str:
    if fact.folds:
        message = N_(
            '"{call}" does not pay: the computer folds {folds} of the time, and otherwise you win {share} of rounds.'
        )
    else:
        message = N_('"{call}" does not pay: the computer never folds here, and you win {share} of rounds.')
    return _(message, call=call_name(fact.call), folds=frequency(fact.folds), share=frequency(fact.wins_if_played))


def _tell_break_even(fact: BreakEven) -> str:
    share, needed = frequency(fact.share), frequency(fact.needed)
    if fact.share > fact.needed:
        message = N_("With no more raises you win the round {share} of the time, and {needed} is enough to play on.")
    else:
        message = N_("With no more raises you win the round {share} of the time, and you need {needed} to play on.")
    told = _(message, share=share, needed=needed)
    if fact.weak_card is None:
        return told
    return " ".join([_("Even your {card} must win a trick.", card=card_name(fact.weak_card)), told])


def _tell_at_stake(fact: AtStake) -> str:
    def score_after(winner: Seat, stake: int) -> str:
        return "{}-{}".format(*add_points(fact.score, winner, stake))

    offer = fact.offer or fact.stake
    return _(
        _STAKE_EFFECTS[fact.effect],
        stake=fact.stake,
        offer=offer,
        won=score_after(Seat.HUMAN, offer),
        lost=score_after(Seat.COMPUTER, offer),
        lost_now=score_after(Seat.COMPUTER, fact.stake),
    )


def _tell_replies(fact: Replies) -> str:
    if fact.is_bluff:
        message = N_('"{call}" is a bluff, and the computer folds {folds} of the time.')
    elif fact.raises:
        message = N_('To "{call}" the computer folds {folds} of the time, accepts {accepts} and raises back {raises}.')
    elif not fact.folds:
        message = N_('The computer always accepts "{call}" here.')
    elif not fact.accepts:
        message = N_('The computer always folds to "{call}" here.')
    else:
        message = N_('To "{call}" the computer folds {folds} of the time, and accepts {accepts}.')
    folds, accepts, raises = map(frequency, (fact.folds, fact.accepts, fact.raises))
    return _(message, call=call_name(fact.call), folds=folds, accepts=accepts, raises=raises)


def figures_note() -> str:
    return _("These figures count your best play afterwards, later raises and bluffs included.")


def tell_figures(explanation: Explanation, figures: MoveFigures) -> list[str]:
    """What a move leads to, as `why` shows it."""
    prospect = figures.prospect
    won_for, lost_for = (decimal(prospect.mean_stake(seat), 1, trim=True) for seat in Seat)
    lines = [_tell_fact(fact) for fact in prospect.reply_facts()]
    if not prospect.wins:
        lines.append(_("You never win the round."))
    elif won_for == "1":
        lines.append(_("You win the round {share} of the time, for 1 point.", share=frequency(prospect.wins)))
    else:
        share = frequency(prospect.wins)
        lines.append(
            _("You win the round {share} of the time, for {points} points on average.", share=share, points=won_for)
        )
    if not prospect.loses:
        lines.append(_("You never lose it."))
    elif lost_for == "1":
        lines.append(_("You lose it {share} of the time, for 1 point.", share=frequency(prospect.loses)))
    else:
        share = frequency(prospect.loses)
        lines.append(
            _("You lose it {share} of the time, for {points} points on average.", share=share, points=lost_for)
        )
    if explanation.position.view.board.winner:
        return lines
    if figures.master_plays:
        return [*lines, _("In your seat, master does this {share} of the time.", share=frequency(figures.master_plays))]
    # Of a move that cannot be bettered against this level, "never" would read as a fault.
    is_best = explanation.moves[0].prospect.chance - prospect.chance < ROUNDING_ERROR
    return lines if is_best else [*lines, _("In your seat, master never does this.")]


def their_best_title() -> str:
    return _("The best card that the computer still holds, judging by how it has played")
