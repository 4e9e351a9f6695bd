"""What a database holds, and how an older one is brought up to date."""

import sqlite3
from contextlib import closing
from functools import cache

from letruc.rules import TARGET
from letruc.strategy.levels import RECORDED_NAMES

APPLICATION_ID = int.from_bytes(b"Truc", "big")

# Migration n takes the schema from version n to n + 1. Add to the end; never change a released one, even its
# comments, since a file is checked against this text. All SQL here and elsewhere must run on SQLite 3.31.
MIGRATIONS = [
    [
        """CREATE TABLE matches (
            id INTEGER PRIMARY KEY,
            begun TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
            kind TEXT NOT NULL,  -- counted, practice or import
            level TEXT NOT NULL,
            human INTEGER NOT NULL,  -- the score now
            computer INTEGER NOT NULL,
            move_count INTEGER NOT NULL,
            played INTEGER NOT NULL,  -- counts up, so the match last played or imported has the highest
            luck REAL,  -- a review's totals
            lost REAL,
            start TEXT NOT NULL,
            seed TEXT,
            deals TEXT NOT NULL,
            moves TEXT NOT NULL
        )""",
        "CREATE INDEX by_played ON matches (played)",
    ],
    [
        "ALTER TABLE matches ADD COLUMN memory TEXT",
        "ALTER TABLE matches ADD COLUMN ledger TEXT",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value) WITHOUT ROWID",
        "CREATE TABLE deleted (id INTEGER PRIMARY KEY)",  # so that no id is used twice, and no window brings one back
        "CREATE TABLE coached (id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE)",
        "CREATE TABLE reviews (id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE, decisions INTEGER)",
        """CREATE TABLE habits (
            id INTEGER REFERENCES matches ON DELETE CASCADE,
            theme TEXT,
            lost REAL NOT NULL,
            occasions INTEGER NOT NULL,
            yours INTEGER NOT NULL,
            masters REAL NOT NULL,
            PRIMARY KEY (id, theme)
        ) WITHOUT ROWID""",
        """CREATE TABLE mistakes (
            id INTEGER REFERENCES matches ON DELETE CASCADE,
            move_number INTEGER,
            theme TEXT NOT NULL,
            cost REAL NOT NULL,
            streak INTEGER NOT NULL,  -- right answers in a row
            due REAL NOT NULL,  -- in seconds since 1970; 0 until it is first asked
            PRIMARY KEY (id, move_number)
        ) WITHOUT ROWID""",
    ],
    [
        "ALTER TABLE matches ADD COLUMN uid TEXT",
        "ALTER TABLE matches ADD COLUMN ended TEXT",  # the time of the latest move
        "ALTER TABLE matches ADD COLUMN begun_rank INTEGER",  # `id` and `played` on the machine that it came from
        "ALTER TABLE matches ADD COLUMN ended_rank INTEGER",
        "ALTER TABLE matches ADD COLUMN revision INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE matches ADD COLUMN fingerprint TEXT",  # of a seed that the match came without
        "ALTER TABLE matches ADD COLUMN checksum TEXT",
        # Not random, so that two copies of one file, such as a backup, still agree once each is upgraded.
        """UPDATE matches SET uid = printf('%08x%08x', strftime('%s', begun) & 0xffffffff, id & 0xffffffff)
        WHERE kind IN ('counted', 'practice')""",
        "ALTER TABLE mistakes ADD COLUMN answers INTEGER NOT NULL DEFAULT 0",
        "UPDATE mistakes SET answers = max(streak, 1) WHERE due > 0",
        "CREATE TABLE lessons (number INTEGER PRIMARY KEY)",  # those that are done
        """CREATE TABLE rule_counts (
            id INTEGER REFERENCES matches ON DELETE CASCADE,
            rule TEXT,
            occasions INTEGER NOT NULL,
            broken INTEGER NOT NULL,
            cost REAL NOT NULL,
            theme TEXT,  -- of the costliest move that broke the rule
            move TEXT,  -- that move
            PRIMARY KEY (id, rule)
        ) WITHOUT ROWID""",
        """CREATE TABLE dailies (
            seed TEXT PRIMARY KEY,  -- of a day's match; the row is the first attempt at it
            begun TEXT NOT NULL,
            moves TEXT NOT NULL,
            human INTEGER NOT NULL,
            computer INTEGER NOT NULL,
            had_help INTEGER NOT NULL,
            checksum TEXT NOT NULL
        ) WITHOUT ROWID""",
        """CREATE TABLE challenges (
            id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
            human INTEGER NOT NULL,  -- the sender's final score
            computer INTEGER NOT NULL,
            luck INTEGER,  -- in thousandths; a link of version 1 gives neither
            lost INTEGER
        )""",
        # Earlier reviews have no such counts. Those that the statistics need are done again.
        "CREATE TABLE outdated_reviews (id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE)",
        """INSERT INTO outdated_reviews SELECT id FROM matches JOIN reviews USING (id)
            WHERE kind IN ('counted', 'moved') ORDER BY played DESC LIMIT 20""",
        # A round has about six moves.
        """INSERT INTO settings SELECT 'shark version', 1 + (
            SELECT coalesce(sum(move_count), 0) / 6 FROM matches
            WHERE level = 'shark' AND kind IN ('counted', 'practice')
        ) FROM settings WHERE name = 'shark'""",
    ],
    [
        # SQLite 3.31 cannot drop a column, so the table is made again. `upgrade.py` does what SQL cannot.
        "CREATE TEMP TABLE old AS SELECT * FROM matches",
        "DROP TABLE matches",
        """CREATE TABLE matches (
            id INTEGER PRIMARY KEY,
            uid TEXT,
            is_own INTEGER,
            counts_in_stats INTEGER,
            is_replay INTEGER DEFAULT 0,
            is_listed INTEGER DEFAULT 1,
            begun TEXT,
            begun_tick INTEGER,
            played INTEGER,
            is_first_attempt INTEGER DEFAULT 0,
            is_imported INTEGER DEFAULT 0,
            is_coached INTEGER DEFAULT 0,
            level TEXT,
            human INTEGER,  -- the score now
            computer INTEGER,
            move_count INTEGER,
            luck REAL,  -- a review's totals
            lost REAL,
            day TEXT,  -- if these are a day's deals
            fingerprint TEXT,
            start TEXT,
            seed TEXT,
            deals TEXT,
            moves TEXT,
            memory TEXT,
            checksum TEXT,
            ledger TEXT
        )""",
        # Matches that were played here keep their order whatever their dates, so none is later than a later one.
        """INSERT INTO matches SELECT
            id, uid,
            CASE WHEN kind IN ('counted', 'practice', 'moved', 'moved practice') THEN 1 WHEN kind = 'import' THEN 0 END,
            kind IN ('counted', 'moved'), 0, 1, begun,
            coalesce(begun_rank, id) + 1000000 *
                CASE WHEN is_here THEN min(began) OVER (PARTITION BY is_here ORDER BY id DESC) ELSE began END,
            coalesce(ended_rank, played) + 1000000 *
                CASE WHEN is_here THEN min(ending) OVER (PARTITION BY is_here ORDER BY played DESC) ELSE ending END,
            0, NOT is_here, id IN (SELECT id FROM coached), level, human, computer, move_count, luck, lost,
            NULL, fingerprint, start, seed, deals, moves, memory, checksum, ledger
        FROM (
            SELECT *, kind IN ('counted', 'practice') AS is_here, 0 + strftime('%s', begun) AS began,
                0 + strftime('%s', coalesce(ended, begun)) AS ending
            FROM old
        )""",
        "DROP TABLE old",
        "CREATE INDEX by_played ON matches (played)",
        "CREATE INDEX by_beginning ON matches (begun_tick)",
        "CREATE INDEX by_fingerprint ON matches (fingerprint)",
        "CREATE TABLE help (fingerprint TEXT PRIMARY KEY, tick INTEGER) WITHOUT ROWID",
        "CREATE TABLE links (id INTEGER PRIMARY KEY, link TEXT UNIQUE, fingerprint TEXT, luck REAL, lost REAL)",
        "CREATE INDEX links_by_fingerprint ON links (fingerprint)",
        "INSERT INTO settings SELECT 'tick', max(max(begun_tick, played)) FROM matches",
        "DROP TABLE challenges",
        "DROP TABLE coached",
        "DROP TABLE dailies",
        "DROP TABLE habits",
        "CREATE TABLE cache (key TEXT UNIQUE, value BLOB)",
        "ALTER TABLE mistakes ADD COLUMN principle TEXT",
        # Earlier reviews judged the weaker levels by other principles, and named no mistake's principle. The latest
        # are done again for the statistics, and those that could blame a sound move.
        "DELETE FROM rule_counts WHERE id IN (SELECT id FROM matches WHERE level IN ('beginner', 'club'))",
        """INSERT OR IGNORE INTO outdated_reviews SELECT id FROM matches JOIN reviews USING (id)
            WHERE is_own AND (level IN ('beginner', 'club') AND id IN (SELECT id FROM mistakes) OR id IN (
                SELECT id FROM matches JOIN reviews USING (id) WHERE counts_in_stats ORDER BY played DESC LIMIT 20
            ))""",
    ],
]

IS_FINISHED = f"(max(human, computer) >= {TARGET})"

# True of a sound row of `matches`. SQLite's own check looks at the pages, and not at what they say.
SOUND_MATCH = f"""(
    begun IS strftime('%Y-%m-%dT%H:%M:%SZ', begun, '+0 days') AND begun BETWEEN '1970' AND '2999'
    AND level IN {RECORDED_NAMES} AND move_count = length(moves) AND coalesce(lost, 0) BETWEEN 0 AND 1000
    AND human BETWEEN 0 AND 23 AND computer BETWEEN 0 AND 23
    AND played BETWEEN 0 AND 1e18 AND begun_tick BETWEEN 0 AND 1e18
    AND typeof(human + computer + played + begun_tick) = 'integer'
    AND min(is_own, counts_in_stats, is_replay, is_listed, is_first_attempt, is_imported, is_coached) IN (0, 1)
    AND max(is_own, counts_in_stats, is_replay, is_listed, is_first_attempt, is_imported, is_coached) IN (0, 1)
    AND (uid IS NULL OR typeof(uid) = 'text' AND length(uid) = 16 AND uid NOT GLOB '*[^0-9a-f]*')
    AND (fingerprint IS NULL OR typeof(fingerprint) = 'text' AND length(fingerprint) = 32)
    AND (day IS NULL OR day = date(day, '+0 days') AND day >= '0001')
)"""
SOUND_HELP = """(
    typeof(fingerprint) = 'text' AND length(fingerprint) = 32 AND fingerprint NOT GLOB '*[^0-9a-f]*'
    AND typeof(tick) = 'integer' AND tick BETWEEN 0 AND 1e18
)"""
SOUND_MISTAKE = """(
    typeof(move_number + streak + answers) = 'integer' AND min(move_number, streak, answers) >= 0
    AND max(move_number, streak, answers) < 1e9 AND typeof(theme) = 'text'
    AND theme GLOB '[a-z]*' AND theme NOT GLOB '*[^a-z]*' AND cost BETWEEN 0 AND 1 AND due BETWEEN 0 AND 1e12
)"""

_LAYOUT = "SELECT type, name, tbl_name, sql FROM sqlite_master"


def migrate(connection: sqlite3.Connection, version: int, until: int) -> None:
    for migration in MIGRATIONS[version:until]:
        for statement in migration:
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {until}")


def is_intact(connection: sqlite3.Connection, version: int) -> bool:
    """Whether the schema has all that this version should have, to the letter."""
    return _layout(version) <= set(connection.execute(_LAYOUT))


@cache
def _layout(version: int) -> frozenset[object]:
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, 0, version)
        return frozenset(model.execute(_LAYOUT))
