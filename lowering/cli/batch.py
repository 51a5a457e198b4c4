"""Going through a batch of files on several cores, and showing on a terminal how far it is."""

import io
import os
import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing, redirect_stderr
from functools import partial
from typing import TypeVar

from lowering.support.isolation.failures import attempt
from lowering.support.isolation.forking import each_in_child

_T = TypeVar("_T")
_ERASE_LINE = "\r\x1b[K"
_LONGEST_NAME = 60


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_batch(
    work: Callable[[int], _T], names: Sequence[str], jobs: int, shows_progress: bool
) -> Generator[_T | Exception]:
    """Like `each_in_child`, with up to `jobs` children. What `work` prints is held back until its turn."""

    def share(first: int) -> Generator[tuple[_T | Exception, str] | Exception]:
        def quietly(number: int) -> tuple[_T | Exception, str]:
            index = first + number * jobs
            with redirect_stderr(io.StringIO()) as messages:
                return attempt(partial(work, index), names[index]), messages.getvalue()

        return each_in_child(quietly, names[first::jobs])

    with ExitStack() as children:
        shares = [children.enter_context(closing(share(first))) for first in range(min(jobs, len(names)))]
        for index, name in enumerate(names):
            shown = "".join(c if c.isprintable() else "?" for c in name[-_LONGEST_NAME:])
            try:
                _show(f"[{index + 1}/{len(names)}] {shown}" if shows_progress else "")
                outcome = next(shares[index % jobs])
            finally:
                _show(_ERASE_LINE if shows_progress else "")
            if isinstance(outcome, Exception):
                yield outcome
            else:
                _show(outcome[1])
                yield outcome[0]


def _show(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)
