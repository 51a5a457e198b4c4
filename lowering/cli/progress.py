"""Going through a batch of files, and showing on a terminal how far it is."""

import io
import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, redirect_stderr
from typing import TypeVar

from lowering.isolation.forking import each_in_child

_T = TypeVar("_T")
_ERASE_LINE = "\r\x1b[K"
_LONGEST_NAME = 60


def with_progress(work: Callable[[int], _T], names: Sequence[str]) -> Generator[_T | Exception]:
    """Like `each_in_child`. What `work` prints is held back until the line of progress is erased."""

    def quietly(index: int) -> tuple[_T, str]:
        with redirect_stderr(io.StringIO()) as messages:
            return work(index), messages.getvalue()

    with closing(each_in_child(quietly, names)) as outcomes:
        for number, name in enumerate(names, 1):
            shown = "".join(c if c.isprintable() else "?" for c in name[-_LONGEST_NAME:])
            try:
                _show(f"[{number}/{len(names)}] {shown}")
                outcome = next(outcomes)
            finally:
                _show(_ERASE_LINE)
            if isinstance(outcome, Exception):
                yield outcome
            else:
                _show(outcome[1])
                yield outcome[0]


def _show(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)
