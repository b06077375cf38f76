"""Sound, speech, the wake lock and the microphone, under an iPhone's rules about taps."""

import json

import pytest
from playwright.sync_api import expect

from hatstand.server.files import edition
from tests.browser.player import Player
from tests.browser.positions import bibble

# Each fake refuses as WebKit's source does, and notes in `phone` what a person would notice.
IPHONE = """
const phone = (window.phone = { notes: 0, spoken: [], locks: [], contexts: [], hidden: false });
let tapping = false;
for (const type of ["pointerup", "click", "keydown"]) {
  addEventListener(type, ({ isTrusted }) => {
    tapping = isTrusted;
    setTimeout(() => { tapping = false; });
  }, { capture: true });
}
const onceTapped = () => {
  let allowed = false;
  return () => (allowed ||= tapping);
};

const mayLock = onceTapped();
navigator.wakeLock.request = async () => {
  if (!mayLock() || phone.hidden) throw new DOMException("", "NotAllowedError");
  phone.locks.push({ released: false });
  return phone.locks.at(-1);
};
phone.awake = () => phone.locks.some((lock) => !lock.released);
Object.defineProperty(document, "hidden", { get: () => phone.hidden });
phone.hide = (hidden) => {
  phone.hidden = hidden;
  for (const lock of phone.locks) lock.released ||= hidden;
  document.dispatchEvent(new Event("visibilitychange"));
};

window.SpeechSynthesisUtterance = class extends EventTarget {
  constructor(text) {
    super();
    this.text = text;
  }
};
phone.voices = [{ lang: "en-GB", localService: true }];
speechSynthesis.getVoices = () => phone.voices;
const maySpeak = onceTapped();
speechSynthesis.speak = (utterance) => {
  if (!maySpeak()) return;
  phone.spoken.push(utterance.text);
  utterance.onend?.();
};

navigator.mediaDevices.getUserMedia = async () => {
  phone.recording = true;
  return phone.contexts.at(-1).createMediaStreamDestination().stream;
};
window.AudioContext = class extends AudioContext {
  state = "suspended";
  #mayStart = onceTapped();
  constructor() {
    super();
    phone.contexts.push(this);
  }
  async resume() {
    if (this.#mayStart() || phone.recording) this.state = "running";
  }
};
OscillatorNode.prototype.start = () => { phone.notes += 1; };
OscillatorNode.prototype.stop = () => {};
"""


@pytest.fixture
def iphone(server, open_page):
    def open_table(path="", **preferences):
        stored = json.dumps(json.dumps(preferences))
        script = f"localStorage['hatstand:preferences'] = {stored}; {IPHONE}"
        invite, own = server.open_table(record=bibble("5H 2C KC"))
        url = invite + path if path else own
        page = open_page(url, script=script, has_touch=True)
        return Player(page).arrive().page

    return open_table


def tap(page):
    page.locator(".prompt, .tap-for-sound").last.tap()


def later(page, call):
    """Calls sound.js outside any tap, as a message from the table does. Gives the notes played."""
    return page.evaluate(f"""async () => {{
      const {{ hush, play, speak }} = await import("/editions/{edition()}/table/sound.js");
      await new Promise((resolve) => setTimeout(resolve));
      phone.notes = 0;
      {call};
      return phone.notes;
    }}""")


@pytest.mark.parametrize("path", ["", "/screen"])
def test_the_first_tap_keeps_the_screen_on_for_good(iphone, path):
    page = iphone(path)
    assert not page.evaluate("phone.awake()")
    tap(page)
    assert page.evaluate("phone.awake()")
    page.evaluate("phone.hide(true)")
    assert not page.evaluate("phone.awake()")
    later(page, "phone.hide(false)")
    assert page.evaluate("phone.awake()")
    held = page.evaluate("phone.locks.length")
    tap(page)
    assert page.evaluate("phone.locks.length") == held


def test_sound_starts_at_the_first_tap_with_no_backlog(iphone):
    page = iphone()
    assert later(page, "play('turn')") == 0
    tap(page)
    assert later(page, "play('turn')") == 2


def test_sound_comes_back_without_a_tap_after_talking_or_a_phone_call(iphone):
    page = iphone()
    tap(page)
    assert later(page, "hush(true); play('turn')") == 0
    assert later(page, "hush(false); play('turn')") == 2
    assert later(page, "phone.contexts[0].state = 'interrupted'; play('turn')") == 2


def test_speech_starts_with_a_silent_utterance_in_a_tap_and_stays_on_the_device(iphone):
    page = iphone()
    tap(page)
    tap(page)
    later(page, "speak('Fish', { number: 3 })")
    later(page, "phone.voices[0].localService = false; speak('Cod', { number: 3 })")
    assert page.evaluate("phone.spoken") == ["", "Fish"]


def test_the_tap_that_turns_them_on_is_enough(iphone):
    page = iphone(sounds=False)
    tap(page)
    assert page.evaluate("[phone.contexts.length, phone.spoken]") == [0, []]
    page.get_by_role("button", name="Mute", pressed=True).tap()
    assert later(page, "play('turn')") == 2
    later(page, "speak('Fish', { number: 3 })")
    page.get_by_role("button", name="Mute", pressed=False).tap()
    assert later(page, "play('turn'); speak('Cod', { number: 3 })") == 0
    assert page.evaluate("phone.spoken.at(-1)") == "Fish"


def test_the_television_takes_over_the_speaking(iphone, open_page):
    page = iphone()
    tap(page)
    Player(page).pick("5H", "done")
    page.wait_for_function("() => phone.spoken.includes('Monkey Nuts')")
    television = open_page(f"{page.url}/screen", script=IPHONE)
    television.get_by_role("button", name="Tap for sound").click()
    expect(television.locator(".seat").first).to_be_visible()
    Player(page).say("Sayonara")
    television.wait_for_function("() => phone.spoken.includes('Sayonara')")
    expect(page.locator(".bubble", has_text="Sayonara")).to_be_visible()
    assert "Sayonara" not in page.evaluate("phone.spoken")


def test_the_microphone_runs_while_the_first_press_is_still_down(iphone):
    page = iphone()
    page.evaluate(
        """async (edition) => {
      const { Microphone } = await import(`/editions/${edition}/voice/microphone.js`);
      addEventListener("pointerdown", () => new Microphone(() => {}).open());
    }""",
        edition(),
    )
    page.mouse.down()
    page.wait_for_function("() => phone.recording && phone.contexts.at(-1).state === 'running'")
