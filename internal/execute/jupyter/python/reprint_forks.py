"""Copies this process so that the copy goes on exactly as it would. The build checks that nothing else stands in the way."""

from __future__ import annotations

import contextlib
import ctypes
import fcntl
import os
import re
import stat
import sys
import time
from collections.abc import Iterator

OPENMP = re.compile(r"/\S*/lib(?:g|i)?omp[^/\s]*\.so\S*$", re.MULTILINE)
HARD_PAUSE = 2


def _stop_openmp() -> None:
    """End OpenMP's threads, for which a fork would wait for ever. It starts others when it needs them."""
    with open("/proc/self/maps", errors="replace") as maps:
        paths = set(OPENMP.findall(maps.read()))
    for path in paths:
        with contextlib.suppress(OSError, AttributeError):
            library = ctypes.CDLL(path)
            asked = library.omp_get_max_threads()
            library.omp_pause_resource_all(HARD_PAUSE)
            library.omp_set_num_threads(asked)


def _await_threads() -> None:
    """Wait for as long as threads are ending."""
    before = sys.maxsize
    while 2 < (now := len(os.listdir("/proc/self/task"))) < before:
        before = now
        time.sleep(0.003)


@contextlib.contextmanager
def pools_stopped() -> Iterator[int]:
    """Give how many threads may remain. Arrow keeps one in each of its two pools, and starts them again in a fork."""
    _stop_openmp()
    arrow = sys.modules.get("pyarrow")
    if arrow is None or len(sys._current_frames()) > 1:
        yield 0
        return
    for_work, for_files = arrow.cpu_count(), arrow.io_thread_count()
    arrow.set_cpu_count(1)
    arrow.set_io_thread_count(1)
    _await_threads()
    yield 2
    arrow.set_cpu_count(for_work)
    arrow.set_io_thread_count(for_files)


def _files() -> Iterator[tuple[int, bool]]:
    """Give the descriptor of each open file, and whether it is only read."""
    for descriptor in map(int, os.listdir("/proc/self/fd")):
        try:
            is_file = stat.S_ISREG(os.fstat(descriptor).st_mode)
        except OSError:  # that of the listing
            continue
        if is_file:
            access = fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_ACCMODE
            yield descriptor, access == os.O_RDONLY


def _reopen_files() -> None:
    """Take offsets of our own in the files that are being read, such as Matplotlib's fonts."""
    for descriptor, is_only_read in list(_files()):
        if is_only_read:
            again = os.open(f"/proc/self/fd/{descriptor}", os.O_RDONLY)
            os.lseek(again, os.lseek(descriptor, 0, os.SEEK_CUR), os.SEEK_SET)
            os.dup2(again, descriptor, os.get_inheritable(descriptor))
            os.close(again)


def fork() -> bool:
    """Return True in a copy, which is no child of this process, and False in this one."""
    bare_fork = ctypes.PyDLL(None).fork  # os.fork would seed the generators anew
    between = bare_fork()
    if between != 0:
        with contextlib.suppress(ChildProcessError):
            if between > 0:
                os.waitpid(between, 0)
        return False
    try:
        _reopen_files()
        if bare_fork() == 0:
            os.setpgid(0, 0)
            return True
    except OSError:
        pass  # the build hears of no copy
    os._exit(0)


def leave_unless_writing(own: list[int]) -> None:
    """End at once, unless the cells have left a file open that only an orderly end would complete."""
    if all(is_only_read or descriptor in own for descriptor, is_only_read in _files()):
        os._exit(0)
