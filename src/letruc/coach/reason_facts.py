"""The facts that a reason is made of. A reason has one or two, and a hint may add `DO_NOT_RAISE`."""

from enum import Enum, auto
from typing import NamedTuple

from letruc.rules import Call, Card, Move, Score


class PlainFact(Enum):
    """A fact that needs no figure."""

    FORCED = auto()
    CLOSE_CHOICE = auto()  # the other move is the better, but only by a little
    MATCH_WON = auto()
    MATCH_LOST = auto()
    ROUND_SETTLED = auto()
    ROUND_WON = auto()
    ROUND_LOST = auto()
    LATER_RAISES = auto()  # the comparison before it counts raises in later tricks
    NO_RISK = auto()  # the round cannot be lost
    STAKE_IS_IDLE = auto()  # the round decides the match at any stake
    PLAYS_DIFFERENTLY = auto()  # the stake no longer matters, but a raise changes how the computer goes on
    DO_NOT_RAISE = auto()
    BETTER_SCORE = auto()  # the opponent plays so much worse from some scores that fewer points are worth more


class Measure(Enum):
    """Each is a share of the ways in which the round can end."""

    ROUND_WINS = auto()
    ROUND_WINS_ON_CARDS = auto()  # with no further raise
    ROUND_LOSSES = auto()
    BIG_WINS = auto()
    BIG_LOSSES = auto()


class MoveComparison(NamedTuple):
    measure: Measure
    better: Move
    other: Move
    share: float
    other_share: float
    points: int = 0  # the least stake that counts as big
    ends_match: bool = False  # whether that stake does


class Tie(NamedTuple):
    """Two moves that are as good as each other."""

    better: Move
    other: Move
    wins: float | None  # of the round, if that is about the same for both


class TakesTrick(NamedTuple):
    """How often the higher of two cards takes this trick, and how often the lower does."""

    card: Card
    share: float
    other_share: float


class KeepCard(NamedTuple):
    """What a higher card is held back for."""

    card: Card
    is_for_a_raise: bool  # or else for a later trick
    is_safe: bool = False  # the round then cannot be lost


class BreakEven(NamedTuple):
    """How often the cards win the round, beside how often they must for accepting to be as good as folding."""

    share: float
    needed: float
    weak_card: Card | None = None  # one that must take a trick, since the first was lost


class StakeEffect(Enum):
    FREE = auto()  # a loss ends the match already
    USELESS = auto()  # a win takes the match already
    FOR_THE_MATCH = auto()
    LOSS_ENDS_IT = auto()
    WIN_ENDS_IT = auto()
    WIN_ENDS_IT_ANYWAY = auto()
    FOLD_GIVES_ROUND = auto()
    FOLD_GIVES_TRICK = auto()


class AtStake(NamedTuple):
    """What a higher stake means at this score."""

    effect: StakeEffect
    score: Score
    stake: int
    offer: int | None = None


class RaisePays(NamedTuple):
    call: Call
    wins_if_played: float


class RaiseFails(NamedTuple):
    call: Call
    folds: float
    wins_if_played: float


class Replies(NamedTuple):
    """How the computer answers a raise."""

    call: Call
    folds: float
    accepts: float
    raises: float
    is_bluff: bool = False


Fact = PlainFact | MoveComparison | Tie | TakesTrick | KeepCard | BreakEven | AtStake | RaisePays | RaiseFails | Replies


class HabitKind(Enum):
    PAYS_TO_SEE = auto()
    FOLDS = auto()
    RAISES_BACK = auto()
    RAISES_BACK_STRONG = auto()  # the share is how often it then holds a top card
    RAISES_BACK_WEAK = auto()  # and here, how often it holds none
    KEEPS_BEST_CARD = auto()
    SPENDS_BEST_CARD = auto()


class Habit(NamedTuple):
    """Something that this opponent often does in this position."""

    kind: HabitKind
    share: float
    call: Call = Call.TWO_MORE  # the one that it answers so


class Reason(NamedTuple):
    """Why one move does better than another."""

    better: Move
    other: Move
    facts: list[Fact]
    habit: Habit | None = None  # behind an exception to the principles
