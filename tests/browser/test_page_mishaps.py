"""Blocked storage, a slow or absent server, and other windows."""

from driving import button, click, open_sheet, play_on
from playwright.sync_api import expect

BLOCK_SITE_DATA = """
for (const storage of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, storage, { get() { throw new DOMException("Access is denied", "SecurityError"); } });
"""


def test_the_table_works_with_site_data_blocked(visit):
    page = visit(7, script=BLOCK_SITE_DATA)
    button(page, "Settings").click()
    page.get_by_label("Dark").check()
    page.keyboard.press("Escape")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    play_on(page, until="Last round")
    expect(page.locator("main .hand button")).to_have_count(3)


def test_a_second_tab_catches_up(visit):
    first, second = visit(), visit()
    click(first, "Play the")
    expect(second.locator("main .hand button")).to_have_count(2)
    expect(second.locator("#notice")).to_be_empty()


def test_a_slow_answer_is_said_to_be_slow(visit_server):
    page, held = visit_server(), []
    page.route("**/api/move", lambda route: held.append(route))
    button(page, "Play the").first.click()
    expect(page.locator("#notice")).to_contain_text("Still waiting", timeout=2500)
    held[0].continue_()
    expect(page.locator("main .hand button")).to_have_count(2)
    expect(page.locator("#notice")).to_be_empty()


def test_a_switch_in_the_terminal_is_explained_until_the_next_move(visit_server, letruc):
    page = visit_server(7, expected_error="409")
    letruc("--level", "novice")
    expect(page.locator("#notice")).to_contain_text("Another window switched to this match, against novice.")
    button(page, "My remainder!").click()
    letruc("--level", "club")
    button(page, "Call").click()
    expect(page.locator("#notice")).to_contain_text("so your tap did nothing")
    click(page, "Play the")
    assert page.locator("#notice").inner_text() == ""


def test_the_page_says_when_the_server_is_gone_and_recovers(visit_server, server):
    page = visit_server(expected_error="net::ERR_")
    server.stop()
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    server.start()
    expect(page.locator("#notice")).to_be_empty()
    click(page, "Play the")
    expect(page.locator("main .hand button")).to_have_count(2)


def test_the_advice_names_the_players_command_once_it_is_known(visit_server, server):
    page = visit_server(expected_error="net::ERR_")
    table = server.ask("table") | {"command": "python3 run.py", "warning": "Heard."}
    page.route("**/api/table", lambda route: route.fulfill(json=table))
    expect(page.locator("#notice")).to_have_text("Heard.")
    page.route("**/api/table", lambda route: route.abort())
    expect(page.locator("#notice")).to_contain_text(f"Run python3 run.py web --port {server.port} to go on")
    page.reload()
    expect(page.locator("#notice")).to_contain_text(f"on port {server.port}. Check that it is running")


def test_a_fault_in_a_script_is_not_blamed_on_the_connection(visit):
    page = visit(script="Object.defineProperty(Intl, 'DateTimeFormat', { get() { throw new TypeError(); } })", seed=7)
    click(page, "Play the")
    status = open_sheet(page, "History").locator("[data-outcome=failed]")
    expect(status).to_contain_text("Something went wrong in the game. Reload")


def test_a_server_that_fails_is_not_said_to_be_gone(visit_server):
    page = visit_server(expected_error="500")
    page.route("**/api/table", lambda route: route.fulfill(status=500, body="Internal Server Error"))
    expect(page.locator("#notice")).to_contain_text("Something went wrong in the game")


def test_a_restart_before_the_first_move_says_that_the_cards_are_new(visit_server, server):
    page = visit_server(expected_error="net::ERR_")
    server.stop()
    server.start()
    expect(page.locator("#notice")).to_contain_text("these are new cards")
