from playwright.sync_api import expect

from treejudge.generating.generate import generate
from treejudge.problems.registry import PROBLEMS


def test_the_page_generates_what_the_terminal_does_and_validates_it(visit):
    app = visit(pyodide=True)
    app.button("Make tests").click()
    dialog = app.page.get_by_role("dialog")
    dialog.get_by_role("radio", name="Red-black").click()
    dialog.get_by_label("Shape").select_option("forks")
    for label, value in {"Size": 12, "Cases": 3, "Seed": 7}.items():
        dialog.get_by_label(label).fill(str(value))
    assert app.download("Download it").decode() == generate(PROBLEMS["redblack"], "forks", 12, 3, 7)
    app.button("Validate the input").click()
    expect(app.alert).to_contain_text("line 2")
    app.button("Use as the input").click()
    expect(app.page.locator(".status")).to_contain_text("3 cases answered")

    app.button("Make tests").click()
    dialog.get_by_label("Size").fill("")
    app.button("Validate the input").click()
    expect(dialog.locator(".verdict")).to_contain_text("Valid: 3 cases")
    dialog.get_by_role("radio", name="Plants").click()
    expect(dialog.locator(".verdict")).to_have_count(0)


def test_from_the_first_screen_it_edits_only_a_problem_that_is_chosen(visit, host):
    app = visit(host.url + "?problem=tree")
    app.box("Name of the problem").fill("Saved")
    app.box("Input format").fill("n=1..5; edges")
    app.button("Home").click()
    app.button("Make tests").click()
    app.pick("Another tree problem")
    expect(app.box("Input format")).to_have_value("")
    app.page.keyboard.press("Escape")
    app.find_my_bug()
    expect(app.box("Name of the problem")).to_have_value("Saved")

    app.button("Home").click()
    app.button("Make tests").click()
    app.pick("Another tree problem")
    app.box("Input format").fill("n=1..9; parents")
    app.from_menu("Saved")
    expect(app.box("Input format")).to_have_value("n=1..5; edges")

    app.button("Validator").click()
    app.write("Validator", "exit(f'{input()} is too many')")
    file = {"name": "1.in", "mimeType": "text/plain", "buffer": b"2\n1 2\n"}
    app.page.locator("dialog section input[type=file]").set_input_files(file)
    expect(app.alert).to_contain_text("2 is too many")
