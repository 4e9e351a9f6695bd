"""The sender's result, kept with each match that was played as a challenge."""

from sqlite3 import Connection

from letruc.record import Record
from letruc.saves.encoding import EncodedRecord
from letruc.saves.history_types import MatchResult, Totals
from letruc.saves.store import Store

_SOUND_CHALLENGES = """SELECT id, human, computer, luck, lost FROM challenges
    WHERE typeof(human + computer) = 'integer' AND typeof(luck + lost) IN ('integer', 'null')"""


class ChallengeStore:
    def __init__(self, store: Store) -> None:
        self._database = store.database

    def senders_results(self) -> dict[int, MatchResult]:
        """By the id of the match."""
        return {
            match_id: MatchResult((human, computer), None if None in (luck, lost) else Totals(luck, lost))
            for match_id, human, computer, luck, lost in self._database.query(_SOUND_CHALLENGES)
        }

    def add(self, match_id: int, senders: MatchResult) -> None:
        with self._database.writing() as connection:
            add_challenge(connection, match_id, senders)

    def own_match_ids(self, terms: Record) -> list[int]:
        """Those with this level, start and seed, oldest first."""
        row = EncodedRecord.of(terms)
        own = "SELECT id FROM matches WHERE (level, start, seed) = (?, ?, ?) AND is_own AND is_listed ORDER BY id"
        return [match_id for (match_id,) in self._database.query(own, row.level, row.start, row.seed)]


def add_challenge(connection: Connection, match_id: int, senders: MatchResult) -> None:
    """A match that already has a sender's result keeps it."""
    values = [match_id, *senders.score, *(senders.totals or (None, None))]
    connection.execute("INSERT OR IGNORE INTO challenges VALUES (?, ?, ?, ?, ?)", values)
