"""Writes the files that commands are asked for."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from letruc.errors import cannot_write
from letruc.saves.store import Store


def write_whole(path: Path, text: str) -> None:
    """A file that is there already is replaced only once the new one is safely on the disk."""
    target = path.resolve()
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        if target == Store().database.path.resolve():
            raise PermissionError(errno.EACCES, "")
        with partial.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise cannot_write(path, error) from error
