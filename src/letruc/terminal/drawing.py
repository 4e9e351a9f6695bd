"""Draws the table."""

from collections.abc import Sequence

from rich.text import Text

from letruc.i18n import _, labelled
from letruc.rules import Call, Card, Event, Seat, Trick, View, settled_winner
from letruc.terminal.keys import lone_card
from letruc.terminal.screen import BAD, CHOICE, GOOD, Screen, column_width
from letruc.terminal.vocabulary import call_key, card_word, spelling
from letruc.text import manual, narration
from letruc.text.names import card_name, card_names, level_name, typed_name

CARD_WIDTH = 7


def style_for(winner: Seat | None, me: Seat) -> str:
    return "" if winner is None else GOOD if winner is me else BAD


def draw_cards(screen: Screen, cards: Sequence[Card], captions: Sequence[str], styles: Sequence[str]) -> None:
    top, side, bottom = (
        screen.glyphs("╭─────╮", ".-----."),
        screen.glyphs("│", "|"),
        screen.glyphs("╰─────╯", "'-----'"),
    )
    faces = [
        [top, f"{side}{name:<5}{side}", f"{side}     {side}", f"{side}{name:>5}{side}", bottom]
        for name in map(card_name, cards)
    ]
    for row in zip(*faces, strict=True):
        screen.say(Text("  ").join(map(Text, row, styles)), lead="  ")
    screen.say("".join(caption.center(CARD_WIDTH + 2) for caption in captions), lead=" ")


def draw_turned_cards(screen: Screen, trick: Trick, me: Seat) -> None:
    if trick.cards:
        seats = (me, me.other)
        styles = [f"bold {style_for(seat, me)}" if seat is trick.winner else "" for seat in seats]
        draw_cards(screen, [trick.cards[seat] for seat in seats], [_("you"), _("computer")], styles)


def draw_tricks(screen: Screen, view: View) -> None:
    me = view.seat
    for number, trick in enumerate(view.tricks, start=1):
        cards = ""
        if trick.cards:
            mine, theirs = card_name(trick.cards[me]), card_name(trick.cards[me.other])
            cards = _("you {mine}, computer {theirs}:", mine=mine, theirs=theirs) + " "
        result = Text(narration.trick_result(trick, me), style_for(trick.winner, me))
        screen.say(Text.assemble(cards, result), lead=_("Trick {number}", number=number) + "  ")


def draw_event(screen: Screen, event: Event, me: Seat, *, knows_ranks: bool = True) -> None:
    """At a terminal, a trick that no longer matters gets one line, so that the one that did stays in sight."""
    board = event.board
    if isinstance(event.move, Card) and not (screen.is_interactive and settled_winner(board.takers[:-1])):
        draw_turned_cards(screen, board.tricks[-1], me)
    if told := narration.tell_move(event, me, knows_ranks=knows_ranks and screen.is_interactive):
        screen.say(told)
    if board.is_over:
        screen.say()
        screen.say(narration.tell_round(board, me), f"bold {style_for(board.winner, me)}")


def draw_position(screen: Screen, view: View, level: str | None, *, recap: bool = True) -> None:
    """The `recap` of calls is for one who has not watched the round."""
    screen.heading(_("Trick {trick}, stake {stake}", trick=len(view.tricks) + 1, stake=view.stake))
    mine, theirs = view.score
    if level:
        score = _("You {mine}, computer {theirs} ({level})", mine=mine, theirs=theirs, level=level_name(level))
    else:
        score = _("You {mine}, computer {theirs}", mine=mine, theirs=theirs)
    screen.say(score, "bold")
    draw_tricks(screen, view)
    for line in narration.tell_calls(view.board, view.seat) if recap else ():
        screen.say(line)
    if outlook := narration.outlook(view.board, view.seat):
        screen.say(outlook)
    places = [str(place) for place in range(1, len(view.hand) + 1)]
    draw_cards(screen, view.hand, places, [CHOICE] * len(places))
    screen.say(_("low {cards} high", cards=card_names(Card)), lead="  ")
    screen.say()


def draw_choices(screen: Screen, view: View) -> None:
    if view.offer:
        screen.say(_("The computer offers to play for {offer}.", offer=view.offer), "bold")
    if cards := [move for move in view.moves if isinstance(move, Card)]:
        label = _("play it (or just Enter)") if screen.is_interactive and lone_card(view) else _("play a card")
        screen.say(label, lead=Text(f"  {card_names(cards)}  ", CHOICE))
    for call in view.moves:
        if isinstance(call, Call):
            screen.say(
                labelled(typed_name(call), narration.effect(view, call)), lead=Text(f"  {call_key(call)}  ", CHOICE)
            )


def draw_fingerprint(screen: Screen, fingerprint: str | None) -> None:
    if fingerprint is None:
        screen.say(_("Only a saved match has a seed to check."))
        return
    screen.say(
        _(
            "Every deal is fixed before the match starts, by one number: the seed. It is shown only once the match "
            "is over. So that you can check it then, the SHA-256 of its digits begins with this fingerprint:"
        )
    )
    screen.say(fingerprint)


def draw_help(screen: Screen) -> None:
    screen.heading(_("What to type"))
    shares_key = call_key(Call.ACCEPT) == card_name(Card.ACE).lower()
    rows = [
        (f"7, {card_name(Card.KING).lower()}, {card_word(Card.KING)}", _("play a card by its name (q is the Queen)")),
        ("1, 2, 3", _("or by its place in your hand")),
        (call_key(Call.TWO_MORE), _("two more: offer to double the stake")),
        (call_key(Call.REMAINDER), _("remainder: offer to play for 12")),
        (call_key(Call.ACCEPT), _("accept an offer; otherwise the Ace") if shares_key else _("accept an offer")),
        (call_key(Call.FOLD), _("fold: lose this trick, not the round")),
        (spelling("hint"), _("the best move, and the reason")),
        (spelling("why"), _("the figures behind a hint or a remark")),
        (spelling("coach"), _("switch the coach's remarks on or off")),
        (spelling("rules"), _("the rules of the game")),
        (f"{spelling('lesson')} 5", _("read a lesson again")),
        (spelling("seed"), _("check that the deals are fair")),
        (spelling("quit"), _("leave the table")),
    ]
    width = column_width((typed for typed, _meaning in rows), 12)
    for typed, meaning in rows:
        screen.say(meaning, lead=Text(typed.ljust(width), CHOICE))


def draw_rules(screen: Screen) -> None:
    for title, paragraphs in manual.rules().items():
        screen.heading(title)
        for paragraph in paragraphs:
            screen.say(paragraph, lead="- ")
