"""Has Plotly and Altair show a figure as its description, with a picture of it if one can be made without a network."""

from __future__ import annotations

import contextlib
import json
import os
import pathlib
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from reprint_figures import asked_pixels
from reprint_imports import when_imported

PLOTLY_TYPE = "application/vnd.plotly.v1+json"
# The renderers that would load a library from elsewhere, write a file or open a window.
PLOTLY_RENDERERS = (
    "plotly_mimetype jupyterlab nteract vscode notebook notebook_connected kaggle azure colab cocalc databricks "
    "iframe iframe_connected browser firefox chrome chromium sphinx_gallery"
).split()
ALTAIR_RENDERERS = "default html colab kaggle zeppelin mimetype jupyterlab nteract jupyter browser".split()
MAP_TRACES = ("geo", "choropleth", "map", "mapbox")


def _picture(maker: str, draw: Callable[[], str]) -> dict[str, str]:
    """Return no picture if the package that makes it is absent or fails. The build then tells of the link in the PDF."""
    with contextlib.suppress(Exception):
        if find_spec(maker):
            return {"image/svg+xml": draw()}
    return {}


def _plotly_svg(figure: dict[str, Any], scratch: pathlib.Path) -> str:
    if any(kind.endswith(MAP_TRACES) and kind not in ("heatmap", "treemap") for kind in _trace_kinds(figure)):
        raise LookupError("kaleido would fetch the map")
    io = import_module("plotly.io")
    defaults = getattr(io, "defaults", None) or io.kaleido.scope
    authors, nothing = defaults.mathjax, scratch / "empty.js"
    nothing.touch()
    defaults.mathjax = authors or nothing.as_uri()  # or kaleido would fetch it
    try:
        return str(io.to_image(figure, format="svg", validate=False).decode())
    finally:
        defaults.mathjax = authors


def _trace_kinds(figure: dict[str, Any]) -> list[str]:
    return [trace.get("type", "scatter") for trace in figure.get("data", [])]


def _prepare_plotly(module: Any, scratch: pathlib.Path) -> None:
    renderer = import_module("plotly.io._base_renderers").PlotlyRenderer

    def describe(self: Any, figure: dict[str, Any]) -> dict[str, Any]:
        library = scratch / "plotly.min.js"
        if not library.exists():
            library.write_bytes(import_module("plotly.offline").get_plotlyjs().encode())
        bundle = renderer.to_mimebundle(self, figure)
        described = bundle[PLOTLY_TYPE]
        shown = {side: getattr(self, side) for side in ("width", "height") if getattr(self, side)}
        described["layout"] = {**asked_pixels(), **described.get("layout", {}), **shown}
        return {**bundle, **_picture("kaleido", lambda: _plotly_svg(described, scratch))}

    ours = type("Renderer", (renderer,), {"to_mimebundle": describe, "width": None, "height": None})
    for name in PLOTLY_RENDERERS:
        module.renderers[name] = ours()
    module.renderers.default = "plotly_mimetype"


def _with_local_data(spec: Any, is_data: bool = False) -> Any:
    """Put the files that a chart names into it, since its frame can read none."""
    if isinstance(spec, list):
        return [_with_local_data(item, is_data) for item in spec]
    if not isinstance(spec, dict):
        return spec
    name = spec.get("url")
    if not (is_data and isinstance(name, str) and os.path.isfile(name)):
        return {key: v if key in ("values", "datasets") else _with_local_data(v, key == "data") for key, v in spec.items()}
    file = pathlib.Path(name)
    form = {"type": file.suffix[1:] if file.suffix in (".csv", ".tsv") else "json", **spec.get("format", {})}
    text = file.read_text(encoding="utf-8-sig")
    rest = {key: value for key, value in spec.items() if key != "url"}
    return {**rest, "format": form, "values": json.loads(text) if form["type"].endswith("json") else text}


def _describe_chart(spec: dict[str, Any], **metadata: Any) -> dict[str, Any]:
    spec = _with_local_data(spec)
    if metadata.get("embed_options"):
        spec["usermeta"] = {"embedOptions": metadata["embed_options"], **spec.get("usermeta", {})}
    for side, pixels in asked_pixels().items():
        spec.setdefault("config", {}).setdefault("view", {})["continuous" + side.title()] = pixels

    def draw() -> str:
        return str(import_module("vl_convert").vegalite_to_svg(spec, allowed_base_urls=[]))

    return {"application/vnd.vegalite.v6+json": spec, **_picture("vl_convert", draw)}


def _prepare_altair(altair: Any) -> None:
    html = altair.renderers.get()

    def render(spec: dict[str, Any], **metadata: Any) -> Any:
        is_compiled = altair.data_transformers.active == "vegafusion"  # which only Altair's own renderer can resolve
        return (html if is_compiled else _describe_chart)(spec, **metadata)

    for name in ALTAIR_RENDERERS:
        altair.renderers.register(name, render)
    altair.renderers.enable("default")


def install(scratch: str) -> None:
    """Prepare each library when the cells import it. The build finds the author's plotly.min.js in scratch."""
    os.environ.setdefault("BOKEH_RESOURCES", "inline")
    when_imported("plotly.io._renderers", lambda module: _prepare_plotly(module, pathlib.Path(scratch)))
    when_imported("altair", _prepare_altair)
