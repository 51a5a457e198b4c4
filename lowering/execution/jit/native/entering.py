"""Running a compiled function: with a record for its failure, and a handler that puts Ctrl-C there."""

import ctypes
import signal

from lowering.abi.signature import signature
from lowering.execution.jit.record import OUTSIDE, Failure
from lowering.runtime.code import Code, Global, Record, Value, View, routine

ENTRY = Record(caller="ptr", alarm="ptr", shared="ptr", report="ptr", key="i32", is_interruptible="i32")
"""Code that cannot fail has neither an `alarm` nor a `shared` record. `report` is for `invoke`."""

FAILURE_SIZE = ctypes.sizeof(Failure)

_ACTION = Record(handler="ptr", mask=("i64", 16), flags="i32", restorer="ptr")
_WITH_INFORMATION, _ON_OWN_STACK = 0x4, 0x08000000
_SIGACTION = signature("sigaction", "i32", "i32 ptr ptr")
_GET = signature("pthread_getspecific", "ptr", "i32")
_SET = signature("pthread_setspecific", "i32", "i32 ptr")

_STOPPED = Record(failure="ptr", alarm="ptr")
_MAIN_CALL = Global("main_call", 8)
"""Points to the `_STOPPED` of the main thread's innermost call."""
_PYTHONS_ACTION = Global("pythons_action", _ACTION.size)


@routine("void", "i32 ptr ptr")
def on_interrupt(f: Code, number: Value, information: Value, context: Value) -> None:
    call = f.address(_MAIN_CALL).at("ptr").get("acquire")
    with f.if_(call != 0):
        stopped = _STOPPED.at(call)
        is_first = stopped.failure.at("i32").compare_exchange(0, OUTSIDE, "monotonic") == 0
        with f.if_(is_first & (stopped.alarm != 0)):
            stopped.alarm.at("i32").update("add", 1, "monotonic")
    pythons = _ACTION.at(f.address(_PYTHONS_ACTION)).handler
    with f.if_(pythons.to("i64") > int(signal.SIG_IGN)):
        f.call_pointer(pythons, "void", number, information, context)


def _call_interruptibly(f: Code, entry: View, words: Value, results: Value, failure: Value) -> None:
    stopped, main = _STOPPED.at(f.buffer(_STOPPED.size)), f.address(_MAIN_CALL).at("ptr")
    stopped.assign(failure=failure, alarm=entry.alarm)
    outer = main.get()
    main.set(stopped.pointer, "release")
    with f.if_(outer == 0):
        action = _ACTION.at(f.buffer(_ACTION.size))
        f.fill(action.pointer, 0, _ACTION.size)
        action.assign(handler=f.address(on_interrupt), flags=_WITH_INFORMATION | _ON_OWN_STACK)
        f.call(_SIGACTION, int(signal.SIGINT), action.pointer, f.address(_PYTHONS_ACTION))
    f.call_pointer(entry.caller, "void", words, results)
    with f.if_(outer == 0):
        f.call(_SIGACTION, int(signal.SIGINT), f.address(_PYTHONS_ACTION), None)
    main.set(outer, "release")


@routine("i32", "ptr ptr ptr ptr i32", name="omp_lowering.run")
def run(f: Code, at: Value, words: Value, results: Value, own: Value, may_stop: Value) -> Value:
    """Gives the site of the failure. `own` is a record for this call. Only the main thread `may_stop`."""
    entry = ENTRY.at(at)
    has_own, outer = entry.alarm != 0, f.variable(None)
    failure = (entry.shared != 0).select(entry.shared, own)
    own.at("i32").set(0)
    with f.if_(has_own):
        outer.set(f.call(_GET, entry.key))
        f.call(_SET, entry.key, own)
    with f.if_else((may_stop != 0) & (entry.is_interruptible != 0)) as (interruptibly, plainly):
        with interruptibly:
            _call_interruptibly(f, entry, words, results, failure)
        with plainly:
            f.call_pointer(entry.caller, "void", words, results)
    site = failure.at("i32").get("acquire")
    with f.if_(has_own):
        f.call(_SET, entry.key, outer.get())
        with f.if_(site != 0):
            entry.alarm.at("i32").update("sub", 1, "monotonic")
    return site


@routine("i32", "ptr ptr ptr", name="omp_lowering.invoke")
def invoke(f: Code, at: Value, words: Value, results: Value) -> Value:
    """For a caller that is not Python: a failure's record goes to the entry's `report`."""
    site = run(f, at, words, results, failure := f.buffer(FAILURE_SIZE), 0)
    with f.if_(site != 0, unlikely=True):
        f.call_pointer(ENTRY.at(at).report, "void", failure)
    return site
