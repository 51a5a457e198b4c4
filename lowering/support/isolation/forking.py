"""The commands' way: a forked child, which costs little in a small process with one thread."""

import _pickle as pickle  # Without the Python half, whose import every run would pay for.
import faulthandler
import os
import signal
import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import BinaryIO, NoReturn, TypeVar

from lowering.support.isolation.failures import Log, attempt, crashed, is_debugging
from lowering.support.isolation.startup import allow_deep_recursion

_T = TypeVar("_T")
_SECONDS_TO_CLEAN_UP = 1.0
_SET_PARENT_DEATH_SIGNAL = 1


def in_child(work: Callable[[], _T], name: str) -> _T:
    """The result of `work` on the input `name`. A crash is raised as a `LoweringError`."""
    (result,) = each_in_child(lambda _: work(), [name])
    if isinstance(result, Exception):
        raise result
    return result


def each_in_child(work: Callable[[int], _T], names: Sequence[str]) -> Generator[_T | Exception]:
    """The result or the error of `work` for each position in `names`. A new child goes on after a crash."""
    done = 0
    while done < len(names):
        if is_debugging():
            yield attempt(partial(work, done), names[done])
            done += 1
            continue
        _flush()
        reading, writing = os.pipe()
        with closing(Log()) as log, open(reading, "rb") as results:
            if not (child := os.fork()):
                _serve(work, list(enumerate(names))[done:], writing, log)
            try:
                os.close(writing)
                with suppress(EOFError, pickle.UnpicklingError):
                    while done < len(names):
                        yield pickle.load(results)
                        done += 1
            except BaseException:
                _stop(child, results)
                raise
            finally:
                status = os.waitpid(child, 0)[1]
            last_words = log.take()
        if done < len(names):
            yield crashed(names[done], status, last_words)
            done += 1


def _serve(work: Callable[[int], object], inputs: list[tuple[int, str]], pipe: int, log: Log) -> NoReturn:
    try:
        _follow_parent()
        allow_deep_recursion()
        faulthandler.disable()  # The parent reports a crash, without a dump of the stack.
        # Our messages go out at once. Those of native code wait until it is clear that it lives.
        sys.stderr = open(os.dup(2), "w", buffering=1, errors="backslashreplace")  # noqa: SIM115
        os.dup2(log.descriptor, 2)
        with open(pipe, "wb") as results:
            for index, name in inputs:
                result = attempt(partial(work, index), name)
                with suppress(OSError):
                    sys.stderr.buffer.write(log.take())
                _flush()
                pickle.dump(result, results)
                results.flush()
    finally:
        os._exit(0)


def _follow_parent() -> None:
    """The parent alone decides what an interrupt means, and its end is the child's."""

    def unwind(*_: object) -> NoReturn:
        signal.signal(signal.SIGTERM, lambda *_: None)
        sys.exit()

    signal.signal(signal.SIGTERM, unwind)
    for number in (signal.SIGINT, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: None)
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, int(signal.SIGKILL))


def _stop(child: int, results: BinaryIO) -> None:
    """Lets the child remove its temporary files. Inside LLVM it does not listen, and is killed."""
    import select

    os.kill(child, signal.SIGTERM)
    while select.select([results], [], [], _SECONDS_TO_CLEAN_UP)[0] and os.read(results.fileno(), 1 << 16):
        pass
    os.kill(child, signal.SIGKILL)


def _flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
