"""The API's way: worker processes that stay. Forking is slow in a large caller, and unsafe with threads."""

import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from signal import SIGKILL
from typing import NoReturn, TypeVar

from lowering.support.isolation.failures import Log, attempt, crashed, is_debugging
from lowering.support.isolation.startup import allow_deep_recursion, exit_now, import_mlir_lightly

_T = TypeVar("_T")
_MAIN = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


def in_worker(work: "partial[_T]", name: str) -> _T:
    """The result of `work`, which must be picklable, on the input `name`. A crash raises `LoweringError`."""
    if is_debugging() or not sys.executable or getattr(sys, "frozen", False):
        return work()
    request, idle = pickle.dumps((work, name)), _idle_workers(os.getpid())
    worker = _living(idle.pop) or _Worker()
    try:
        result: _T | Exception = worker.ask(request)
    except (EOFError, pickle.UnpicklingError, BrokenPipeError):
        raise crashed(name, *worker.end()) from None
    except BaseException:
        worker.end()
        raise
    idle.append(worker)
    if isinstance(result, Exception):
        raise result
    return result


def serve() -> NoReturn:
    """A worker's life: it answers requests until its caller is gone."""
    import_mlir_lightly()
    allow_deep_recursion()
    with open(0, "rb") as requests, open(os.dup(1), "wb") as answers:
        os.dup2(2, 1)
        while requests.peek(1):
            pickle.dump(attempt(*pickle.load(requests)), answers)
            answers.flush()
    exit_now(0)


@cache
def _idle_workers(process: int) -> list["_Worker"]:
    """One for each call that ran at the same time as others. A forked caller must start its own."""
    return []


def _living(take: Callable[[], "_Worker"]) -> "_Worker | None":
    with suppress(IndexError):
        while not (worker := take()).is_alive():
            worker.close()
        return worker
    return None


class _Worker:
    def __init__(self) -> None:
        self._log = Log()
        (its_input, self._requests), (self._answers, its_output) = os.pipe(), os.pipe()
        streams = enumerate((its_input, its_output, self._log.descriptor))
        try:
            self._process = os.posix_spawn(
                sys.executable,
                [sys.executable, "-c", _MAIN, *map(os.path.abspath, sys.path)],
                os.environ,
                file_actions=[(os.POSIX_SPAWN_DUP2, ours, its) for its, ours in streams],
                setpgroup=0,  # Ctrl-C is for the caller.
            )
        finally:
            os.close(its_input)
            os.close(its_output)

    def ask(self, request: bytes) -> "_T | Exception":
        self._log.take()
        with open(self._requests, "wb", closefd=False) as requests:
            requests.write(request)
        with open(self._answers, "rb", closefd=False) as answers:
            result: _T | Exception = pickle.load(answers)
        return result

    def is_alive(self) -> bool:
        with suppress(ChildProcessError):
            return not os.waitpid(self._process, os.WNOHANG)[0]
        return False

    def end(self) -> tuple[int, bytes]:
        """Its status, which is that of its own death if it has died, and its last words."""
        status = 0
        with suppress(ProcessLookupError, ChildProcessError):  # The caller may ignore SIGCHLD.
            os.kill(self._process, SIGKILL)
            status = os.waitpid(self._process, 0)[1]
        last_words = self._log.take()
        self.close()
        return status, last_words

    def close(self) -> None:
        os.close(self._requests)
        os.close(self._answers)
        self._log.close()
