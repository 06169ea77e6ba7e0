"""Tells reprint what this Python imports. It changes nothing that the step's code sees."""

import os
import sys

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
    from types import ModuleType

# These two are read from the paths of system calls; hooks.go spells them too.
MODULE_MARK = "/.reprint-module/"
SEARCH_MARK = "/././././."

# The functions that list a folder to find modules or installed packages, and where they are.
SEARCHERS = ("_fill_cache", "children", "safe_listdir")
IMPORTERS = ("importlib", "_frozen_importlib", "pkg_resources")
LIBRARIES = ("site-packages", "dist-packages")


class MarkedListdir:
    """os.listdir, marking the listings made for imports, so that a new script reruns no other."""

    def __init__(self) -> None:
        self.__wrapped__ = os.listdir
        self.__name__ = "listdir"

    def __call__(self, path: "str | None" = None) -> "list[str]":
        caller = sys._getframe(1)
        searches = caller.f_code.co_name in SEARCHERS and str(caller.f_globals.get("__name__")).startswith(IMPORTERS)
        if searches and isinstance(path, str):
            path += SEARCH_MARK
        return self.__wrapped__(path)


def is_library(path: str) -> bool:
    """Say whether a path lies in the standard library or among installed packages."""
    return path.startswith(os.path.dirname(os.__file__)) or any(library in path for library in LIBRARIES)


def distrust_bytecode(sources: str) -> None:
    """Compile the author's modules anew, as bytecode is held only against a file's size and time."""
    loader = sys.modules["_frozen_importlib_external"].SourceFileLoader
    path_stats = loader.path_stats

    def withheld(self: "SourceFileLoader", path: str) -> "dict[str, float]":
        if path.startswith(sources + os.sep) and not is_library(path):
            raise OSError(path)  # the loader then neither reads nor writes any
        stats: dict[str, float] = path_stats(self, path)
        return stats

    loader.path_stats = withheld


def mark_searches() -> None:
    """Name each module that is sought in a folder which is no library."""
    finder = sys.modules["_frozen_importlib_external"].FileFinder
    find_spec = finder.find_spec

    def marked(self: "FileFinder", fullname: str, target: "ModuleType | None" = None) -> "ModuleSpec | None":
        if not is_library(self.path):
            os.access(self.path + MODULE_MARK + fullname.rpartition(".")[2], os.F_OK)
        spec: ModuleSpec | None = find_spec(self, fullname, target)
        return spec

    finder.find_spec = marked
    for folder in sys.path:  # a .pth file may have had them listed already
        if not is_library(folder):
            os.access(folder + MODULE_MARK + __name__, os.F_OK)
    listdir = MarkedListdir()
    os.supports_fd.add(listdir)
    for module in (os, sys.modules["posix"]):
        vars(module)["listdir"] = listdir


def note_loaded(notes: str) -> None:
    """Write down the interpreter and its modules, where no system call is observed."""
    files = [sys.executable]
    for module in list(sys.modules.values()):
        try:
            files.append(object.__getattribute__(module, "__dict__")["__file__"])  # wakes no lazy module
        except (AttributeError, KeyError):
            continue
    with open(notes, "ab") as out:
        out.writelines(os.fsencode(file) + b"\n" for file in files if isinstance(file, str))


def give_way() -> None:
    """Run the sitecustomize that this one hides."""
    here = os.path.dirname(__file__)
    sys.path[:] = [folder for folder in sys.path if folder != here]
    this = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError as error:
        if error.name != __name__:
            raise
    finally:
        sys.modules.setdefault(__name__, this)


if os.environ.get("REPRINT_LOADED"):
    import atexit

    atexit.register(note_loaded, os.environ["REPRINT_LOADED"])
else:
    mark_searches()
if os.environ.get("REPRINT_SOURCES"):
    distrust_bytecode(os.environ["REPRINT_SOURCES"])
give_way()
