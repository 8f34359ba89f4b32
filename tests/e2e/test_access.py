"""Both languages, both themes, assistive technology and small touch screens."""

import re

import pytest
from playwright.sync_api import expect

from tests.samples import TRAP, plants_input

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
NAMES = {"Treejudge", "English", "UVa", "Sicily", "Python", "batch", "out", "zip", "test", "all"}
NAMES |= {"CSES", "Wrong", "Answer"}  # judges give their verdicts in English
NAMES |= {"cases", "edges", "any", "root", "down"}  # the notation


def main_states(app):
    """Walk through the page by structure alone, so that it works in either language."""
    page = app.page

    def click(selector, index=0):
        page.locator(selector).nth(index).click()

    def example(index):
        click(".input header summary")
        click(".input header .menu button", index)
        app.wait_for_drawing()

    app.wait_for_drawing()
    click(".statement summary")
    yield "the first screen"
    click(".statement summary")
    example(2)
    app.vertex(1).click()
    click(".what-if div button", 2)
    app.wait_for_drawing()
    yield "a vertex"
    click(".drawing [type=radio]", 1)
    page.get_by_role("slider").fill("6")
    expect(page.locator(".working").first).to_be_visible()
    yield "a step"
    click(".drawing > header .row > button")
    expect(page.locator(".prices input").first).to_be_visible()
    yield "the prices"
    click("dialog > header button")

    example(-1)
    click(".drawing [type=radio]", 2)
    click(".inspector [type=checkbox]")
    expect(app.tree.locator(".hint").first).to_be_visible()
    yield "a game with hints"
    while not page.locator(".chart").count():
        expect(page.locator(".cuts button, .chart").first).to_be_visible()
        if page.locator(".cuts button").count():
            moves = page.locator(".moves tbody tr")
            played = moves.count()
            click(".cuts button")
            expect(moves.nth(played + 1)).to_be_visible()
    yield "a finished game"

    for tool in (1, 2):
        click("nav button", tool)
        expect(page.locator("dialog input:not([type=radio])").first).to_be_visible()
        yield "a tool"
        click("dialog > header button")

    click("nav button", 0)
    click(".masthead .choices input", 1)
    expect(page.locator(".programs .choices")).to_be_visible()
    yield "a program to hunt in"
    click(".programs .choices input", 1)
    page.locator(".output-box").fill("-999\n\n")
    click(".primary")
    expect(page.locator(".result .vertex").first).to_be_visible()
    yield "a comparison"
    click(".masthead .choices input", 2)
    page.locator(".problem-fields textarea").last.fill("3\n1 2 70\n3 2 80\n")
    expect(page.locator(".missing-limits")).to_be_visible()
    yield "limits to give"
    page.locator(".mine .cm-content").fill("exit(int(input()))")
    click(".primary")
    expect(page.locator(".result .vertex").first).to_be_visible()
    yield "a failure"
    click(".panes .tabs button", 1)
    yield "the inputs"
    click("nav button", 0)
    page.locator(".cm-content").fill("1\n3\n1 2\n2 3\n")
    expect(app.alert).to_be_visible()
    yield "an error"


def test_axe_finds_nothing_serious_in_either_theme(visit):
    app = visit(reduced_motion="reduce")
    for state in main_states(app):
        for scheme, options in [("dark", {"runOnly": ["color-contrast"]}), ("light", {})]:
            app.page.emulate_media(color_scheme=scheme)
            assert app.barriers(**options) == [], (state, scheme)


def test_a_chinese_phone_shows_no_english_and_never_scrolls_sideways(visit):
    app = visit(locale="zh-CN", **PHONE)
    words = set()
    for state in main_states(app):
        words |= set(re.findall("[A-Za-z]{3,}", app.page.inner_text("body")))
        assert app.page.evaluate("document.documentElement.scrollWidth") <= 360, state
    assert sorted(words - NAMES) == []
    expect(app.alert).to_contain_text("第 1 组，第 4 行：顶点 3 超出范围")
    app.button("English").tap()
    expect(app.alert).to_contain_text("Case 1, line 4: vertex 3 is out of range")
    app.page.reload()
    expect(app.page.locator("html")).to_have_attribute("lang", "en")


def test_tapping_and_pinching(visit):
    app = visit(**PHONE)
    app.solve(plants_input(TRAP))
    app.vertex(1).tap()
    expect(app.page.locator(".inspector h3")).to_have_text("Vertex 1")
    box, touch = app.vertex(1).bounding_box(), app.page.context.new_cdp_session(app.page)
    for kind, spread in [("touchStart", 20), ("touchMove", 40), ("touchMove", 60), ("touchEnd", 0)]:
        fingers = [{"x": box["x"] + side * spread, "y": box["y"]} for side in (-1, 1) if spread]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert app.vertex(1).bounding_box()["width"] > 1.5 * box["width"]


def test_the_drawing_is_explored_by_keyboard_and_spoken(app):
    app.solve(plants_input(TRAP))
    expect(app.page.locator(".status [role=status]")).to_have_text("1 case answered: $1000")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight"):
        app.tree.press(key)
    spoken = app.page.locator(".tree-view [aria-live]")
    expect(spoken).to_have_text("Vertex 9: no plant. Its edge to 1 is protected from 1.")
    for key in ("ArrowUp", "f"):
        app.tree.press(key)
    expect(app.vertex(9)).to_have_count(0)


@pytest.mark.parametrize(("motion", "duration"), [("reduce", "0s"), ("no-preference", "0.3s")])
def test_motion_follows_the_setting(app, motion, duration):
    app.page.emulate_media(reduced_motion=motion)
    app.example("The sample")
    expect(app.edge(1)).to_have_css("transition-duration", duration)
