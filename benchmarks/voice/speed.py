"""The page's Worker in Chromium: its time for a clip beside the peer's, and its memory."""

import tempfile
import time
from base64 import b64encode
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.static_site import THROTTLE, renderers, throttled
from tests.browser.harness import CHROMIUM, Server

START = """async () => {
  const { startWorker } = await import("/static/voice/remote.js");
  const files = await (await fetch("/static/voice/files.json")).json();
  window.worker = startWorker(() => {});
  await worker.call("download", { folder: `${location.origin}/voice/`, files });
  await worker.call("start");
}"""
PREPARE = """([sound, spellings]) => {
  window.sound = new Float32Array(Uint8Array.fromBase64(sound).buffer);
  return spellings && worker.call("listenFor", spellings);
}"""
HEAR = """async () => {
  const began = performance.now();
  await worker.call("hear", sound);
  return (performance.now() - began) / 1000;
}"""


def megabytes():
    return sum(each.memory_full_info().uss for each in renderers()) / 1e6


def seconds_used():
    return sum(sum(each.cpu_times()[:2]) for each in renderers())


def measure_speed(clips, spellings_for, peer_hears):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM) as browser,
    ):
        page, known = browser.new_page(), None
        page.goto(server.url)
        before, began = megabytes(), time.perf_counter()
        page.evaluate(START)
        print(f"Fetched and started in {time.perf_counter() - began:.1f} s")

        def hear(clip):
            nonlocal known
            # As at a table, the vocabulary is sent only when it changes.
            last, known = known, spellings_for(clip)
            page.evaluate(PREPARE, [b64encode(clip.sound()).decode(), known != last and known])
            used = seconds_used()
            return page.evaluate(HEAR), seconds_used() - used

        rows = [(*hear(clip), peer_hears(clip)[1], megabytes() - before) for clip in clips]
        clock, ours, peers, memory = zip(*rows, strict=True)
        print(f"Median of {len(rows)} clips: {median(clock):.2f} s by the clock")
        print(f"Processor time: {median(ours):.2f} s, against the peer's {median(peers):.2f} s")
        print(f"Ratio: {median(ours) / median(peers):.2f}")
        print(f"More memory: a median of {median(memory):.0f} MB, and at most {max(memory):.0f} MB")
        with throttled():
            slow = [hear(clip)[0] for clip in clips[::3]]
        print(f"At 1/{THROTTLE} speed: {median(slow):.2f} s by the clock")
