#!/usr/bin/env python3
"""Print the seconds from an edit of page1.qmd's last cell until `reprint serve` gives the new figure.

    drafts.py REPRINT EDITS

The page is built already. It is opened, and the first edit is made when the preview has come to rest.
Each further edit follows a second after the figure, and so while the clean run is under way. The median is printed.
"""
import re
import statistics
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

from preview import await_rest, free_port, ticks_of

PAGE = Path("page1.qmd")
PATIENCE = 300  # seconds


def last_figure(port: int) -> bytes:
    """Return the page's last picture as a browser would get it, or nothing."""

    def fetch(name: str) -> bytes:
        with urllib.request.urlopen(f"http://127.0.0.1:{port}/{name}") as answer:
            return bytes(answer.read())

    try:
        pictures = re.findall(r'<img src="([^"]*fig-slopes[^"]*)"', fetch("page1.html").decode())
        return fetch(pictures[-1]) if pictures else b""
    except OSError:
        return b""  # it does not listen yet


def await_other_figure(port: int, old: bytes) -> bytes:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if (figure := last_figure(port)) not in (b"", old):
            return figure
        time.sleep(0.01)
    sys.exit("the page never had the new figure")


def ticks() -> int:
    """Return the processor time of all that works in this folder or below it, as each step does."""
    total = 0
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if (process / "cwd").readlink().is_relative_to(Path.cwd()):
                total += ticks_of(int(process.name))
        except OSError:
            pass  # it has ended, or is another user's
    return total


def main() -> None:
    reprint, edits = sys.argv[1:]
    port = free_port()
    with subprocess.Popen([reprint, "serve", "--port", str(port)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        original = PAGE.read_text()
        try:
            figure = await_other_figure(port, b"")
            for _ in range(2):
                await_rest(ticks, lambda: last_figure(port))  # asking keeps the page open
            times = []
            for _ in range(int(edits)):
                PAGE.write_text(re.sub(r"EDIT-CELL-\d+", f"EDIT-CELL-{time.time_ns()}", original))
                saved = time.monotonic()
                figure = await_other_figure(port, figure)
                times.append(time.monotonic() - saved)
                time.sleep(1)
            print(f"{statistics.median(times):.3f}")
        finally:
            server.terminate()
            server.wait()
            PAGE.write_text(original)


main()
