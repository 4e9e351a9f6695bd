"""Chooses the language of a run."""

import locale
import os
import sys
from collections.abc import Sequence
from itertools import pairwise, takewhile

import click

from letruc.i18n import ENGLISH, N_, _, best_language, comma_list, known_language, languages
from letruc.terminal.screen import is_terminal

_PRIMARY_LANGUAGE_MASK, _DEFAULT_SUBLANGUAGE = 0x03FF, 0x0400  # the two parts of a Windows LANGID


def asked_language(arguments: Sequence[str]) -> str | None:
    """That of `--lang`, wherever it stands. Click would get to it too late for the help, and for its own errors."""
    words = [part for argument in takewhile("--".__ne__, arguments) for part in argument.split("=", 1)]
    codes = [code for option, code in pairwise(words) if option == "--lang"]
    return known_language(codes[-1]) if codes else None


def default_language(arguments: Sequence[str]) -> str:
    """The system's for a person. What a program writes or reads stays English."""
    is_person = is_terminal(sys.stdin) and is_terminal(sys.stdout) and "--json" not in arguments
    return best_language(",".join(_system_languages())) if is_person else ENGLISH


def _system_languages() -> list[str]:
    """Best first, named as in `fr_CA.UTF-8`."""
    names = os.environ.get("LANGUAGE", "").split(":")
    if name := os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG"):
        if name.partition(".")[0] in ("C", "POSIX"):  # the usual way to ask for English, whatever LANGUAGE says
            return []
        names.append(name)
    elif sys.platform == "win32":
        import ctypes

        # Python's table lacks many regional forms, such as Valencian, so the language's default form comes next.
        regional = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        default = regional & _PRIMARY_LANGUAGE_MASK | _DEFAULT_SUBLANGUAGE
        names += [locale.windows_locale.get(language_id, "") for language_id in (regional, default)]
    return names


def language_option(*, hidden: bool = False) -> click.Option:
    """Only checks the code, since `asked_language` has acted on it by then."""

    def check(_context: click.Context, _option: click.Parameter, code: str | None) -> None:
        if code is not None and known_language(code) is None:
            raise click.BadParameter(_("the language is one of {codes}.", codes=comma_list(languages())))

    purpose = N_("The language to use.")
    return click.Option(
        ["--lang"], metavar="CODE", is_eager=True, expose_value=False, callback=check, help=purpose, hidden=hidden
    )
