"""The review page's server: loopback only, under a secret address."""

import json
import re
import secrets
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from catalogs import review, schema
from catalogs.errors import CatalogError
from catalogs.geopackage import Row
from catalogs.stored import StoredCatalog
from pipeline.errors import InputError
from pipeline.mapping.searched_scenes import SearchedScenes
from pipeline.reporting.chips import Chips
from pipeline.reporting.templates import template

CHIP_PX = 720
PAGE_OF_CANDIDATES = 50
LONGEST_REQUEST_BYTES = 20_000
PAGE = template("pipeline.reviewing", "review.html")


class ReviewServer(ThreadingHTTPServer):
    """The server of one review, with its queue of candidates."""

    def __init__(
        self, inventory: Path, audit: bool, port: int = 0, scenes: Path | None = None
    ) -> None:
        stored = StoredCatalog.read(inventory)
        self.inventory, self.audit = inventory, audit
        self.queue, self.chips = (
            review.awaiting(stored, audit),
            Chips(SearchedScenes.of(stored, scenes)),
        )
        self.secret = secrets.token_urlsafe(16)
        self.undoings: dict[int, Row] = {}
        super().__init__(("127.0.0.1", port), _Handler)

    @property
    def url(self) -> str:
        """The page's address, with the secret that every request must carry."""
        return f"http://127.0.0.1:{self.server_port}/{self.secret}/"

    def candidates(self, start: int) -> list[dict[str, Any]]:
        """What the page shows of the candidates from position `start` in the queue."""
        shown = ["id", "scene", "diameter_m", "notes", "review", *([] if self.audit else ["score"])]
        return json.loads(
            self.queue.iloc[start : start + PAGE_OF_CANDIDATES][shown].to_json(orient="records")
        )

    def first_unreviewed(self) -> int:
        """The position of the first candidate with no verdict, or the queue's length."""
        waiting = (self.queue["review"] == schema.UNREVIEWED).to_numpy()
        return int(waiting.argmax()) if waiting.any() else len(waiting)

    def decide(self, position: int, request: dict[str, Any]) -> None:
        """Record the page's verdict on the candidate at a position, or undo the last one."""
        row = self.queue.iloc[position]
        if request.get("undo"):
            change = self.undoings[position]
        elif request["review"] in schema.VERDICTS and isinstance(request.get("notes", ""), str):
            change = {name: request[name] for name in ("review", "notes") if name in request}
        else:
            raise ValueError(request["review"])
        self.undoings[position] = review.record(self.inventory, int(row["fid"]), row["id"], change)
        for name in change.keys() & {"review", "notes"}:
            self.queue.iat[position, self.queue.columns.get_loc(name)] = change[name]


class _Handler(BaseHTTPRequestHandler):
    server: ReviewServer

    def do_GET(self) -> None:
        self._answer()

    def do_POST(self) -> None:
        self._answer()

    def _answer(self) -> None:
        route = re.fullmatch(r"/([\w-]+)/(?:(candidates|chip|verdict)/(\d+))?", self.path, re.ASCII)
        if not (
            route and secrets.compare_digest(route[1], self.server.secret) and self._is_own_page()
        ):
            self._send(
                HTTPStatus.FORBIDDEN,
                "text/plain",
                b"Open the address that `rockfall review` printed.",
            )
            return
        try:
            self._send(HTTPStatus.OK, *self._content(route[2], int(route[3] or 0)))
        except (CatalogError, InputError) as error:
            self._send(HTTPStatus.CONFLICT, "text/plain; charset=utf-8", str(error).encode())
        except (LookupError, ValueError, TypeError, AttributeError):
            self._send(HTTPStatus.BAD_REQUEST, "text/plain", b"The request was not understood.")

    def _is_own_page(self) -> bool:
        host = self.headers.get("Host", "")
        is_loopback = host.partition(":")[0] in {"127.0.0.1", "localhost"}
        return is_loopback and self.headers.get("Origin", f"http://{host}") == f"http://{host}"

    def _content(self, kind: str | None, position: int) -> tuple[str, bytes]:
        server = self.server
        match self.command, kind:
            case "GET", None:
                facts = {
                    "name": server.inventory.name,
                    "audit": server.audit,
                    "total": len(server.queue),
                    "page_length": PAGE_OF_CANDIDATES,
                }
                page = PAGE.render(start=server.first_unreviewed(), nonce=server.secret, **facts)
                return "text/html; charset=utf-8", page.encode()
            case "GET", "candidates":
                return "application/json", json.dumps(server.candidates(position)).encode()
            case "GET", "chip":
                return "image/jpeg", server.chips.jpeg(server.queue.iloc[position], CHIP_PX)
            case "POST", "verdict" if (
                0 < (length := int(self.headers["Content-Length"])) <= LONGEST_REQUEST_BYTES
            ):
                server.decide(position, json.loads(self.rfile.read(length)))
                return "text/plain", b"saved"
        raise LookupError(kind)

    def _send(self, status: HTTPStatus, content_type: str, body: bytes) -> None:
        self.send_response(status)
        policy = (
            "default-src 'self'; img-src blob:; style-src 'unsafe-inline';"
            f" script-src 'nonce-{self.server.secret}'; frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": content_type,
            "Content-Length": len(body),
            "Content-Security-Policy": policy,
        }
        for name, value in (
            headers | {"X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}
        ).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line each."""
