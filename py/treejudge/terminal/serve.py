"""Hand the static files to a browser on this computer. Nothing is computed here."""

import errno
import os
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from .files import tell
from .site import MEDIA_TYPES, built_site

USUAL_PORT = 8452
"""A browser keeps drafts by port, so the same one is used whenever it is free."""


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return MEDIA_TYPES.get(Path(path).suffix, "application/octet-stream")

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab was closed in the middle of a download
            super().handle()

    def end_headers(self) -> None:
        # Validating by date would keep a newer release's page after a downgrade.
        self.send_header("Cache-Control", "no-cache" if "/release-" in self.path else "no-store")
        super().end_headers()

    def log_message(self, *_: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use


def serve(port: int | None, *, open_browser: bool) -> int:
    with _listen(port) as server:
        url = f"http://127.0.0.1:{server.server_port}/"
        print(f"Treejudge is at {url}", flush=True)
        tell("Press Ctrl+C to stop.")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0


def _listen(port: int | None) -> _Server:
    handler = partial(_Handler, directory=built_site())
    try:
        return _Server(("127.0.0.1", USUAL_PORT if port is None else port), handler)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        if port is not None:
            raise OSError(f"port {port} is in use; choose another with --port") from None
        return _Server(("127.0.0.1", 0), handler)
