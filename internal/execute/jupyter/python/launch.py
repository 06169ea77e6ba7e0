"""Starts ipykernel with no port, history or debugger, and with outputs that are the same on every run."""

from __future__ import annotations

import os
import sys
from importlib import import_module
from typing import Any

import reprint_errors
import reprint_figures
import reprint_seeds  # noqa: F401 (the build calls these two once this folder has left the path)
import reprint_streams
import reprint_values  # noqa: F401

SETTINGS = [
    "--HistoryManager.enabled=False",
    "--IPKernelApp.capture_fd_output=False",
    "--IPKernelApp.log_level=CRITICAL",
]


def close_port(kernelapp: Any) -> None:
    """Do without the TCP port on which ipykernel would hear from forked processes."""
    thread = kernelapp.IOPubThread

    def without_pipe(socket: Any, **options: object) -> Any:
        return thread(socket, **{**options, "pipe": False})

    kernelapp.IOPubThread = without_pipe


def queue_all_output(application: Any) -> None:
    """Let no message be dropped because the build is slow to read it."""
    init_iopub = application.init_iopub

    def unbounded(context: Any) -> None:
        context.setsockopt(import_module("zmq").SNDHWM, 0)
        init_iopub(context)

    application.init_iopub = unbounded


def main() -> None:
    """Run the kernel until it is shut down."""
    here = os.path.dirname(__file__)
    sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != os.path.realpath(here)]
    modules: dict[str, Any] = sys.modules
    modules["debugpy"] = None  # importing it takes longer than all the rest
    kernelapp = import_module("ipykernel.kernelapp")
    close_port(kernelapp)
    application = kernelapp.IPKernelApp.instance()
    queue_all_output(application)
    application.initialize(sys.argv[1:] + SETTINGS)
    import_module("ipykernel.debugger")
    del modules["debugpy"]
    sys.argv[:] = [""]
    reprint_streams.order(os.path.dirname(here))
    reprint_errors.simplify(application.shell)
    reprint_figures.install(application.shell)
    application.start()


if __name__ == "__main__":
    main()
