"""The terminal speaks only through the catalogue, and names the command that the user typed."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import FIXTURES, run

CURIOUS = "help\nrules\nhint\nwhy\nnonsense\naccept\n" + "t\nwhy\na\n1\n" * 60


def unmarked_words(text):
    """All but the game's name, the commands to type, which are the same in every language, and a fingerprint."""
    text = re.sub(r"Le Truc|letruc( learn)?|cards|raising|bluffing|answering|remainder|\b[0-9a-f]{32}\b", "", text)
    return re.findall(r"[A-Za-z]{2,}", text)


@pytest.mark.parametrize(
    "commands",
    [
        [["--seed", 4, "--coach", "--score", "6-6"], ["review"], ["history"], ["delete", 1]],
        [["--seed", 4, "--level", "shark", "--score", "10-10"], ["review"], ["forget"]],
        [["learn", 16], ["odds"], ["advise", "9 10 7"], ["advise", "9"]],
        pytest.param(
            [["import", FIXTURES / "history-1.txt"], ["import", FIXTURES / "version-1.txt"], ["stats"], ["drill"]],
            marks=pytest.mark.slow,
        ),
    ],
    ids=["a match", "the shark", "lessons", "the history"],
)
def test_every_word_in_the_terminal_comes_from_the_catalogue(letruc, pseudo_language, commands):
    for command in commands:
        ran = letruc("--lang", pseudo_language, *command, typed="1\na\nwhy\n" if command == ["drill"] else CURIOUS)
        shown = ran.out + ran.err
        assert ("⟦" in shown, unmarked_words(shown)) == (True, []), command
    assert "⟦" not in letruc("rules").out


def test_help_is_translated_when_it_is_shown(letruc, pseudo_language):
    for command in ([], ["play"], ["drill"]):
        assert "⟦" in letruc("--lang", pseudo_language, *command, "--help").out
        assert "⟦" not in letruc(*command, "--help").out


@pytest.mark.parametrize("way", ["launcher", "module", "path", "installed"])
def test_advice_names_the_command_that_was_used(way):
    script = Path(sys.executable).with_name("letruc")
    environment = {name: value for name, value in os.environ.items() if name != "LETRUC_COMMAND"} | {"PATH": ""}
    python, path = (subprocess.list2cmdline([program]) for program in (sys.executable, script))  # quoted if spaced
    command, changes, advice = {
        "launcher": ([script], {"LETRUC_COMMAND": "python3 run.py"}, "python3 run.py"),
        "module": ([sys.executable, "-m", "letruc"], {}, f"{python} -m letruc"),
        "path": ([script], {}, path),
        "installed": ([script], {"PATH": str(script.parent)}, "letruc"),
    }[way]
    ran = subprocess.run(command, env=environment | changes, input="", capture_output=True, text=True)
    assert " ".join(ran.stdout.split()).endswith(f"To go on: {advice}")


@pytest.mark.parametrize(("language", "ranks"), [("en", "9 10 J Q K A 8 7"), ("fr", "9 10 V D R A 8 7")])
def test_a_list_of_cards_stays_on_one_line(language, ranks):
    for columns in ("40", "44"):
        shown = run("rules", "--lang", language, env=os.environ | {"COLUMNS": columns}).stdout
        assert shown.count(ranks) == " ".join(shown.split()).count(ranks) > 0


def test_a_table_lines_up_without_the_letters_that_ascii_lacks():
    shown = run("advise", "J A 7", "--lang", "es", env=os.environ | {"PYTHONIOENCODING": "ascii"}).stdout
    rows = re.findall(r"^(?:Juga|Juega|Dos|Mi ).* \d+,\d.%$", shown, re.MULTILINE)
    assert (len(rows), len(set(map(len, rows)))) == (5, 1)
