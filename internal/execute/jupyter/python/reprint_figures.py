"""Sizes matplotlib's figures as the page asks, and shows them as vectors where that is sensible."""

from __future__ import annotations

import base64
import copy
import io
import json
import logging
import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

from reprint_imports import when_imported

if TYPE_CHECKING:
    Bundle = tuple[
        dict[str, str], dict[str, dict[str, int]]
    ]  # the forms, and their sizes

USUAL_SIZE = (7.0, 5.0)
PIXELS_PER_INCH = 96
SAME_BYTES = {
    "svg.hashsalt": "reprint",
    "svg.fonttype": "path",
    "svg.image_inline": True,
}
MOST_MARKS = 10_000  # about a megabyte
CORNERS_PER_MARK = 5
MOST_SVG_BYTES = 2 << 20


class _Asked:
    """What the options of the page and of the cell say, and what the cells told the inline backend."""

    def __init__(self) -> None:
        self.page: dict[str, Any] = {}
        self.cell: dict[str, Any] = {}
        self.formats: set[str] = set()
        self.saving: dict[str, Any] = {"bbox_inches": "tight"}

    def format(self) -> str:
        own = next(
            (
                name
                for name in ("svg", "pdf", "retina", "png2x", "png", "jpeg", "jpg")
                if name in self.formats
            ),
            None,
        )
        return str(self.cell.get("format") or own or self.page.get("format") or "svg")


_asked = _Asked()


class _Sizing:
    """Keeps a library's settings of size and resolution at what is asked."""

    def __init__(self, settings: Any, usual: Any, size: str, dpi: str) -> None:
        self.settings, self.size, self.dpi = settings, size, dpi
        self.replaced: dict[
            str, tuple[object, object]
        ] = {}  # what each was, and what the cell's options made it
        for name, ours in ((size, USUAL_SIZE), (dpi, PIXELS_PER_INCH)):
            if settings[name] == usual[name]:  # else a matplotlibrc has set it
                settings[name] = ours
        settings.update(self.wanted(_asked.page))
        self.follow_cell()

    def wanted(self, options: dict[str, Any]) -> dict[str, object]:
        wanted: dict[str, object] = {}
        if "width" in options or "height" in options:
            width, height = self.settings[self.size]
            wanted[self.size] = (
                options.get("width", width),
                options.get("height", height),
            )
        if "dpi" in options:
            wanted[self.dpi] = options["dpi"]
        return wanted

    def follow_cell(self) -> None:
        for name, (before, applied) in self.replaced.items():
            if (
                self.settings[name] == applied
            ):  # else the cell's code has set it for good
                self.settings[name] = before
        self.replaced = {}
        for name, value in self.wanted(_asked.cell).items():
            before = self.settings[name]
            self.settings[name] = value
            self.replaced[name] = (before, self.settings[name])


_sizings: list[_Sizing] = []


def ask(options: str) -> None:
    """Take the options that hold from the next cell on."""
    both = json.loads(options)
    _asked.page, _asked.cell = both["page"], both["cell"]
    for sizing in _sizings:
        sizing.follow_cell()


def asked_pixels() -> dict[str, int]:
    """Return the width and the height that the options give, if they give any."""
    options = {**_asked.page, **_asked.cell}
    sides = [side for side in ("width", "height") if side in options]
    return {side: round(options[side] * PIXELS_PER_INCH) for side in sides}


def _prepare_matplotlib(matplotlib: Any) -> None:
    _sizings.append(
        _Sizing(
            matplotlib.rcParams,
            matplotlib.rcParamsDefault,
            "figure.figsize",
            "figure.dpi",
        )
    )
    matplotlib.rcParams["svg.hashsalt"] = SAME_BYTES[
        "svg.hashsalt"
    ]  # for the author's own savefig
    vars(import_module("IPython.core.pylabtools"))["select_figure_formats"] = (
        _select_formats
    )


def _prepare_plotnine(plotnine: Any) -> None:
    options = vars(plotnine.options)
    _sizings.append(_Sizing(options, dict(options), "figure_size", "dpi"))
    if hasattr(
        plotnine.ggplot, "_repr_mimebundle_"
    ):  # earlier releases show their figures themselves
        plotnine.ggplot._repr_mimebundle_ = _plotnine_bundle


def _prepare_plotnine_compositions(module: Any) -> None:
    module.Compose._repr_mimebundle_ = _plotnine_bundle


def _plotnine_bundle(plot: Any, **_: object) -> Bundle:
    plot = copy.deepcopy(plot)
    figure = plot.draw(show=False)
    theme = getattr(plot, "theme", None)
    with sys.modules["matplotlib"].rc_context(theme.rcParams if theme else None):
        return bundle(figure, saving={})  # it lays out the whole figure itself


def _prepare_seaborn(plots: Any) -> None:
    """Have seaborn.objects show its plots through bundle, where it would make a PNG."""

    def drawn(plotter: Any, **_: object) -> Bundle:
        with plots.theme_context(plotter._theme):
            return bundle(plotter._figure)

    plots.Plotter._repr_mimebundle_ = drawn
    plots.Plot._repr_mimebundle_ = lambda plot, **_: drawn(plot.plot())
    for kind in (plots.Plot, plots.Plotter):
        kind._repr_png_ = kind._repr_svg_ = lambda _: None


def _select_formats(_shell: object, formats: str | set[str], **saving: object) -> None:
    _asked.formats = {formats} if isinstance(formats, str) else set(formats)
    _asked.saving = {"bbox_inches": "tight", **saving}


def _marks(artist: Any) -> float:
    """Estimate how many shapes an artist would add to an SVG, without those of its children."""
    kinds = {kind.__name__ for kind in type(artist).__mro__}
    if "TriMesh" in kinds or getattr(artist, "_shading", None) == "gouraud":
        return MOST_MARKS + 1  # SVG has no such shading
    if "QuadMesh" in kinds:
        return float(artist.get_coordinates().size)
    if "Collection" in kinds:
        paths = artist.get_paths()
        shapes = max(
            len(paths),
            len(artist.get_offsets()),
            len(getattr(artist, "_segments3d", ())),
        )
        faces = getattr(artist, "_faces", getattr(artist, "_segslices", ()))
        shapes = max(shapes, len(faces))
        return (
            shapes
            if shapes > MOST_MARKS
            else shapes + sum(len(path.vertices) for path in paths) / CORNERS_PER_MARK
        )
    if "Line2D" in kinds:
        points = len(artist.get_xydata())
        return (
            points
            if str(artist.get_marker()).strip().lower() not in ("none", "")
            else 1 + points / CORNERS_PER_MARK / 4
        )
    if "Patch" in kinds:
        return 1 + len(artist.get_path().vertices) / CORNERS_PER_MARK
    return 1


def _weight(artist: Any) -> float:
    if (
        not artist.get_visible()
        or artist.get_rasterized()
        or hasattr(artist, "get_major_ticks")
    ):
        return 0
    return _marks(artist) + sum(_weight(child) for child in artist.get_children())


def _printed(figure: Any, **options: object) -> bytes:
    file = io.BytesIO()
    colours = {"facecolor": figure.get_facecolor(), "edgecolor": figure.get_edgecolor()}
    figure.canvas.print_figure(file, **{**colours, **options})
    return file.getvalue()


def bundle(figure: Any, saving: dict[str, Any] | None = None) -> Bundle:
    """Return a figure's picture, with its size."""
    if not (
        figure.axes
        or figure.lines
        or figure.images
        or figure.texts
        or figure.patches
        or figure.artists
    ):
        return {}, {}
    saving = dict(_asked.saving if saving is None else saving)
    form = _asked.format()
    is_plain = form in ("png", "jpeg", "jpg") or figure.dpi >= 2 * PIXELS_PER_INCH
    dpi = saving.pop("dpi", None) or figure.dpi * (1 if is_plain else 2)
    dpi = figure.dpi if dpi == "figure" else dpi
    if form in ("svg", "pdf") and _weight(figure) <= MOST_MARKS:
        vector = {name: value for name, value in saving.items() if name != "pil_kwargs"}
        vector.update(
            format="svg",
            dpi=dpi,
            metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")),
        )
        with sys.modules["matplotlib"].rc_context(SAME_BYTES):
            svg = _printed(figure, **vector)
        if len(svg) <= MOST_SVG_BYTES:
            return {"image/svg+xml": svg.decode()}, {}
    if form in ("jpeg", "jpg"):
        kind, data = (
            "image/jpeg",
            _printed(figure, **{**saving, "format": "jpeg", "dpi": dpi}),
        )
    else:
        kind, data = (
            "image/png",
            _printed(
                figure,
                **{
                    **saving,
                    "format": "png",
                    "dpi": dpi,
                    "metadata": {"Software": None},
                },
            ),
        )
    width = import_module("PIL.Image").open(io.BytesIO(data)).width
    return {kind: base64.b64encode(data).decode()}, {
        kind: {"width": round(width / dpi * PIXELS_PER_INCH)}
    }


def install(shell: Any) -> None:
    """Have the shell show figures through bundle, whichever backend a magic names."""
    shell.config.InlineBackend.figure_formats = set()
    shell.display_formatter.mimebundle_formatter.for_type_by_name(
        "matplotlib.figure", "Figure", bundle
    )
    enable = shell.enable_matplotlib
    shell.enable_matplotlib = lambda gui=None: enable(
        "agg" if gui == "agg" else "inline"
    )
    # It would say this on a machine's first run only.
    logging.getLogger("matplotlib.font_manager").addFilter(
        lambda note: "building the font cache" not in note.getMessage()
    )
    when_imported("matplotlib", _prepare_matplotlib)
    when_imported("plotnine", _prepare_plotnine)
    when_imported("plotnine.composition._compose", _prepare_plotnine_compositions)
    when_imported("seaborn._core.plot", _prepare_seaborn)
    when_imported("matplotlib.pyplot", lambda _: _start_backend())


def _start_backend() -> None:
    """Start it now, as a style's context around the first figure would undo its settings."""
    import_module("matplotlib_inline.backend_inline")
