"""Draws a result to share, a link that was opened, and the standings."""

from letruc.i18n import _
from letruc.process import command_name
from letruc.record import DealSet
from letruc.saves.links import write_link
from letruc.saves.rows import StoredMatch
from letruc.service import daily, friends
from letruc.service.jobs import finish
from letruc.service.session import Session
from letruc.terminal.screen import Screen
from letruc.text import daily as daily_words
from letruc.text import friends as words
from letruc.text.feedback import large_total_notes


def draw_result(screen: Screen, session: Session, match: StoredMatch) -> None:
    """The terminal knows no site's address, so the link begins at its #."""
    attempt = friends.share(session.store, match)
    lines, link, notes = words.share_lines(attempt), write_link(attempt), []
    marks = daily_words.ASCII_MARKS if screen.is_ascii else daily_words.EMOJI_MARKS
    if match.is_first_attempt and match.day:
        result = finish(daily.first_result(session, match.day))
        lines = daily_words.share_lines(result, attempt.name, marks)
        notes = [daily_words.legend(marks), *large_total_notes([result.lost])]
    screen.heading(_("Your result, to paste into a chat"))
    for line in lines:
        screen.say(line)
    print(f"#{link}\n", flush=True)  # on one line, however long
    for note in (*notes, words.share_note(attempt)):
        screen.say(note)
    screen.say(_("To open a friend's link, give what follows its #: {letruc} import LINK", letruc=command_name()))
    if match.is_own and not attempt.name:
        screen.say(_("To put your name in your own: {letruc} share --name NAME", letruc=command_name()))
    draw_standings(screen, session, match.record.deal_set)


def draw_opened(screen: Screen, session: Session, links: list[friends.OpenedLink]) -> None:
    """Each set of deals in turn: who has played it, and then the standings or the way to play."""
    for deals in dict.fromkeys(opened.attempt.record.deal_set for opened in links):
        on_deals = [opened for opened in links if opened.attempt.record.deal_set == deals]
        for line in (line for opened in on_deals for line in words.sender(opened)):
            screen.say(line)
        if (last := on_deals[-1]).has_played:
            draw_standings(screen, session, deals)
        elif deals:
            screen.say(" ".join(words.choice(last)))
            print(_("To play: {command}", command=f"{command_name()} {_arguments_to_play(deals, last.own_attempt)}"))
        for opened in on_deals:
            if opened.id and not (opened.has_played and opened.attempt.is_first_attempt):
                name, command = opened.attempt.name, f"{command_name()} review f{opened.id}"
                screen.say(
                    _("To watch {name}: {command}", name=name, command=command)
                    if name
                    else _("To watch: {command}", command=command)
                )


def _arguments_to_play(deals: DealSet, begun: StoredMatch | None) -> str:
    if deals.day:
        return f"daily {deals.day}"
    if begun and begun.origin.is_listed:
        return f"--resume {begun.id}"
    return "--level {} --score {}-{} --seed {}".format(deals.level, *deals.start, deals.seed)


def draw_standings(screen: Screen, session: Session, deals: DealSet | None) -> None:
    """Nothing, unless the player has finished these deals and holds a link to them."""
    if not deals or not session.store.best_effort.has_links(deals):
        return
    if rows := finish(friends.standings(session, deals)):
        screen.heading(words.standings_title())
        screen.say(words.standings_note(deals, rows))
    for row in rows:
        place, name, lost, details = words.standing(row)
        review = f"f{row.link_id}" if row.link_id else row.match_id
        screen.say(f"{lost:>6}  {name}", "bold", lead=f"{place:>2}. ")
        screen.say(f"{details} [review\u00a0{review}]" if review else details, lead=" " * 12)
