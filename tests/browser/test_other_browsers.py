"""The built site in Firefox, and in WebKit, which is the engine of every iPhone's Safari."""

import pytest
from driving import AT_REST, MOVES
from webdriver import BROWSERS, session_in, wait_for

from letruc.saves.links import challenge_link

SHORT_MATCH = challenge_link(["master", "10-10", "5", "12-10", "", ""])  # two rounds at least, with no raises


def redraw(session, selector, text=""):
    session.wait(AT_REST)
    session.run("window.old = document.querySelector('main .actions button')")
    session.click(selector, text)
    wait_for("the table to answer", lambda: session.run("return !old.isConnected"))
    session.wait(AT_REST)


def table(session):
    session.wait(AT_REST)
    return session.run(
        "return [...document.querySelectorAll('.scoreboard, .played, .hand')].map(part => part.textContent)"
    )


@pytest.mark.parametrize("name", BROWSERS)
def test_a_match_is_played_kept_and_reviewed(name, host, tmp_path):
    with session_in(name, tmp_path) as session:
        session.send("/url", url=f"{host.address}#{SHORT_MATCH}")
        session.click("[data-skip]")
        session.wait("#notice", "ready to play offline")
        redraw(session, "dialog button", "Play these deals")
        dealt = table(session)
        redraw(session, MOVES)
        moved = table(session)

        host.is_down = True
        session.reload()
        assert table(session) == moved != dealt

        session.click("main button", "Hint")
        session.wait(".note", "Why?")
        while not session.find("html[data-match=over]"):
            redraw(session, MOVES)
        session.click("main button", "Review")
        session.wait("dialog .plot")
