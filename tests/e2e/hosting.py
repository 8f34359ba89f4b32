"""A plain static host on loopback, whose answers a test can spoil."""

import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/some/deep/path/"


class Host(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.spoiled = {}
        """By the ending of a file's name: the status, type and body to answer with."""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        with suppress(ConnectionError):
            for ending, (status, media_type, body) in self.server.spoiled.items():
                if self.path.endswith(ending):
                    self.send_response(status)
                    self.send_header("Content-Type", media_type)
                    self.end_headers()
                    self.wfile.write(body)
                    return
            if not self.path.startswith(SUB_PATH):
                self.send_error(404)
                return
            self.directory, self.path = str(self.server.folder), self.path[len(SUB_PATH) - 1 :]
            super().do_GET()

    def send_header(self, keyword, value):
        if keyword != "Last-Modified":  # or the browser's own cache would hide what tests change
            super().send_header(keyword, value)

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        yield host
        host.shutdown()
