"""The review page's server: loopback only, under a secret address."""

import errno
import json
import logging
import re
import secrets
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from catalogs.errors import FileBusy
from catalogs.review import Conflict
from pipeline.errors import USER_ERRORS, InputError, explain
from pipeline.reviewing.session import Session

logger = logging.getLogger(__name__)

PAGE_FOLDER = Path(__file__).with_name("page")
CONTENT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
REQUESTS = {name for name in vars(Session) if not name.startswith("_")}
LONGEST_REQUEST_BYTES = 1_000_000
USUAL_PORTS = range(20_000, 30_000)
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class ReviewServer(ThreadingHTTPServer):
    """The server of one review."""

    request_queue_size = 64  # a sheet asks for all of its pictures at once

    def __init__(
        self, inventory: Path, audit: bool = False, port: int = 0, scenes: Path | None = None
    ) -> None:
        self.session, self.secret = Session(inventory, scenes), secrets.token_urlsafe(16)
        self._start = "#audit" if audit else ""
        # A browser keeps unsaved work by port, so an inventory gets the same one each time.
        usual = USUAL_PORTS[int(self.session.digest, 16) % len(USUAL_PORTS)]
        if not any(map(self._listens_on, [port] if port else [usual, 0])):
            raise InputError(f"Port {port} is in use, or closed to you. Give another --port.")
        if self.server_port not in {port, usual}:
            logger.warning(
                "Port %d is in use, perhaps by another review of this file. Changes that its page"
                " could not save wait until a review runs on that port again.",
                usual,
            )

    def _listens_on(self, port: int) -> bool:
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            if error.errno not in {errno.EADDRINUSE, errno.EACCES}:
                raise
            return False
        return True

    @property
    def url(self) -> str:
        """The page's address, with the secret that every request must carry."""
        return f"http://127.0.0.1:{self.server_port}/{self.secret}/{self._start}"


class _Handler(BaseHTTPRequestHandler):
    server: ReviewServer

    def do_GET(self) -> None:
        """Send a file of the page."""
        if (name := self._name_asked_for()) is not None:
            file = PAGE_FOLDER / (name or "index.html")
            if file.suffix in CONTENT_TYPES and file.is_file():
                kind = f"{CONTENT_TYPES[file.suffix]}; charset=utf-8"
                self._send(HTTPStatus.OK, kind, file.read_bytes())
            else:
                self._send_json(HTTPStatus.NOT_FOUND, {"message": "There is no such file."})

    def do_POST(self) -> None:
        """Hand a request to the session."""
        if (name := self._name_asked_for()) is None:
            return
        try:
            length = int(self.headers["Content-Length"])
            if name not in REQUESTS or not 0 < length <= LONGEST_REQUEST_BYTES:
                raise ValueError(name)
            answer = getattr(self.server.session, name)(json.loads(self.rfile.read(length)))
        except Conflict as conflict:
            self._send_json(HTTPStatus.CONFLICT, {"now": conflict.now, "message": conflict.reason})
        except FileBusy:
            message = "Another program is holding the file."
            self._send_json(HTTPStatus.SERVICE_UNAVAILABLE, {"message": message})
        except USER_ERRORS as error:
            self._send_json(HTTPStatus.UNPROCESSABLE_ENTITY, {"message": explain(error)})
        except (LookupError, ValueError, TypeError, AttributeError):
            self._send_json(HTTPStatus.BAD_REQUEST, {"message": "The request was not understood."})
        else:
            if isinstance(answer, bytes):
                self._send(HTTPStatus.OK, "image/png", answer)
            else:
                self._send_json(HTTPStatus.OK, answer)

    def _name_asked_for(self) -> str | None:
        """What follows the secret in the address; or None, once a stranger has been refused."""
        route = re.fullmatch(r"/([\w-]+)/(\w+(?:\.\w+)?)?", self.path, re.ASCII)
        host = self.headers.get("Host", "")
        is_loopback = host.partition(":")[0] in {"127.0.0.1", "localhost"}
        is_own_page = (
            is_loopback and self.headers.get("Origin", f"http://{host}") == f"http://{host}"
        )
        if route and secrets.compare_digest(route[1], self.server.secret) and is_own_page:
            return route[2] or ""
        message = b"Open the address that `rockfall review` printed when it last started."
        self._send(HTTPStatus.FORBIDDEN, "text/plain", message)
        return None

    def _send_json(self, status: HTTPStatus, content: object) -> None:
        self._send(status, "application/json", json.dumps(content).encode())

    def _send(self, status: HTTPStatus, content_type: str, body: bytes) -> None:
        with suppress(ConnectionError):  # the page no longer wants it
            self.send_response(status)
            self.send_header("Content-Type", content_type)
            self.send_header("Content-Length", str(len(body)))
            for name, value in HEADERS.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line each."""
