"""The words of the lessons."""

from letruc.coach.facts import Decision
from letruc.coach.lessons import PRINCIPLE_LESSONS, ExampleId, Lesson
from letruc.i18n import N_, _
from letruc.rules import Call, Card, Move
from letruc.text.names import card_names

# A title, and then paragraphs. In a lesson on a principle, the first paragraph is the principle.
_LESSONS = {
    Lesson.CARDS: (
        N_("The cards"),
        N_("Low to high, the cards are {cards}. So the top cards are the 7 and the 8, above the Ace."),
        N_(
            "You and the computer each pick a card unseen, and the higher takes the trick. Equal cards spoil "
            "it: nobody takes it. Play the card that is likeliest to take the trick."
        ),
    ),
    Lesson.TRICKS: (
        N_("Tricks and rounds"),
        N_("A round has three tricks, and whoever takes more of them wins it."),
        N_("If you take one each, the earlier one wins. So after a spoilt first trick, the second is worth the round."),
    ),
    Lesson.RAISING: (
        N_("Raising and folding"),
        N_(
            'The winner of a round scores its stake, which starts at one point. Before a trick, "Two more?" '
            "offers to double it. Only you may start this. The computer accepts, folds, or raises back."
        ),
        N_(
            "A fold gives up that one trick, not the round, and the stake stays as it is. Raise when you expect "
            "to win the round, and fold when your cards have little hope."
        ),
    ),
    Lesson.SCORE: (
        N_("The score"),
        N_("The first to reach 12 points wins the match."),
        N_(
            '"My remainder!" offers to play this round for the whole match. The computer accepts, or folds the '
            "trick. It is your weapon when the computer is about to win anyway."
        ),
    ),
    Lesson.BEST_CARD_FIRST: (
        N_("Best card first"),
        N_("Play your best card, unless another principle says otherwise."),
        N_("Early tricks count for more, since the earlier trick wins a tied round."),
    ),
    Lesson.SAVE_A_SEVEN: (
        N_("Save a 7"),
        N_("Took the first trick and still hold a 7? Keep it for the last."),
        N_("Nothing beats a 7, so the round is yours either way. Keeping it gives you one more safe raise."),
    ),
    Lesson.START_LOW: (
        N_("Start low"),
        N_("Middle card a Queen, King or Ace, and no 7? Start with your lowest."),
        N_("You need two tricks, and have two fair cards. Let the computer spend a good one on your worst."),
    ),
    Lesson.RAISE_WITH_TOP_CARDS: (
        N_("Raise with top cards"),
        N_("Raise if you hold a top card (7 or 8) for each trick you still need."),
        N_(
            "You need two tricks at the start, and only one after you take or spoil one. With less than that, "
            "just play a card."
        ),
    ),
    Lesson.AFTER_A_SPOILT_TRICK: (
        N_("After a spoilt trick"),
        N_("If the first trick is spoilt, raise the second only with a 7."),
        N_("The second trick now decides the round, so the computer plays its best card. An 8 is not safe enough."),
    ),
    Lesson.BLUFF_WITH_THE_WORST: (
        N_("Bluff with the worst"),
        N_("Dealt two cards below a Jack? Raise at once, as a bluff."),
        N_("Such cards seldom take a trick, but a fold hands you one. You were likely to lose this round anyway."),
    ),
    Lesson.BLUFF_FROM_IN_FRONT: (
        N_("Bluff from in front"),
        N_("Took the first trick, with only cards below a Jack left? Bluff."),
        N_("Your cards will hardly take another trick, but one fold wins you the round."),
    ),
    Lesson.KEEP_PUSHING: (
        N_("Keep pushing"),
        N_("Once the computer folds, raise again, whatever you hold."),
        N_("Its fold shows a weak hand, and a second fold gives you the round."),
    ),
    Lesson.WHEN_IT_RAISES_BACK: (
        N_("When it raises back"),
        N_("If it raises back, accept with a top card for each trick you need. Else fold."),
        N_("Raising back is a sign of good cards. If you were bluffing, give up before it costs you more."),
    ),
    Lesson.NEARLY_HOME: (
        N_("Nearly home"),
        N_("With ten points, an 8 is no longer good enough to raise with."),
        N_("Two plain rounds win you the match. A raise lets the computer raise back and catch up."),
    ),
    Lesson.ENOUGH_IS_ENOUGH: (
        N_("Enough is enough"),
        N_("Never raise when the stake already wins you the match."),
        N_("A higher stake could only help the computer. This comes before every principle that says to raise."),
    ),
    Lesson.NOTHING_TO_LOSE: (
        N_("Nothing to lose"),
        N_('If losing this round loses the match, call "My remainder!" and never fold.'),
        N_("You have nothing more to lose, so make a win worth the match too. Any hand will do."),
    ),
}

# Why the right move is right, for each of a lesson's positions in turn.
_REASONS = {
    Lesson.CARDS: (
        N_("The 7 is the highest card of all. It beats even an Ace."),
        N_("The 8 is above the King and the Ace. Only a 7 beats it."),
    ),
    Lesson.TRICKS: (N_("The first trick was spoilt, so this one decides the round. That calls for your best card."),),
    Lesson.RAISING: (
        N_("You took the first trick and still hold an 8. You should win this round, so play it for more."),
        N_("These cards have little hope. A fold costs you a trick, but keeps the stake from doubling again."),
    ),
    Lesson.SCORE: (
        N_("The computer needs one point, so a lost round loses the match anyway. Now a won round can win it."),
    ),
    Lesson.BEST_CARD_FIRST: (
        N_("Your 7 should take the first trick. Then one more trick wins you the round."),
        N_("The Ace is the best card that you have left, and one more trick wins the round."),
    ),
    Lesson.SAVE_A_SEVEN: (
        N_("The Jack may lose, but your 7 is still there for the last trick. And you can raise again first."),
        N_("You did not take the first trick: it was spoilt. This trick decides the round, so you need the 7 now."),
    ),
    Lesson.START_LOW: (
        N_("Your middle card is an Ace, and you have no 7. Give up the 9, and keep the Aces for two tricks."),
        N_("Your middle card is a King, and you have no 7. The Queen goes first, and your two best cards wait."),
        N_("This time you hold a 7, so play your best card first."),
    ),
    Lesson.RAISE_WITH_TOP_CARDS: (
        N_("You need two tricks, and you hold two top cards."),
        N_("You took the first trick, so you need only one more. Your 8 is the top card for it."),
        N_("You lost the first trick, so you need two. One top card is not enough to raise with."),
    ),
    Lesson.AFTER_A_SPOILT_TRICK: (
        N_("The first trick was spoilt, and you have no 7. Play the 8, and leave the stake as it is."),
        N_("You took the first trick: it was not spoilt. So your 8 is good enough to raise with."),
    ),
    Lesson.BLUFF_WITH_THE_WORST: (
        N_("These cards will hardly take a trick, but the computer cannot see them. It may fold."),
        N_("A Jack is not below a Jack. These cards can still take a trick, so just play one."),
    ),
    Lesson.BLUFF_FROM_IN_FRONT: (
        N_("You took the first trick, and your 9s cannot take another. But one fold wins you the round."),
        N_("You lost the first trick, so one fold would not win you the round. Let it go cheaply."),
    ),
    Lesson.KEEP_PUSHING: (
        N_("The computer has just folded, so its cards are weak. Another fold wins you the round."),
        N_("The computer did not fold: it accepted, and took the trick. Another raise would only cost you more."),
    ),
    Lesson.WHEN_IT_RAISES_BACK: (
        N_("You need two tricks, and have no top card. Your bluff has failed, so give it up."),
        N_("You need two tricks, and have two top cards. That is enough to accept, but not to raise again."),
        N_("The computer only accepted, and did not raise back. Play your best card."),
    ),
    Lesson.NEARLY_HOME: (
        N_("You have ten points, and only an 8. Play it, and do not give the computer a way to catch up."),
        N_("You have only four points. You need one more trick, and your 8 is good enough to raise with."),
    ),
    Lesson.ENOUGH_IS_ENOUGH: (
        N_("One point wins you the match. Even with two 7s, a raise could only help the computer."),
        N_("One point wins you the match, so do not bluff either. If you lose this round, let it be for one point."),
        N_("One point would bring you only to seven. You hold two top cards, so raise."),
    ),
    Lesson.NOTHING_TO_LOSE: (
        N_("The computer needs one point, so a lost round loses the match anyway. Now a won round can win it."),
        N_("The computer has ten points, and the stake is two. So a lost round already loses the match."),
        N_("A lost round would bring the computer only to ten. You have something to lose, so just play a card."),
    ),
}

# What a wrong answer recalls of a lesson on the game itself. A lesson on a principle recalls the principle.
_REMINDERS = {
    Lesson.CARDS: N_("Low to high, the cards are {cards}. Play your highest."),
    Lesson.TRICKS: N_("After a spoilt first trick, whoever takes the second wins the round."),
    Lesson.RAISING: N_("Raise when you expect to win the round, and fold when your cards have little hope."),
    Lesson.SCORE: N_('When the computer is about to win anyway, "My remainder!" costs you nothing.'),
}


def title(lesson: Lesson) -> str:
    return _(_LESSONS[lesson][0])


def paragraphs(lesson: Lesson) -> list[str]:
    return [_(paragraph, cards=card_names(Card)) for paragraph in _LESSONS[lesson][1:]]


def principles() -> list[str]:
    return [paragraphs(lesson)[0] for lesson in PRINCIPLE_LESSONS]


def on_answer(asked: ExampleId, decision: Decision) -> tuple[str, str]:
    """A few words that say right or wrong, and then the reason, or a clue for the next try."""
    lesson, applies = asked.lesson, asked.example.applies
    if not decision.is_mistake:
        if lesson not in PRINCIPLE_LESSONS:
            label = _("Right.")
        elif applies:
            label = _('Right. That is the principle "{principle}".', principle=title(lesson))
        else:
            label = _('Right. The principle "{principle}" does not apply here.', principle=title(lesson))
        return label, _(_REASONS[lesson][asked.place])
    if lesson not in PRINCIPLE_LESSONS:
        reminder = _(_REMINDERS[lesson], cards=card_names(Card))
    elif applies:
        reminder = _('Remember "{principle}": {text}', principle=title(lesson), text=paragraphs(lesson)[0])
    else:
        reminder = _(
            'Does "{principle}" really fit here? It says: {text}', principle=title(lesson), text=paragraphs(lesson)[0]
        )
    return _("Not quite. Try again."), f"{_clue(decision.move, decision.taught.move)} {reminder}"


def _clue(wrong: Move, right: Move) -> str:
    if isinstance(wrong, Card):
        return _("Another card does better.") if isinstance(right, Card) else _("Do not play a card just yet.")
    if wrong is Call.TWO_MORE and right is Call.REMAINDER:
        return _("Doubling the stake is not enough here.")
    return {
        Call.TWO_MORE: _("This is no time to raise."),
        Call.REMAINDER: _("This is no time to play for the whole match."),
        Call.ACCEPT: _("Your cards are too weak to accept."),
        Call.FOLD: _("Your cards are too good to fold."),
    }[wrong]
