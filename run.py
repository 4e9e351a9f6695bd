"""Play Le Truc from a fresh clone, with nothing installed but Python.

python3 run.py          play
python3 run.py test     run the tests
python3 run.py ...      any other `letruc` command
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PRIVATE = ROOT / ".uv"


def find_uv() -> "str | None":
    private = os.pathsep.join(str(PRIVATE / folder) for folder in ("bin", "Scripts"))
    return shutil.which("uv") or shutil.which("uv", path=private)


def install_uv() -> str:
    print("Setting up: installing uv, the package manager, into .uv ...", file=sys.stderr)
    install = ["-m", "pip", "install", "--quiet", "--no-user", "uv"]
    if subprocess.run([sys.executable, "-m", "venv", PRIVATE], capture_output=True).returncode == 0:
        command = [str(PRIVATE / ("Scripts" if os.name == "nt" else "bin") / "python"), *install]
    else:
        # Some systems ship Python without venv's own pip; theirs may still fill a private folder.
        command = [sys.executable, *install, "--upgrade", "--target", str(PRIVATE)]
    attempt = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    return find_uv() or sys.exit(
        f"{attempt.stderr}\nCould not install uv. Check the network, or install uv or "
        "Python's venv module (on Debian, python3-venv), and try again."
    )


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs on whatever Python the user has
        sys.exit("Le Truc needs Python 3.11 or later.")
    uv = find_uv() or install_uv()
    if not (ROOT / ".venv").exists():
        print("Setting up: installing the game's libraries into .venv ...", file=sys.stderr)
    command = [uv, "run", "--locked", "--project", str(ROOT)]
    if arguments[:1] == ["test"]:
        os.chdir(ROOT)
        command += ["--all-extras", "--group", "test", "pytest", "-n", "auto", *arguments[1:]]
    else:
        # The solver is a large download, so there uv may say what it is doing.
        command += ["--extra=solver" if arguments[:1] == ["solve"] else "--quiet", "letruc", *arguments]
    os.environ.pop("VIRTUAL_ENV", None)  # uv warns about an active environment that is not its own
    if os.name != "nt":
        os.execv(uv, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the game's to handle
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
