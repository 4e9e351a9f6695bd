"""The history file is read whole, however it was saved or sent, or else refused with its cause."""

import json
import re
import textwrap

import pytest
from helpers import FIRST_CARDS, FIXTURES

from letruc.saves.encoding import checksum
from letruc.saves.store import Store

TEXT = (FIXTURES / "history-3.txt").read_text()


def resealed(text):
    """With the checksum that anyone could work out for it."""
    body = re.sub(r"\s", "", text[text.index("{") : text.rindex("}") + 1])
    return f"Le Truc history 3\n{body}\nEnd of history {checksum(body)}\n"


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.replace("\n", "\r\n").encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32")),
        f"My backup\n\n{TEXT}\nSent from a telephone".encode(),
        textwrap.indent(textwrap.fill(TEXT, 30), "> > ").encode(),
        (TEXT + TEXT).encode(),
    ],
    ids=range(7),
)
def test_it_reads_back_as_it_was_written(letruc, data):
    assert letruc("import", "-", typed=data).status == 0
    assert letruc("export", "--all").out == TEXT


def test_no_cut_at_either_end_and_no_changed_move_gets_past(letruc):
    for spoilt in [*(TEXT[:end] for end in range(20, len(TEXT) - 1, 97)), TEXT[:-2], TEXT[400:]]:
        assert "cut short" in letruc("import", "-", typed=spoilt).err
    assert "has been changed" in letruc("import", "-", typed=TEXT.replace('"moves":"', '"moves":"9', 1)).err
    assert "newer release" in letruc("import", "-", typed=TEXT.replace("history 3", "history 4")).err
    assert Store().history() == []


@pytest.mark.parametrize("value", ["null", "-1", '"x"', "[[]]", "1e999", "9" * 30])
def test_a_right_checksum_does_not_let_a_wrong_value_in(letruc, value):
    for name in ("uid", "is_own", "begun", "played", "level", "start", "moves", "rounds"):
        forged = resealed(re.sub(rf'"{name}":[^,}}]+', f'"{name}":{value}', TEXT, count=1))
        assert "has been changed" in letruc("import", "-", typed=forged).err, name
    assert Store().history() == []


def test_an_unfinished_match_goes_on_from_it_and_shows_no_hidden_card(letruc, tmp_path, monkeypatch):
    letruc("--level", "club", typed="1\n" * 4)
    text = letruc("export", "--all").out
    assert "deals" not in json.loads(text[text.index("{") : text.rindex("}") + 1])["matches"][0]
    here = letruc(typed=FIRST_CARDS).out
    monkeypatch.setenv("LETRUC_HOME", str(tmp_path / "other"))
    assert "you held" not in letruc("import", "-", typed=text).out
    assert letruc(typed=FIRST_CARDS).out == here
    assert json.loads(letruc("stats", "--json").out)["levels"]["club"]["played"] == 1


OLD = (FIXTURES / "history-2-daily.txt").read_text()


def test_an_earlier_history_that_is_cut_in_a_finished_match_gives_no_phantom(letruc):
    first, second = (found.start() for found in list(re.finditer("Le Truc record", OLD))[:2])
    for end in range(first + len("Le Truc record 1"), OLD.rindex("Score", 0, second) - 1, 7):
        assert letruc("import", "-", typed=OLD[:end]).status == 1, OLD[end - 30 : end]
    assert Store().history() == []


@pytest.mark.parametrize("text", [TEXT, OLD], ids=["version 3", "version 2"])
@pytest.mark.parametrize("encodings", [("utf-8", "utf-16-le"), ("utf-16", "utf-8")])
def test_two_encodings_in_one_file_are_refused(letruc, text, encodings):
    assert "two encodings" in letruc("import", "-", typed=b"".join(map(text.encode, encodings))).err
    assert Store().history() == []


@pytest.mark.parametrize(
    "title", ["# Player lessons 2026", "Player lessons: 3", "# Player shark 2", "Player daily 2026"]
)
def test_a_title_is_not_data(letruc, title):
    told = letruc("import", "-", typed=f"{title}\n{(FIXTURES / 'version-1.txt').read_text()}")
    assert (told.status, "merged" in told.text) == (0, False)
