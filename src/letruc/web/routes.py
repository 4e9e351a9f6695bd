"""What the page can ask, and which handler answers. There is no HTTP here.

The routes belong to the page, and change with it. No other program should depend on them.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from letruc.errors import LeTrucError
from letruc.i18n import _
from letruc.saves.errors import StoreError
from letruc.saves.store import NoSuchMatchError, StaleMatchError
from letruc.service.jobs import Job
from letruc.service.session import Session
from letruc.strategy.file import StrategyFileError
from letruc.web import (
    coach_routes,
    daily_routes,
    friend_routes,
    guided_rounds,
    history_routes,
    overviews,
    replies,
    table_routes,
)
from letruc.web.reply_types.general import ManualJson, OddsJson, PageMessagesJson
from letruc.web.reply_types.table import GuidedJson

Reply = Mapping[str, object]  # one of `reply_types`


class MalformedError(LeTrucError):
    pass


_STATUSES: dict[type, int] = {
    MalformedError: 400,
    NoSuchMatchError: 404,
    StaleMatchError: 409,  # the match has moved on
    StoreError: 503,
    StrategyFileError: 503,
}
_REFUSED = 422  # any other refusal, such as an illegal move


class Route(NamedTuple):
    method: str
    handler: Callable[..., Reply | Job[Reply]]  # takes the session, then the fields
    fields: Mapping[str, type] = {}
    optional: tuple[str, ...] = ()

    @property
    def raw_field(self) -> str | None:
        """The field that is the request's whole body, if that is bytes and not JSON."""
        return next((field for field, kind in self.fields.items() if kind is bytes), None)


def answer(session: Session, name: str, request: Mapping[str, object]) -> Reply | Job[Reply]:
    """A handler looks at the match being played at once. Only what it leaves to a job may run in another thread."""
    route = ROUTES[name]
    for field, kind in route.fields.items():
        if type(request.get(field)) is kind or (field in route.optional and request.get(field) is None):
            continue
        if kind is bool:
            raise MalformedError(_('The request needs "{name}", as true or false.', name=field))
        if kind is int:
            raise MalformedError(_('The request needs "{name}", as a whole number.', name=field))
        raise MalformedError(_('The request needs "{name}", as text.', name=field))
    return route.handler(session, *(request.get(field) for field in route.fields))


def status_of(error: LeTrucError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), _REFUSED)


def _manual(_session: Session) -> ManualJson:
    return replies.rules()


def _guided(_session: Session) -> GuidedJson:
    return guided_rounds.rounds()


def _odds(_session: Session) -> OddsJson:
    return overviews.odds()


def _messages(_session: Session) -> PageMessagesJson:
    return replies.page_messages()


ROUTES = {
    "table": Route("GET", table_routes.current),
    "move": Route("POST", table_routes.make_move, {"revision": str, "move": str, "finish": bool}, optional=("finish",)),
    "new": Route("POST", table_routes.new_match, {"level": str, "coach": bool}, optional=("level", "coach")),
    "coach": Route("POST", table_routes.switch_coach, {"on": bool}),
    "resume": Route("POST", table_routes.resume, {"id": int}),
    "attempt": Route("POST", table_routes.attempt, {"deals": str}),
    "daily": Route("POST", table_routes.daily_match, {"day": str, "today": str}),
    "daily-result": Route("POST", daily_routes.result, {"day": str}),
    "calendar": Route("POST", daily_routes.calendar, {"today": str, "day": str}, optional=("day",)),
    "prepare-round": Route("POST", table_routes.prepare_round),
    "shark-notes": Route("POST", table_routes.notes, {"id": int}),
    "forget": Route("POST", table_routes.forget),
    "hint": Route("POST", coach_routes.hint, {"revision": str}),
    "remark": Route("POST", coach_routes.remark, {"revision": str, "move_number": int}, optional=("move_number",)),
    "why": Route("POST", coach_routes.why, {"key": str, "move": str}, optional=("move",)),
    "review": Route("POST", coach_routes.review, {"id": int}),
    "review-ahead": Route("POST", coach_routes.review_ahead),
    "retry": Route(
        "POST", coach_routes.retry, {"key": str, "seed": int, "moves": str, "finish": bool}, optional=("finish",)
    ),
    "drill": Route("POST", coach_routes.drill, {"topic": str, "skip": str}, optional=("topic", "skip")),
    "answer": Route("POST", coach_routes.answer, {"key": str, "move": str}),
    "backlog": Route("POST", coach_routes.backlog),
    "stats": Route("GET", history_routes.stats),
    "history": Route("POST", history_routes.past_matches, {"before": int}, optional=("before",)),
    "export": Route("POST", history_routes.export, {"id": int}),
    "export-all": Route("POST", history_routes.export_all),
    "upload": Route("POST", history_routes.upload, {"data": bytes}),
    "delete": Route("POST", history_routes.delete, {"id": int}),
    "share": Route("POST", friend_routes.share, {"id": int, "day": str, "name": str}, optional=("id", "day", "name")),
    "follow": Route("POST", friend_routes.follow, {"data": bytes}),
    "watch": Route("POST", friend_routes.watch, {"link": int}),
    "standings": Route("POST", friend_routes.standings, {"deals": str}),
    "lessons": Route("GET", coach_routes.lessons),
    "lessons-done": Route("POST", coach_routes.lessons_done, {"numbers": str}),
    "manual": Route("GET", _manual),
    "guided": Route("GET", _guided),
    "odds": Route("GET", _odds),
    "messages": Route("GET", _messages),
}
