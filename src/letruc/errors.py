"""The base of every error that is meant for the user."""

import errno

from letruc.i18n import _


class LeTrucError(Exception):
    """A failure whose message is written for the user, and is shown without a traceback."""


def describe_os_error(error: OSError) -> str:
    """The system words its causes in English, so the common ones are in the catalogue."""
    causes: dict[int | None, str] = {
        errno.ENOENT: _("No such file or directory"),
        errno.EACCES: _("Permission denied"),
        errno.EISDIR: _("Is a directory"),
        errno.ENOTDIR: _("Not a directory"),
        errno.ENOSPC: _("No space left on device"),
        errno.EADDRINUSE: _("Address already in use"),
    }
    return causes.get(error.errno) or error.strerror or str(error)


def cannot_write(path: object, error: OSError) -> LeTrucError:
    return LeTrucError(_("Cannot write {path}: {cause}.", path=path, cause=describe_os_error(error)))


def describe_missing_extra(extra: str, cause: ImportError) -> str:
    return _(
        'This needs the extra "{extra}" ({cause}). To install it, run this in Le Truc\'s folder: '
        'pip install ".[{extra}]"',
        extra=extra,
        cause=cause,
    )
