"""Draws hints, verdicts and the figures behind them."""

from rich.text import Text

from letruc.coach.categories import Assessment
from letruc.coach.facts import Hint
from letruc.coach.lessons import Lesson
from letruc.i18n import _, percent
from letruc.rules import Call, Card, Move
from letruc.service.advice import Explanation, Verdict
from letruc.terminal.screen import BAD, GOOD, TIP, Screen, column_width
from letruc.text import course, teaching
from letruc.text.explanations import chances_caption, figures_note, tell_figures, their_best_title
from letruc.text.names import card_name, frequency, move_name

BAR_WIDTH = 24  # columns, for the likeliest card
STYLES = {Assessment.SOUND: GOOD, Assessment.FIND: GOOD, Assessment.TIP: TIP, Assessment.MISTAKE: BAD}


def draw_note(screen: Screen, note: teaching.Note, lead: str = "") -> None:
    offer = _("(Type lesson {number}.)", number=note.lesson.value) if note.lesson else ""
    screen.say(Text.assemble((note.label, f"bold {STYLES[note.assessment]}"), " ", note.text, " ", offer), lead=lead)


def draw_hint(screen: Screen, hint: Hint) -> None:
    draw_note(screen, teaching.on_hint(hint))
    screen.say(chances_caption())
    for move, chance in hint.chances.items():
        screen.say(_chance_row(move, chance), lead="  ")
    screen.say(_("Type why for the figures."))


def draw_remark(screen: Screen, remark: Verdict) -> None:
    draw_note(screen, teaching.on_advice(remark), lead := _("Coach:") + " ")
    screen.say(_("Type why for the figures."), lead=" " * len(lead))
    screen.say()


def draw_switch(screen: Screen, is_on: bool) -> None:
    screen.say(_("The coach is on, and will speak up when a move matters.") if is_on else _("The coach is off."))


def draw_verdict(screen: Screen, verdict: Verdict) -> None:
    draw_note(screen, teaching.on_advice(verdict))


def draw_lesson(screen: Screen, lesson: Lesson) -> None:
    title = course.title(lesson)
    screen.heading(_("Lesson {number} of {lessons}: {title}", number=lesson.value, lessons=len(Lesson), title=title))
    for paragraph in course.paragraphs(lesson):
        screen.say(paragraph)


def draw_explanation(screen: Screen, explanation: Explanation) -> None:
    """It is taller than a small screen, so the best move and the conclusion come last."""
    screen.say(their_best_title())
    most = max(explanation.their_best.values())
    for card, chance in reversed(explanation.their_best.items()):
        bar = screen.glyphs("█", "#") * round(BAR_WIDTH * chance / most)
        screen.say(f"{card_name(card):>2} {screen.glyphs('│', '|')}{bar} {frequency(chance)}", lead="  ")
    screen.say()
    screen.say(chances_caption())
    for figures in reversed(explanation.moves) if screen.is_interactive else explanation.moves:
        screen.say(_chance_row(figures.prospect.move, figures.prospect.chance), "bold")
        screen.say(" ".join(tell_figures(explanation, figures)), lead="  ")
    screen.say(figures_note())
    screen.say()
    draw_note(screen, teaching.on_advice(explanation.advice))


def _chance_row(move: Move, chance: float) -> str:
    width = column_width(map(move_name, [*Card, *Call]), 14)
    return f"{move_name(move):<{width}}{percent(chance):>7}"
