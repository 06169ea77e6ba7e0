#!/usr/bin/env python3
"""Print the seconds from a save to the new page: the median of five.

    preview.py EDIT PAUSE COMMAND...

The command starts a server for the corpus in this folder, with PORT in place of its port.
EDIT is prose, title or data. PAUSE is rested, to wait until the server is idle before each save, or hurried.
"""
import http.client
import re
import signal
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

PAGE = Path("content/p00000.md")
PATIENCE = 600  # seconds, for any one wait
RESTING = 10  # percent of a core, below which a server only polls


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def await_word(server: "subprocess.Popen[bytes]", port: int, word: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline and server.poll() is None:
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        try:
            connection.request("GET", "/p00000.html")
            if word.encode() in connection.getresponse().read():
                return
        except (OSError, http.client.HTTPException):
            pass  # it does not listen yet
        finally:
            connection.close()
        time.sleep(0.005)
    sys.exit(f"the page never held {word}")


def ticks_of(pid: int) -> int:
    """Return the processor time of a process, in units of 10 ms."""
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]))


def await_rest(ticks: Callable[[], int], each_second: Callable[[], object] = lambda: None) -> None:
    for _ in range(PATIENCE):
        each_second()
        before = ticks()
        time.sleep(1)
        if abs(ticks() - before) < RESTING:  # a sum falls when one of its processes ends
            return
    sys.exit("the server never came to rest")


def save(edit: str) -> str:
    """Make an edit, and return a word that the page will then hold."""
    word = f"x{time.time_ns()}"
    if edit == "prose":
        with PAGE.open("a") as page:
            page.write(f"\n{word}\n")
    elif edit == "title":
        PAGE.write_text(re.sub(r"title: .*", f"title: {word}", PAGE.read_text(), count=1))
    else:
        data = next(Path().glob("**/results.json"))
        data.write_text(re.sub(r'"v000": .*', f'"v000": "{word}",', data.read_text()))
    return word


def main() -> None:
    edit, pause, *command = sys.argv[1:]
    for ending in signal.SIGTERM, signal.SIGHUP:
        signal.signal(ending, lambda *_: sys.exit("interrupted"))  # so that the server is ended below
    port = free_port()
    server = subprocess.Popen([word.replace("PORT", str(port)) for word in command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        await_word(server, port, "Question 0")
        await_rest(lambda: ticks_of(server.pid))
        times = []
        for _ in range(5):
            word, saved = save(edit), time.monotonic()
            await_word(server, port, word)
            times.append(time.monotonic() - saved)
            if pause == "rested":
                await_rest(lambda: ticks_of(server.pid))
            else:
                time.sleep(0.3)
        print(f"{statistics.median(times):.3f}")
    finally:
        server.kill()  # a server in the midst of a build may take long to heed less
        server.wait()  # which counts its memory as ours


if __name__ == "__main__":
    main()
