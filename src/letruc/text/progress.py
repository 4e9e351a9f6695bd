"""What the statistics say."""

from letruc.coach.facts import NEGLIGIBLE
from letruc.i18n import N_, _, ngettext, number, percent, semicolon_list
from letruc.service.guidance import Action, NextStep, RuleStats
from letruc.service.stats import Statistics, Trend
from letruc.text.names import level_name, move_name, theme_name
from letruc.text.teaching import rule_title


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


def backlog_note(stats: Statistics) -> str | None:
    if not stats.backlog:
        return None
    return ngettext(
        "One match has yet to be gone over, and is left out of this plot.",
        "{count} older matches have yet to be gone over, and are left out of this plot.",
        stats.backlog,
        count=number(stats.backlog),
    )


def rules_title(stats: Statistics) -> str | None:
    if not stats.rules:
        return None
    return ngettext("The rules, in your last match", "The rules, in your last {count} matches", stats.rules[0].matches)


def tell_rule(rule_stats: RuleStats) -> str:
    title = rule_title(rule_stats.rule)
    if not rule_stats.broken:
        return ngettext(
            '"{rule}" came up once, and you made no mistake.',
            '"{rule}" came up {count} times, and you made no mistake.',
            rule_stats.occasions,
            rule=title,
        )
    if rule_stats.broken == 1:
        [lapse] = rule_stats.lapses
        once = _(
            'You broke "{rule}" once, with "{move}" in match {id}.',
            rule=title,
            move=move_name(lapse.move),
            id=lapse.match.id,
        )
        cost = _("That move cost {cost} of winning chance, beside the rule's move.", cost=percent(lapse.cost))
        return " ".join([once, _tell_small_cost() if lapse.cost < NEGLIGIBLE else cost])
    often = ngettext(
        'You broke "{rule}" {count} time in {occasions}.',
        'You broke "{rule}" {count} times in {occasions}.',
        rule_stats.broken,
        rule=title,
        occasions=number(rule_stats.occasions),
    )
    cost = _("That cost {cost} of winning chance a match, beside the rule's moves.", cost=percent(rule_stats.cost))
    return " ".join([often, _tell_small_cost() if rule_stats.cost < NEGLIGIBLE else cost])


def _tell_small_cost() -> str:
    return _("That gave away much of a round, though little of the match.")


def kept_note(stats: Statistics) -> str | None:
    kept = [rule_title(rule_stats.rule) for rule_stats in stats.rules if not rule_stats.broken]
    if not kept:
        return None
    if len(kept) == len(stats.rules):
        return _("You kept every rule that came up, or found a move about as good.")
    return _("You kept these, or found a move about as good: {rules}.", rules=semicolon_list(kept))


_STEPS = {
    Action.LESSON: N_('Next, go over lesson {lesson}, "{rule}".'),
    Action.DRILL: N_('Next, practise "{rule}" with this drill: {theme}'),
    Action.REVIEW: N_('Next, review match {id}, and try the move that broke "{rule}" again.'),
    Action.PLAY_COACHED: N_('Next, play {level} with the coach on, and keep to "{rule}".'),
    Action.PLAY: N_("Next, play {level} again. Your slips, if any, cost little."),
    Action.MOVE_UP: N_("Next, move up to {level}. You are winning, and your slips, if any, cost little."),
}


def tell_next_step(step: NextStep) -> str:
    return _(
        _STEPS[step.action],
        rule=step.rule and rule_title(step.rule),
        lesson=step.lesson and step.lesson.value,
        theme=step.theme and theme_name(step.theme),
        id=step.match_id,
        level=step.level and level_name(step.level),
    )
