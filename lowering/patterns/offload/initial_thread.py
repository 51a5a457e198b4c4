"""Running a target region on a CPU as the initial thread of a device would.

Inside a parallel region, the encountering thread's team must not be seen: its barriers, its worksharing
and its queries belong to the region alone. libomp treats a thread that it did not start as just that.
"""

from collections.abc import Sequence

from lowering.abi import initial_thread as abi
from lowering.abi import libomp
from lowering.rewrite import native
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.outline import Outline
from lowering.rewrite.types import Value
from lowering.rewrite.unit import Unit
from lowering.strategies import runtime_of

_SMALLEST_STACK = 8 << 20
_LIBRARY_PREFIXES = ("_FortranA", "llvm.", "malloc", "free")


def can_see_its_thread(unit: Unit, op: Construct) -> bool:
    """Whether the region holds a construct, or calls something that might."""
    for inner in native.nested_ops(op.handle):
        name = unit.op_name(inner)
        if name in ("llvm.call", "llvm.invoke"):
            if not (Construct(inner).text("callee") or "").startswith(_LIBRARY_PREFIXES):
                return True
        elif name.startswith("omp.") and not name.startswith(("omp.terminator", "omp.yield", "omp.atomic.")):
            return True
    return False


def call_as_initial_thread(
    b: Builder, function: str, arguments: Sequence[Value], limit: Value | None
) -> None:
    """`limit` is a thread limit, which libomp cannot take back from a thread that has it."""
    if limit is not None:
        _call_on_new_thread(b, function, arguments, limit)
        return
    with b.if_else(b.compare("eq", b.call(abi.GET_LEVEL), 0), "omp.target.outermost") as otherwise:
        b.call_function(function, arguments)
        otherwise()
        _call_on_new_thread(b, function, arguments, None)


def _call_on_new_thread(b: Builder, function: str, arguments: Sequence[Value], limit: Value | None) -> None:
    start = Outline(b, f"{function}.thread", (b.types.ptr,))
    if limit is not None:
        runtime_of(start.builder).run(abi.SET_THREAD_LIMIT, limit)
    start.builder.call_function(function, arguments)
    start.builder.return_(start.builder.zero())
    captures = start.captures()
    record = b.alloca(b.types.struct(value.type for value in captures))
    start.pass_in_record(captures, record, start.frame.parameters[0])
    start.close(b.types.ptr)
    runner = b.unit.shared("thread runner", lambda: _define_runner(b))
    b.call_function(runner, (b.address_of(start.name), record))


def _define_runner(outer: Builder) -> str:
    """A function that calls `start(record)` on a new thread, and waits for it."""
    types = outer.types
    runner = Outline(outer, "omp.target.run_on_new_thread", (types.ptr, types.ptr))
    b, (start, record) = runner.builder, runner.frame.parameters
    thread, attributes = b.alloca(types.i64), b.alloca(types.array(abi.THREAD_ATTRIBUTE_WORDS, types.i64))
    b.run(abi.INITIALIZE_ATTRIBUTES, attributes)
    b.run(abi.SET_STACK_SIZE, attributes, b.smax(b.call(abi.GET_STACK_SIZE), _SMALLEST_STACK))
    status = b.call(abi.CREATE_THREAD, thread, attributes, start, record)
    b.run(abi.DESTROY_ATTRIBUTES, attributes)
    with b.if_else(b.compare("eq", status, 0), "omp.target.started") as otherwise:
        b.run(abi.JOIN_THREAD, b.load(thread, types.i64), None)
        otherwise()
        # A team of one is right in all but its nesting level.
        runtime_of(b).run(libomp.SERIALIZED_PARALLEL)
        b.call_function(start, (record,), (types.ptr,))
        runtime_of(b).run(libomp.END_SERIALIZED_PARALLEL)
    b.return_()
    runner.close()
    return runner.name
