"""Writing to the terminal, and reading from it."""

import codecs
import io
import locale
import os
import re
import shutil
import sys
import textwrap
import time
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TextIO

from rich.console import Console
from rich.text import Text

MAX_WIDTH = 76
MAX_LINE = 200  # characters of a typed line that are kept
OVERLONG_LINE = "\ufffd"  # stands in for a longer line
PAUSE_SECONDS = 0.45
READING_SECONDS = 1.2  # for a line that the player did not ask for

GOOD, BAD, TIP, CHOICE = "green", "red", "blue", "bold"  # the terminal's own colours, which suit its background

NO_BREAK_SPACES = "\u00a0\u202f"
_SPACE_STAND_INS = "\ue000\ue001"  # one column wide, and no white space to Rich, which would break a line there
_HIDE_SPACES = str.maketrans(NO_BREAK_SPACES, _SPACE_STAND_INS)
_CARD_GAP = re.compile(r"\b(10|[7-9A-Z]) (?=(?:10|[7-9A-Z])\b)")  # a list of cards stays on one line
_CARD_GAP_STAND_IN = "\ue002"
_RESTORE_SPACES = str.maketrans(_SPACE_STAND_INS + _CARD_GAP_STAND_IN, NO_BREAK_SPACES + " ")

# What is left of Latin text once Unicode's decomposition has taken the accents off.
_PLAIN_SIGNS = str.maketrans("“”„\u2018\u2019\u2013—·", '"""\'\'--.', "¿¡")
_PLAIN_LETTERS = str.maketrans({"œ": "oe", "Œ": "Oe", "æ": "ae", "Æ": "Ae", "ß": "ss"})


class _PipeConsole(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with a failure


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def printable(text: str) -> str:
    """File names and the like, with any control codes spelt out."""
    kept = "\n" + NO_BREAK_SPACES
    return "".join(letter if letter.isprintable() or letter in kept else ascii(letter)[1:-1] for letter in text)


def plain_letters(text: str) -> str:
    """Without accents, and with a typewriter's punctuation."""
    apart = unicodedata.normalize("NFKD", re.sub(r"«\s?|\s?»", '"', text))
    bare = "".join(letter for letter in apart if not unicodedata.combining(letter))
    return bare.translate(_PLAIN_SIGNS | _PLAIN_LETTERS)


def print_error(message: str) -> None:
    text = printable(message)
    if is_terminal(sys.stderr):  # which would break a long line inside a word
        wrapper = textwrap.TextWrapper(
            shutil.get_terminal_size().columns, break_long_words=False, break_on_hyphens=False
        )
        text = "\n".join(wrapper.fill(line) for line in text.split("\n"))
    print(text, file=sys.stderr)


def prepare_streams() -> None:
    """A closed stream becomes an empty one, and a name that the output's encoding lacks is spelt out."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            stream = open(os.devnull, mode)  # noqa: SIM115, PTH123 - open for good
            os.set_inheritable(stream.fileno(), True)
            setattr(sys, name, stream)
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors in ("strict", "surrogateescape"):
        sys.stdout.reconfigure(errors="backslashreplace")


def fall_back_on_plain_letters() -> None:
    """A letter that the output cannot show loses its accent, where it would be spelt out as an escape."""

    def replace(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        plain = plain_letters(error.object[error.start : error.end])
        return plain.encode("ascii", "backslashreplace").decode(), error.end

    codecs.register_error("plain_letters", replace)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="ascii" if _is_ascii_locale() else None, errors="plain_letters")


def column_width(texts: Iterable[str], least: int) -> int:
    """Room for the longest, and a space."""
    return max([least, *(len(text) + 1 for text in texts)])


class Screen:
    def __init__(self, *, asks: bool = False) -> None:
        """It has colours and pauses only at a terminal; if it `asks` questions, the answers must come from one too."""
        self.is_interactive = is_terminal(sys.stdout) and (is_terminal(sys.stdin) or not asks)
        self._console = _PipeConsole(force_terminal=self.is_interactive, markup=False, highlight=False, emoji=False)
        # In the C locale Python writes UTF-8 anyway, which the terminal may not read.
        self.is_ascii = self._console.options.ascii_only or _is_ascii_locale()

    @property
    def width(self) -> int:
        return min(shutil.get_terminal_size().columns, MAX_WIDTH)  # Rich takes a dumb terminal to be 80 wide

    def glyphs(self, fancy: str, plain: str) -> str:
        return plain if self.is_ascii else fancy

    def say(self, text: str | Text = "", style: str = "", lead: str | Text = "") -> None:
        """Write wrapped text. Lines after the first are indented to clear the `lead`."""
        whole, room = Text.assemble(text, style=style), max(self.width - len(lead), 8)
        whole.plain = _CARD_GAP.sub(rf"\1{_CARD_GAP_STAND_IN}", whole.plain.translate(_HIDE_SPACES))
        for number, line in enumerate(
            whole.wrap(self._console, room) if len(whole) > room or "\n" in whole.plain else [whole]
        ):
            line.rstrip()
            line.plain = line.plain.translate(_RESTORE_SPACES)
            self._write(Text.assemble(" " * len(lead) if number else lead, line), end="\n")

    def _write(self, text: Text, end: str) -> None:
        if self.is_ascii:
            text = _keep_columns(text)
        if self.is_interactive:
            self._console.print(text, end=end, soft_wrap=True)
        else:
            print(text.plain, end=end, flush=True)

    def heading(self, title: str) -> None:
        line = self.glyphs("─", "-")
        self.say()
        self.say(f"{line * 2} {title} ".ljust(self.width, line), "bold")

    def pause(self, seconds: float = PAUSE_SECONDS, meanwhile: Callable[[], object] = lambda: None) -> None:
        if self.is_interactive:
            until = time.monotonic() + seconds
            meanwhile()
            time.sleep(max(until - time.monotonic(), 0))

    def read_line(self, prompt: str) -> str:
        """Raises EOFError at the end of input."""
        if sys.stdin is None:
            raise EOFError
        if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
            with suppress(io.UnsupportedOperation):  # if the program around us has already read from it
                sys.stdin.reconfigure(errors="replace")
        if self.is_interactive:
            return self._edit_line(prompt)
        self._write(Text(prompt), end="")
        line = rest = sys.stdin.readline(MAX_LINE)
        while len(rest) == MAX_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(MAX_LINE)
            line = OVERLONG_LINE
        self.say()
        if not line:
            raise EOFError
        return line

    def _edit_line(self, prompt: str) -> str:
        with suppress(ImportError):  # Windows edits lines by itself
            import readline  # noqa: F401 - importing it gives `input` the arrow keys
        if len(prompt) >= self.width:  # or the terminal would break it inside a word
            *lines, last = textwrap.wrap(prompt, max(self.width - 2, 8))
            for line in lines:
                self.say(line)
            prompt = f"{last} "
        try:
            line = input(prompt)
        except EOFError:
            self.say()
            raise
        return line if len(line) < MAX_LINE else OVERLONG_LINE


def _keep_columns(text: Text) -> Text:
    """Pads each cell of a table by what it will lose as plain letters, such as a "¿"."""
    for cell in reversed(list(re.finditer(r"\S.*?(?=  )", text.plain))):
        if (lost := len(cell[0]) - len(plain_letters(cell[0]))) > 0:
            text = Text.assemble(text[: cell.end()], " " * lost, text[cell.end() :])
    return text


def _is_ascii_locale() -> bool:
    try:
        return codecs.lookup(locale.getencoding()).name == "ascii"
    except LookupError:
        return True
