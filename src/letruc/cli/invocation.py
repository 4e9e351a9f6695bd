"""One run of the command line: its language, its streams, and how a failure becomes a message and an exit status."""

import gc
import sys
from collections.abc import Callable, Sequence

import click

from letruc.cli.click_messages import translate_click
from letruc.cli.commands import letruc, stopping_if_output_closes
from letruc.cli.language import asked_language, default_language
from letruc.cli.options import PlayOptions, explain_usage
from letruc.errors import LeTrucError
from letruc.i18n import ENGLISH, using_language
from letruc.process import command_name
from letruc.terminal.screen import fall_back_on_plain_letters, prepare_streams, print_error

INTERRUPTED = 130


def run_command_line(argv: Sequence[str] | None, play: Callable[[PlayOptions], None]) -> int:
    """Runs a command, and calls `play` if it leads to a match. Returns the exit status."""
    if argv is None:  # the process is the game's own
        gc.freeze()  # or Python searches all that was imported for garbage, a tenth of a short run
    arguments = sys.argv[1:] if argv is None else argv
    asked = asked_language(arguments)
    with using_language(language := asked or default_language(arguments)):
        try:
            prepare_streams()
            if language != ENGLISH:
                translate_click()
                fall_back_on_plain_letters()
            outcome = letruc.main(argv, command_name(), "_LETRUC_COMPLETE", standalone_mode=False, obj=asked)
            if not isinstance(outcome, PlayOptions):
                return int(outcome or 0)
            with stopping_if_output_closes():
                play(outcome)
            return 0
        except click.ClickException as error:
            explain_usage(error)
            return error.exit_code
        except (LeTrucError, OSError) as error:  # such as a full disk under standard output
            print_error(str(error))
            return 1
        except KeyboardInterrupt:
            print_error("")  # ends the line that the prompt was on
            return INTERRUPTED
        except click.Abort:
            return INTERRUPTED
