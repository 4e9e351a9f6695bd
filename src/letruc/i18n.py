"""Looks messages up in the gettext catalogue of the language in use, and fills their blanks.

A message is a whole sentence in English, with `{named}` blanks. `scripts/messages.py` collects them from the source.
"""

import gettext
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache
from pathlib import Path

DOMAIN = "letruc"
ENGLISH = "en"
LOCALE_FOLDER = Path(__file__).with_name("locale")

# Not a global, since a server answers requests in several languages at once.
_language = ContextVar("language", default=ENGLISH)


def _(message: str, /, **blanks: object) -> str:
    return catalogue().gettext(message).format_map(blanks)


def ngettext(singular: str, plural: str, count: int, /, **blanks: object) -> str:
    """The form that suits `count`, which also fills the blank `{count}` unless that is given."""
    return catalogue().ngettext(singular, plural, count).format_map({"count": count} | blanks)


def pgettext(context: str, message: str, /, **blanks: object) -> str:
    """For a message so short that a translator must be told where it stands."""
    return catalogue().pgettext(context, message).format_map(blanks)


def N_(message: str) -> str:  # noqa: N802 - gettext's usual name
    """Marks a message for the catalogue where it is stored, to be passed to `_` when it is shown."""
    return message


def percent(share: float, digits: int = 1, *, signed: bool = False) -> str:
    figure = f"{share:{'+' if signed else ''}.{digits}%}".removesuffix("%")
    return pgettext("format", "{number}%", number=_with_decimal_mark(figure))


def decimal(value: float, digits: int, *, trim: bool = False) -> str:
    """`trim` drops zeros after the point."""
    return _with_decimal_mark(f"{round(value, digits):g}" if trim else f"{value:.{digits}f}")


def _with_decimal_mark(figure: str) -> str:
    return figure.replace(".", pgettext("format", "{whole}.{decimals}", whole="", decimals=""))


def number(value: int) -> str:
    return f"{value:,}".replace(",", pgettext("format", "{thousands},{units}", thousands="", units=""))


def short_date(day: date) -> str:
    """For reading. A date that is typed or stored is always YYYY-MM-DD."""
    return pgettext("format", "{year}-{month}-{day}", year=day.year, month=f"{day.month:02}", day=f"{day.day:02}")


def comma_list(items: Iterable[str]) -> str:
    return pgettext("format", "{item}, {next_item}", item="", next_item="").join(items)


def semicolon_list(items: Iterable[str]) -> str:
    return pgettext("format", "{item}; {next_item}", item="", next_item="").join(items)


def labelled(label: str, text: str) -> str:
    return pgettext("format", "{label}: {text}", label=label, text=text)


def current_language() -> str:
    return _language.get()


@contextmanager
def using_language(code: str) -> Iterator[None]:
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def languages() -> list[str]:
    """The codes that have a catalogue, such as `fr` or `en-XA`."""
    return [ENGLISH, *_catalogue_files(locale_folder())]


def best_language(wanted: str) -> str:
    return known_language(wanted) or ENGLISH


def known_language(wanted: str) -> str | None:
    """The most wanted that has a catalogue, in a list such as `fr-CA, fr;q=0.9, en`."""
    known = {code.lower(): code for code in languages()}
    for tag in _ranked_tags(wanted):
        if code := known.get(tag) or known.get(tag.partition("-")[0]):
            return code
    return None


def _ranked_tags(wanted: str) -> list[str]:
    """By weight, and then in the order given. A weight of 0 refuses a language, and a missing one is 1."""
    found = re.findall(r"(?:^|,)\s*([a-z-]+)[^,;]*(?:;\s*q=(0(?:\.[0-9]*)?))?", wanted.lower())
    weighted = [(tag, float(weight or 1)) for tag, weight in found]
    return [tag for tag, weight in sorted(weighted, key=lambda pair: -pair[1]) if weight]


def catalogue() -> gettext.NullTranslations:
    code = _language.get()
    return _UNTRANSLATED if code == ENGLISH else _load(_catalogue_files(locale_folder())[code])


_UNTRANSLATED = gettext.NullTranslations()


def locale_folder() -> Path:
    return Path(os.environ.get("LETRUC_LOCALE") or LOCALE_FOLDER)  # a catalogue can be tried without installing it


@cache
def _catalogue_files(folder: Path) -> dict[str, Path]:
    files = sorted(folder.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))
    return {file.parents[1].name.replace("_", "-"): file for file in files}


@cache
def _load(path: Path) -> gettext.GNUTranslations:
    with path.open("rb") as file:
        return gettext.GNUTranslations(file)
