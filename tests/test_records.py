import json
import textwrap

import pytest
from helpers import FIRST_CARDS, FIXTURES, Random, recorded
from hypothesis import given
from hypothesis import strategies as st

from letruc.saves.notation import RecordError, read_record, write_record

TEXT = (FIXTURES / "version-1.txt").read_text()

TYPED = """le truc record 1
start 11-10
round 1: H 7 8 9, C ace k q
H Two more?, C accept, H 7, C Q; H 8, C K
H 9, C A
"""


@given(st.integers(0, 2**128 - 1))
def test_a_record_reads_back_as_it_was_written(seed):
    record = recorded(Random(seed), "club", seed)
    assert read_record(write_record(record).encode()) == record


def test_a_record_can_be_typed_by_hand():
    record = read_record(TYPED.encode())
    assert (record.level, record.seed, record.score()) == ("master", None, (13, 10))


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        *(TEXT.replace("\n", end).encode() for end in ("\r\n", "\r", "  \t\n\n", "\r\r\n", "\n> ")),
        TEXT.upper().encode(),
        TEXT.replace(" ", "\u00a0").encode("cp1252"),
        TEXT.replace("-", "\u2013").encode(),
        textwrap.fill(TEXT, 9, break_long_words=False, break_on_hyphens=False).encode(),
        (TEXT + "\n-- \nSent from a telephone").encode(),
        TEXT.replace("\n", ".\n").encode(),
    ],
    ids=range(16),
)
def test_a_record_survives_other_programs(data):
    assert read_record(data) == read_record(TEXT.encode())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (TYPED, "", "Line 1: the record ends"),
        ("le truc", "chess", "Line 1: found 'chess'"),
        ("record 1", "record 2", "Line 1: .* format 1"),
        ("11-10", "12-10", "Line 2: .* 0 to 11"),
        ("11-10", "11-10\nlevel expert", "Line 3: .* novice"),
        ("11-10", "11-10\nseed 7", "Line 4: the seed does not deal"),
        ("11-10", "11-10\nseed " + "9" * 5000, "Line 3: .* a seed"),
        ("11-10", "11-10\nstart 0-0", "Line 3: found 'start'"),
        ("11-10", "11-10\nfingerprint abc\nseed 7", "Line 4: the fingerprint is not"),
        ("H 9, C A", "H 9, C A\nScore 12-10", "Line 6: .* 13-10, the score after round 1"),
        ("7 8 9, C ace k q", "7 7 7, C 7 7 9", "Line 3: the deck has only 4"),
        ("H 8, C K", "H J, C K", "Line 4: H does not hold the J"),
        ("C accept", "C remainder", "Line 4: C may not now"),
        ("H 7, C Q", "C Q, H 7", "Line 4: .* a move by H"),
        ("H 9, C A", "H 9", "Line 5: the record ends"),
        ("H 9, C A", "H 9, C A\nround 2", "Line 6: the match is already over"),
        ("H 9,", "H \x07[2J,", r"Line 5: found '\\x07\[2j'"),
    ],
    ids=range(17),
)
def test_a_wrong_record_gets_its_line_and_cause(old, new, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(TYPED.replace(old, new).encode())


@given(st.integers(0, len(TEXT)), st.integers(0, 9), st.binary(max_size=9))
def test_no_damage_gets_past_as_a_crash(place, cut, junk):
    data = TEXT.encode()
    try:
        record = read_record(data[:place] + junk + data[place + cut :])
    except RecordError:
        return
    assert len(record.moves) == sum(len(steps) for _, steps in record.rounds())


@pytest.mark.parametrize(
    ("data", "cause"), [(TEXT + "#" * 1_000_000, "1 MB"), (TEXT + "H 7", "Line"), (None, "Cannot read")], ids=range(3)
)
def test_a_refused_file_stores_nothing(letruc, tmp_path, data, cause):
    if data:
        (tmp_path / "match.txt").write_text(data)
    for command in ("import", "review"):
        status, _, err = letruc(command, tmp_path / "match.txt")
        assert status == 1
        assert cause in err
    assert letruc("history", "--json").out == "[]\n"


def test_a_match_is_stored_once(letruc):
    letruc("--seed", 5, typed=FIRST_CARDS)
    assert letruc("import", "-", typed=letruc("export").out).out == "Already stored, as match 1.\n"
    assert letruc("import", "-", typed=TEXT.replace("Seed", "#")).out == "Imported as match 2.\n"
    assert letruc("import", "-", typed=TEXT.upper()).out == "Already stored, as match 2.\n"
    assert letruc("export").out == TEXT


def test_an_unfinished_record_can_be_reviewed_but_not_resumed(letruc):
    letruc("--seed", 5, typed="1\n" * 4)
    letruc("import", "-", typed=letruc("export").out)
    assert 0 < json.loads(letruc("review", 2, "--json").out)["result"] < 1
    assert "reviewed but not resumed" in letruc("--resume", 2).err
    assert "Resuming match 1" in letruc().out
