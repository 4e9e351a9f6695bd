"""The board, and the matches and guided rounds that are played on it."""

from typing import NotRequired, TypedDict

from letruc.rules import Score


class TrickJson(TypedDict):
    cards: list[str]  # mine and theirs, or none after a fold
    winner: str  # mine, theirs or nobody
    result: str


class SceneJson(TypedDict):
    score: Score
    stake: int
    offer: int | None
    hand: list[str]
    tricks: list[TrickJson | None]
    brief: NotRequired[list[str]]  # at most two short lines, for the felt
    story: NotRequired[list[str]]
    outlook: NotRequired[str | None]
    prompt: NotRequired[str]  # what to do now
    points: NotRequired[str]  # once the round is over


class MoveJson(TypedDict):
    move: str
    name: str
    effect: str | None  # None for a card
    brief: str | None  # the effect in a few words
    caution: str | None  # to be read before the move is made


class EventJson(TypedDict):
    """A move, for the page to stage."""

    seat: str  # mine or theirs
    move: str
    is_card: bool  # mine lies face down until the next event turns both
    move_number: int
    scene: SceneJson  # just after it
    says: str | None  # the opponent's speech bubble
    mood: str
    round_winner: str | None  # mine, theirs or nobody, if it ended a round


class LastRoundJson(TypedDict):
    scene: SceneJson
    lines: list[str]
    their_hand: list[str]


class BoardJson(TypedDict):
    events: list[EventJson]  # since the player's last real choice, which comes first
    level: str
    target: int
    order: list[str]
    scene: SceneJson
    moves: list[MoveJson]


class UndealtJson(BoardJson):
    first_visit: bool


class DailyMatchJson(TypedDict):
    day: str  # YYYY-MM-DD
    practice: bool  # since another attempt came first
    terms: str
    interrupted: int | None  # at the end: an ordinary match to go back to


class CalendarJson(TypedDict):
    day: str  # the one chosen
    refusal: str | None  # why that is today, and not the day asked for
    first_day: str
    finished: dict[str, bool]  # for each day begun
    record: list[str]  # the days played, and the streaks
    spread_title: str
    spread: list[tuple[str, int]]
    standings: str | None  # the key of the day's deals, if friends have played them
    introduction: str
    terms: str


class DailyResultJson(TypedDict):
    """Of a day's first attempt."""

    day: str
    id: int | None  # of its match, unless that has been deleted
    lost: float
    marks: list[tuple[str, str]]  # for each round: clean, slip or blunder, and that in words
    outcome: str
    best_play: str
    help_note: str
    notes: list[str]


class TableJson(UndealtJson):
    id: int  # 0 until the match is stored
    revision: str  # a request sends it back, so that a move cannot be played twice
    move_number: int  # of the next move, so an event with a lower one has happened by now
    auto_move: str | None  # one that is due, and takes no thought
    last_round: LastRoundJson | None
    says: str | None
    mood: str
    won: bool
    next_level: str | None  # if this match has earned it
    learns: bool  # whether the opponent is the shark
    coach: bool  # whether it speaks up unasked
    ending: SceneJson | None  # the round that the last move ended
    fingerprint: str
    seed: str | None
    fair_play: str | None  # a few words that open the proof, at the start and the end
    verdict: str | None
    warning: str | None
    command: str  # how the player runs Le Truc, such as "python3 run.py"
    daily: DailyMatchJson | None
    standings: str | None  # at the end, the key of its deals, if friends have played them


class GuidedStepJson(BoardJson):
    """A choice in a guided round, or its end. The scene's `brief` holds the guidance."""

    suggested: str | None  # one of `moves`
    their_hand: list[str] | None  # at the end
    after: dict[str, "GuidedStepJson"]  # for each of `moves`


class GuidedJson(TypedDict):
    rounds: list[GuidedStepJson]
    parting: str  # for the end of the last


class SharkNotesJson(TypedDict):
    report: list[str]
