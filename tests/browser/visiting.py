"""One player's browser, pointed at the server or at the static site."""

from base64 import b64encode

from driving import GUIDED_ROUNDS_DONE, SIZES, dealt

STORE_DATABASE = """(file) => new Promise((resolve, reject) => {
  const request = indexedDB.open("letruc");
  request.onupgradeneeded = () => request.result.createObjectStore("saves");
  request.onsuccess = () => {
    const transaction = request.result.transaction("saves", "readwrite");
    transaction.objectStore("saves").put(Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0)), "file");
    transaction.objectStore("saves").put(Math.random() + 1, "version");
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  };
})"""
FILL_STORAGE = """{
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    if (self.isFull) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, given);
  };
}"""  # for the worker, whose `isFull` is then the switch


class Visitor:
    """Each call opens a tab. `errors` gathers console errors, and requests to anywhere but `address`."""

    skips_guided_rounds = True

    def __init__(self, context, address, letruc):
        self.context, self.address, self._letruc, self.errors = context, address, letruc, []
        context.on("request", lambda asked: f"{asked.url}/".startswith(address) or self.errors.append(asked.url))

    def __call__(self, seed=None, score="0-0", size="desktop", expected_error=None, script="", wait=True, **media):
        """With a seed, a match against master is on the table."""

        def note(message):
            if message.type == "error" and not (expected_error and expected_error in message.text):
                self.errors.append(message.text)

        if seed is not None:
            self.begin("master", seed, score)
        width, height, text = SIZES[size]
        page = self.context.new_page()
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(**{"reduced_motion": "reduce"} | media)
        self.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        if self.skips_guided_rounds:
            page.add_init_script(GUIDED_ROUNDS_DONE)
        page.add_init_script(script)
        page.on("console", note)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.goto(self.address)
        return dealt(page) if wait else page

    def begin(self, level, seed, score):
        self._letruc("--level", level, "--seed", seed, "--score", score)


class SiteVisitor(Visitor):
    def __init__(self, context, address, letruc, database):
        super().__init__(context, address, letruc)
        self._database = database

    def run_in_worker(self, script):
        """Before the worker's own code, in every tab. An init script would not reach it."""
        self.context.route(
            "**/worker.js",
            lambda route: route.fulfill(content_type="text/javascript", body=script + route.fetch().text()),
        )

    def begin(self, level, seed, score):
        """The page cannot choose a seed, so the desktop's whole database is copied into the browser's storage."""
        super().begin(level, seed, score)
        blank = self.context.new_page()
        blank.route("**/*", lambda route: route.fulfill(content_type="text/html", body=""))
        blank.goto(self.address)
        blank.evaluate(STORE_DATABASE, b64encode(self._database.read_bytes()).decode())
        blank.close()
