"""Judge candidates, map plots and audit an inventory in the browser."""

import argparse
import contextlib
import webbrowser
from pathlib import Path

from pipeline import arguments, cli
from pipeline.reviewing.server import ReviewServer


def review(
    inventory: str | Path,
    audit: bool = False,
    port: int = 0,
    browser: bool = True,
    scenes: Path | None = None,
) -> None:
    """Serve the page until interrupted. Each verdict is in the file at once."""
    with (
        ReviewServer(Path(inventory), audit, port, scenes) as server,
        contextlib.suppress(KeyboardInterrupt),
    ):
        print(f"The review is at {server.url}\nCtrl-C ends it.", flush=True)
        if browser:
            webbrowser.open(server.url)
        server.serve_forever()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inventory", type=Path)
    parser.add_argument(
        "--audit", action="store_true", help="start with the audit, in which scores are hidden"
    )
    arguments.add_moved_scenes(parser)
    parser.add_argument(
        "--port", type=arguments.number(int, 0, 65535), default=0, help="(default: a free one)"
    )
    parser.add_argument(
        "--no-browser", dest="browser", action="store_false", help="only print the address"
    )


main = review

if __name__ == "__main__":
    cli.run_module(__name__)
