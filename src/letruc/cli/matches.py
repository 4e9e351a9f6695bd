"""The commands for past matches and their records."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from letruc.cli.files import write_whole
from letruc.errors import LeTrucError, describe_os_error
from letruc.i18n import N_, _, labelled
from letruc.saves.errors import DamagedMatchError
from letruc.saves.link_store import LinkStore
from letruc.saves.links import scan_links
from letruc.saves.notation import reader
from letruc.saves.notation.tokens import RecordError
from letruc.saves.shark_store import SharkStore
from letruc.saves.store import Store
from letruc.service import friends
from letruc.service import history as past
from letruc.service.jobs import finish
from letruc.service.session import Session
from letruc.terminal.friends import draw_opened, draw_result
from letruc.terminal.human import confirm
from letruc.terminal.screen import Screen, print_error
from letruc.text import shark_notes, transfers
from letruc.text.names import level_name


@click.command(help=N_("Print a match as text.\n\nWith none named, the one last played or imported."))
@click.argument("match_id", metavar="[ID]", type=int, required=False)
@click.option(
    "--all", "everything", is_flag=True, help=N_("Print your whole history, as a backup or for another machine.")
)
@click.option("--output", metavar="FILE", help=N_("Write this file, whole or not at all."))
def export(match_id: int | None, everything: bool, output: str | None) -> int:
    if everything and match_id is not None:
        raise click.UsageError(_("Give an ID or --all, not both."))
    session = Session(Store())
    exported = (
        finish(past.export_all(session.store)) if everything else past.export(session, session.store.get(match_id))
    )
    if note := transfers.export_all_note(exported) if everything else transfers.export_note(exported):
        print_error(note)
    if output is None:
        print(exported.text, end="")
    elif exported.is_whole and (exported.matches or not Path(output).exists()):
        write_whole(Path(output), exported.text)
    else:
        raise LeTrucError(
            _("Nothing was written to {path}. Without --output, what there is will be printed.", path=output)
        )
    return 0 if exported.is_whole else 1


@click.command(
    "import",
    help=N_(
        "Add matches from a text file to your history, or open a friend's link.\n\n"
        "As FILE, - reads standard input. A link can be given in its place, from after its #."
    ),
)
@click.argument("file")
def import_(file: str) -> None:
    session, screen = Session(Store()), Screen()
    with file_contents(file) as data:
        imported = finish(past.import_records(session.store, data))
    hands = transfers.imported_hands(imported)
    if hands and imported.only:
        session.note_help(imported.only.fingerprint)
    for line in transfers.import_summary(imported) + hands:
        screen.say(line)
    if imported.links.links:
        draw_opened(screen, session, friends.open_links(session, imported.links))


@click.command(help=N_("Print a finished match's result and its link, for a chat.\n\nWith none named, the latest."))
@click.argument("match_id", metavar="[ID]", type=int, required=False)
@click.option("--name", help=N_("Put this name in your links from now on."))
def share(match_id: int | None, name: str | None) -> None:
    session = Session(Store())
    if name is not None:
        LinkStore(session.store).set_name(name)
    own = session.store.last_played() if match_id is None else None
    draw_result(Screen(), session, own or session.store.get(match_id))


@click.command(help=N_("Remove a match from your history."))
@click.argument("match_id", metavar="ID", type=int)
@click.option("--yes", "-y", is_flag=True, help=N_("Do not ask first."))
def delete(match_id: int, yes: bool) -> int:
    store = Store()
    question = _question_before_deleting(store, match_id)
    with suppress(EOFError):
        if yes or confirm(Screen(asks=True), question):
            store.delete(match_id)
            print(transfers.deleted(match_id))
            return 0
    print_error(_("Nothing was deleted. To delete without being asked, add --yes."))
    return 1


def _question_before_deleting(store: Store, match_id: int) -> str:
    try:
        match = store.get(match_id)
    except DamagedMatchError:
        return _("Delete match {id}, which is damaged, for good? (yes, no)", id=match_id)
    return _(
        "Delete match {id}, {human}-{computer} against {level}, for good? (yes, no)",
        id=match_id,
        human=match.score[0],
        computer=match.score[1],
        level=level_name(match.record.level),
    )


@click.command(help=N_("Clear the shark's memory of your habits."))
def forget() -> None:
    SharkStore(Store()).clear_memory()
    Screen().say(shark_notes.forgotten())


@contextmanager
def file_contents(file: str) -> Iterator[bytes]:
    """A file's bytes, standard input's, or a link's. An error in reading a file's records is given its name."""
    if file == "-":
        yield sys.stdin.buffer.read(reader.MAX_BYTES + 1)
        return
    if not os.path.exists(file) and any(scan_links(file)):  # noqa: PTH110 - Path's own raises for a name too long
        yield file.encode(errors="replace")
        return
    try:
        with Path(file).open("rb") as opened:
            data = opened.read(reader.MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(_("Cannot read {path}: {cause}.", path=file, cause=describe_os_error(error))) from error
    try:
        yield data
    except RecordError as error:
        raise RecordError(labelled(file, str(error))) from error
