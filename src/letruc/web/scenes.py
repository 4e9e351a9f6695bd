"""The table as JSON. Cards come only from the human's view, and from moves that both seats saw."""

from letruc.computer import opponent_named
from letruc.i18n import _
from letruc.process import command_name
from letruc.rules import HAND_SIZE, TARGET, TRICKS, Board, Call, Card, Move, Seat, SeenMove, Trick, View
from letruc.service.table import automatic_move
from letruc.service.table_state import FinishedRound, TableState
from letruc.text import characters, manual, narration
from letruc.text.characters import Mood
from letruc.text.names import move_name
from letruc.web.reply_types.table import (
    BoardJson,
    DailyMatchJson,
    EventJson,
    LastRoundJson,
    MoveJson,
    SceneJson,
    TableJson,
    TrickJson,
    UndealtJson,
)

ME = Seat.HUMAN
ORDER = [str(card) for card in Card]
_SIDES = {ME: "mine", ME.other: "theirs", None: "nobody"}


def table(state: TableState, daily: DailyMatchJson | None, standings: str | None) -> TableJson:
    view, seen, ending = state.view, state.since_last_choice, None
    prompt = _("Review the match, or play again.") if state.winner else narration.prompt(view)
    story = _story(seen) if seen else [manual.welcome()]
    if seen and seen[-1].after.board.is_over:
        story = [_("Round {number}: new cards.", number=state.round_number)]
        ending = _ending(seen[-1].after, seen)
        ending["prompt"] = prompt if state.winner else _('Tap "Next round" to go on.')
    auto_move = automatic_move(view)
    says, mood = _speech_and_mood(state)
    return {
        "id": state.id or 0,
        "revision": state.revision,
        "move_number": view.move_number,
        **_with_moves(state.level, view, _in_play(view, story, prompt), seen),
        "auto_move": None if auto_move is None else str(auto_move),
        "ending": ending,
        "last_round": _last_round(state.last_round) if state.last_round else None,
        "says": says,
        "mood": mood,
        "fingerprint": state.fingerprint,
        "seed": None if state.seed is None else str(state.seed),
        "learns": opponent_named(state.level).learns,
        "coach": state.is_coached,
        "fair_play": _fair_play(state),
        "verdict": narration.tell_match(view.score, ME) if state.winner else None,
        "won": state.winner is ME,
        "next_level": state.next_level,
        "warning": state.warning,
        "command": command_name(),
        "first_visit": state.is_first_visit,
        "daily": daily,
        "standings": standings,
    }


def _speech_and_mood(state: TableState) -> tuple[str | None, Mood]:
    """What the opponent says and how it looks, while it waits for the player."""
    if not state.since_last_choice:
        return characters.greeting(state.level), Mood.CALM
    event = state.since_last_choice[-1].event
    if state.winner:
        return characters.parting(state.level, state.winner), Mood.CALM if state.winner is ME else Mood.PLEASED
    if event.board.is_over:  # and the next round is dealt
        return None, Mood.CALM
    return characters.speech(state.level, event), characters.mood(event)


def _last_round(finished: FinishedRound) -> LastRoundJson:
    board = finished.view.board
    return {
        "scene": _ending(finished.view, []),
        "lines": [*narration.list_tricks(board), narration.tell_round(board, ME)],
        "their_hand": [str(card) for card in finished.their_hand],
    }


def _event(level: str, seen: SeenMove) -> EventJson:
    view, event = seen.after, seen.event
    return {
        "seat": _SIDES[seen.seat],
        "move": str(seen.move),
        "is_card": isinstance(seen.move, Card),
        "move_number": seen.move_number,
        "scene": _ending(view, [seen]) if view.board.is_over else {**scene(view), "brief": narration.brief(view)},
        "says": characters.speech(level, event),
        "mood": characters.mood(event),
        "round_winner": _SIDES[view.board.winner] if view.board.is_over else None,
    }


def undealt() -> UndealtJson:
    """The table before there is a match, for a page to show while the game loads."""
    view = View(ME, (), (0, 0), 0, Board())
    shown: SceneJson = {**scene(view), "hand": ["back"] * HAND_SIZE, "story": [manual.welcome()]}
    return {**_with_moves("", view, shown, []), "moves": [], "first_visit": True}


def practice(level: str, view: View, seen: list[SeenMove]) -> BoardJson:
    """A position outside any match. `seen` are the latest moves, if there have been any."""
    if view.board.is_over:
        return _with_moves(level, view, _ending(view, seen), seen)
    story = _story(seen) if seen else narration.tell_calls(view.board, ME)
    return _with_moves(level, view, _in_play(view, story, narration.prompt(view)), seen)


def scene(view: View) -> SceneJson:
    return {
        "score": view.score,
        "stake": view.stake,
        "offer": view.offer,
        "hand": [str(card) for card in view.hand],
        "tricks": [*map(_trick, view.tricks), *[None] * (TRICKS - len(view.tricks))],
    }


def _trick(trick: Trick) -> TrickJson:
    cards = [str(card) for card in trick.cards or ()]
    return {"cards": cards, "winner": _SIDES[trick.winner], "result": narration.trick_result(trick, ME)}


def _in_play(view: View, story: list[str], prompt: str) -> SceneJson:
    return {
        **scene(view),
        "brief": narration.brief(view),
        "story": story,
        "outlook": narration.outlook(view.board, ME),
        "prompt": prompt,
    }


def _ending(view: View, seen: list[SeenMove]) -> SceneJson:
    outlook, points = narration.tell_round(view.board, ME), narration.tell_points(view.board, ME)
    return {**scene(view), "brief": narration.brief(view), "story": _story(seen), "outlook": outlook, "points": points}


def _story(seen: list[SeenMove]) -> list[str]:
    return [told for move in seen if (told := narration.tell_move(move.event, ME))]


def _with_moves(level: str, view: View, shown: SceneJson, seen: list[SeenMove]) -> BoardJson:
    moves = [_move(view, move) for move in view.moves]
    return {
        "level": level,
        "target": TARGET,
        "order": ORDER,
        "moves": moves,
        "scene": shown,
        "events": [_event(level, move) for move in seen],
    }


def _move(view: View, move: Move) -> MoveJson:
    effect = narration.effect(view, move) if isinstance(move, Call) else None
    brief = narration.brief_effect(view, move) if isinstance(move, Call) else None
    caution = narration.caution(view, move)
    return {"move": str(move), "name": move_name(move), "effect": effect, "brief": brief, "caution": caution}


def _fair_play(state: TableState) -> str | None:
    """A few words that open the promise at the start of a match, and its proof at the end."""
    if state.winner:
        return _("Check that the deals were fair")
    return None if state.since_last_choice else _("Are the deals fair?")
