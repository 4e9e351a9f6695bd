"""The opponent of a stored match: what it played in each round, and what it learns from the match.

An opponent's state follows from the match, but the shark's ledger takes seconds to work out, so that is kept.
"""

import json

from letruc.computer import Opponent, opponent_named
from letruc.computer.shark.memory import Memory, learn, watchful
from letruc.computer.shark.report import Observation
from letruc.computer.shark.state import Ledger, LedgerEntry
from letruc.saves.rows import StoredMatch
from letruc.saves.shark_store import SharkStore
from letruc.saves.store import Store
from letruc.service.jobs import Job, finish
from letruc.strategy.levels import RoundStrategy


def opponent_before(store: Store, match: StoredMatch, round_number: int | None = None) -> Job[Opponent]:
    """As it was at the start of that round. With no number, as it is after the last round that is over."""
    opponent = opponent_named(match.record.level, match.record.memory, _stored_ledger(store, match))
    for played in match.replay.rounds:
        if played.number == round_number or not played.is_over:
            break
        if opponent.must_think:
            yield
        opponent.observe_round(played.dealt.score, played.last.board)
    return opponent


def round_strategy(store: Store, match: StoredMatch, round_number: int) -> Job[RoundStrategy]:
    opponent = yield from opponent_before(store, match, round_number)
    return opponent.strategy(match.replay.rounds[round_number - 1].dealt.score)


def observations(store: Store, match: StoredMatch) -> Job[list[Observation]]:
    return (yield from opponent_before(store, match)).observations()


def save_ledger(store: Store, match: StoredMatch) -> None:
    """It costs little just after the match's rounds have been played or reviewed, since their thinking is cached."""
    if match.id and len(ledger := finish(opponent_before(store, match)).ledger) > len(_stored_ledger(store, match)):
        SharkStore(store.best_effort).save_ledger(match, json.dumps(ledger))


def learn_from_saved_moves(store: Store, match: StoredMatch, known_moves: int) -> None:
    """Teaches an opponent that learns the rounds that have ended since `known_moves`.

    Only one write can be the first to store a move, so each round is learnt once, however many windows play it.
    """
    ended = [played for played in match.replay.rounds if played.is_over and played.last.move_number > known_moves]

    def taught(memory: Memory) -> Memory:
        memory = watchful(memory)
        for played in ended:
            memory = learn(memory, played.dealt.score, played.last.board)
        return memory

    if ended and opponent_named(match.record.level).learns:
        SharkStore(store.best_effort).update_memory(taught, len(ended))
        save_ledger(store, match)


def _stored_ledger(store: Store, match: StoredMatch) -> Ledger:
    """One that is missing or damaged is simply worked out again."""
    is_kept = match.id and opponent_named(match.record.level).learns
    entries = json.loads((is_kept and SharkStore(store.best_effort).ledger(match)) or "[]")
    return tuple(LedgerEntry(lean, risk, loss) for lean, risk, loss, *_unused in entries)  # database 3 holds more
