"""The command as a process: it keeps to its limits, and ends as other Unix tools do."""

import contextlib
import errno
import math
import os
import signal
import sys
from collections.abc import Callable

from game.errors import InputError

_PYTHONS_OWN_MEGABYTES = 35


def megabytes_allowed() -> float:
    """For a search, under `ulimit -v`. A fifth is left for the tables that double as they grow."""
    if sys.platform == "win32":
        return math.inf
    import resource

    cap, _hard = resource.getrlimit(resource.RLIMIT_AS)
    return math.inf if cap == resource.RLIM_INFINITY else (cap / 1e6 - _PYTHONS_OWN_MEGABYTES) * 0.8


def run_as_a_tool(command: Callable[[], None]) -> int:
    """Returns the exit status."""
    try:
        if sys.stdout is None:
            raise OSError(errno.EBADF, os.strerror(errno.EBADF))
        try:
            command()
        finally:
            sys.stdout.flush()
    except InputError as error:
        _complain(str(error))
        return 2
    except KeyboardInterrupt:
        return _end_by(signal.SIGINT)
    except OSError as error:
        if sys.stdout:
            # Python would try the write again when it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if sys.platform != "win32" and isinstance(error, BrokenPipeError):
            return _end_by(signal.SIGPIPE)
        _complain(f"Cannot write the output: {error.strerror}.")
        return 1
    return 0


def _complain(text: str) -> None:
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(f"demilune: {text}", file=sys.stderr)


def _end_by(number: signal.Signals) -> int:
    """A shell stops its loop only if the signal itself ended the command."""
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
    return 128 + number
