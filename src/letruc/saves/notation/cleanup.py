"""Undoes what mail, chat and editors do to a text, leaving lower-case words on the lines where they stood.

Files can be large, so every pattern here must take linear time: each repeat is bounded or possessive.
"""

import re
import unicodedata
from json import detect_encoding

from letruc.i18n import _
from letruc.saves.notation.tokens import CARD_WORDS, RecordError

_CARD = "(?:" + "|".join(sorted([*CARD_WORDS, "t"], key=len, reverse=True)) + ")"
_HAND = rf"{_CARD}\s*+{_CARD}\s*+{_CARD}\b"
_MOVE = rf"\b[hc]\s++(?:{_CARD}|(?:two|2)\s*+more|(?:my\s*+)?remainder|accept|fold)\b"

TITLE = re.compile(r"\ble\s++truc\s++record\s++(\d++)\b")
MAY_HOLD_RECORDS = re.compile(r"Le Truc record|# Player-")  # as the game writes them
NEXT_MOVE = re.compile(rf"\s*+{_MOVE}")
_DEAL = re.compile(rf"\bround\s*+\d++\s++h\s++{_CARD}|\bh\s++{_HAND}\s++c\s++{_HAND}")
ROUND = re.compile(rf"{_DEAL.pattern}|(?:{_MOVE}\s*+){{4}}")  # any sign of one, even if its first words are wrong

_LINE_END = re.compile(r"\r{0,2}\n|[\r\v\f\x1c-\x1e\x85\u2028\u2029]")
_COLOUR = re.compile(r"\x1b\[[0-9;:]{0,40}[mK]|\x1b\(B")
_FENCE = re.compile(r"^[ >]*+(?:```|~~~)[`~]*+[a-z]*+ *+$", re.MULTILINE)
_NUMBERED_LIST = re.compile(r"^[ >]*+1[.)] .*+\n[ >]*+2[.)] ", re.MULTILINE)
_LIST_NUMBER = re.compile(r"^[ >]*+\d{1,3}[.)] ", re.MULTILINE)
_NUMBER_SIGN = re.compile(r"\b((?:round|record)\s{0,9})#(?=\s{0,9}\d)")
_COMMENT = re.compile(r"(^ *+)?#++([^#\n]*+)", re.MULTILINE)
_HEADING = re.compile(rf"round\s*+\d++\s++h\s++{_HAND}")
_BODY = re.compile(r"[\s#]*+(?:level|start|seed|fingerprint|round)\b")
# History files of versions 1 and 2 keep their own data in comments.
_HISTORY = re.compile(
    r"history +\d{4} \d\d \d\dt\d\d \d\d \d\dz +(?:counted|practice) *$|history +id +[0-9a-f]{16}\b"
    r"|history +(?:begun|challenge|ended|drill) +\d"
)
# Joined into one word while its punctuation can still tell it from a title such as "Player lessons".
_PLAYER_FIELD = re.compile(r"(?:#\s{0,9})?\bplayer[^\w\s](lessons|shark|memory|daily):")

_SPACING = ">|`+\u2212\u2800\u3164\u1160\ufffd\x1a\t"  # beside Unicode's own spaces and punctuation


def error_at(text: str, place: int, cause: str) -> RecordError:
    return RecordError(_("Line {line}: {cause}", line=text.count("\n", 0, place) + 1, cause=cause))


def clean_text(text: str) -> str:
    text = _LINE_END.sub("\n", _COLOUR.sub("", text))
    text = text.translate({ord(letter): _plain_letter(letter) for letter in set(text) if not letter.isascii()})
    text = _NUMBER_SIGN.sub(r"\1 ", _FENCE.sub("", text.lower()))
    text = _PLAYER_FIELD.sub(r" player~\1 ", text)
    if _NUMBERED_LIST.search(text):
        text = _LIST_NUMBER.sub("", text)
    text = text.translate({ord(letter): " " for letter in set(text) if _is_spacing(letter)})
    return _COMMENT.sub(_drop_comment, text)


def decode(data: bytes) -> str:
    """Every word that matters is ASCII, so a byte that fits no encoding counts as a space."""
    text = data.decode(encoding := detect_encoding(data), "replace")
    # Text that was added in another encoding would otherwise be passed over as a signature is.
    if "L\0e\0 \0T\0r\0u\0c" in text or (b"Le Truc" in data and not encoding.startswith("utf-8")):
        raise RecordError(
            _("This file mixes two encodings, as after PowerShell's >>. Save each part as a file of its own.")
        )
    return text


def _plain_letter(letter: str) -> str:
    """Invisible characters go, and wide or styled ones become ordinary."""
    if unicodedata.category(letter) in ("Cf", "Mn"):
        return ""
    ordinary = unicodedata.normalize("NFKC", letter)
    return " " if ordinary.startswith(" ") else ordinary if len(ordinary) <= 3 else letter


def _is_spacing(letter: str) -> bool:
    is_drawing = "\u2500" <= letter <= "\u25ff"  # rules, bars and bullets
    return letter != "#" and (letter in _SPACING or is_drawing or unicodedata.category(letter)[0] in "PZ")


def _drop_comment(found: re.Match[str]) -> str:
    """What follows a `#` is a comment, unless it is a Markdown heading or a record begins there."""
    words, text = found[2].lstrip(), found.string
    start = found.end() - len(words)
    is_heading = found[1] is not None and words and _HEADING.match(text, start)
    title = TITLE.search(text, start, found.end())
    opens_record = title and _BODY.match(text, title.end())
    if is_heading or opens_record or _HISTORY.match(words):
        return f" {words}"
    if _DEAL.search(words):
        raise error_at(
            text, start, _('a "#" makes the rest of this line a comment, but it holds a round. Remove the comment.')
        )
    return " "
