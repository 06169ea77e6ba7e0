"""Has Plotly and Altair show a figure as its description, with a picture of it if one can be made without a network."""

from __future__ import annotations

import json
import os
import pathlib
from importlib import import_module
from typing import Any

from reprint_figures import asked_pixels
from reprint_imports import when_imported
from reprint_stills import Kaleido, picture

PLOTLY_TYPE = "application/vnd.plotly.v1+json"
# The renderers that would load a library from elsewhere, write a file or open a window.
PLOTLY_RENDERERS = [
    "plotly_mimetype",
    "jupyterlab",
    "nteract",
    "vscode",
    "notebook",
    "notebook_connected",
    "kaggle",
    "azure",
    "colab",
    "cocalc",
    "databricks",
    "iframe",
    "iframe_connected",
    "browser",
    "firefox",
    "chrome",
    "chromium",
    "sphinx_gallery",
]
ALTAIR_RENDERERS = [
    "default",
    "html",
    "colab",
    "kaggle",
    "zeppelin",
    "mimetype",
    "jupyterlab",
    "nteract",
    "jupyter",
    "browser",
]


def _prepare_plotly(module: Any, scratch: pathlib.Path) -> None:
    renderer = import_module("plotly.io._base_renderers").PlotlyRenderer
    library = scratch / "plotly.min.js"
    kaleido = Kaleido(library)

    def describe(self: Any, figure: dict[str, Any]) -> dict[str, Any]:
        if not library.exists():
            library.write_bytes(import_module("plotly.offline").get_plotlyjs().encode())
        bundle = renderer.to_mimebundle(self, figure)
        described = bundle[PLOTLY_TYPE]
        shown = {
            side: getattr(self, side)
            for side in ("width", "height")
            if getattr(self, side)
        }
        described["layout"] = {**asked_pixels(), **described.get("layout", {}), **shown}
        return {**bundle, **picture("kaleido", lambda: kaleido.svg(described))}

    ours = type(
        "Renderer",
        (renderer,),
        {"to_mimebundle": describe, "width": None, "height": None},
    )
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
        return {
            key: v
            if key in ("values", "datasets")
            else _with_local_data(v, key == "data")
            for key, v in spec.items()
        }
    file = pathlib.Path(name)
    form = {
        "type": file.suffix[1:] if file.suffix in (".csv", ".tsv") else "json",
        **spec.get("format", {}),
    }
    text = file.read_text(encoding="utf-8-sig")
    rest = {key: value for key, value in spec.items() if key != "url"}
    return {
        **rest,
        "format": form,
        "values": json.loads(text) if form["type"].endswith("json") else text,
    }


def _describe_chart(spec: dict[str, Any], **metadata: Any) -> dict[str, Any]:
    spec = _with_local_data(spec)
    if metadata.get("embed_options"):
        spec["usermeta"] = {
            "embedOptions": metadata["embed_options"],
            **spec.get("usermeta", {}),
        }
    for side, pixels in asked_pixels().items():
        spec.setdefault("config", {}).setdefault("view", {})[
            "continuous" + side.title()
        ] = pixels

    def draw() -> str:
        return str(
            import_module("vl_convert").vegalite_to_svg(spec, allowed_base_urls=[])
        )

    return {"application/vnd.vegalite.v6+json": spec, **picture("vl_convert", draw)}


def _prepare_altair(altair: Any) -> None:
    html = altair.renderers.get()

    def render(spec: dict[str, Any], **metadata: Any) -> Any:
        is_compiled = (
            altair.data_transformers.active == "vegafusion"
        )  # which only Altair's own renderer can resolve
        return (html if is_compiled else _describe_chart)(spec, **metadata)

    for name in ALTAIR_RENDERERS:
        altair.renderers.register(name, render)
    altair.renderers.enable("default")


def install(scratch: str) -> None:
    """Prepare each library when the cells import it. The build finds the author's plotly.min.js in scratch."""
    os.environ.setdefault("BOKEH_RESOURCES", "inline")
    when_imported(
        "plotly.io._renderers",
        lambda module: _prepare_plotly(module, pathlib.Path(scratch)),
    )
    when_imported("altair", _prepare_altair)
