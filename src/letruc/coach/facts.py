"""Hints, judged moves and reviews, as data with no sentence in it. Every chance is the human's."""

from typing import NamedTuple

from letruc.coach.categories import Assessment, Grade
from letruc.coach.reason_facts import Fact, Reason, Replies
from letruc.rules import Call, Hand, Move, PlayedRound, Score, Seat, View
from letruc.strategy.playbook import Principle, TaughtMove

NEGLIGIBLE = 0.0005  # a smaller difference in the chance of the match prints as 0.0%
ROUNDING_ERROR = 1e-11  # chances that differ by less are the same
NEGLIGIBLE_ROUND_SHARE = 0.01  # of what a round is worth


def is_negligible(cost: float, round_worth: float) -> bool:
    """Where the match is all but safe every cost is tiny, so it must be small beside the round as well."""
    return cost < min(NEGLIGIBLE, max(NEGLIGIBLE_ROUND_SHARE * round_worth, ROUNDING_ERROR))


GRADE_THRESHOLDS = {Grade.BLUNDER: 0.05, Grade.MISTAKE: 0.02, Grade.INACCURACY: 0.005}  # the least that each costs
MIN_GRADED_COST = min(GRADE_THRESHOLDS.values())

TIP_THRESHOLD = GRADE_THRESHOLDS[Grade.MISTAKE]  # a smaller exception to the principles is not worth reading
# A departure from a principle that costs this share of the round's worth is named, however safe the match is.
ROUND_SHARE_THRESHOLD = 0.15
ALWAYS_OFFERED = 3  # of a review's costliest choices, however sound


Endings = dict[tuple[Seat | None, int], float]  # the chance of each winner and stake of the round


def chance_of_winner(seat: Seat, endings: Endings) -> float:
    return min(sum((share for (winner, _), share in endings.items() if winner is seat), 0.0), 1.0)


class Prospect(NamedTuple):
    """What follows a move, with best play afterwards."""

    move: Move
    chance: float  # of the match
    endings: Endings
    replies: dict[Move, float]  # to a raise
    wins_if_played: float | None  # of the round, when a raise is not folded to

    @property
    def wins(self) -> float:
        return chance_of_winner(Seat.HUMAN, self.endings)

    @property
    def loses(self) -> float:
        return chance_of_winner(Seat.COMPUTER, self.endings)

    def stakes(self, seat: Seat) -> dict[int, float]:
        """The chance of each stake, given that this seat wins the round."""
        total = chance_of_winner(seat, self.endings)
        return {stake: share / total for (winner, stake), share in self.endings.items() if winner is seat}

    def wins_at_least(self, seat: Seat, points: int) -> float:
        """The chance that this seat wins the round, for that many points or more."""
        return chance_of_winner(seat, {ending: share for ending, share in self.endings.items() if ending[1] >= points})

    def mean_stake(self, seat: Seat) -> float:
        return sum(stake * share for stake, share in self.stakes(seat).items())

    def reply_facts(self, *, is_bluff: bool = False) -> list[Fact]:
        """One fact if the move is a raise, and otherwise none."""
        if not isinstance(self.move, Call) or not self.replies:
            return []
        folds, accepts, raises = (self.replies.get(call, 0.0) for call in (Call.FOLD, Call.ACCEPT, Call.TWO_MORE))
        return [Replies(self.move, folds, accepts, raises, is_bluff)]


class Hint(NamedTuple):
    view: View
    chances: dict[Move, float]  # of the match after each move, best first
    taught: TaughtMove
    reason: Reason

    @property
    def move(self) -> Move:
        return self.reason.better

    @property
    def cost(self) -> float:
        """The taught move is advised even where another is a little better."""
        return max(self.chances.values()) - self.chances[self.move]

    @property
    def is_indifferent(self) -> bool:
        """Whether there is a choice, and it changes nothing."""
        return len(self.chances) > 1 and max(self.chances.values()) - min(self.chances.values()) < ROUNDING_ERROR


class Decision(NamedTuple):
    """A move, judged by what the player knew."""

    view: View
    move: Move
    best: Move
    chance: float  # with the best move
    cost: float
    taught: TaughtMove
    taught_cost: float
    round_worth: float  # the chance of the match after winning this round at its stake, less that after losing it
    is_excused: bool = False  # it is no mistake against the level that the opponent started as
    read_cost: float = 0.0  # the part of the cost that comes from the opponent's reading of the player

    @property
    def departure_cost(self) -> float:
        """Against the taught move. It is negative if this move is the better."""
        return self.cost - self.taught_cost

    @property
    def round_share(self) -> float:
        """That cost as a share of what the round is worth."""
        return self.departure_cost / self.round_worth if self.round_worth > 1e-9 else 0.0

    @property
    def assessment(self) -> Assessment:
        is_costly = self.departure_cost >= MIN_GRADED_COST or self.round_share >= ROUND_SHARE_THRESHOLD
        if is_costly and not self.is_excused:
            return Assessment.MISTAKE
        if self.departure_cost <= -MIN_GRADED_COST:
            return Assessment.FIND
        return Assessment.TIP if self.cost >= TIP_THRESHOLD else Assessment.SOUND

    @property
    def is_mistake(self) -> bool:
        return self.assessment is Assessment.MISTAKE

    @property
    def is_read(self) -> bool:
        """Whether most of its cost could not have been known."""
        return self.read_cost > self.cost / 2

    @property
    def principle(self) -> Principle:
        """The one that the move keeps, or departs from."""
        return self.taught.principle if self.move is self.taught.move else self.taught.principle_against(self.move)

    @property
    def grade(self) -> Grade | None:
        return next((grade for grade, least in GRADE_THRESHOLDS.items() if self.cost >= least), None)

    @property
    def is_forced(self) -> bool:
        return len(self.view.moves) == 1


class RoundReview(NamedTuple):
    played: PlayedRound
    luck: float
    risked: float
    ungraded: float | None  # the change in chance, if the round cannot be graded
    result: float  # the chance when it ends or breaks off
    decisions: list[Decision]
    reasons: dict[Decision, Reason]  # for those that have a grade, or are not merely sound


def visible_hands(played: PlayedRound) -> tuple[Hand, Hand | None]:
    """As dealt. The computer's is shown only once the round is over."""
    mine, theirs = played.dealt.hands
    return mine, theirs if played.is_over else None


class Review(NamedTuple):
    """Accounts for a match: start + luck - lost + risked + ungraded = result."""

    level: str
    score: Score
    start: float
    luck: float
    lost: float
    risked: float  # by the shark, in exploiting the player's habits
    ungraded: float
    result: float  # 1 or 0, or the present chance in an unfinished match
    rounds: list[RoundReview]

    @property
    def decisions(self) -> list[Decision]:
        return [decision for one in self.rounds for decision in one.decisions]

    def assessed_as(self, assessment: Assessment) -> list[Decision]:
        """Costliest first."""
        return sorted((one for one in self.decisions if one.assessment is assessment), key=lambda one: -one.cost)

    @property
    def highlights(self) -> list[Decision]:
        """The costliest choices whatever their verdict, and every move that is more than merely sound."""
        ranked = sorted(self.decisions, key=lambda one: -one.cost)
        return [
            one
            for place, one in enumerate(ranked)
            if one.assessment is not Assessment.SOUND or (place < ALWAYS_OFFERED and one.cost >= NEGLIGIBLE)
        ]

    @property
    def ungraded_rounds(self) -> list[int]:
        return [one.played.number for one in self.rounds if one.ungraded is not None]
