"""A device keeps its seat, and a locked table its privacy."""

from playwright.sync_api import expect

from tests.browser.looks import layout_faults
from tests.browser.player import Player
from tests.browser.positions import bibble

NO_STORAGE = "for (const s of ['localStorage', 'sessionStorage']) " + (
    "Object.defineProperty(window, s, { get() { throw new DOMException('', 'SecurityError'); } })"
)
# The first welcome to a seat never arrives, and takes its socket with it.
LOSES_A_WELCOME = """
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", (event) => {
        if (!window.lost && JSON.parse(event.data).secret) this.deaf = window.lost = true;
        if (!this.deaf) return;
        event.stopImmediatePropagation();
        this.dispatchEvent(new Event("close"));
      });
    }
  };
"""


def row(page, name):
    return page.locator(f'.member[data-name="{name}"]')


def expect_to_be(page, name):
    expect(row(page, name).locator("small")).to_contain_text("you")


def test_a_drop_before_the_welcome_leaves_no_ghost(server, open_page):
    invite, _ = server.open_table(deal=False)
    page = open_page(invite, before=lambda page: page.add_init_script(LOSES_A_WELCOME))
    Player(page).join("Bob")
    assert page.evaluate("window.lost")
    expect_to_be(page, "Bob")
    expect(page.locator(".member")).to_have_count(2)


def test_a_friends_seat_link_and_a_second_tab_leave_a_devices_own_seat_alone(server, open_page):
    invite, anns_link = server.open_table(deal=False)
    first = open_page(invite)
    second = first.context.new_page()
    second.goto(invite)
    Player(first).join("Bob")
    Player(second).join("Cat")
    for tab, name in [(first, "Bob"), (second, "Cat")]:
        tab.reload()
        expect_to_be(tab, name)

    second.goto(anns_link)
    expect_to_be(second, "Ann")
    third = first.context.new_page()
    third.goto(invite)
    expect_to_be(third, "Bob")
    third.get_by_role("button", name="Play as Cat").click()
    expect_to_be(third, "Cat")
    third.goto(f"{invite}#{'x' * 24}")
    expect_to_be(third, "Bob")


def test_with_storage_blocked_the_seat_survives_a_reload_and_stays_out_of_the_address(
    server, open_page
):
    invite, own = server.open_table(deal=False)
    page = open_page(own, before=lambda page: page.add_init_script(NO_STORAGE))
    expect_to_be(page, "Ann")
    page.evaluate("window.notReloaded = true")
    page.get_by_role("link", name="Skip to the content").press("Enter")
    expect(page.locator("main")).to_be_focused()
    assert (page.url, page.evaluate("window.notReloaded")) == (invite, True)
    page.reload()
    expect_to_be(page, "Ann")
    assert page.url == invite


def test_the_host_sees_watchers_and_keeps_the_television_at_a_locked_table(server, open_page):
    invite, own = server.open_table(deal=False)
    ann = Player(open_page(own)).arrive()
    watcher = open_page(invite)
    expect(ann.page.locator(".watchers")).to_contain_text("1 screen watching")
    ann.page.get_by_label("Lock the table").check()
    ann.press("Send them away")
    expect(watcher.get_by_role("alert")).to_contain_text("sent the watchers away")
    for address in (invite, f"{invite}/screen"):
        watcher.goto(address)
        expect(watcher.get_by_role("alert")).to_contain_text("locked")

    link = ann.page.get_by_role("link", name="Television view").evaluate("(link) => link.href")
    television = open_page(link)
    television.reload()
    expect(television.locator(".guests")).to_contain_text("Ann")
    expect(television.get_by_role("img", name="QR code").first).to_be_hidden()


def test_leaving_asks_first_and_a_double_tap_does_not_answer(server, open_page, axe):
    _, own = server.open_table(record=bibble("4H 2C KC"), deal=False)
    ann = Player(open_page(own, 375, 553)).arrive()
    expect(ann.page.locator(".prepared")).to_contain_text("These cards were prepared")
    row(ann.page, "Ann").locator("summary").click()
    ann.page.get_by_role("button", name="Leave the table").dblclick()
    expect(ann.page.get_by_role("group", name="Leave for good?")).to_be_visible()
    assert layout_faults(ann.page) == []
    axe(ann.page)
    ann.press("No")
    ann.press("Leave the table")
    ann.page.get_by_role("button", name="Yes, leave").click()
    expect(ann.page.get_by_role("alert")).to_contain_text("You have left")
