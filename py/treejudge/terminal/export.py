"""Write the site for a static host, and the page as one file, which has no C++ compiler."""

import base64
import gzip
import json
import re
from pathlib import Path

from .export_folder import replace_export
from .site import built_site

_EXPORTED_TAG = "<html data-offline "
"""Tells the page to keep an offline copy of itself."""
_LINKED_ASSETS = re.compile(r"<!-- assets -->.*<!-- /assets -->", re.DOTALL)


def export(folder: Path) -> int:
    site = built_site()
    [release] = site.glob("release-*")
    page = (site / "index.html").read_text("utf-8")

    # The page comes after the files that it needs, in case the folder is being served.
    files = {
        file.relative_to(site).as_posix(): file.read_bytes()
        for file in sorted(site.glob("*/**/*"))
        if file.is_file()
    }
    files["launch.js"] = (site / "launch.js").read_bytes()
    files["index.html"] = page.replace("<html ", _EXPORTED_TAG).encode()
    files["service-worker.js"] = _service_worker(site, release).encode()
    files["treejudge.html"] = _single_file(page, release).encode()
    replace_export(folder, files)
    print(f"For a static host: {folder}")
    print(f"To open directly:  {folder / 'treejudge.html'}")
    return 0


def _starting_files(release: Path) -> list[Path]:
    """What every visit needs. Files in any other folder are fetched only when they are used."""
    return sorted(file for file in release.iterdir() if file.is_file())


def _service_worker(site: Path, release: Path) -> str:
    files = ["launch.js", *(f"{release.name}/{file.name}" for file in _starting_files(release))]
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
        for file in _starting_files(release)
        if file.name not in inline
    )
    before, after = _LINKED_ASSETS.split(page)
    return before + head + after.replace("</body>", packed + "</body>")
