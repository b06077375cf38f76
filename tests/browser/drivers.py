"""Real Firefox and WebKit, each as one tab with the few methods of a Playwright page that we use.

Playwright drives only its own patched builds of them. Leaving either context fails if any page had
a script error, logged an error or broke its Content-Security-Policy.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

import httpx
import pytest
from PIL import ImageGrab
from websockets.sync.client import connect

from tests.browser.eavesdropper import eavesdropper
from tests.browser.parlour import WAIT_MS

WAIT = WAIT_MS / 1000
# With no names resolved, Firefox can reach only an address that a test gives it.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "ui.prefersReducedMotion": 1,  # Animating without a GPU takes most of the time.
}


def needs(*programs):
    """Marks a test. scripts/test installs these where it can, and insists on them in CI."""
    missing = [name for name in programs if not shutil.which(name)]
    return pytest.mark.skipif(bool(missing), reason=f"{' and '.join(missing)} is not installed")


def until(look, what):
    deadline = time.monotonic() + WAIT
    while not (found := look()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return found


@contextmanager
def running(command, log, **environment):
    """A program whose home is the log's folder. It ends with all that it started."""
    inherited = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
    env = {**inherited, "HOME": str(log.parent), **environment}
    with (
        log.open("wb") as file,
        subprocess.Popen(command, env=env, stdout=file, stderr=file, process_group=0) as process,
    ):
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def announced(pattern, log):
    return until(lambda: re.search(pattern, log.read_text(errors="replace"), re.M), log)[1]


@contextmanager
def faultless():
    """Gives a list that must stay empty. It is told even if something else failed as a result."""
    faults = []
    try:
        yield faults
    finally:
        assert not faults, "\n".join(faults)


class Tab:
    """Each browser adds `goto`, `screenshot`, `_run` and `_act`."""

    @property
    def mouse(self):
        return self

    def evaluate(self, script, argument=None):
        """Gives the value of an expression, after calling it if it is a function."""
        outcome = json.loads(
            self._run(f"""(async () => {{
              const value = ({script});
              return typeof value === "function" ? value({json.dumps(argument)}) : value;
            }})().then((value) => ({{ value }}), (error) => ({{ error: `${{error}}` }}))
              .then(JSON.stringify)""")
        )
        assert "error" not in outcome, outcome["error"]
        return outcome.get("value")

    def wait_for_function(self, script, arg=None, polling=None):
        return until(lambda: self.evaluate(script, arg), f"{script} with {arg}")

    def wait_for_timeout(self, milliseconds):
        time.sleep(milliseconds / 1000)

    def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._act([{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, text):
        steps = [{"type": way, "value": key} for key in text for way in ("keyDown", "keyUp")]
        self._act([{"type": "key", "id": "keyboard", "actions": steps}])


class FirefoxTab(Tab):
    """Speaks WebDriver BiDi."""

    def __init__(self, connection, faults, width, height):
        self._connection = connection
        self._ids = count()
        self._faults = faults
        self.ask("session.new", capabilities={})
        self.ask("session.subscribe", events=["log.entryAdded"])
        report = "(event) => console.error(`The CSP refused ${event.blockedURI}`)"
        listen = f"() => addEventListener('securitypolicyviolation', {report})"
        self.ask("script.addPreloadScript", functionDeclaration=listen)
        self._tab = {"context": self.ask("browsingContext.create", type="tab")["context"]}
        size = {"width": width, "height": height}
        self.ask("browsingContext.setViewport", viewport=size, **self._tab)

    def ask(self, method, **params):
        request = {"id": next(self._ids), "method": method, "params": params}
        self._connection.send(json.dumps(request))
        while (message := json.loads(self._connection.recv(WAIT))).get("id") != request["id"]:
            if message["params"]["level"] == "error":
                self._faults.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def goto(self, url):
        self.ask("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def _run(self, promise):
        answer = self.ask(
            "script.evaluate", expression=promise, target=self._tab, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return answer["result"]["value"]

    def _act(self, actions):
        self.ask("input.performActions", actions=actions, **self._tab)

    def screenshot(self, path):
        picture = self.ask("browsingContext.captureScreenshot", **self._tab)["data"]
        path.write_bytes(b64decode(picture))


class WebKitTab(Tab):
    """Speaks classic WebDriver."""

    def __init__(self, driver, proxy, display, width, height):
        self._display = display
        self._driver = driver
        self._session = "/session"
        options = {
            "webkitgtk:browserOptions": {"args": ["--automation"]},
            "proxy": {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy},
        }
        self._session += "/" + self.ask("", capabilities={"alwaysMatch": options})["sessionId"]
        toolbar = self.evaluate("outerHeight - innerHeight")
        self.ask("/window/rect", width=width, height=height + toolbar)

    def ask(self, path, method="POST", **body):
        answer = self._driver.request(method, self._session + path, json=body or None)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def goto(self, url):
        self.ask("/url", url=url)

    def _run(self, promise):
        return self.ask("/execute/sync", script=f"return {promise}", args=[])

    def _act(self, actions):
        self.ask("/actions", actions=actions)

    def screenshot(self, path):
        """Of the whole window. The driver's own command hangs on a picture as rich as the table."""
        size = self.evaluate("[outerWidth, outerHeight]")
        ImageGrab.grab((0, 0, *size), xdisplay=self._display).save(path)


@contextmanager
def firefox(folder, width=390, height=720):
    """`folder` holds its profile and log."""
    profile, log = folder / "profile", folder / "firefox.log"
    profile.mkdir(parents=True, exist_ok=True)
    lines = [f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in FIREFOX_PREFERENCES.items()]
    (profile / "user.js").write_text("".join(lines))
    command = ["firefox-esr", "--headless", "--profile", profile, "--remote-debugging-port=0"]
    with running([*command, "about:blank"], log, MOZ_DISABLE_NONLOCAL_CONNECTIONS="1"):
        address = announced(r"BiDi listening on (\S+)\n", log)
        with (
            connect(f"{address}/session", proxy=None, max_size=None) as connection,
            faultless() as faults,
        ):
            tab = FirefoxTab(connection, faults, width, height)
            yield tab
            tab.evaluate("0")  # Collects the last reports.


@contextmanager
def webkit(folder, width=390, height=720):
    """`folder` holds its data and log. The window is never narrower than its toolbar."""
    settings = folder / ".config" / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text("[Settings]\ngtk-enable-animations=0\n")  # As for Firefox.
    screen, log = folder / "xvfb.log", folder / "webkit.log"
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with faultless() as faults, ExitStack() as stack:
        xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
        stack.enter_context(running(xvfb, screen))
        display = ":" + announced(r"^(\d+)\n", screen)
        plain = {"NO_AT_BRIDGE": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        command = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        stack.enter_context(running(command, log, DISPLAY=display, **plain))
        until(listening, log)
        driver = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=WAIT, trust_env=False)
        proxy = stack.enter_context(eavesdropper(faults))
        tab = WebKitTab(stack.enter_context(driver), proxy, display, width, height)
        yield tab
        tab.ask("", "DELETE")
