"""Works the page as a player does."""

from playwright.sync_api import expect

from letruc.service.practice import lesson_positions
from letruc.strategy.playbook import Playbook

SIZES = {  # width, height, and the browser's text size
    "phone": (360, 640, 16),
    "sideways": (640, 360, 16),
    "narrow": (320, 568, 16),
    "large-text": (360, 640, 21),
    "desktop": (1280, 800, 16),
}
RERAISED_SEED = 1461  # master answers an opening "Two more?" with its own; from 0-0 it then accepts 8
WON_ROUND_SEED = 10  # an 8 and two 7s, which take every trick
GUIDED_ROUNDS_DONE = "try { localStorage.setItem('letruc:guided', 'done') } catch {}"  # a script to run before the page
ANIMATED = {"reduced_motion": "no-preference"}
MOVES = "main [data-move]"
AT_REST = "html[data-game=ready] main:not(:has([data-busy]))"  # staging is over, and every button counts


def with_settings(**values):
    """A script that stores them before the page starts."""
    return "".join(f"localStorage.setItem('letruc:{name}', '{value}');" for name, value in values.items())


def button(within, name):
    return within.get_by_role("button", name=name)


def dealt(page):
    """Waits until the game has started."""
    page.wait_for_selector(AT_REST)
    return page


def hand(page):
    return page.locator("main .hand button")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def moves_sent(page):
    sent = []
    page.on("request", lambda request: request.url.endswith("/move") and sent.append(request.post_data_json["move"]))
    return sent


def stop_clock(page):
    """From now on, time passes only by `page.clock.run_for`."""
    page.clock.install(time=0)
    page.clock.pause_at(100)


def sheet(page):
    return page.locator("dialog[open]").last


def open_sheet(page, name):
    """Presses a button on the top sheet, or else the page, and waits for the sheet that comes of it."""
    if name in ("Rules", "Odds", "History", "Stats") and not sheet(page).count() and page.is_visible("#more"):
        page.click("#more")
    button(sheet(page) if sheet(page).count() else page, name).first.click()
    return settled(page)


def close_sheet(page):
    page.keyboard.press("Escape")


def settled(page):
    expect(page.locator("[data-outcome=waiting], dialog [data-busy]")).to_have_count(0)
    return sheet(page)


def practise(page):
    """Makes the first move that a practice sheet offers."""
    sheet(page).locator("[data-move]").first.click()
    return settled(page)


def take_lesson(page, lesson):
    """Answers each position by the rules, sees the move played out, and goes on."""
    for position in lesson_positions(lesson):
        settled(page).locator(".primary").click()
        settled(page).locator(f"[data-move='{Playbook().advise(position.view).move}']").first.click()
        expect(settled(page).locator(".note .right")).to_be_visible()
    sheet(page).locator(".primary").click()


def retry_to_the_end(page):
    while not button(sheet(page), "Once more").count():
        practise(page)


def redrawn(page, action):
    """Does something, and waits for the table to answer and come to rest."""
    old = dealt(page).query_selector("main .actions button, main .result")
    action()
    page.wait_for_function("old => !old.isConnected", arg=old)
    dealt(page)


def click(page, name):
    redrawn(page, button(page, name).first.click)


def press(page, keys):
    for key in keys:
        redrawn(page, lambda key=key: page.keyboard.press(key))


def is_over(page):
    return page.locator("html[data-match=over]").count() > 0


def play_on(page, until, each=lambda: None):
    """Makes the first move on offer until there is a button of that name."""
    while not button(dealt(page), until).count():
        each()
        redrawn(page, page.locator(MOVES).first.click)


def follow_guidance(page, until, each=lambda: None):
    """Does as the guided rounds suggest, until that is on the page."""
    while not until.count():
        each()
        redrawn(page, page.locator("main .suggested, main .primary").click)


def upload(page, text):
    file = {"name": "records.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value.path().read_text()


def every_screen(page):
    """From RERAISED_SEED at 8-8, stops at each kind of screen, and gives its name."""

    def sheets(*names):
        for name in names:
            open_sheet(page, name)
            yield name
            page.keyboard.press("Escape")

    yield "start"
    yield from sheets("fair", "My remainder!")
    for name in ("Hint", "Two more?", "Hint", "Fold", "Play the"):
        click(page, name)
        yield name
    play_on(page, "Last round")
    yield "second round"
    yield from sheets("Last round")
    play_on(page, "Rematch")
    yield "result"
    yield from sheets("fair", "Review", "Settings", "Rules", "New", "Daily", "Odds", "History")


def every_coaching_screen(page):
    """The same, for the coach."""

    def opened(*names):
        for name in names:
            open_sheet(page, name)
            yield name

    def close(count=1):
        for _ in range(count):
            page.keyboard.press("Escape")

    page.keyboard.press("c")
    click(page, "Two more?")
    page.wait_for_selector(".note .wrong")
    yield "remark"
    yield from opened("Why?")
    close()
    click(page, "Fold")
    play_on(page, "Rematch")
    open_sheet(page, "Review")
    yield from opened("Try again")
    retry_to_the_end(page)
    yield "retried"
    close(2)
    yield from opened("Learn", "The twelve principles")
    close()
    yield from opened("Start the first lesson", "Try it")
    practise(page)
    yield "answered"
    close()
    yield from opened("Start a drill")
    practise(page)
    yield "drilled"
    close(2)
    open_sheet(page, "Stats").locator(".plot").wait_for()
    yield "Stats"
