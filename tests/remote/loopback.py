"""Servers on loopback, and a way to run the real program against them."""

import gzip
import hashlib
import json
import os
import subprocess
import tempfile
import threading
import unittest
from collections import namedtuple
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

PROGRAM = Path(os.environ["DOXDIFF"])
Request = namedtuple("Request", "method path headers body port")
Exchange = namedtuple("Exchange", "request status")


class Server(ThreadingHTTPServer):
    """`answer` takes a Request and gives a status, headers and a body."""

    request_queue_size = 64

    def __init__(self, answer, tls=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answer, self.log = answer, []
        self.url = f"http{'s' if tls else ''}://127.0.0.1:{self.server_port}"
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.command, unquote(self.path, errors="surrogateescape"), self.headers, body, self.client_address[1])
        status, headers, body = self.server.answer(request)
        self.server.log.append(Exchange(request, status))
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_PATCH = do_GET

    def log_message(self, *_):
        pass


def files_in(folder):
    """Answers as a static host does that lists no folders."""

    def answer(request):
        file = Path(folder, urlsplit(request.path).path.lstrip("/"))
        if not file.is_file():
            return 404, {}, b"<html><body>Not found</body></html>"
        body = file.read_bytes()
        tag = f'"{hashlib.sha256(body).hexdigest()}"'
        if request.headers["If-None-Match"] == tag:
            return 304, {"ETag": tag}, b""
        assert "gzip" in request.headers["Accept-Encoding"]
        return 200, {"ETag": tag, "Content-Encoding": "gzip"}, gzip.compress(body, 1)

    return answer


class Case(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)

    def serve(self, answer, tls=None):
        server = Server(answer, tls)
        self.addCleanup(server.stop)
        return server

    def run_program(self, words, cwd=None, **variables):
        """In an environment that has no proxy, login or cache of the user's."""
        env = {"PATH": f"{PROGRAM.parent}:{os.environ['PATH']}", "HOME": str(self.home), **variables}
        return subprocess.run(list(map(str, words)), cwd=cwd or self.home, env=env, capture_output=True, encoding="utf-8")

    def doxdiff(self, *words, **variables):
        return self.run_program([PROGRAM, *words], **variables)

    def confirmed(self, *words, **variables):
        run = self.doxdiff(*words, "--format", "json", **variables)
        self.assertEqual(run.returncode, 0, run.stderr)
        return {change["id"] for change in json.loads(run.stdout)["changes"] if change["confirmed"]}
