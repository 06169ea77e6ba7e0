"""Sends what is printed in the order in which it was, where ipykernel leaves that to timers and threads."""

from __future__ import annotations

import codecs
import os
import sys
import threading
from typing import Any

CHUNK = 1 << 16

_lock = threading.RLock()
_streams: list[_Stream] = []


class _Stream:
    """sys.stdout or sys.stderr, with the file that takes what C libraries and other processes write there."""

    last: _Stream | None = None
    is_forked = False

    def __init__(self, stream: Any, descriptor: int, path: str) -> None:
        self.descriptor = descriptor
        self.buffer_text, self.send_buffer = stream.write, stream.flush
        with open(path, "ab") as file:
            os.dup2(file.fileno(), descriptor)
        self.reader = os.open(path, os.O_RDONLY)
        os.lseek(self.reader, 0, os.SEEK_END)
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        stream.write, stream.flush, stream.fileno = (
            self.write,
            self.flush,
            lambda: descriptor,
        )

    def put(self, text: str) -> None:
        if _Stream.last and _Stream.last is not self:
            _Stream.last.send_buffer()
        _Stream.last = self
        self.buffer_text(text)

    def drain(self) -> None:
        while data := os.read(self.reader, CHUNK):
            self.put(self.decoder.decode(data))

    def write(self, text: str) -> int:
        if _Stream.is_forked:
            os.write(self.descriptor, text.encode(errors="replace"))
        elif text != "":
            with _lock:
                _drain()
                self.put(text)
        return len(text)

    def flush(self) -> None:
        if not _Stream.is_forked:
            with _lock:
                _drain()
                self.send_buffer()


def _drain() -> None:
    for stream in _streams:
        stream.drain()


def _note_fork() -> None:
    _Stream.is_forked = True


def skip_written() -> None:
    """Pass over what other copies of this process have written to the files."""
    for stream in _streams:
        os.lseek(stream.reader, 0, os.SEEK_END)


def order(scratch: str) -> None:
    """Take over both streams. The build watches the size of their files, which kernel.go names too."""
    _streams.append(_Stream(sys.stdout, 1, os.path.join(scratch, "printed.log")))
    _streams.append(_Stream(sys.stderr, 2, os.path.join(scratch, "kernel.log")))
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=_note_fork)
