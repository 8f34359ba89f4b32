"""The input editor: pasting, undoing, marking a line, and copying out of the page."""

from playwright.sync_api import expect

from tests.e2e.hosting import PLAIN_NAME, USE_NATIVE_PYTHON
from tests.samples import REDBLACK


def test_only_the_first_paste_replaces_the_sample(app):
    app.paste(REDBLACK, over=False)
    app.expect_output("300\n")
    app.paste("1\n0 1 1 5\n", over=False)
    app.expect_output("300\n5\n")
    app.page.keyboard.press("ControlOrMeta+z")
    app.expect_output("300\n")
    app.page.keyboard.press("ControlOrMeta+z")
    app.expect_output("$100\n$175\n")


def test_undo_goes_back_through_a_fix_a_paste_and_typing_and_redo_returns(app):
    app.paste("1\n0 1 1 5")
    app.page.keyboard.type("0")
    app.paste("1\n3\n1 2\n2 3\n")
    app.page.get_by_role("button", name="Renumber from 0").click()
    app.expect_output("$175\n")
    expect(app.button("Solve")).to_be_focused()

    app.page.keyboard.press("ControlOrMeta+z")
    expect(app.alert).to_contain_text("out of range")
    for output in ("50\n", "5\n"):
        app.input.press("ControlOrMeta+z")
        app.expect_output(output)
    for _ in range(3):
        app.input.press("ControlOrMeta+Shift+Z")
    app.expect_output("$175\n")


def test_what_was_skipped_is_said_beside_an_error(app):
    app.paste("Sample Input\n1\n3\n0 1\n1 1\n")
    expect(app.alert).to_contain_text("line 5")
    expect(app.page.locator(".output .callout")).to_contain_text("Sample Input")


def test_the_faulty_line_of_a_million_is_brought_into_view(visit):
    app = visit()
    app.wait_for_drawing()
    app.open_file(b"\n" * 600_000 + b"1\n2\n0 0\n" + b"\n" * 400_000)
    expect(app.alert).to_contain_text("line 600003")
    app.page.wait_for_timeout(300)  # the editor used to drift as it measured the lines
    expect(app.page.locator(".error-line")).to_be_in_viewport(ratio=1)


def test_copying_over_plain_http(visit, host):
    app = visit(host.url.replace("127.0.0.1", PLAIN_NAME), USE_NATIVE_PYTHON, permissions=[])
    assert app.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]

    def paste_over_the_input():
        app.input.press("ControlOrMeta+a")
        app.input.press("ControlOrMeta+v")

    app.solve(REDBLACK)
    app.button("Copy").click()
    expect(app.button("Copied")).to_be_focused()
    paste_over_the_input()
    expect(app.input).to_have_text("300")

    app.button("Share").click()
    app.button("Copy the link").click()
    expect(app.page.get_by_role("dialog").get_by_role("button", name="Copied")).to_be_visible()
    app.page.keyboard.press("Escape")
    paste_over_the_input()
    expect(app.input).to_contain_text(f"{app.page.url}#v4.")
