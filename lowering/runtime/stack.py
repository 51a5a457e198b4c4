"""A thread's stack on a card: how much is left, and the heap for arrays that do not fit."""

from collections.abc import Iterator
from contextlib import contextmanager

from lowering.abi import common
from lowering.abi.device_runtime import HEAP_BYTES, MAX_BLOCK_THREADS, STACK_LIMIT, STACK_VARIABLE
from lowering.runtime import hardware, state
from lowering.runtime.code import Code, Global, Place, Record, Value, routine
from lowering.runtime.library.failure import print_formatted
from lowering.runtime.memory import allocate_or_stop

_SPILL = Record(older="ptr", stands_for="ptr")
"""Starts a block of the heap. `stands_for` is where the array would have been on the stack."""

_MOST_TEAMS = 32
"""That use the heap at once. `malloc` slows down with every thread that calls it."""
_TEAM_SLOTS = 4096
_PAUSE_NANOSECONDS = 20_000

_LIMIT = Global(STACK_LIMIT, 8, linkage="external")
_ADMITTED = Global("__omp_stack_admitted", 4 * (1 + _TEAM_SLOTS))
"""How many teams hold blocks, and then how many blocks each of them holds."""


def _pointer(f: Code) -> Value:
    return f.call_named("llvm.stacksave.p0", "ptr").to("i64").to("i32")


def _floor(f: Code) -> Place:
    return state.shared(f, "stack_floors", 4 * MAX_BLOCK_THREADS).at("i32", hardware.thread(f))


@routine("void", "i64", name="__omp_stack_begin")
def begin(f: Code, reserved: Value) -> None:
    """A kernel calls this first, with the bytes that it may use without asking."""
    _floor(f).set(_pointer(f) - (f.address(_LIMIT).at("i64").get() - reserved).to("i32"))


@routine("i1", "i64", name="__omp_stack_holds")
def holds(f: Code, size: Value) -> Value:
    return size <= (_pointer(f) - _floor(f).get()).to("i64")


@routine("void", "ptr", name="__omp_stack_check")
def check(f: Code, procedure: Value) -> None:
    with f.if_(~holds(f, 0), unlikely=True):
        text = f"the device's stack is too small for the recursion of %s: {STACK_VARIABLE} sets its bytes\n"
        print_formatted(f, text, procedure)
        f.trap()


def _counts(f: Code) -> tuple[Place, Place]:
    counts = f.address(_ADMITTED)
    return counts.at("i32"), counts.at("i32", 1 + hardware.block(f) % _TEAM_SLOTS)


def _await_turn(f: Code, size: Value) -> None:
    """A card runs far more threads than the heap has room for, so teams take turns.

    A team that holds a block never waits: its threads may need more, or each other, before they free any.
    """
    teams, blocks = _counts(f)
    room = f.constant(HEAP_BYTES // 4, "i64").udiv(size.max(1)).to("i32").udiv(hardware.block_size(f))
    with f.loop() as loop:
        with f.while_(lambda: blocks.get("monotonic") > 0):
            held = blocks.get("monotonic").max(1)
            loop.break_if(blocks.compare_exchange(held, held + 1, "monotonic") == held)
        with f.if_((admitted := teams.get("monotonic")) < room.max(1).min(_MOST_TEAMS)):
            loop.continue_if(teams.compare_exchange(admitted, admitted + 1, "monotonic") != admitted)
            with f.if_(blocks.update("add", 1, "monotonic") > 0):
                teams.update("sub", 1, "monotonic")
            loop.break_()
        hardware.pause(f, _PAUSE_NANOSECONDS)


@routine("ptr", "i1 ptr i64 i64 ptr", name="__omp_stack_place")
def place(f: Code, fits: Value, on_stack: Value, size: Value, alignment: Value, newest: Value) -> Value:
    f.return_if(fits, on_stack)
    _await_turn(f, size)
    return array_in(allocate_or_stop(f, block_size(size, alignment)), on_stack, alignment, newest)


@routine("void", "ptr ptr", name="__omp_stack_release")
def release(f: Code, newest: Value, mark: Value) -> None:
    with released(f, newest, mark) as block:
        f.call(common.FREE, block)
        teams, blocks = _counts(f)
        with f.if_(blocks.update("sub", 1, "monotonic") == 1):
            teams.update("sub", 1, "monotonic")


def block_size(size: Value, alignment: Value) -> Value:
    return size + alignment + _SPILL.size


def array_in(block: Value, on_stack: Value, alignment: Value, newest: Value) -> Value:
    """Adds the block to the function's list, which starts at `newest`."""
    _SPILL.at(block).assign(older=newest.at("ptr").get(), stands_for=on_stack)
    newest.at("ptr").set(block)
    return block + _SPILL.size + (-(block + _SPILL.size).to("i64") & alignment - 1)


@contextmanager
def released(f: Code, newest: Value, mark: Value) -> Iterator[Value]:
    """Takes from the list each block that stands for the stack below `mark`; without a mark, all."""
    with f.while_(lambda: newest.at("ptr").get() != 0) as loop:
        spill = _SPILL.at(newest.at("ptr").get())
        loop.break_if((mark != 0) & (spill.stands_for >= mark))
        newest.at("ptr").set(spill.older)
        yield spill.pointer
