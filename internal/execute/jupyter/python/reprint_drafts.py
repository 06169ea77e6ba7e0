"""Python's own kernel without threads or ZeroMQ, so that it can be forked. link.go is the other end of its one socket."""

from __future__ import annotations

import array
import asyncio
import io
import json
import os
import selectors
import socket
import sys
import threading
from collections.abc import Callable
from importlib import import_module
from types import SimpleNamespace
from typing import Any

import reprint_forks
import reprint_streams
from reprint_imports import when_imported

UNNEEDED = (
    "init_connection_file",
    "init_poller",
    "init_sockets",
    "init_heartbeat",
    "write_connection_file",
    "log_connection_info",
)


class _Link:
    """Stands in for all of the kernel's sockets."""

    def __init__(self) -> None:
        self.socket = socket.socket(fileno=os.dup(0))
        self.lock = threading.Lock()
        with open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), 0)

    def send_multipart(self, frames: list[bytes], **_: object) -> None:
        at = frames.index(b"<IDS|MSG>")
        header, parent, _metadata, content = frames[at + 2 : at + 6]
        with self.lock:
            self.socket.sendall(header + parent + content)

    def receive(self) -> tuple[dict[str, Any], list[int]]:
        """Return the next request, and the descriptors that came with it."""
        line, handed = b"", array.array("i")
        while not line.endswith(b"\n"):
            data, extras, _, _ = self.socket.recvmsg(1 << 16, socket.CMSG_SPACE(4))
            if not data:
                os._exit(0)
            line += data
            for extra in extras:
                handed.frombytes(extra[2])
        return json.loads(line), list(handed)


class _Stream(io.TextIOBase):
    """Gathers text until it is flushed, as ipykernel's OutStream does."""

    encoding = "UTF-8"

    def __init__(
        self, name: str, publish: Callable[[str, dict[str, Any]], None]
    ) -> None:
        self.name = name
        self.publish = publish
        self.waiting: list[str] = []

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text)}")
        self.waiting.append(text)
        if len(self.waiting) > 1000:  # so that endless output is noticed
            self._send()
        return len(text)

    def _send(self) -> None:
        text, self.waiting = "".join(self.waiting), []
        if text:
            self.publish("stream", {"name": self.name, "text": text})

    flush = _send


def _simplify_tqdm(module: Any) -> None:
    """Do without its thread, and the lock that it would share with every fork."""
    module.tqdm.monitor_interval = 0
    module.TqdmDefaultWriteLock.mp_lock = None


class Drafter:
    """Takes the place of an application's sockets and loop. It is made before the application is initialized."""

    def __init__(self, application: Any) -> None:
        self.application = application
        self.link = _Link()
        self.request: dict[str, Any] = {}
        # Forks would share an epoll's state.
        self.loop = asyncio.SelectorEventLoop(selectors.PollSelector())
        asyncio.set_event_loop(self.loop)
        for name in UNNEEDED:
            setattr(application, name, lambda: None)
        application.init_io, application.init_kernel = self._init_io, self._init_kernel
        # LLVM's OpenMP forgets its other locks in a fork, and OpenBLAS then crashes.
        os.environ.setdefault("KMP_LOCK_KIND", "tas")
        when_imported("tqdm.std", _simplify_tqdm)

    def _tell(self, kind: str, content: dict[str, Any]) -> None:
        self.application.session.send(self.link, kind, content, self.request)

    def _init_io(self) -> None:
        sys.stdout = _Stream("stdout", self._tell)
        sys.stderr = _Stream("stderr", self._tell)

    def _init_kernel(self) -> None:
        application = self.application
        kernel = application.kernel = application.kernel_class.instance(
            parent=application,
            session=application.session,
            iopub_socket=self.link,
            log=application.log,
            profile_dir=application.profile_dir,
        )
        kernel.shell_channel_thread = SimpleNamespace(parent_thread=None)
        kernel.io_loop = import_module("tornado.ioloop").IOLoop.current()
        kernel._execute_sleep = 0

    def start(self) -> None:
        """Answer requests until one says to shut down."""
        self._tell("process", {"process": os.getpid()})
        while True:
            self.request, handed = self.link.receive()
            kind = self.request["header"]["msg_type"]
            if kind == "execute_request":
                self.loop.run_until_complete(self._execute())
            elif kind == "fork_request":
                self._fork(handed[0])
            else:
                reprint_forks.leave_unless_writing(self.request["content"]["own"])
                return

    async def _execute(self) -> None:
        kernel = self.application.kernel
        kernel.set_parent([], self.request)
        await kernel.execute_request(self.link, [], self.request)
        self._tell("status", {"execution_state": "idle"})

    def _fork(self, link: int) -> None:
        with reprint_forks.pools_stopped() as threads:
            is_fork = reprint_forks.fork()
        if is_fork:
            os.dup2(link, self.link.socket.fileno(), inheritable=False)
            self.application.session.pid = os.getpid()
            reprint_streams.skip_written()
        os.close(link)
        self._tell("process", {"process": os.getpid(), "threads": threads})
