"""The main job in a second engine, by real keys and clicks."""

import io
import json
import re
import sys
import unicodedata
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from tests.e2e.firefox import CONTROL, find_firefox, running_firefox
from tests.samples import REDBLACK

pytestmark = pytest.mark.skipif(not find_firefox(), reason="no Firefox: set TREEJUDGE_FIREFOX")

COMMAND = "\ue03d" if sys.platform == "darwin" else CONTROL
CAPTIONS = "JSON.stringify([...document.querySelectorAll('figcaption')].map((c) => c.innerText))"


def without_spaces(text):
    return re.sub(r"\s", "", unicodedata.normalize("NFKC", text))


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with running_firefox(tmp_path_factory.mktemp("profile")) as firefox:
        yield firefox


def test_solving_drawing_playing_pasting_and_reloading(firefox, host):
    firefox.open(host.url)
    firefox.find("#output", "$950\n")
    firefox.find("#tree .plant.starfruit")

    firefox.click(".editor")
    firefox.press(COMMAND, "a")
    firefox.type(REDBLACK)
    firefox.find("#output", "300\n")
    for key in "acvv":
        firefox.press(COMMAND, key)
    firefox.find("#output", "300\n300\n")
    firefox.click("button", "Copy")
    firefox.find("button", "Copied")

    firefox.click("label", "Play")
    firefox.click(".cuts button")
    firefox.find(".moves tbody tr")
    firefox.open(host.url)
    firefox.find("#output", "300\n300\n")
    firefox.find(".moves tbody tr")

    firefox.click("nav button", "Find my bug")
    firefox.click(".mine .source > div")
    firefox.type("print(input())")
    firefox.click("button", "Hunt for a failure")
    firefox.find(".verdict", "✗ Wrong answer")
    firefox.find(".result [data-vertex]")
    assert firefox.faults == []


def test_the_one_file_starts_saves_its_drawing_and_prints_its_steps(firefox, exported):
    firefox.open((exported / "treejudge.html").as_uri() + "?problem=redblack")
    firefox.find("#output", "300\n")
    firefox.find("#tree .edge-marks")

    def save(label, pattern):
        firefox.click(".drawing summary")
        firefox.click(".drawing button", label)
        return firefox.downloaded(pattern)

    svg = ElementTree.parse(save("Drawing as SVG", "*.svg")).getroot()
    assert {"400", "#1", "Order of the cuts"} <= set(svg.itertext())
    png = save("Drawing as PNG", "*.png")
    assert int.from_bytes(png.read_bytes()[16:20]) == 2 * int(svg.get("width"))
    steps = save("All steps", "*.html")
    assert firefox.faults == []

    firefox.open(steps.as_uri())
    captions = json.loads(firefox.value(CAPTIONS))
    pages = PdfReader(io.BytesIO(firefox.print_on_a4())).pages
    printed = without_spaces("".join(page.extract_text() for page in pages))
    assert len(captions) > 2
    assert [caption for caption in captions if without_spaces(caption) not in printed] == []
