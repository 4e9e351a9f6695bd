"""What happened and why, and what each move would do, told to one seat."""

from letruc.game import Event
from letruc.rules import TRICKS, Board, Call, Card, Move, Seat, Trick, View, match_winner, round_winner, seen_from

CALL_NAMES = {Call.TWO_MORE: "Two more?", Call.REMAINDER: "My remainder!", Call.ACCEPT: "Accept", Call.FOLD: "Fold"}


def move_name(move: Move) -> str:
    return CALL_NAMES[move] if isinstance(move, Call) else f"Play the {move}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "es" if noun.endswith("ch") else "s")


def effect(view: View, call: Call) -> str:
    """What the call would do."""
    after = view.board.after_call(call)
    if call is Call.FOLD:
        decisive = view.board.winner is None and after.winner is not None
        if decisive:
            return f"lose this trick, and so the round, for {after.stake}"
        return f"lose this trick; the round stays at {after.stake}"
    if call is Call.ACCEPT:
        return f"play the round for {after.stake}"
    if call is Call.REMAINDER:
        return f"offer to play for {after.offer}, the whole match"
    return f"accept {after.stake} and offer {after.offer}" if view.offer else f"offer to play for {after.offer}"


def trick_result(trick: Trick, me: Seat) -> str:
    """A few words, to stand beside the trick's cards."""
    if trick.cards is None:
        return "it folded" if trick.winner is me else "you folded"
    return "spoilt" if trick.winner is None else "yours" if trick.winner is me else "computer's"


def tell_move(event: Event, me: Seat) -> str | None:
    """Nothing is said of a card laid face down: it is turned over with the next move."""
    board, mine = event.board, event.seat is me
    if event.move is None:
        return None
    if isinstance(event.move, Card):
        return _tell_cards(board.tricks[-1], me)
    if event.move is Call.FOLD:
        fold = "You fold, so the computer takes" if mine else "The computer folds, so you take"
        return f"{fold} this trick with no card played. The stake stays at {board.stake}."
    who, s = ("You", "") if mine else ("The computer", "s")
    if event.move is Call.ACCEPT:
        return f"{who} accept{s}. The stake is {board.stake}."
    accepted = f"accept{s} {board.stake} and " if len(board.calls) > 1 else ""
    return f'{who} {accepted}call{s} "{CALL_NAMES[event.move]}", offering to play for {board.offer}.'


def _tell_cards(trick: Trick, me: Seat) -> str:
    assert trick.cards is not None
    mine, theirs = trick.cards[me], trick.cards[me.other]
    if trick.winner is None:
        return f"You both play the {mine}. Equal cards spoil the trick: nobody takes it."
    surprise = " (7 and 8 are the top cards)" if max(trick.cards) >= Card.EIGHT else ""
    if trick.winner is me:
        return f"Your {mine} beats the computer's {theirs}{surprise}. You take the trick."
    return f"The computer's {theirs} beats your {mine}{surprise}. It takes the trick."


def outlook(board: Board, me: Seat) -> str | None:
    """What hangs on the last trick, while it is being played."""
    if len(board.tricks) != TRICKS - 1:
        return None
    if board.winner is not None:
        whose = "yours" if board.winner is me else "the computer's"
        return f"The round is {whose}: the last trick can no longer change the winner."
    if_spoilt = round_winner(board.takers)
    tie = "nobody scores" if if_spoilt is None else "you win" if if_spoilt is me else "the computer wins"
    return f"The last trick decides. If it is spoilt, {tie}."


def tell_round(board: Board, me: Seat) -> str:
    if board.winner is None:
        return "All three tricks were spoilt, so nobody scores."
    who, wins = ("You", "win") if board.winner is me else ("The computer", "wins")
    taken, given = board.takers.count(board.winner), board.takers.count(board.winner.other)
    scores = f"{who} {wins} the round, for {counted(board.stake, 'point')}"
    if taken > given:
        return f"{scores}, by {counted(taken, 'trick')} to {given}."
    which = "first trick" if board.takers[0] else "second trick, the first being spoilt"
    return f"Tricks are 1-1, so the earliest decides. {scores}, by taking the {which}."


def tell_points(board: Board, me: Seat) -> str:
    if board.winner is None:
        return "No points"
    return f"+{board.stake} for {'you' if board.winner is me else 'the computer'}"


def tell_match(score: tuple[int, int], me: Seat) -> str:
    mine, theirs = seen_from(me, score)
    if match_winner(score) is me:
        return f"You win the match, {mine}-{theirs}!"
    return f"The computer wins the match, {theirs}-{mine}."


def tell_position(view: View) -> str:
    """The whole view in a few plain lines, for those who write bots."""
    offer = f", offer {view.offer}" if view.offer else ""
    lines = [
        f"{view.seat.name.lower()}'s seat, score {view.score[0]}-{view.score[1]} (own first), stake {view.stake}{offer}"
    ]
    for number, trick in enumerate(view.tricks, start=1):
        cards = [f"{trick.cards[view.seat]} against {trick.cards[view.seat.other]}"] if trick.cards else []
        lines.append(f"trick {number}: {', '.join([*trick.calls, *cards])}")
    if view.calls:
        lines.append(f"calls: {', '.join(view.calls)}")
    lines.append(f"hand: {' '.join(map(str, view.hand))}")
    if view.moves:
        lines.append(f"legal moves: {', '.join(map(str, view.moves))}")
    return "\n".join(lines)
