"""What differs in treejudge.html: its files are packed inside it, and it opens from a disk."""

from pathlib import Path

from playwright.sync_api import expect

from tests.samples import REDBLACK, endless_game, game_input

LICENCES = Path(__file__).parents[2] / "licences"


def test_it_is_within_its_size(exported):
    assert (exported / "treejudge.html").stat().st_size <= 11_000_000


def test_it_starts_restarts_saves_and_links_with_no_network(visit, exported):
    app = visit((exported / "index.html").as_uri(), offline=True)
    app.expect_opening()
    assert app.page.url.endswith("treejudge.html")
    notices = app.download("Licences").decode()
    assert all(text.read_text("utf-8") in notices for text in LICENCES.iterdir())

    app.paste(REDBLACK + game_input(endless_game()))
    app.button("Solve").click()
    expect(app.page.locator(".bounds")).to_be_visible()
    app.button("Stop").click()
    app.wait_for_drawing()
    assert app.clipboard_after("Copy") == "300\n"
    assert app.link().startswith(app.page.url + "#v4.")
    app.page.reload()
    app.expect_output("300\n")

    shown = app.find_my_bug("Plants")
    app.write("Your program", "int main() {}")
    app.page.reload()
    expect(app.box("Your program")).to_have_text("int main() {}")
    app.button("Hunt for a failure").click()
    expect(shown).to_contain_text("no room for the C++ compiler")
    expect(shown.locator(".command code")).to_contain_text("treejudge stress plants")
    assert app.faults == []
