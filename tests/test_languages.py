"""The terminal and the server follow the player's language, and what programs read does not."""

import ctypes
import json
import os
import re
import shlex
import subprocess
from collections import defaultdict
from datetime import date
from types import SimpleNamespace

import pytest
from babel.messages import pofile
from helpers import COMMAND, FIXTURES, Server

from letruc import i18n
from letruc.cli import language as choosing
from letruc.cli.click_messages import MESSAGES, PLACEHOLDERS
from letruc.cli.commands import letruc as command_group
from letruc.coach.categories import Theme
from letruc.i18n import _, using_language
from letruc.rules import Call, Card
from letruc.saves.notation.tokens import MOVE_WORDS
from letruc.terminal.screen import Screen, plain_letters
from letruc.terminal.vocabulary import Prompt, entries, plain_word, spelling, understand
from letruc.text.names import move_name

LANGUAGES = i18n.languages()
TRANSLATED = LANGUAGES[1:]
MATCH = ("--seed", 4, "--score", "6-6")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_key_never_means_two_things_at_one_prompt(language):
    with using_language(language):
        for prompt in Prompt:
            meanings = defaultdict(set)
            for typed, meaning in entries(prompt):
                meanings[typed].add(meaning)
            assert {typed: {understand(typed, prompt)} for typed in meanings} == meanings, prompt


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_pages_keys_differ(language):
    messages = json.loads((i18n.LOCALE_FOLDER / language / "LC_MESSAGES/page.json").read_text(encoding="utf-8"))
    keys = [text[0] for message, text in messages.items() if message.startswith("key\x04")]
    assert len({*keys, *"hlnw"}) == len(Call) + len("chlnw")


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_english_word_still_works(language):
    for prompt in Prompt:
        english = dict(entries(prompt))
        with using_language(language):
            changed = {typed for typed, meaning in english.items() if understand(typed, prompt) != meaning}
        assert {typed for typed in changed if len(typed) > 1} == set(), prompt


@pytest.mark.parametrize(
    ("language", "prompt", "lines", "meaning"),
    [
        ("fr", Prompt.CARD, ["r", "R", "roi", "k", "king"], Card.KING),
        ("fr", Prompt.CARD, ["a", "as"], Card.ACE),
        ("fr", Prompt.OFFER, ["a", "accepter", "accept"], Call.ACCEPT),
        ("fr", Prompt.OFFER, ["c", "céder", "CEDER", "ce\u0301der", "f"], Call.FOLD),
        ("fr", Prompt.CARD, ["m", "« Mon reste ! »", "remainder"], Call.REMAINDER),
        ("es", Prompt.CARD, ["s", "sota", "j"], Card.JACK),
        ("es", Prompt.CARD, ["t", "¿Dos más?", "dos mas"], Call.TWO_MORE),
        ("es", Prompt.BETWEEN_MATCHES, ["s", "sí", "si", "y"], "yes"),
        ("es", Prompt.REVIEW, ["por qué 2", "porque 2", "why 2"], "why2"),
        ("ca", Prompt.TRAINING, ["lliçó 12", "llico 12"], "lesson12"),
        ("ca", Prompt.LEVEL, ["tauró", "tauro", "shark"], "shark"),
        ("ca", Prompt.BETWEEN_MATCHES, ["exercici farol", "drill bluffing"], "drillbluffing"),
    ],
)
def test_spellings(language, prompt, lines, meaning):
    with using_language(language):
        words = {understand(line, prompt) for line in lines}
    assert {MOVE_WORDS.get(word, word) for word in words} == {meaning}


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("At any move: help, rules, hint, why, coach, quit.", "help rules hint why coach quit"),
        ("Or type level, daily, review, drill, stats or learn.", "level daily review drill stats learn"),
        ("Another match? (yes, no)", "yes no"),
        ("Enter to go on, why, or quit", "why quit"),
        ("New to the game? Type learn for short lessons first.", "learn"),
    ],
)
def test_a_prompt_names_the_words_that_it_takes(language, message, words):
    with using_language(language):
        assert [word for word in words.split() if spelling(word) not in _(message)] == []


def test_a_match_typed_in_french_has_the_record_of_one_typed_in_english(letruc):
    letruc(*MATCH, typed="two more\nace\nk\nking\n")
    letruc(*MATCH, "--lang", "fr", typed="deux de plus\nas\nr\nroi\n")
    english, french = (letruc("export", match, "--lang", code).out for match, code in [(1, "en"), (2, "fr")])
    assert (french, "H two more" in english, "H K" in english) == (english, True, True)


@pytest.mark.parametrize("language", TRANSLATED)
def test_advise_takes_the_position_in_its_own_help(letruc, language):
    hand, moves = re.findall(r'"[^"]+"', letruc("advise", "--help", "--lang", language).text)
    advice = json.loads(letruc("advise", *shlex.split(f"{hand} {moves}"), "--json", "--lang", language).out)
    english = json.loads(letruc("advise", "9 10 7", "H 9, C K, H two more, C two more", "--json").out)
    assert (advice.keys(), advice["moves"]) == (english.keys(), english["moves"])


@pytest.mark.parametrize(
    ("language", "hand"), [("fr", "VRA"), ("fr", "valet, roi, as"), ("es", "A S R"), ("ca", "J K A")]
)
def test_advise_takes_the_cards_of_the_language(letruc, language, hand):
    advice = json.loads(letruc("advise", hand, "--json", "--lang", language).out)
    assert {"J", "K", "A"} < {row["move"] for row in advice["moves"]}


@pytest.mark.parametrize("language", TRANSLATED)
def test_drill_takes_the_themes_in_its_own_help(letruc, language):
    shown = letruc("drill", "--help", "--lang", language).text
    with using_language(language):
        assert [theme for theme in Theme if spelling(theme) not in shown] == []
        typed = plain_word(spelling(Theme.ANSWERING))
    assert letruc("drill", typed, "--lang", language).status == 0


@pytest.mark.parametrize(
    ("language", "written"),
    [("en", "12.5% 1,234 2026-03-04"), ("fr", "12,5 % 1 234 04/03/2026"), ("ca", "12,5 % 1.234 04/03/2026")],
)
def test_figures_follow_the_language(language, written):
    with using_language(language):
        figures = f"{i18n.percent(0.125)} {i18n.number(1234)} {i18n.short_date(date(2026, 3, 4))}"
    assert figures.split() == written.split()


@pytest.mark.parametrize(
    "arguments",
    [["--lang", "fr", "rules"], ["rules", "--lang", "fr"], ["rules", "--lang=FR"], ["--lang=fr_CA", "rules"]],
)
def test_the_option_can_stand_anywhere(letruc, arguments):
    assert "Les cartes" in letruc(*arguments).out


@pytest.mark.parametrize("arguments", [["--lang", "xx"], ["rules", "--lang", "xx"], ["web", "--lang="]])
def test_an_unknown_language_gets_the_list(letruc, arguments):
    ran = letruc(*arguments)
    assert (ran.status, f"one of {', '.join(LANGUAGES)}." in ran.err) == (2, True)


def test_click_speaks_the_language_and_then_english_again(letruc):
    mistakes = [
        "--help",
        "histori",
        "--sed",
        "--level x",
        "--level",
        "--new=1",
        "learn 99",
        "learn x",
        "advise",
        "odds 1",
    ]
    for language in ("ca", "en"):
        shown = " ".join("".join(letruc("--lang", language, *line.split())[1:]) for line in mistakes)
        in_english = [text for text in MESSAGES if max(re.split(r"'?\{\w+\}'?", text), key=len) in shown]
        assert len(in_english) > 12 if language == "en" else in_english == []
    assert "Options\u00a0:\n" in letruc("odds", "--help", "--lang", "fr").out


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_placeholder_is_in_the_language(letruc, language):
    commands = [[], *([name] for name in command_group.list_commands(None))]
    lines = [*([*command, "--help"] for command in commands), ["advise"], ["learn", "x"], ["histori"]]
    shown = " ".join("".join(letruc("--lang", language, *line)[1:]) for line in lines)
    with using_language(language):
        translated = {word for placeholder in PLACEHOLDERS for word in re.findall(r"\w+", _(placeholder))}
    assert {word for word in re.findall(r"\w{2,}", shown) if word.isupper()} - translated == {"BOT", "CSV", "JSON"}


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_move_names_its_card_by_a_number_or_a_word_that_can_be_typed(language):
    with using_language(language):
        last_words = [re.findall(r"\w+", move_name(card))[-1] for card in Card]
        assert [MOVE_WORDS[understand(word, Prompt.CARD)] for word in last_words] == list(Card)
    assert [word for word in last_words if word.isupper()] == []


@pytest.mark.parametrize(
    ("environment", "windows_language", "language"),
    [
        ({"LANG": "fr_CA.UTF-8"}, None, "fr"),
        ({"LANG": "fr_FR", "LC_MESSAGES": "ca_ES@valencia"}, None, "ca"),
        ({"LANG": "fr_FR", "LC_ALL": "es_MX.UTF-8"}, None, "es"),
        ({"LANG": "es_ES", "LANGUAGE": "eu:ca:es"}, None, "ca"),
        ({"LANGUAGE": "fr", "LC_ALL": "C"}, None, "en"),
        ({"LANGUAGE": "fr", "LC_ALL": "C.UTF-8"}, None, "en"),
        ({"LANGUAGE": "fr", "LANG": "C.utf8"}, None, "en"),
        ({"LANGUAGE": "fr", "LC_MESSAGES": "POSIX"}, None, "en"),
        ({"LANG": "de_DE.UTF-8"}, None, "en"),
        ({}, None, "en"),
        ({}, 0x040C, "fr"),
        ({}, 0x0C0A, "es"),
        ({}, 0x0403, "ca"),
        ({}, 0x0803, "ca"),  # Valencian
        ({}, 0x580A, "es"),  # Latin American
        ({}, 0x2C0C, "fr"),  # Cameroonian
        ({}, 0x0407, "en"),
        ({}, 0x1400, "en"),
        ({"LANG": "es_ES"}, 0x040C, "es"),
    ],
)
def test_a_real_terminal_follows_the_system(monkeypatch, environment, windows_language, language):
    monkeypatch.setattr(choosing, "os", SimpleNamespace(environ=environment))
    terminal = SimpleNamespace(isatty=lambda: True)
    platform = "win32" if windows_language else "linux"
    monkeypatch.setattr(choosing, "sys", SimpleNamespace(platform=platform, stdin=terminal, stdout=terminal))
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: windows_language)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert (choosing.default_language([]), choosing.default_language(["stats", "--json"])) == (language, "en")


@pytest.mark.parametrize(
    ("wanted", "language"),
    [
        ("fr;q=0", "en"),
        ("fr-CA ; Q=0.000, es;q=0.001", "es"),
        ("en;q=0.5, fr;q=0.8, de", "fr"),
        ("es;q=0.9, ca", "ca"),
        ("es;q=0.5, fr;q=0.5", "es"),
        ("ca, fr;q=1.0, ca;q=0", "ca"),
        ("ca-ES-valencia, es;q=0.9", "ca"),
        ("es-419;q=0.2, fr;q=0.3", "fr"),
        ("*, fr;q=0.1", "fr"),
        ("es;q=, fr;q=nan, ;q=0..,", "es"),
    ],
)
def test_a_list_of_languages_is_read_by_its_weights(wanted, language):
    assert i18n.best_language(wanted) == language


def test_piped_output_stays_english(letruc, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    assert "There are 32 cards" in letruc("rules").out


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_message_has_a_plain_form(language):
    """Only the terminal's messages, since the page has signs of its own."""
    with (i18n.LOCALE_FOLDER / language / "LC_MESSAGES/letruc.po").open("rb") as file:
        shown = [one for one in pofile.read_po(file) if any(re.match(r"src.*\.py", path) for path, _n in one.locations)]
    texts = ["".join(message.string) for message in shown]
    assert {letter for text in texts for letter in plain_letters(text) if not letter.isascii()} == set()


def test_a_terminal_without_accents_gets_plain_letters():
    ran = subprocess.run(
        [*COMMAND, "rules", "--lang", "fr"], env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True
    )
    assert ('"Deux de plus ?" propose' in ran.stdout.decode("ascii"), b"\\" in ran.stdout) == (True, False)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tables_and_prompts_fit_40_columns(letruc, monkeypatch, language):
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setattr("letruc.cli.overviews.BACKLOG_SECONDS", 0)
    letruc("import", FIXTURES / "history-1.txt")
    monkeypatch.setattr("letruc.terminal.screen.is_terminal", lambda _stream: True)
    monkeypatch.setattr("builtins.input", lambda prompt: print(prompt) or "no")
    history, stats, deleting = (
        re.sub(r"\x1b\[[0-9;]*m", "", letruc(*command, "--lang", language).out).splitlines()
        for command in (["history"], ["stats"], ["delete", 1])
    )
    assert [line for line in history + stats + deleting if len(line) > Screen().width] == []
    assert len({len(line) for line in stats[:4]}) == 1
    with using_language(language):
        assert f" {i18n.pgettext('column', 'won')} " in stats[0]


def test_an_error_is_whole_in_the_language_and_wraps_between_words(letruc, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setattr("letruc.terminal.screen.is_terminal", lambda _stream: True)
    lines = letruc("import", "nowhere.txt", "--lang", "fr").err.splitlines()
    assert (len(lines), max(map(len, lines)) <= 40) == (2, True)
    assert " ".join(lines).endswith("fichier ou dossier introuvable.")


def keys(value):
    """Those of every object within a reply, each with its path."""
    if isinstance(value, dict):
        return {(key, *path) for key, inner in value.items() for path in {(), *keys(inner)}}
    return {path for inner in value for path in keys(inner)} if isinstance(value, list) else set()


def test_no_key_of_a_reply_changes_with_the_language(client):
    client.session.begin("club", 1, (10, 10))
    client.play(moves=200)
    requests = [(route, None) for route in ("table", "manual", "lessons", "guided", "odds", "stats", "history")]
    for route, body in [("review", {"id": 1}), ("share", {"id": 1}), *requests]:
        english = client.ask(route, body)
        with i18n.using_language("fr"):
            assert keys(client.ask(route, body)) == keys(english), route


def test_the_pages_choice_comes_before_the_option_and_that_before_the_browser(server):
    def answered_in(running, headers):
        return json.loads(running.send("/api/messages", headers=headers).text)["language"]

    browser = {"Accept-Language": "de, es-MX;q=0.8", "Page-Language": ""}
    assert (answered_in(server, {}), answered_in(server, browser)) == ("en", "es")
    assert answered_in(server, {"Accept-Language": "fr;q=0, es;q=0.1, ca;q=0.2"}) == "ca"
    with Server(arguments=["--lang", "fr"]) as french:
        assert answered_in(french, browser) == "fr"
        assert answered_in(french, browser | {"Page-Language": "en"}) == "en"
