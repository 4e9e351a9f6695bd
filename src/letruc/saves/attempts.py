"""Which of the player's matches is their first attempt on its deals, which one counts, and whether they had help.

These are worked out here whenever a match is written, and stored with it. All other code only reads them.
"""

from collections.abc import Iterable
from sqlite3 import Connection

from letruc.record import DealSet, fingerprint
from letruc.rules import digest
from letruc.saves import clock
from letruc.saves.encoding import encode_score
from letruc.saves.history_types import Origin
from letruc.saves.schema import IS_FINISHED

# Of those that are no replay, as when each was begun on its own device, the first to finish. Until one has, the
# first to be begun, unless it has no move.
_EARLIEST_FIRST = f"""is_replay, NOT {IS_FINISHED}, CASE WHEN {IS_FINISHED} THEN played ELSE move_count = 0 END,
    begun_tick, uid, moves"""

# Help belongs to the deals, whichever device or attempt it was given in. It marks each attempt that ends after it.
HAD_HELP = f"""EXISTS (
    SELECT 1 FROM help WHERE help.fingerprint = matches.fingerprint AND (tick <= played OR NOT {IS_FINISHED})
)"""


def origin_of_new(connection: Connection, deals: DealSet, origin: Origin) -> Origin:
    """For one of the player's matches that is about to be stored. A replay shows the cards, and so counts as help."""
    known = fingerprint(deals.seed)
    held = connection.execute("SELECT level, start FROM matches WHERE fingerprint = ? AND is_own", [known]).fetchall()
    if held:  # the seed deals the same cards at any level and score
        add_help(connection, [(known, clock.next_tick(connection))])
    if (deals.level, encode_score(deals.start)) in held:
        return origin._replace(is_replay=True)
    # A first attempt has the same uid on every device, so one that is begun on two of them is still one match.
    uid = f"{digest(f'attempt {deals.level}', *deals.start, deals.seed):064x}"[:16]
    return origin if origin.begun else origin._replace(uid=uid)  # it keeps its uid if it was stored in a lost file


def settle(connection: Connection, known_fingerprint: str | None) -> None:
    """Marks the first attempt among the matches with this seed.

    A match that went two ways on two devices is two rows with one uid, and only the earlier of them counts.
    """
    rows = connection.execute(
        f"""SELECT id, level, start, coalesce(uid, id), is_first_attempt, counts_in_stats FROM matches
        WHERE fingerprint = ? AND is_own ORDER BY {_EARLIEST_FIRST}""",
        [known_fingerprint],
    ).fetchall()
    counting = {uid for _id, _level, _start, uid, _is_first, counts in rows if counts}
    attempted = set()
    for match_id, level, start, uid, *stored in rows:
        facts = [(level, start) not in attempted, uid in counting]
        attempted.add((level, start))
        counting.discard(uid)
        if facts != stored:
            connection.execute(
                "UPDATE matches SET is_first_attempt = ?, counts_in_stats = ? WHERE id = ?", [*facts, match_id]
            )


def add_help(connection: Connection, ticks: Iterable[tuple[str, int]]) -> None:
    """Each tick comes with the fingerprint of its deals. Only the earliest help on them matters."""
    connection.executemany(
        "INSERT INTO help VALUES (?, ?) ON CONFLICT (fingerprint) DO UPDATE SET tick = min(tick, excluded.tick)", ticks
    )
