"""The command line's root, and the two ways to play."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from datetime import date
from importlib import import_module
from typing import Any, TypeVar

import click

from letruc.cli.click_messages import translate_placeholders
from letruc.cli.language import language_option
from letruc.cli.options import LEVEL, PlayOptions, score_option, seed_option
from letruc.i18n import N_, _

_Command = TypeVar("_Command", bound=click.Command)


# Under each heading of the help: the commands, and the module of `letruc.cli` that defines each.
_COMMANDS = {
    N_("Play"): {
        "play": "commands",
        "daily": "commands",
        "web": "commands",
        "rules": "learning",
        "history": "overviews",
        "share": "matches",
        "export": "matches",
        "import": "matches",
        "delete": "matches",
        "forget": "matches",
    },
    N_("Learn"): {
        "learn": "learning",
        "review": "learning",
        "drill": "learning",
        "stats": "overviews",
        "advise": "learning",
        "odds": "overviews",
    },
    N_("Bots"): {
        "arena": "bots",
        "tournament": "tournament",
        "verify": "verifying",
        "strategy": "solving",
        "solve": "solving",
    },
}
_MODULES = {name: module for group in _COMMANDS.values() for name, module in group.items()}


class _Commands(click.Group):
    """Loads a command only when it is named, so that each starts light."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _MODULES:
            return _load(cmd_name)
        self.commands = {name: _load(name) for name in _MODULES}  # from which Click suggests what was meant
        return None

    def get_help(self, ctx: click.Context) -> str:
        return click.Group.get_help(_translated(self), ctx)

    def get_usage(self, ctx: click.Context) -> str:
        return click.Group.get_usage(_translated(self), ctx)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in _COMMANDS.items():
            with formatter.section(_(title)):
                formatter.write_dl([(f"{name:<7}", _load(name).get_short_help_str(formatter.width)) for name in names])

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.format_commands(ctx, formatter)  # first, since they matter most to a newcomer
        click.Command.format_options(self, ctx, formatter)

    def invoke(self, ctx: click.Context) -> Any:
        with stopping_if_output_closes():  # before Click sees the error, and exits with a failure
            return super().invoke(ctx)
        return 0


def _load(name: str) -> click.Command:
    defined = vars(import_module(f"letruc.cli.{_MODULES[name]}")).values()
    command = _translated(next(one for one in defined if isinstance(one, click.Command) and one.name == name))
    command.params.append(language_option(hidden=True))
    return command


def _translated(command: _Command) -> _Command:
    """Commands are declared at import, before the language is known. This is a copy with its help translated."""
    command = copy(command)
    command.help = _(command.help or "")
    command.options_metavar = translate_placeholders(command.options_metavar or "")
    if isinstance(command, click.Group):
        command.subcommand_metavar = translate_placeholders(command.subcommand_metavar)
    command.params = [copy(parameter) for parameter in command.params]
    for parameter in command.params:
        parameter.metavar = translate_placeholders(parameter.make_metavar(click.Context(command)))
        if isinstance(parameter, click.Option) and parameter.help:
            parameter.help = _(parameter.help)
    return command


@contextmanager
def stopping_if_output_closes() -> Iterator[None]:
    """It is no failure if whoever was reading has left, as in `letruc history | head`."""
    try:
        yield
        print(end="", flush=True)
    except OSError as error:
        if not isinstance(error, BrokenPipeError) and (os.name, error.errno) != ("nt", errno.EINVAL):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would complain as it exits


@click.command(help=N_("Play in the terminal. This is the default."))
@seed_option(help=N_("Start a match that this number repeats."))
@score_option(help=N_("Start a match from this score, yours first."))
@click.option("--level", type=LEVEL, help=N_("Start a match at this level."))
@click.option("--new", is_flag=True, help=N_("Start a match, though one is unfinished."))
@click.option("--resume", type=int, metavar="ID", help=N_("Go back to a match in the history."))
@click.option("--coach/--no-coach", default=None, help=N_("Hear straight away when a move costs something."))
@click.option(
    "--bot",
    metavar="BOT",
    help=N_("Play a bot, as file.py, file.py:Class or module:Class. Runs its code. The match is not saved."),
)
def play(**given: Any) -> PlayOptions:
    """Only checks the options. `LeTruc` does the playing."""
    options = PlayOptions(**given)
    if options.is_for_new_match and options.resume is not None:
        raise click.UsageError(_("--resume cannot go with --new, --seed, --score or --level, which start a new match."))
    if options.bot is not None and (options.level or options.resume is not None or options.coach):
        raise click.UsageError(_("--bot cannot go with --level, --resume or --coach."))
    return options


@click.command(help=N_("Play the day's match, the same for everyone.\n\nOnce it is finished, shows your result."))
@click.argument("day", metavar="[YYYY-MM-DD]", required=False)
def daily(day: str | None) -> PlayOptions:
    from letruc.service.daily import parse_day

    return PlayOptions(day=date.today() if day is None else parse_day(day))


@click.command(help=N_("Play in the browser."))
@click.option("--port", type=click.IntRange(0, 65535), help=N_("Listen on this port, not on any free one."))
@click.option("--no-browser", is_flag=True, help=N_("Only print the address."))
@click.pass_obj
def web(asked_language: str | None, port: int | None, no_browser: bool) -> None:
    from letruc.web.server import serve

    serve(port, open_browser=not no_browser, language=asked_language)


@click.group(
    cls=_Commands,
    help=N_(
        "Play Le Truc, an old bluffing card game, against the computer.\n\n"
        "With no command, goes on with your last match, or starts one."
    ),
    params=[*play.params, language_option()],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="letruc", prog_name="letruc")
@click.help_option("-h", "--help")  # Click's own would keep the language of the first run in a process
@click.pass_context
def letruc(context: click.Context, /, **options: Any) -> PlayOptions | None:
    if context.invoked_subcommand is None:
        return context.invoke(play, **options)  # type: ignore[no-any-return]
    if given := [name for name, value in options.items() if value is not None and value is not False]:
        raise click.UsageError(
            _("--{option} is for play. A command's own options go after the command.", option=given[0])
        )
    return None
