"""Write the site for a static host, and the whole app as one file."""

import base64
import gzip
import json
import re
import shutil
from pathlib import Path

from .site import built_site

_EXPORTED_TAG = "<html data-offline "
"""Tells the page to keep an offline copy of itself."""
_RELEASE_NAME = re.compile(r"release-[0-9a-f]{12}")
_LINKED_ASSETS = re.compile(r"<!-- assets -->.*<!-- /assets -->", re.DOTALL)


def export(folder: Path) -> int:
    site = built_site()
    [release] = site.glob("release-*")
    page = (site / "index.html").read_text("utf-8")

    existing = folder / "index.html"
    if existing.exists() and _EXPORTED_TAG.encode() not in existing.read_bytes():
        raise FileExistsError(f"{existing} is not from an earlier export; choose another folder")
    folder.mkdir(parents=True, exist_ok=True)
    for earlier in folder.iterdir():
        if _RELEASE_NAME.fullmatch(earlier.name):
            shutil.rmtree(earlier)
    shutil.copytree(release, folder / release.name)
    shutil.copy(site / "launch.js", folder)
    files = {
        "index.html": page.replace("<html ", _EXPORTED_TAG),
        "service-worker.js": _service_worker(site, release),
        "treejudge.html": _single_file(page, release),
    }
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    print(f"For a static host: {folder}")
    print(f"To open directly:  {folder / 'treejudge.html'}")
    return 0


def _service_worker(site: Path, release: Path) -> str:
    files = ["launch.js", *sorted(f"{release.name}/{file.name}" for file in release.iterdir())]
    settings = json.dumps({"name": release.name, "files": files})
    return f"const RELEASE = {settings};\n" + (site / "service-worker.js").read_text("utf-8")


def _single_file(page: str, release: Path) -> str:
    """The same page, with what it would fetch packed inside. See static/engine/files.js."""

    def encoded(data: bytes) -> str:
        return base64.b64encode(data).decode()

    inline = {name: (release / name).read_bytes() for name in ("icon.svg", "app.css", "app.js")}
    head = (
        f'<link rel="icon" href="data:image/svg+xml;base64,{encoded(inline["icon.svg"])}">\n'
        f"<style>{inline['app.css'].decode()}</style>\n"
        f'<script type="module">{inline["app.js"].decode()}</script>'
    )
    packed = "".join(
        f'<script type="application/gzip" data-file="{file.name}">'
        f"{encoded(gzip.compress(file.read_bytes(), mtime=0))}</script>\n"
        for file in sorted(release.iterdir())
        if file.name not in inline
    )
    before, after = _LINKED_ASSETS.split(page)
    return before + head + after.replace("</body>", packed + "</body>")
