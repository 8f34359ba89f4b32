"""The offline copy."""

import re
import shutil

import pytest
from playwright.sync_api import expect

NEXT = "release-000000000000"
SLOW_START = 120_000

_UNTIL_KEPT = """async () => {
  const isKept = async () => navigator.serviceWorker.controller && caches.match("./");
  for (let tries = 0; !(await isKept()); tries++) {
    if (tries > 1200) throw new Error("never kept");
    await new Promise((later) => setTimeout(later, 50));
  }
}"""
_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
  while (!["activated", "redundant"].includes(installing.state)) {
    await new Promise((changed) => { installing.onstatechange = changed; });
  }
}"""


def publish_next_release(host, folder):
    [old] = host.folder.glob("release-*")
    shutil.copytree(
        host.folder, folder, ignore=shutil.ignore_patterns("compiler", "treejudge.html")
    )
    (folder / old.name).rename(folder / NEXT)
    for file in (folder / "index.html", folder / "service-worker.js"):
        file.write_text(file.read_text().replace(old.name, NEXT))
    host.folder = folder
    return old.name


def releases_in_use(app):
    names = app.page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    return set(re.findall(r"release-\w+", " ".join(names)))


def open_while_the_host_is_down(app, host):
    host.spoiled[""] = (503, "text/plain", b"")
    app.page.goto(host.url + "?problem=redblack")


def test_a_new_release_arrives_whole_and_works_offline(visit, host, tmp_path):
    app = visit(pyodide=True)
    app.page.evaluate(_UNTIL_KEPT)
    old = publish_next_release(host, tmp_path / "next")
    app.page.reload()
    expect(app.page.get_by_text("A new release is ready")).to_be_visible()
    assert releases_in_use(app) == {old}

    host.cut()
    app.page.goto(host.url + "?problem=redblack")
    app.expect_output("300\n")
    assert releases_in_use(app) == {NEXT}


def test_a_cpp_hunt_works_again_after_a_reload_with_the_network_cut(visit, host):
    app = visit(host.url + "?find-my-bug=plants", pyodide=True)
    app.hunt('#include <cstdio>\nint main() { std::getchar(); std::puts("$1"); }')
    expect(app.verdict).to_contain_text("Wrong answer", timeout=SLOW_START)
    app.page.evaluate(_UNTIL_KEPT)

    host.cut()
    assert app.page.evaluate("fetch('anything').then(() => 'answered', () => 'cut')") == "cut"
    app.page.reload()
    expect(app.box("Your program")).to_contain_text('puts("$1")')
    app.hunt('#include <cstdio>\nint main() { std::getchar(); std::puts("$2"); }')
    expect(app.page.locator("#actual-output")).to_contain_text("$2", timeout=SLOW_START)


@pytest.mark.parametrize("careless", [False, True], ids=["ours", "control"])
def test_a_half_uploaded_release_leaves_the_last_in_place(visit, host, tmp_path, careless):
    """The control, which keeps whatever files it can get, shows that this can fail."""
    app = visit(service_workers="allow")
    app.page.evaluate(_UNTIL_KEPT)
    old = publish_next_release(host, tmp_path / "next")
    host.spoiled[".wasm"] = (404, "text/plain", b"")
    if careless:
        script = host.folder / "service-worker.js"
        any_files = "Promise.allSettled(RELEASE.files.map((file) => cache.add(file)))"
        script.write_text(script.read_text().replace("cache.addAll(RELEASE.files)", any_files))
    app.page.evaluate(_UPDATE)

    open_while_the_host_is_down(app, host)
    if careless:
        expect(app.alert).to_contain_text(".wasm is missing")
    else:
        app.expect_output("300\n")
        assert releases_in_use(app) == {old}


def test_a_deleted_cache_is_rebuilt_by_the_next_visit(visit, host):
    app = visit(service_workers="allow")
    app.page.evaluate(_UNTIL_KEPT)
    app.page.evaluate("caches.keys().then((all) => Promise.all(all.map((c) => caches.delete(c))))")
    app.page.reload()
    app.page.evaluate(_UNTIL_KEPT)
    open_while_the_host_is_down(app, host)
    app.expect_output("300\n")
