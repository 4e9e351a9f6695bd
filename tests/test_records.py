import json
import re
import textwrap

import pytest
from helpers import FIRST_CARDS, FIXTURES, Random, add_match, read_record, recorded
from hypothesis import given
from hypothesis import strategies as st

from letruc.saves.notation import reader
from letruc.saves.notation.tokens import RecordError
from letruc.saves.notation.writer import write_record
from letruc.saves.store import Store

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
    assert (record.level, record.seed, record.replay().score) == ("master", None, (13, 10))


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
        (TYPED, "", "No record was found"),
        ("le truc", "chess", "Line 3: here is a round, but no"),
        ("record 1", "record 3", "Line 1: .* format 1 or 2"),
        ("11-10", "12-10", "Line 2: .* 0 to 11"),
        ("11-10", "11-10\nlevel expert", "Line 3: .* club"),
        ("11-10", "11-10\nseed 7", "Line 4: the seed does not deal"),
        ("11-10", "11-10\nseed " + "9" * 5000, "Line 3: .* a seed"),
        ("11-10", "11-10\nstart 0-0", "Line 3: found 'start'"),
        ("11-10", "11-10\nfingerprint abc\nseed 7", "Line 4: the fingerprint is not"),
        ("H 9, C A", "H 9, C A\nScore 12-10", "Line 6: .* 13-10, the score after round 1"),
        ("7 8 9, C ace k q", "7 7 7, C 7 7 9", "Line 3: the deck has only 4"),
        ("H 8, C K", "H J, C K", "Line 4: H does not hold the J"),
        ("C accept", "C remainder", "Line 4: C may not now"),
        ("H 7, C Q", "C Q, H 7", "Line 4: .* a move by H"),
        ("H 9, C A", "H 9", "Line 5: the text ends"),
        ("H 9, C A", "H 9, C A\nround 2", "Line 6: the match is already over"),
        ("H 9,", "H \x07[2J,", r"Line 5: found '\\x07'"),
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
    # Each deal follows from the seed and each move is checked, so what is still read is a part of the same match.
    whole = read_record(data)
    assert (record.deals, record.moves) == (whole.deals[: len(record.deals)], whole.moves[: len(record.moves)])


@pytest.mark.parametrize(
    ("data", "cause"), [(TEXT + "#" * 50_000_000, "50 MB"), (TEXT + "H 7", "Line"), (None, "Cannot read")], ids=range(3)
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
    assert letruc("import", "-", typed=letruc("export").out).out.startswith("Already stored, as match 1.\n")
    assert letruc("import", "-", typed=TEXT.replace("Seed", "#")).out.startswith("Imported as match 2.\n")
    assert letruc("import", "-", typed=TEXT.upper()).out.startswith("Already stored, as match 2.\n")
    assert letruc("export").out == TEXT.replace("record 1", "record 2")


def test_an_unfinished_record_can_be_reviewed_but_not_resumed(letruc, monkeypatch, tmp_path):
    letruc("--seed", 5, typed="1\n" * 4)
    exported = letruc("export")
    assert "Already stored, as match 1" in letruc("import", "-", typed=exported.out).text
    monkeypatch.setenv("LETRUC_HOME", str(tmp_path / "other"))
    letruc("--seed", 6)
    for told in (exported.err, letruc("import", "-", typed=exported.out).text):
        assert "lacks the round in play, and can be reviewed but not resumed" in told
    assert 0 < json.loads(letruc("review", 2, "--json").out)["result"] < 1
    assert "reviewed but not resumed" in letruc("--resume", 2).err
    assert "Resuming match 1" in letruc().out


def each_line(mark, text=TEXT):
    return "".join(mark.format(line, number) + "\n" for number, line in enumerate(filter(None, text.splitlines()), 1))


PASTED = {
    "greeting": "Hi Sam,\n\nRound 2 hurt. Here is match #4:\n\n" + TEXT + "\nCheers,\nAlex",
    "headers": "From: a@example.org\nSubject: Re: Le Truc record 1\nDate: 3 May\n\n" + TEXT,
    "title": "# Le Truc record 1\n\n" + TEXT,
    "quoted": each_line("> > {}", TEXT + "Cheers\n-- \nAlex") + "Thanks! Round 1 was close.",
    "quoted below itself": TEXT + "\nOn Monday, Alex wrote:\n" + each_line("> {}"),
    "dashes between rounds": TEXT.replace("\n\n", "\n--\n"),
    "fence": f"```text\n{TEXT}```",
    "fence a round": TEXT.replace("\n\n", "\n```\n```text\n"),
    "bullets": each_line("- {}"),
    "dots": each_line("\u2022 {}"),
    "numbers": each_line("{1}. {0}"),
    "bold": each_line("**{}**").replace("Level:", "__Level:__"),
    "headings": re.sub("(Le Truc|Round)", r"## \1", TEXT),
    "bare headings": re.sub(r"(Round \d): ", r"### \1\n", TEXT),
    "comments": re.sub(r"(Round \d)", r"# \1\n\1", TEXT).replace("C 7\n", "C 7 # H 8 was better # or not\n"),
    "colour": each_line("\x1b[1;32m{}\x1b[0m"),
    "colon": TEXT.replace("-", ":"),
    "broken score": TEXT.replace("-", "-\n> "),
    "short cards": TEXT.replace("K A 8", "KA8").replace("9 10 K", "910K").replace("C 10", "C T"),
    "two-more": TEXT.replace("two more", "two-more"),
    "number sign": TEXT.replace("Round ", "Round #"),
    "one line": "Match #4: " + " ".join(TEXT.split()) + " # what a game",
    "wide": TEXT.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)}),
    **{f"dash {ord(dash):x}": TEXT.replace("-", dash) for dash in "\u2010\u2011\u2012\u2014\u2015\u2212\ufe63\u301c"},
    **{f"space {ord(space):x}": TEXT.replace(" ", space) for space in "\u2009\u202f\u3000\u1680\u2800\t"},
    **{f"end {ord(end):x}": ("# a comment\n" + TEXT).replace("\n", end) for end in "\v\f\x85\u2028\u2029"},
    **{f"quote {pair}": each_line(pair[0] + "{}" + pair[1]) for pair in ("''", "\u00ab\u00bb", "\u201e\u201c", "``")},
    **{f"unseen {ord(mark):x}": mark.join(TEXT) for mark in "\u200b\u200e\u00ad\u2060\ufe0f\ufeff"},
}


@pytest.mark.parametrize("way", PASTED)
def test_a_pasted_record_is_the_same_match(way):
    assert read_record(PASTED[way].encode()) == read_record(TEXT.encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ".join(TEXT.replace("0-8", "0-8 # ouch").split()), "Line 1: .* holds a round"),
        (TEXT.replace("0-8", "0-8\n--\nAlex"), "Line 13: found 'alex'"),
        (TEXT.replace("Round 2", "Rnd two"), "Line 13: found 'rnd'"),
        (TEXT.replace("Round 2", "Round 3"), "Line 13: found 'round 3'"),
        (TEXT.replace("Round 2: H 9 9 Q, C 9 10 K", ""), "Line 14: found 'h'"),
        (TEXT.replace("Level", "Levle"), "Line 2: found 'levle'"),
        (TEXT[: TEXT.index("Round 2") + 7], "Line 13: the text ends"),
    ],
    ids=range(7),
)
def test_what_is_ambiguous_is_refused(text, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(text.encode())


def test_no_wrong_or_added_word_is_passed_over():
    body = TEXT[: TEXT.rindex("Score")]
    for word in list(re.finditer(r"\w+", body))[4:]:
        for spoilt in (
            body[: word.start()] + "oops" + body[word.end() :],
            f"{body[: word.start()]}oops {body[word.start() :]}",
        ):
            with pytest.raises(RecordError, match="Line"):
                read_record(spoilt.encode())


@pytest.mark.parametrize("filler", ["\r", " ", "#", "# ", "round ", "h 7 c ", "1", "le truc ", "\x1b[", "> ", "1. "])
def test_a_long_tail_is_read(filler):
    """A pattern that backtracks would take hours over these. benchmarks/play.py measures the time."""
    assert read_record(f"{TEXT}Cheers {filler * 200_000}".encode()) == read_record(TEXT.encode())


def test_an_import_says_what_it_read(letruc):
    told = letruc("import", "-", typed=TEXT).text
    for part in ("club: 0-16 after 2 rounds", "agree with the seed", "Round 2: you held 9 9 Q, the computer 9 10 K"):
        assert part in told
    assert "cannot be checked" in letruc("import", "-", typed=TYPED).text


def test_a_history_moves_to_another_machine_and_back(letruc, monkeypatch, tmp_path, home):
    for seed, kind in enumerate(["counted", "practice", "counted"]):
        add_match(recorded(Random(seed), "club", seed, (10, 10)), kind)
    letruc("--new", typed="1\n" * 4)
    text, before, stats = letruc("export", "--all").out, Store().history(), letruc("stats", "--json").out
    monkeypatch.setenv("LETRUC_HOME", str(tmp_path / "other"))
    assert "cut short" in letruc("import", "-", typed=text[:-9]).err
    assert Store().history() == []
    letruc("import", "-", typed=write_record(Store(home / "matches.db").get(1).record))
    assert "Read 4 matches. New: 3." in letruc("import", "-", typed=text).text
    assert [(match.begun, match.score) for match in Store().history()] == [(m.begun, m.score) for m in before]
    assert letruc("stats", "--json").out == stats
    text = letruc("export", "--all").out
    monkeypatch.setenv("LETRUC_HOME", str(home))
    assert "New: 0. Already stored: 4." in letruc("import", "-", typed=text).text
    assert "Resuming match 4" in letruc().out


def test_a_file_over_the_limit_stores_nothing(letruc, monkeypatch):
    monkeypatch.setattr(reader, "MAX_RECORDS", 1)
    assert "at most 1 records" in letruc("import", "-", typed=TEXT + TYPED).err
    assert Store().history() == []


def test_deleting_asks_first_and_frees_no_id(letruc):
    letruc("--coach", typed="1\n")
    assert [letruc("delete", 1, typed=typed).status for typed in ("", "no\n", "yes\n", "yes\n")] == [1, 1, 0, 1]
    letruc(typed="1\n")
    assert [match.id for match in Store().history()] == [2]
    assert letruc("delete", 2, "--yes").out == "Deleted match 2.\n"
