"""Has Click take its own words, such as "Usage:", from the game's catalogue."""

import re

from click import core, decorators, exceptions, formatting, parser, types

from letruc.i18n import N_, _, catalogue, labelled

# Those that this command line can show. Click's `{name!r}` is written `'{name}'`, so that the quotes can be translated.
MESSAGES = (
    N_("Usage:"),
    N_("Options"),
    N_("Show this message and exit."),
    N_("Show the version and exit."),
    N_("default: {default}"),
    N_("No such command '{name}'."),
    N_("No such option '{name}'."),
    N_("Did you mean {possibility}?"),
    N_("(Did you mean one of: {possibilities}?)"),
    N_("Missing argument"),
    N_("Got unexpected extra argument ({args})"),
    N_("Got unexpected extra arguments ({args})"),
    N_("Option '{name}' requires an argument."),
    N_("Option '{name}' does not take a value."),
    N_("Invalid value for {param_hint}: {message}"),
    N_("'{value}' is not one of {choices}."),
    N_("{value} is not in the range {range}."),
    N_("'{value}' is not a valid number."),
)

# What stands for a value in a usage line, whether Click or a command named it. ID, BOT, N and H-C suit any language.
PLACEHOLDERS = (
    N_("ARGS"),
    N_("CODE"),
    N_("COMMAND"),
    N_("COMPUTER"),
    N_("FILE"),
    N_("FLOAT RANGE"),
    N_("HAND"),
    N_("HUMAN"),
    N_("ID or FILE"),
    N_("INTEGER RANGE"),
    N_("LESSON"),
    N_("MOVES"),
    N_("OPTIONS"),
    N_("SECONDS"),
    N_("TEXT"),
    N_("THEME"),
    N_("YYYY-MM-DD"),
)


def translate_placeholders(metavar: str) -> str:
    return re.sub("|".join(PLACEHOLDERS), lambda found: _(found[0]), metavar)


def translate_click() -> None:
    """Click offers no hook: it asks gettext's global domain, which follows the environment and not `--lang`."""
    for module in (core, decorators, exceptions, formatting, parser, types):
        vars(module).update(_=_translate, ngettext=lambda one, many, count: _translate(one if count == 1 else many))
    core.Context.formatter_class = _Formatter


class _Formatter(formatting.HelpFormatter):
    def write_heading(self, heading: str) -> None:
        """Click's own has a colon that cannot be translated."""
        self.write(" " * self.current_indent + labelled(heading, "").rstrip() + "\n")


def catalogue_form(message: str) -> str:
    return re.sub(r"\{(\w+)!r\}", r"'{\1}'", message).replace("{number_type}", "number")


def _translate(message: str) -> str:
    translated = catalogue().gettext(wanted := catalogue_form(message))
    return message if translated == wanted else translated
