"""Serves the page and its routes. The event loop itself never waits for the disk or for the coach."""

import asyncio
import mimetypes
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TypeVar, cast

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from letruc.errors import LeTrucError
from letruc.i18n import _, best_language, using_language
from letruc.saves.notation import reader
from letruc.service.jobs import Job, advance
from letruc.service.session import Session
from letruc.web import routes
from letruc.web.guard import guarded, read_body, read_json
from letruc.web.routes import Reply

# A job rests this long between its steps while moves are coming in, since threads share one interpreter.
JOB_PAUSE_SECONDS = 0.05
STATIC = Path(__file__).with_name("static")
MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

_Result = TypeVar("_Result")


class Dispatcher:
    """The session has a thread to itself, so moves come one at a time. Jobs take turns in another."""

    def __init__(self, session: Session, is_stopping: Callable[[], bool]) -> None:
        self._session, self._is_stopping = session, is_stopping
        self._session_thread, self._job_thread = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._last_asked = 0.0
        self._job_thread.submit(import_module, "letruc.coach.review")  # loading NumPy later would hold up a move

    async def respond(self, name: str, request: Request) -> Response:
        return JSONResponse(await self._answer(request, name, await _fields(routes.ROUTES[name], request)))

    async def _answer(self, request: Request, name: str, fields: Mapping[str, object]) -> Reply:
        self._last_asked = time.monotonic()
        answer: Reply | Job[Reply] = await _run_in(self._session_thread, routes.answer, self._session, name, fields)
        if isinstance(answer, Mapping):
            return answer
        while (result := await _run_in(self._job_thread, advance, answer)) is None:
            if self._is_stopping() or await request.is_disconnected():
                raise HTTPException(503, _("The server is stopping."))
            if time.monotonic() - self._last_asked < JOB_PAUSE_SECONDS:
                await asyncio.sleep(JOB_PAUSE_SECONDS)
        return cast(Reply, result)


async def _run_in(thread: ThreadPoolExecutor, function: Callable[..., _Result], *arguments: object) -> _Result:
    """The context goes along, since it holds the request's language."""
    return await asyncio.wrap_future(thread.submit(copy_context().run, function, *arguments))


async def _fields(route: routes.Route, request: Request) -> Mapping[str, object]:
    if route.raw_field:
        return {route.raw_field: await read_body(request, reader.MAX_BYTES, reader.too_large())}
    return await read_json(request) if route.method == "POST" else {}


async def _error_response(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)
    assert isinstance(error, LeTrucError)
    return JSONResponse({"error": str(error)}, routes.status_of(error))


def make_app(dispatcher: Dispatcher, port: int, language: str | None = None) -> ASGIApp:
    for suffix, media_type in MEDIA_TYPES.items():  # the Windows registry can say otherwise
        mimetypes.add_type(media_type, suffix)
    api = [
        Route(f"/{name}", partial(dispatcher.respond, name), methods=[one.method])
        for name, one in routes.ROUTES.items()
    ]
    # Mounted apart, or the files would answer a wrong method with their own `Allow`.
    every_route = [Mount("/api", routes=api), Mount("/", StaticFiles(directory=STATIC, html=True))]
    app = Starlette(
        routes=every_route, exception_handlers={HTTPException: _error_response, LeTrucError: _error_response}
    )
    return _in_requested_language(guarded(app, port), language)


def _in_requested_language(app: ASGIApp, preferred: str | None) -> ASGIApp:
    """The choice in the page's settings comes first, then the `preferred` one of `--lang`, then the browser's."""

    async def middleware(scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        wanted = [headers.get("page-language"), preferred, headers.get("accept-language")]
        with using_language(best_language(",".join(filter(None, wanted)))):
            await app(scope, receive, send)

    return middleware
