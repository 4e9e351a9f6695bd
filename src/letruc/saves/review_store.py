"""What reviews have found: totals, counts by principle, and mistakes with the time at which each is due for a drill."""

import time
from typing import NamedTuple

from letruc.saves.schema import IS_FINISHED, SOUND_MATCH, SOUND_MISTAKE
from letruc.saves.store import Store

DAY_SECONDS = 24 * 60 * 60
RETRY_SECONDS = 5 * 60  # after a wrong answer
STREAK_TO_KNOW = 5  # right answers in a row. The interval doubles after each, so they span 15 days.
CLOCK_SLACK_SECONDS = 2 * 60 * 60  # by which two machines' clocks may differ
DUE_AT_ONCE = 100

_DAYS_AFTER_STREAK = "((1 << streak) / 2)"  # 0, 1, 2, 4, 8
_IS_MISTAKE = "id = ? AND move_number = ?"
_RETIRE = f"UPDATE mistakes SET streak = {STREAK_TO_KNOW}"


class PrincipleCount(NamedTuple):
    """How one principle fared in one match."""

    principle: str
    occasions: int
    broken: int
    cost: float  # compared with the moves that the principle gives
    theme: str | None  # of the costliest move that broke it
    move: str | None  # that move


class Mistake(NamedTuple):
    move_number: int
    theme: str
    cost: float
    principle: str


class MistakeId(NamedTuple):
    match_id: int
    move_number: int


class Schedule(NamedTuple):
    is_known: bool  # and so never asked again
    days_until_due: int


class ReviewTotals(NamedTuple):
    luck: float
    lost: float
    decisions: int
    principles: list[PrincipleCount]


class ReviewStore:
    def __init__(self, store: Store) -> None:
        self._database = store.database

    def save_review(self, match_id: int, mistakes: list[Mistake], totals: ReviewTotals | None) -> None:
        with self._database.writing() as connection:
            if not connection.execute("SELECT 1 FROM matches WHERE id = ?", [match_id]).fetchone():
                return  # deleted meanwhile
            connection.executemany(
                """INSERT INTO mistakes (id, move_number, theme, cost, principle, streak, due)
                VALUES (?, ?, ?, ?, ?, 0, 0)
                ON CONFLICT (id, move_number) DO UPDATE SET theme = excluded.theme, principle = excluded.principle""",
                [(match_id, *one) for one in mistakes],
            )
            if totals:
                connection.execute(
                    "UPDATE matches SET luck = ?, lost = ? WHERE id = ?", [totals.luck, totals.lost, match_id]
                )
                connection.execute("REPLACE INTO reviews VALUES (?, ?)", [match_id, totals.decisions])
                connection.execute("DELETE FROM rule_counts WHERE id = ?", [match_id])
                connection.executemany(
                    "INSERT INTO rule_counts VALUES (?, ?, ?, ?, ?, ?, ?)",
                    [(match_id, *one) for one in totals.principles],
                )
                connection.execute("DELETE FROM outdated_reviews WHERE id = ?", [match_id])
                # An earlier release also drilled moves that keep the principles.
                numbers = ", ".join(str(one.move_number) for one in mistakes)
                connection.execute(f"{_RETIRE} WHERE id = ? AND move_number NOT IN ({numbers})", [match_id])

    def backlog(self) -> list[int]:
        """The player's own finished matches that have no review or an outdated one, newest first."""
        needs_review = "(id NOT IN (SELECT id FROM reviews) OR id IN (SELECT id FROM outdated_reviews))"
        waiting = f"{needs_review} AND is_own AND {IS_FINISHED} AND {SOUND_MATCH}"
        rows = self._database.query(f"SELECT id FROM matches WHERE {waiting} ORDER BY begun_tick DESC")
        return [match_id for (match_id,) in rows]

    def principle_counts(self, match_ids: list[int]) -> list[tuple[int, PrincipleCount]]:
        """Each with the id of its match. A review by an earlier release has none."""
        rows = self._database.query(
            f"""SELECT id, rule, occasions, broken, cost, theme, move FROM rule_counts
            WHERE id IN ({", ".join("?" * len(match_ids))}) AND typeof(occasions) = 'integer'
                AND typeof(broken) = 'integer' AND broken BETWEEN 0 AND occasions AND cost BETWEEN 0 AND 1000""",
            *match_ids,
        )
        return [(match_id, PrincipleCount(*count)) for match_id, *count in rows]

    def due(self, topic: str | None) -> list[MistakeId]:
        """The player's own mistakes to drill: those that have been asked before come first, and then the costliest.

        `topic` is a theme or a principle.
        One that is due further ahead than its interval was answered under a wrong clock, and is due now.
        """
        rows = self._database.query(
            f"""SELECT id, move_number FROM mistakes JOIN matches USING (id)
            WHERE is_own AND is_listed AND {SOUND_MISTAKE} AND streak < {STREAK_TO_KNOW}
                AND (?1 IS NULL OR ?1 IN (theme, principle)) AND id NOT IN (SELECT id FROM outdated_reviews)
                AND (due <= ?2 OR due > ?2 + {_DAYS_AFTER_STREAK} * {DAY_SECONDS} + {CLOCK_SLACK_SECONDS})
            ORDER BY due = 0, cost DESC LIMIT {DUE_AT_ONCE}""",
            topic,
            time.time(),
        )
        return list(map(MistakeId._make, rows))

    def retire(self, mistake: MistakeId) -> None:
        """It is never asked again."""
        with self._database.writing() as connection:
            connection.execute(f"{_RETIRE} WHERE {_IS_MISTAKE}", mistake)

    def save_answer(self, mistake: MistakeId, is_right: bool) -> None:
        with self._database.writing() as connection:
            connection.execute(
                f"UPDATE mistakes SET answers = answers + 1, streak = (streak + 1) * ? WHERE {_IS_MISTAKE}",
                [is_right, *mistake],
            )
            # A little early, so that tomorrow evening counts as a day after this evening.
            wait = f"CASE WHEN streak THEN ({_DAYS_AFTER_STREAK} - 0.25) * {DAY_SECONDS} ELSE {RETRY_SECONDS} END"
            connection.execute(
                f"UPDATE mistakes SET due = ? + {wait} WHERE {_IS_MISTAKE}", [int(time.time()), *mistake]
            )

    def schedule(self, mistake: MistakeId) -> Schedule | None:
        found = self._database.query(
            f"SELECT streak, due FROM mistakes WHERE {_IS_MISTAKE} AND {SOUND_MISTAKE}", *mistake
        )
        for streak, due in found:
            return Schedule(streak >= STREAK_TO_KNOW, max(round((due - time.time()) / DAY_SECONDS), 0))
        return None
