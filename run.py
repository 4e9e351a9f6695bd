"""Play Le Truc from a fresh clone, with nothing installed but Python.

python3 run.py          play
python3 run.py test     run the tests
python3 run.py site DIR write the static site
python3 run.py ...      any other `letruc` command
"""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PRIVATE = ROOT / ".uv"
OLDEST_UV = "0.9.19"  # earlier ones refuse flags that are used here

SOLVER = ("--extra=solver",)
TESTS = ("--extra=env", "--group=test")


def find_uv() -> "str | None":
    """The user's own uv if it is new enough, or else the private one."""
    private = os.pathsep.join(str(PRIVATE / folder) for folder in ("bin", "Scripts"))
    found = (shutil.which("uv"), shutil.which("uv", path=private))
    return next((uv for uv in found if uv and version_of(uv) >= numbers(OLDEST_UV)), None)


def version_of(uv: str) -> "list[int]":
    """Empty if it gives none, like a shim for a uv that is not installed."""
    return numbers(subprocess.run([uv, "--version"], stdin=subprocess.DEVNULL, capture_output=True, text=True).stdout)


def numbers(version: str) -> "list[int]":
    return [int(number) for number in re.findall(r"\d+", version)[:3]]


def install_uv() -> str:
    print("Setting up: installing a recent uv, the package manager, into .uv ...", file=sys.stderr)
    wanted = ["install", "--quiet", "--upgrade", f"uv>={OLDEST_UV}"]
    if subprocess.run([sys.executable, "-m", "venv", PRIVATE], capture_output=True).returncode == 0:
        python = PRIVATE / ("Scripts" if os.name == "nt" else "bin") / "python"
        commands = [[str(python), "-m", "pip", *wanted, "--no-user"]]
    else:
        # Some systems ship Python without venv's own pip; theirs may still fill a private folder.
        commands = [[sys.executable, "-m", "pip", *wanted, "--no-user", "--target", str(PRIVATE)]]
    if old_uv := shutil.which("uv"):  # its user may have no pip, or a mirror that only uv knows of
        commands.append([old_uv, "pip", *wanted, "--python", sys.executable, "--target", str(PRIVATE)])
    errors = ""
    for command in commands:
        errors += subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True).stderr
        if uv := find_uv():
            return uv
    sys.exit(
        f"{errors}\nCould not install uv. Check the network, or install uv {OLDEST_UV} or later, or "
        "Python's venv module (on Debian, python3-venv), and try again."
    )


def in_environment(uv: str) -> "list[str]":
    """Put before a command, runs it in .venv, which uv makes if need be."""
    return [uv, "run", "--quiet", "--no-sync", "--project", str(ROOT)]


def install(uv: str, parts: "tuple[str, ...]", quiet: bool) -> bool:
    """Installs the game and these optional parts, at the lock's versions and hashes, from the user's own index.

    `uv sync` would either rewrite the lock for a mirror, or fetch from the host that the lock names.
    """
    export = [uv, "export", "--quiet", "--frozen", *parts]
    pinned = subprocess.run(export, cwd=ROOT, stdout=subprocess.PIPE)
    # Building Numba takes a matching LLVM, so without a wheel it is better to fail at once.
    command = [*in_environment(uv), uv, "pip", "install", "--requirements=-", "--only-binary=numba,llvmlite"]
    command += ["--quiet"] if quiet else []
    return pinned.returncode == 0 and subprocess.run(command, cwd=ROOT, input=pinned.stdout).returncode == 0


def typed_command() -> str:
    """What starts this file again from the user's shell."""
    python = sys.orig_argv[0]
    if Path(python).is_absolute():
        # Shims and launchers put a full path in place of the name that was typed.
        name = Path(sys.executable).name
        found = shutil.which(name)
        python = name.removesuffix(".exe") if found and Path(found).samefile(sys.executable) else sys.executable
    quote = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return quote([python, sys.argv[0]])


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs on whatever Python the user has
        sys.exit("Le Truc needs Python 3.11 or later.")
    uv = str(Path(find_uv() or install_uv()).absolute())
    if not (ROOT / ".venv").exists():
        print("Setting up: installing the game's libraries into .venv ...", file=sys.stderr)
    os.environ.pop("VIRTUAL_ENV", None)  # uv warns about an active environment that is not its own

    testing, solving = arguments[:1] == ["test"], arguments[:1] == ["solve"]
    parts = TESTS if testing else SOLVER if solving else ()
    # The optional parts are large downloads, so there uv may say what it is doing.
    if not install(uv, parts, quiet=not parts):
        sys.exit("Could not install the game's libraries.")
    if testing:
        if not install(uv, SOLVER, quiet=False):
            print("Numba cannot be installed here, so the solver's tests will be skipped.", file=sys.stderr)
        os.chdir(ROOT)
        command = [*in_environment(uv), "pytest", "-n", "auto", "--dist=worksteal", *arguments[1:]]
    else:
        os.environ["LETRUC_COMMAND"] = typed_command()
        command = [*in_environment(uv), "letruc", *arguments]
        if arguments[:1] == ["site"]:
            command = [*in_environment(uv), "python", str(ROOT / "site" / "build.py"), *arguments[1:]]
    if os.name != "nt":
        os.execv(uv, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the game's to handle
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
