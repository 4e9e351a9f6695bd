"""Starts the server, on this machine only."""

import asyncio
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import uvicorn

from letruc.errors import LeTrucError, describe_os_error
from letruc.i18n import _
from letruc.process import clean_exit_on_signals
from letruc.saves.store import Store
from letruc.service.session import Session
from letruc.web.app import Dispatcher, make_app

LOOPBACK = "127.0.0.1"
# Python switches to a review's thread each time that a move waits for the disk. This is how soon it switches back.
THREAD_SWITCH_SECONDS = 0.0005
USUAL_PORT = 8712  # the same each time if it is free, so that an open page finds a restarted server


def serve(port: int | None, *, open_browser: bool, language: str | None = None) -> None:
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    with _listen(port) as listener, Session(Store()) as session, suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        address = f"http://{LOOPBACK}:{port}/"
        config = uvicorn.Config(
            make_app(Dispatcher(session, is_stopping=lambda: server.should_exit), port, language),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=5,
        )
        server: uvicorn.Server = uvicorn.Server(config)
        print(_("Le Truc is at {address} (Ctrl-C stops it)", address=address), flush=True)
        if open_browser:  # in a thread, since some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        # Windows' own kind of loop prints a traceback when a browser drops a connection.
        runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
        with clean_exit_on_signals(lambda _signal: setattr(server, "should_exit", True)), runner:
            runner.run(server.serve([listener]))


def _listen(port: int | None) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        cause = describe_os_error(error).partition(" (")[0]
        raise LeTrucError(
            _("Cannot listen on port {port}: {cause}. Leave out --port to get a free one.", port=port, cause=cause)
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each reply waits 40 ms between its parts
    return listener
