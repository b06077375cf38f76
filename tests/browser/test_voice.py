"""Speaking the phrases, from a fake microphone to the real model."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness import LAN_NAME
from tests.browser.player import Player, pass_time_until, sit_down

CLIPS = Path(__file__).parents[1] / "voice" / "clips"
MUST_DRAW = """game bibble
players Ann Bob
rules speech=spoken penalties=instant
hand Ann 2C 9S
hand Bob 7C 9C 8D
pile 6H
stock 4D
"""
TWO_TO_WIN = """game bibble
players Ann Bot
rules speech=spoken penalties=instant
hand Ann 5H 4H
hand Bot 4C 6C 6S KS
pile 9H
stock 9C 9S 9D 8C 8S 7C 7S 3C 3S
"""
# `shout` plays a clip into every microphone that the page has been given.
MICROPHONE = """{
  let audio, line;
  navigator.mediaDevices.getUserMedia = async () => {
    if (window.refusal) throw new DOMException("", refusal);
    audio ??= new AudioContext();
    line = audio.createMediaStreamDestination();
    return line.stream;
  };
  window.shout = async (bytes) => {
    const buffer = await audio.decodeAudioData(Uint8Array.from(bytes).buffer);
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(line);
    source.start();
    await new Promise((resolve) => { source.onended = resolve; });
  };
}"""

ENTER = """async (site) => {
  const { backend } = await import(`${site}static/lib/backend.js`);
  await backend.enter(`${site}learn/bibble/first-win/`);
}"""


def with_microphone(page):
    page.context.add_init_script(MICROPHONE)


def shout(page, clip):
    page.evaluate("(bytes) => shout(bytes)", list((CLIPS / f"{clip}.wav").read_bytes()))


def turn_on(page, mode, label):
    page.get_by_role("button", name="Voice", exact=True).click()
    expect(page.get_by_text("It fetches 48 MB, once")).to_be_visible()
    page.get_by_role("button", name=mode).click()
    expect(page.locator(".hold-to-talk[data-on]")).to_have_accessible_name(label, timeout=120_000)


def test_holding_to_talk_pays_a_debt_from_when_it_began(server, open_page, axe):
    device = {"before": with_microphone}
    ann, _ = sit_down(server, open_page, MUST_DRAW, "Bob", page=device, patience=1)
    page, asked = ann.page, []
    button, status = page.locator(".hold-to-talk"), page.locator(".aside")
    page.context.on("request", lambda request: asked.append(request.url))

    page.evaluate("window.refusal = 'NotAllowedError'")
    button.click()
    axe(page)
    page.get_by_role("button", name="Hold to talk").click()
    expect(page.locator(".sheet")).to_contain_text("microphone is blocked")
    assert not [url for url in asked if url.endswith(".onnx")]
    ann.press("Close")
    page.evaluate("window.refusal = ''")
    turn_on(page, "Hold to talk", "Hold to talk")

    ann.pick("draw")
    button.hover()
    page.mouse.down()
    expect(button).to_have_attribute("data-live", "")
    shout(page, "potted-meat")
    server.clock.advance(12)  # Past the grace, with the button still down.
    page.mouse.up()
    expect(ann.announced).to_contain_text("Heard: Potted Meat")
    page.keyboard.press("v")
    expect(status).to_contain_text("No phrase heard")
    for _ in range(30):
        server.clock.advance(1)
    ann.box.press("v")
    expect(ann.box).to_have_value("v")
    ann.say("Phew")
    ann.expect_cards(Ann=3)

    # A phone that runs out of memory while the model starts reloads the page.
    page.evaluate("history.replaceState({ ...history.state, startingVoice: true }, '')")
    page.reload()
    expect(status).to_contain_text("too little memory")
    expect(button).to_have_accessible_name("Voice")


def test_over_plain_http_the_page_says_why_there_is_no_microphone(server, open_page):
    _, own = server.open_table(record=MUST_DRAW)
    ann = Player(open_page(own.replace("127.0.0.1", LAN_NAME))).arrive()
    ann.page.get_by_role("button", name="Voice", exact=True).click()
    expect(ann.page.locator(".sheet")).to_contain_text("only over HTTPS")


@pytest.mark.slow
def test_the_drill_listens_and_then_a_game_is_won_by_voice_offline(site, site_pages, network):
    drill = f"{site.url}/learn/bibble/drill/"
    page = site_pages.open(drill, before=with_microphone, service_workers="allow")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    turn_on(page, "Hands-free", "Listening")
    shout(page, "potted-meat")
    expect(page.locator("#heard")).to_have_text("Heard: Potted Meat")
    expect(page.locator("#verdict q")).to_be_visible()

    with page.workers[-1].expect_event("close"):  # The next page may listen for itself.
        page.evaluate(ENTER, f"{site.url}/")

    site.invites = False
    _, own = site.open_table(record=TWO_TO_WIN)
    page.goto(own)
    Player(page).arrive()
    network.services["files"].stop()
    page.reload()
    ann = Player(page).arrive()
    expect(page.locator(".hold-to-talk")).to_have_accessible_name("Listening", timeout=120_000)
    for card, clip, heard in [
        ("5H", "monkey-nuts", "Heard: Monkey Nuts · Frogspawn"),
        ("4H", "mashie-niblick", "Heard: Mashie-Niblick"),
    ]:
        pass_time_until(site, page.locator(f'.held.playable[data-card="{card}"]'))
        ann.pick(card, "done")
        shout(page, clip)
        expect(ann.announced).to_contain_text(heard)
    pass_time_until(site, ann.result)
    expect(ann.result).to_contain_text("You win")
    assert site_pages.close() == []
