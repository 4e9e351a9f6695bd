class LeTrucError(Exception):
    """A failure whose message is written for the user, and is shown without a traceback."""


def missing_extra(extra: str, error: ImportError) -> str:
    return (
        f'This needs the extra "{extra}" ({error}). '
        f'To install it, run this in Le Truc\'s folder: pip install ".[{extra}]"'
    )
