"""What the statistics say."""

from letruc.coach.facts import NEGLIGIBLE
from letruc.i18n import N_, _, ngettext, number, percent, semicolon_list
from letruc.service.guidance import Action, NextStep, PrincipleStats
from letruc.service.stats import Statistics, Trend
from letruc.text.names import level_name, move_name
from letruc.text.teaching import principle_title


def streaks(stats: Statistics) -> str | None:
    if not stats.streak:
        return None
    if stats.streak > 0:
        latest = ngettext("You won the last match.", "You won the last {count} matches.", stats.streak)
    else:
        latest = ngettext("You lost the last match.", "You lost the last {count} matches.", -stats.streak)
    return " ".join([latest, _("Your longest winning streak is {matches}.", matches=stats.longest_winning_streak)])


def best_play_note() -> str:
    return _('"Best play" is how often you would beat that level with a perfect move every time.')


def progress_title() -> str:
    return _("Winning chance lost per decision, beside perfect play. Luck has no part in it, and lower is better.")


def progress_note(stats: Statistics) -> str | None:
    if not stats.progress:
        return None
    if stats.change is None:
        return _("After a few more matches at this level, this will say whether you are improving.")
    trend, matches = stats.change.trend, stats.change.matches
    name, before, now = level_name(stats.change.level), percent(stats.change.before, 2), percent(stats.change.now, 2)
    if trend is Trend.IMPROVING:
        return ngettext(
            "You are improving against {level}: from {before} to {now} in the last match.",
            "You are improving against {level}: from {before} to {now} in the last {count} matches.",
            matches,
            level=name,
            before=before,
            now=now,
        )
    if trend is Trend.SLIPPING:
        return ngettext(
            "You are slipping against {level}: from {before} to {now} in the last match.",
            "You are slipping against {level}: from {before} to {now} in the last {count} matches.",
            matches,
            level=name,
            before=before,
            now=now,
        )
    return ngettext(
        "No clear change against {level} yet: {before} before, {now} in the last match.",
        "No clear change against {level} yet: {before} before, {now} in the last {count} matches.",
        matches,
        level=name,
        before=before,
        now=now,
    )


def nearness_note(stats: Statistics) -> str | None:
    if stats.nearness is None:
        return None
    level, matches, lost = stats.nearness
    return ngettext(
        "Beside perfect play, you gave away {lost} of winning chance in your last match against {level}.",
        "Beside perfect play, you gave away {lost} of winning chance a match in your last {count} against {level}.",
        matches,
        lost=percent(lost),
        level=level_name(level),
    )


def backlog_note(stats: Statistics) -> str | None:
    if not stats.backlog:
        return None
    return ngettext(
        "One match has yet to be gone over, and is left out of this plot.",
        "{count} older matches have yet to be gone over, and are left out of this plot.",
        stats.backlog,
        count=number(stats.backlog),
    )


def principles_title(stats: Statistics) -> str | None:
    if not stats.principles:
        return None
    return ngettext(
        "The principles, in your last match",
        "The principles, in your last {count} matches",
        stats.principles[0].matches,
    )


def tell_principle(principle_stats: PrincipleStats) -> str:
    title = principle_title(principle_stats.principle)
    if not principle_stats.broken:
        return ngettext(
            '"{principle}" came up once, and you made no mistake.',
            '"{principle}" came up {count} times, and you made no mistake.',
            principle_stats.occasions,
            principle=title,
        )
    if principle_stats.broken == 1:
        [lapse] = principle_stats.lapses
        once = _(
            'You went against "{principle}" once, with "{move}" in match {id}.',
            principle=title,
            move=move_name(lapse.move),
            id=lapse.match.id,
        )
        cost = _("That move cost {cost} of winning chance, beside the principle's move.", cost=percent(lapse.cost))
        return " ".join([once, _tell_small_cost() if lapse.cost < NEGLIGIBLE else cost])
    often = ngettext(
        'You went against "{principle}" {count} time in {occasions}.',
        'You went against "{principle}" {count} times in {occasions}.',
        principle_stats.broken,
        principle=title,
        occasions=number(principle_stats.occasions),
    )
    cost = _(
        "That cost {cost} of winning chance a match, beside the principle's moves.", cost=percent(principle_stats.cost)
    )
    return " ".join([often, _tell_small_cost() if principle_stats.cost < NEGLIGIBLE else cost])


def _tell_small_cost() -> str:
    return _("That gave away much of a round, though little of the match.")


def kept_note(stats: Statistics) -> str | None:
    kept = [
        principle_title(principle_stats.principle) for principle_stats in stats.principles if not principle_stats.broken
    ]
    if not kept:
        return None
    if len(kept) == len(stats.principles):
        return _("You kept every principle that came up, or found a move about as good.")
    return _("You kept these, or found a move about as good: {principles}.", principles=semicolon_list(kept))


_STEPS = {
    Action.LESSON: N_('Next, go over lesson {lesson}, "{principle}".'),
    Action.DRILL: N_('Next, practise "{principle}" in a drill.'),
    Action.REVIEW: N_('Next, review match {id}, and try the move that went against "{principle}" again.'),
    Action.PLAY: N_("Next, play {level} again."),
    Action.MOVE_UP: N_("You are winning, so next, move up to {level}."),
}


def tell_next_step(step: NextStep) -> str:
    return _(
        _STEPS[step.action],
        principle=step.principle and principle_title(step.principle),
        lesson=step.lesson and step.lesson.value,
        id=step.match_id,
        level=step.level and level_name(step.level),
    )
