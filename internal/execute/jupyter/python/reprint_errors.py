"""Gives errors Python's own tracebacks, which name no temporary file and no count of cells."""

from __future__ import annotations

import os
import traceback
import zlib
from types import TracebackType
from typing import Any

MACHINERY = tuple(
    os.path.join("", *parts) for parts in (("IPython", "core"), ("python", "reprint_"))
)


def _name(raw_code: str, _code: str, _number: int) -> str:
    return f"<cell {zlib.crc32(raw_code.encode(errors='replace')):08x}>"  # failure.go reads this


def _lines(
    kind: type[BaseException],
    error: BaseException,
    trace: object = None,
    *_: object,
    **__: object,
) -> list[str]:
    report = traceback.TracebackException(
        kind, error, trace if isinstance(trace, TracebackType) else None
    )
    report.stack[:] = [
        frame
        for frame in report.stack
        if not any(part in frame.filename for part in MACHINERY)
    ]
    return "".join(report.format()).splitlines()


def simplify(shell: Any) -> None:
    """Replace the shell's names for cells, and its tracebacks."""
    shell.compile.get_code_name = _name
    shell.InteractiveTB.structured_traceback = shell.SyntaxTB.structured_traceback = (
        _lines
    )
    shell.InteractiveTB.get_exception_only = lambda kind, error: _lines(
        kind, error, error.__traceback__
    )
