"""Makes the picture that stands for an interactive figure on paper, with no network."""

from __future__ import annotations

import atexit
import contextlib
import os
import pathlib
import threading
from collections.abc import Callable, Coroutine
from importlib import import_module
from importlib.util import find_spec
from typing import Any

MAP_TRACES = ("geo", "choropleth", "map", "mapbox")
USUAL_SIZE = {"width": 700, "height": 450}
MOST_SECONDS = 300


def picture(maker: str, draw: Callable[[], str]) -> dict[str, str]:
    """Return no picture if the package that makes it is absent or fails. The build then tells of the link in the PDF."""
    with contextlib.suppress(Exception):
        if find_spec(maker):
            return {"image/svg+xml": draw()}
    return {}


class Kaleido:
    """Draws all of a page's Plotly figures in one browser, since starting that takes seconds."""

    def __init__(self, library: pathlib.Path) -> None:
        self.library = library
        self.browser: Any = None
        self.loop: Any = None

    def svg(self, figure: dict[str, Any]) -> str:
        """Return the figure's picture."""
        kinds = {trace.get("type", "scatter") for trace in figure.get("data", [])}
        if any(kind.endswith(MAP_TRACES) for kind in kinds - {"heatmap", "treemap"}):
            raise LookupError("kaleido would fetch the map")
        size = {
            side: figure["layout"].get(side, usual)
            for side, usual in USUAL_SIZE.items()
        }
        if self.loop is None:
            self._start()
        if hasattr(self.browser, "transform"):
            return str(self.browser.transform(figure, format="svg", **size).decode())
        return str(
            self._wait(
                self.browser.calc_fig(figure, opts={"format": "svg", **size})
            ).decode()
        )

    def _start(self) -> None:
        self.loop = import_module("asyncio").new_event_loop()
        kaleido = import_module("kaleido")
        if not hasattr(kaleido, "Kaleido"):  # before its release 1
            scope = import_module("kaleido.scopes.plotly").PlotlyScope
            self.browser = scope(plotlyjs=str(self.library), mathjax=None)
            return

        async def opened() -> Any:
            return await kaleido.Kaleido(
                plotlyjs=self.library.as_uri(), mathjax=False
            ).__aenter__()

        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        # The browser lists the folder that it starts in, which would make every file there an input.
        folder = os.getcwd()
        os.chdir(self.library.parent)
        try:
            self.browser = self._wait(opened())
        finally:
            os.chdir(folder)
        atexit.register(lambda: self._wait(self.browser.close()))

    def _wait(self, work: Coroutine[Any, Any, Any]) -> Any:
        return (
            import_module("asyncio")
            .run_coroutine_threadsafe(work, self.loop)
            .result(MOST_SECONDS)
        )
