"""Prepares a library when the cells import it, so that none is imported for them."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_waiting: dict[str, list[Callable[[Any], None]]] = {}


class _Loader:
    """Stands in for a module's own loader until the module runs."""

    def __init__(self, spec: ModuleSpec) -> None:
        self.spec = spec
        self.loader: Any = spec.loader

    def __getattr__(self, name: str) -> object:
        return getattr(self.loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self.spec.loader = module.__loader__ = self.loader
        self.loader.exec_module(module)
        for prepare in _waiting.pop(self.spec.name, []):
            prepare(module)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _waiting:
            return None
        for finder in sys.meta_path:
            spec = (
                finder.find_spec(name, path, target)
                if finder is not self and hasattr(finder, "find_spec")
                else None
            )
            if spec is not None and spec.loader is not None:
                loader: Any = _Loader(spec)
                spec.loader = loader
                return spec
        return None


def when_imported(name: str, prepare: Callable[[Any], None]) -> None:
    """Call prepare with a module as soon as it has been imported."""
    if name in sys.modules:
        prepare(sys.modules[name])
    else:
        _waiting.setdefault(name, []).append(prepare)


sys.meta_path.insert(0, _Finder())
