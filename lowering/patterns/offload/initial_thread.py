"""Running a target region on a CPU as the initial thread of a device would.

Inside a parallel region, the encountering thread's team must not be seen: its barriers, its worksharing
and its queries belong to the region alone. libomp treats a thread that it did not start as just that.
"""

from collections.abc import Sequence

from lowering.abi import initial_thread as abi
from lowering.abi.fortran import LIBRARY_PREFIX
from lowering.patterns.offload.spare_threads import runner_of
from lowering.rewrite import native
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.outline import Outline
from lowering.rewrite.types import Value
from lowering.rewrite.unit import Unit
from lowering.strategies import runtime_of

_LIBRARY_PREFIXES = (LIBRARY_PREFIX, "llvm.", "malloc", "free")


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
        _call_on_spare_thread(b, function, arguments, limit)
        return
    with b.if_else(b.compare("eq", b.call(abi.GET_LEVEL), 0), "omp.target.outermost") as otherwise:
        b.call_function(function, arguments)
        otherwise()
        _call_on_spare_thread(b, function, arguments, None)


def _call_on_spare_thread(b: Builder, function: str, arguments: Sequence[Value], limit: Value | None) -> None:
    start = Outline(b, f"{function}.thread", (b.types.ptr,))
    if limit is not None:
        runtime_of(start.builder).run(abi.SET_THREAD_LIMIT, limit)
    start.builder.call_function(function, arguments)
    start.builder.return_(start.builder.zero())
    captures = start.captures()
    record = b.alloca(b.types.struct(value.type for value in captures))
    start.pass_in_record(captures, record, start.frame.parameters[0])
    start.close(b.types.ptr)
    b.call_function(runner_of(b, is_limited=limit is not None), (b.address_of(start.name), record))
