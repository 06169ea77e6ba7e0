"""Starts a kernel with no port or debugger, and Python's own with outputs that are the same on every run."""

from __future__ import annotations

import gc
import os
import runpy
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import reprint_errors
import reprint_figures
import reprint_interactive
import reprint_seeds  # noqa: F401 (the build calls these two once this folder has left the path)
import reprint_streams
import reprint_values  # noqa: F401

SETTINGS = [
    "--HistoryManager.enabled=False",
    "--IPKernelApp.capture_fd_output=False",
    "--IPKernelApp.log_level=CRITICAL",
]
DRAFT = "--reprint-draft"  # link.go spells it too


def close_port(kernelapp: Any) -> None:
    """Do without the TCP port on which ipykernel would hear from forked processes."""
    thread = kernelapp.IOPubThread

    def without_pipe(socket: Any, **options: object) -> Any:
        return thread(socket, **{**options, "pipe": False})

    kernelapp.IOPubThread = without_pipe


def queue_all_output(application: Any) -> None:
    """Let no message be dropped because the build is slow to read it."""
    init_iopub = application.init_iopub

    def unbounded(self: object, context: Any) -> None:
        context.setsockopt(import_module("zmq").SNDHWM, 0)
        init_iopub(self, context)

    application.init_iopub = unbounded


async def leave_children(_kernel: object) -> None:
    """Stand in for ipykernel's long wait on them. The build ends them."""


def prepare_ipykernel() -> Any:
    """Return its module kernelapp, on which the kernels of many other languages are built too."""
    modules: dict[str, Any] = sys.modules
    modules["debugpy"] = None  # importing it takes longer than all the rest
    kernelapp = import_module("ipykernel.kernelapp")
    import_module("ipykernel.debugger")
    del modules["debugpy"]
    close_port(kernelapp)
    queue_all_output(kernelapp.IPKernelApp)
    import_module(
        "ipykernel.kernelbase"
    ).Kernel._progressively_terminate_all_children = leave_children
    return kernelapp


def run_python(scratch: str, drafter: Any) -> None:
    """Run Python's own kernel until it is shut down."""
    gc.disable()  # starting makes no garbage, and looking for some takes a fifth of its time
    application = prepare_ipykernel().IPKernelApp.instance()
    runner = drafter(application) if drafter else application
    application.initialize(sys.argv[1:] + SETTINGS)
    sys.argv[:] = [""]
    reprint_streams.order(scratch)
    reprint_errors.simplify(application.shell)
    reprint_figures.install(application.shell)
    reprint_interactive.install(scratch)
    gc.enable()
    runner.start()


def main() -> None:
    """Do as python -m would with the arguments."""
    here = os.path.dirname(__file__)
    drafter = None
    if DRAFT in sys.argv:
        sys.argv.remove(DRAFT)
        drafter = import_module("reprint_drafts").Drafter
    sys.path[:] = [
        folder
        for folder in sys.path
        if os.path.realpath(folder) != os.path.realpath(here)
    ]
    module = sys.argv.pop(1)
    if module in ("ipykernel", "ipykernel_launcher"):
        run_python(os.path.dirname(here), drafter)
        return
    if find_spec("ipykernel"):
        prepare_ipykernel()
    runpy.run_module(module, run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main()
