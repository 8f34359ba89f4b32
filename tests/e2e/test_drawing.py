from random import Random
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.samples import REDBLACK, TRAP, game_input, plants_input, random_tree

MOST_ELEMENTS = 5000
PROJECTOR = {"width": 1280, "height": 720}
PHONE = {"width": 360, "height": 640}
LEAST_LABEL = """(texts) => Math.min(...texts.map((text) =>
  parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a))"""


def heavy_game(parents):
    return game_input([(p, v, (-1) ** (v + 1), 999_979 + v) for v, p in enumerate(parents, 1)])


def share_of_window(app):
    box, window = app.tree.bounding_box(), app.page.viewport_size
    return box["width"] * box["height"] / (window["width"] * window["height"])


def counted(app):
    """The vertices that are drawn, and those in folds."""
    folds = app.tree.locator(".fold").evaluate_all("(all) => all.map((it) => +it.dataset.count)")
    return app.tree.locator("[data-vertex]").count() + sum(folds)


def go_to(app, vertex):
    app.page.get_by_label("Go to vertex").fill(str(vertex))
    app.button("Go").click()


@pytest.mark.parametrize(
    ("shape", "size"), [("path", 40_000), ("star", 10_000), ("random", 10_000)]
)
def test_a_large_tree_is_folded_and_opens_the_path_to_any_vertex(app, shape, size):
    app.solve(plants_input(random_tree(Random(1), size - 1, shape)))
    status = app.page.locator(".tree-status")
    expect(status).to_contain_text(f"= {size:,} vertices")
    assert status.inner_text().endswith(f"= {app.output.inner_text().strip()}")
    assert counted(app) == size

    go_to(app, 4321)
    expect(app.edge(4321).locator(".arrow").first).to_be_in_viewport()
    expect(app.vertex(0)).to_be_in_viewport()
    assert counted(app) == size
    assert app.tree.locator("*").count() < MOST_ELEMENTS


def test_a_fold_opens_by_a_click_or_a_zoom_and_the_trail_leads_back(app):
    app.solve(plants_input([((v - 1) // 2, v) for v in range(1, 4095)]))
    whole = app.tree.locator(".vertex").all_text_contents()
    app.tree.locator(".fold").last.click()
    expect(app.button("Whole tree")).to_be_visible()
    expect(app.vertex(0)).to_be_in_viewport()
    app.button("Whole tree").click()
    expect(app.tree.locator(".vertex")).to_have_text(whole)

    app.tree.locator(".fold").first.hover()
    app.page.mouse.wheel(0, -400)
    expect(app.button("Whole tree")).to_be_visible()
    app.button("Zoom out").click()
    expect(app.button("Whole tree")).to_have_count(0)


def test_each_step_of_a_large_tree_shows_its_vertex(app):
    app.solve(plants_input([((v - 1) // 2, v) for v in range(1, 4095)]))
    app.pick("Step through")
    for vertex in (2048, 1023):  # the first two leaves share a step
        app.button("Next step").click()
        expect(app.vertex(vertex).locator(".costs")).to_be_in_viewport()


def test_a_subtree_folds_and_unfolds(app):
    app.solve(plants_input(TRAP))
    app.vertex(1).click()
    app.button("Fold").click()
    expect(app.tree.locator(".vertex")).to_have_count(8)
    app.tree.locator('.fold[data-count="6"]').click()
    expect(app.tree.locator(".vertex")).to_have_count(14)


def test_pan_zoom_and_fit(app):
    app.solve(plants_input(TRAP))
    fitted, box = app.vertex(0).bounding_box(), app.tree.bounding_box()
    app.page.mouse.move(box["x"] + 30, box["y"] + 30)
    app.page.mouse.down()
    app.page.mouse.move(box["x"] + 80, box["y"] + 30)
    app.page.mouse.up()
    assert app.vertex(0).bounding_box()["x"] == pytest.approx(fitted["x"] + 50, abs=1)
    placed = app.vertex(0).get_attribute("transform")
    app.vertex(0).hover()
    app.page.mouse.wheel(0, -300)
    expect(app.vertex(0)).not_to_have_attribute("transform", placed)
    assert app.vertex(0).bounding_box()["width"] > fitted["width"]
    app.button("Fit").click()
    assert app.vertex(0).bounding_box() == fitted


def test_saved_drawings_stand_alone(app):
    app.solve(REDBLACK)
    svg = app.save("Drawing as SVG")
    root = ElementTree.fromstring(svg)
    assert {"400", "#1", "Order of the cuts"} <= set(root.itertext())
    assert b'stroke="rgb(201, 47, 42)"' in svg
    assert b"var(" not in svg

    png = app.save("Drawing as PNG")
    assert png.startswith(b"\x89PNG")
    assert int.from_bytes(png[16:20]) == 2 * int(root.get("width"))


def test_all_steps_print_on_one_page_that_holds_no_markup_from_the_input(app):
    app.solve("<script>x</script>\n" + plants_input([(0, 1), (1, 2)]))
    page = app.save("All steps, to print").decode()
    assert page.count("<figure>") == 7
    assert "175 + 0 + 0 = 175 (Split Pea)" in page
    assert "<script" not in page


def test_the_longest_numbers_fit_their_boxes(app):
    longest = "9" * 18
    app.solve(f"2\n0 1 1 {longest}\n0 2 -1 -{longest}\n")
    expect(app.tree.locator(".weight")).to_have_count(2)
    for tag in app.tree.locator(".tag").all():
        text, box = (tag.locator(part).bounding_box() for part in ("text", "rect"))
        assert text["width"] < box["width"]


def test_the_drawing_stays_large_in_a_lesson_and_can_fill_the_window(app):
    app.page.set_viewport_size(PROJECTOR)
    app.solve(plants_input(TRAP))
    app.pick("Step through")
    assert share_of_window(app) > 0.37
    app.button("Fill the window").click()
    expect(app.input).to_be_hidden()
    assert share_of_window(app) > 0.52
    app.page.keyboard.press("Escape")
    expect(app.input).to_be_visible()


def test_the_page_gives_labels_the_room_that_their_own_tests_assume(app):
    """tests/static/labels.test.js tries hundreds of shapes at these sizes."""
    app.solve(heavy_game([*range(7), *[7] * 13]))
    app.pick("Play")
    app.page.get_by_label("Hints").check()
    expect(app.tree.locator(".hint")).to_have_count(10)
    for window, width in ((PROJECTOR, 730), (PHONE, 342)):
        app.page.set_viewport_size(window)
        app.wait_for_layout()
        box = app.tree.bounding_box()
        assert (box["width"] >= width, box["height"] >= 450) == (True, True)
        assert app.tree.locator("text").evaluate_all(LEAST_LABEL) >= 11


def test_a_phone_shows_a_vertex_its_panel_and_a_pins_result_together(app):
    app.page.set_viewport_size(PHONE)
    app.solve(plants_input(TRAP))
    app.vertex(1).click()
    expect(app.page.locator(".inspector h3")).to_be_in_viewport()
    app.button("Forbid Starfruit").click()
    expect(app.narration).to_contain_text("With your pins")
    expect(app.narration).to_be_in_viewport(ratio=0.9)
    assert app.vertex(1).bounding_box()["y"] < app.page.locator(".inspector").bounding_box()["y"]
    app.button("Close").click()

    app.page.set_viewport_size({"width": 844, "height": 390})
    app.page.evaluate("scrollTo(0, 0)")
    expect(app.button("Solve")).to_be_in_viewport(ratio=1)
    app.pick("Step through")
    app.button("Fill the window").click()
    expect(app.button("Next step")).to_be_in_viewport(ratio=1)
    expect(app.button("Show the whole page")).to_be_in_viewport(ratio=1)
    app.button("Show the whole page").click()
    expect(app.input).to_be_visible()


def test_the_focus_outlives_a_button_that_goes_away(app):
    app.solve(plants_input(TRAP))
    app.vertex(1).click()
    app.button("Pin Nothing").click()
    for name in ("Clear all pins", "Make it the root"):
        app.button(name).press("Enter")
        expect(app.button(name)).to_have_count(0)
        expect(app.page.locator(".inspector")).to_be_focused()
    app.button("Close").press("Enter")
    expect(app.tree).to_be_focused()
