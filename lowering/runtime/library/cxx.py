"""What C++ code expects of its runtime: `new` and `delete`, and the calls that would throw on the host."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from lowering.abi import common
from lowering.abi.signature import signature
from lowering.runtime import memory as heap  # It imports this package, so it may not be complete yet.
from lowering.runtime.code import Code, Routine, Value, routine
from lowering.runtime.library.failure import COLD, print_formatted

VARIABLES = ("__dso_handle", "_ZSt7nothrow")
"""Only their addresses are used."""

_ALIGNED, _NOTHROW = "St11align_val_t", "RKSt9nothrow_t"
_ALIGNED_ALLOC = signature("omp_aligned_alloc", "ptr", "i64 i64 i64")
_ALIGNED_FREE = signature("omp_free", "void", "ptr i64")


def _new(is_aligned: bool, may_fail: bool, f: Code, size: Value, *rest: Value) -> Value:
    size = (size == 0).select(1, size)
    memory = f.call(_ALIGNED_ALLOC, rest[0], size, 0) if is_aligned else f.call(common.MALLOC, size)
    if not may_fail:
        heap.stop_without(f, memory, size)
    return memory


def _delete(is_aligned: bool, f: Code, memory: Value, *_: Value) -> None:
    f.call(_ALIGNED_FREE, memory, 0) if is_aligned else f.call(common.FREE, memory)


def _operators() -> Iterator[Routine]:
    for (new, delete), aligned in product((("nw", "dl"), ("na", "da")), ("", _ALIGNED)):
        alignment = " i64" if aligned else ""
        for nothrow, tag in (("", ""), (_NOTHROW, " ptr")):
            entry = signature(f"_Z{new}m{aligned}{nothrow}", "ptr", f"i64{alignment}{tag}")
            yield Routine(entry, partial(_new, bool(aligned), bool(nothrow)))
        for suffix, parameters in (
            (aligned, alignment),
            (f"m{aligned}", f" i64{alignment}"),
            (aligned + _NOTHROW, f"{alignment} ptr"),
        ):
            entry = signature(f"_Z{delete}Pv{suffix}", "void", f"ptr{parameters}")
            yield Routine(entry, partial(_delete, bool(aligned)))


OPERATORS = tuple(_operators())


def _stop(what: str, f: Code, *arguments: Value) -> None:
    print_formatted(f, f"fatal C++ error on the device: {what}\n", *arguments[: what.count("%s")])
    f.trap()


def _failure(name: str, parameters: str, what: str) -> Routine:
    return routine("void", parameters, name=name, attributes=COLD)(partial(_stop, what))


def _of_std(function: str, parameters: str) -> str:
    return f"_ZSt{len(function)}{function}{parameters}"


FAILURES = (
    _failure("__cxa_pure_virtual", "", "a pure virtual function was called"),
    _failure("__cxa_deleted_virtual", "", "a deleted virtual function was called"),
    _failure("__cxa_throw_bad_array_new_length", "", "std::bad_array_new_length"),
    _failure(_of_std("terminate", "v"), "", "std::terminate was called"),
    _failure(_of_std("__throw_out_of_range_fmt", "PKcz"), "ptr ...", "std::out_of_range"),
    _failure(_of_std("__glibcxx_assert_fail", "PKciS0_S0_"), "ptr i32 ptr ptr", "an assertion in %s failed"),
    *(
        _failure(_of_std(f"__throw_{name}", "v"), "", f"std::{name}")
        for name in ("bad_alloc", "bad_array_new_length", "bad_cast", "bad_function_call")
    ),
    *(
        _failure(_of_std(f"__throw_{name}", "PKc"), "ptr", f"std::{name}: %s")
        for name in """domain_error invalid_argument length_error logic_error out_of_range overflow_error
            range_error runtime_error underflow_error""".split()  # noqa: SIM905
    ),
)


@routine("i32", "ptr ptr ptr", name="__cxa_atexit")
def at_exit(f: Code, *_: Value) -> int:
    """A device's static objects are never destroyed."""
    return 0
