"""The web page in headless Chromium, served from this machine."""

import base64
import contextlib
import functools
import io
import os
import shutil
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from PIL import Image
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

PATIENCE = 300  # seconds, for any one thing
MODS = "/share/earshot/mods"
IWAD = "/share/earshot/freedoom2.wad"
HOME = "/libsdl/earshot"

FLAGS = [
    "--headless", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--disable-quic",
    "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-dev-shm-usage", "--disable-renderer-backgrounding", "--mute-audio",
    "--screen-info={1280x720}",
    # WebGL, with no graphics card.
    "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
]

# Runs a function on the store of saves and settings, and gives its result.
WITH_HOME = """
const opening = indexedDB.open("earshot-home");
await new Promise(done => opening.onsuccess = done);
const transaction = opening.result.transaction("files", "readwrite");
const request = (%s)(transaction.objectStore("files"));
await new Promise(done => transaction.oncomplete = done);
opening.result.close();
"""
FROM_BASE64 = "(text => Uint8Array.from(atob(text), c => c.charCodeAt(0)))"


def _base64(content):
    data = content.encode() if isinstance(content, str) else content
    return base64.b64encode(data).decode()


class Handler(SimpleHTTPRequestHandler):
    """Sends no special header, and serves from a folder, as many hosts do."""

    def translate_path(self, path):
        inside = path.removeprefix("/games")
        missing = inside == path or any(part in path for part in self.server.missing)
        return super().translate_path("/missing" if missing else inside)

    def copyfile(self, source, output):
        if any(part in self.path for part in self.server.held):
            self.server.release.wait(PATIENCE)
        with contextlib.suppress(ConnectionError):
            super().copyfile(source, output)

    def log_request(self, code="-", size="-"):
        self.server.requests.append((self.command, self.translate_path(self.path)))

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serve(site):
    server = ThreadingHTTPServer(("127.0.0.1", 0),
                                 functools.partial(Handler, directory=site))
    server.url = f"http://127.0.0.1:{server.server_port}/games/"
    server.requests = []  # (method, file)
    # Parts of addresses that are not found, or that wait for `release`.
    server.missing, server.held, server.release = [], [], threading.Event()
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield server
    finally:
        server.release.set()
        server.shutdown()
        server.server_close()


class Page:
    def __init__(self, server, size):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.add_argument("--window-size={},{}".format(*size))
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.server = server
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")),
                                       options=options)
        self.driver.set_script_timeout(PATIENCE)
        self.driver.set_page_load_timeout(PATIENCE)

    def open(self, fragment=""):
        """Loads it afresh, as a reload does."""
        self.driver.get("about:blank")
        self.driver.get(self.server.url + fragment)
        return self

    def js(self, body, *args):
        """Runs the body of an async function, which finds `args`."""
        return self.driver.execute_script(
            f"return (async (...args) => {{ {body} }})(...arguments)", *args)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return self.js("return [...document.querySelectorAll(args[0])]"
                       ".map(element => element.textContent)", selector)

    def text(self, selector):
        return "".join(self.texts(selector))

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < deadline, (
                f"never came: {what}\n{self.texts('#notice, .message, .place')}\n"
                f"{self.errors()}")
            time.sleep(0.1)
        return result

    def until_text(self, selector, wanted):
        self.until(lambda: wanted in self.text(selector), f"{wanted!r} in {selector}")

    def errors(self):
        """What the console has had since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def keys(self):
        return webdriver.ActionChains(self.driver, duration=0)

    def press(self, *keys):
        self.keys().send_keys(*keys).perform()

    def drop(self, *paths):
        """Drags the files from the desktop on to the middle of the page."""
        x, y = self.js("return [innerWidth / 2, innerHeight / 2]")
        data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.driver.execute_cdp_cmd(
                "Input.dispatchDragEvent", {"type": kind, "x": x, "y": y, "data": data})

    # ---- The game

    def screen(self):
        return self.find("section:not([inert]) .stage").get_attribute("data-screen")

    def until_screen(self, *names):
        self.until(lambda: self.screen() in names, f"the screen {names}")

    def place(self):
        return self.text("section:not([inert]) .place")

    def frames(self, count):
        self.js("for (let i = 0; i < args[0]; i++)"
                " await new Promise(requestAnimationFrame)", count)

    def picture(self):
        # The driver allows ten seconds, which a busy machine may need more than.
        def shoot():
            with contextlib.suppress(TimeoutException):
                return self.find("section:not([inert]) .stage").screenshot_as_png

        return Image.open(io.BytesIO(self.until(shoot, "a picture"))).convert("RGB")

    def stored(self, path):
        """That file of the browser's store, or None."""
        found = self.js(WITH_HOME % "store => store.get(args[0])" + """
            return request.result && btoa(Array.from(
                request.result, byte => String.fromCharCode(byte)).join(""))""", path)
        return base64.b64decode(found) if found else None

    def store(self, path, content):
        self.js(WITH_HOME % f"store => store.put({FROM_BASE64}(args[1]), args[0])",
                path, _base64(content))

    def run(self, *args, files=None):
        """The engine as a command. Gives its `code`, and lines `out` and `err`."""
        return self.js(
            "return earshot(args[0], Object.fromEntries(Object.entries(args[1])"
            f".map(([name, text]) => [name, {FROM_BASE64}(text)])))",
            list(map(str, args)),
            {name: _base64(content) for name, content in (files or {}).items()})

    def processor_time(self):
        """Seconds that the processes which run pages have used, in all threads."""
        parents, ticks = {}, {}
        for folder in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                fields = (folder / "stat").read_text().rpartition(")")[2].split()
                parents[int(folder.name)] = int(fields[1])
                if b"--type=renderer" in (folder / "cmdline").read_bytes():
                    ticks[int(folder.name)] = int(fields[11]) + int(fields[12])

        def is_ours(pid):
            return pid == self.driver.service.process.pid or (
                pid in parents and is_ours(parents[pid]))

        used = sum(count for pid, count in ticks.items() if is_ours(pid))
        return used / os.sysconf("SC_CLK_TCK")


@contextlib.contextmanager
def browser(site, size=(720, 640)):
    """A new browser, with nothing stored."""
    with serve(site) as server:
        page = Page(server, size)
        try:
            yield page
        finally:
            page.driver.quit()
