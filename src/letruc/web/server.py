"""Starts the server, on this machine only."""

import socket
import threading
import webbrowser
from contextlib import suppress

import uvicorn

from letruc.errors import LeTrucError
from letruc.web.app import make_app

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8712  # the same each time if it is free, so that an open page finds a restarted server


def serve(port: int | None, *, open_browser: bool) -> None:
    with _listen(port) as listener, suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        address = f"http://{LOOPBACK}:{port}/"
        config = uvicorn.Config(
            make_app(port),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=5,
        )
        print(f"Le Truc is at {address} (Ctrl-C stops it)", flush=True)
        if open_browser:  # in a thread, since some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        uvicorn.Server(config).run([listener])


def _listen(port: int | None) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        cause = (error.strerror or "").partition(" (")[0]
        raise LeTrucError(f"Cannot listen on port {port}: {cause}. Leave out --port to get a free one.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each reply waits 40 ms between its parts
    return listener
