"""Withdrawing what a module promises about its pointers, where other threads break the promise.

`noalias` says that nothing else changes an argument's memory during the call, so LLVM keeps its value in a
register across a barrier. `nocapture` says that nothing uses it afterwards, which a deferred task does.
Type-based tags stay: they tell two accesses apart, and never an access from a call or a fence.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from enum import Flag, auto

from mlir import ir

from lowering.abi import fortran, roles
from lowering.abi.fortran_bindings import SPECIAL_TABLE_MARKS
from lowering.mlir_ir import native
from lowering.mlir_ir.attributes import enum_name
from lowering.mlir_ir.native import Handle
from lowering.rewrite.construct import Construct


class Meeting(Flag):
    """The ways in which code may meet other threads."""

    NONE = 0
    ATOMIC = auto()
    """Through one variable, and with no order for the rest."""
    REGION = auto()
    """It starts and joins threads of its own, which implies a flush."""
    TEAM = auto()
    """With the team or the tasks of the innermost region."""
    TASK = auto()
    """It may leave a task behind."""
    ANY_THREAD = auto()
    UNKNOWN = ANY_THREAD | TASK

    @property
    def orders_memory(self) -> bool:
        return bool(self & (Meeting.TEAM | Meeting.ANY_THREAD)) or (Meeting.ATOMIC | Meeting.REGION) in self


_REGIONS = ("omp.parallel", "omp.teams", "omp.target")
_WORKSHARING = ("omp.wsloop", "omp.sections", "omp.single", "omp.workshare", "omp.loop")
_WITH_TEAM = ("omp.barrier", "omp.taskwait", "omp.taskgroup", "omp.ordered", "omp.cancel", "omp.scan")
_MAY_BE_TASKS = ("omp.target", "omp.target_enter_data", "omp.target_exit_data", "omp.target_update")
_ALONE = (
    *(
        "omp.terminator",
        "omp.yield",
        "omp.loop_nest",
        "omp.simd",
        "omp.distribute",
        "omp.master",
        "omp.masked",
    ),
    *("omp.section", "omp.threadprivate", "omp.map.", "omp.target_", "omp.allocate_dir", "omp.new_cli"),
    *("omp.canonical_loop", "omp.tile", "omp.unroll_heuristic", "omp.workshare.", "omp.workdistribute"),
    *("omp.private", "omp.declare_", "omp.critical.declare", "nvvm.read."),
)
_ACCESSES = {"llvm.load": b"ordering", "llvm.store": b"ordering", "llvm.atomicrmw": b"ordering"}
_ACCESSES |= {"llvm.cmpxchg": b"success_ordering", "llvm.fence": b"ordering"}
_RELAXED = 2
_CALLS = ("llvm.call", "llvm.invoke")
_OPAQUE = ("llvm.inline_asm", "llvm.call_intrinsic")
_PLAIN_USES = ("llvm.intr.mem", "llvm.intr.dbg.", "llvm.icmp")
_QUIET_LIBRARY = frozenset(
    "malloc calloc realloc aligned_alloc free memcpy memmove memset memcmp strlen printf puts".split()  # noqa: SIM905
)
_QUIET_PREFIXES = ("llvm.", "omp_get_", "omp_in_", "omp_is_", "__fd_", "__fs_")
# Flang's library calls the program's own procedures from these, and from the next if a type has any.
_CALLING_BACK = ("Polymorphic", "DerivedType", "Destroy", "Finalize", "Namelist", "Reduce")
_FINALIZING = ("Assign", "Deallocate", "AllocateSource", "MoveAlloc")


def respect_other_threads(module: ir.Operation) -> bool:
    """Runs before the patterns. True if the module has a fence, or an atomic that orders other accesses."""
    ops = native.by_name(native.nested_ops(native.handle(module)))
    functions = {native.symbol_name(op): op for op in ops.get("llvm.func", ()) if _has_utf8_name(op)}
    found = dict(_meetings(ops))
    has_fences = any(way is Meeting.ANY_THREAD for way in found.values())
    promising = [op for op in functions.values() if native.attribute(op, b"arg_attrs")]
    scoped = [op for name in _CALLS for op in ops.get(name, ()) if native.attribute(op, b"noalias_scopes")]
    if promising or scoped:
        summary = _summarize(ops, functions, found)
        for function in promising:
            _withdraw(function, summary[function])
        for call in scoped:
            if found.get(call) or summary[functions.get(native.callee(call) or "", 0)]:
                del native.wrap_op(call).attributes["noalias_scopes"]
    return has_fences


def _has_utf8_name(op: Handle) -> bool:
    try:
        native.symbol_name(op)
    except UnicodeDecodeError:  # Reported with the other symbols.
        return False
    return True


def _meetings(ops: Mapping[str, list[Handle]]) -> Iterator[tuple[Handle, Meeting]]:
    """Each operation that meets other threads itself, apart from calls."""
    for name, group in ops.items():
        if key := _ACCESSES.get(name):
            orders = [native.attribute(op, key) for op in group]
            ways = {order: _of_ordering(order) for order in set(orders)}
            if any(ways.values()):
                yield from ((op, ways[order]) for op, order in zip(group, orders, strict=True) if ways[order])
        elif name in _OPAQUE or not name.startswith("llvm."):
            yield from ((op, way) for op in group if (way := _of_operation(op, name)))


def _of_ordering(attribute: Handle) -> Meeting:
    order = ir.IntegerAttr(native.wrap_attribute(attribute)).value if attribute else 0
    return Meeting.ANY_THREAD if order > _RELAXED else Meeting.ATOMIC if order else Meeting.NONE


def _of_operation(op: Handle, name: str) -> Meeting:
    if name.startswith("omp.atomic."):
        order = native.attribute(op, b"memory_order")
        is_relaxed = not order or enum_name(native.wrap_attribute(order)) == "relaxed"
        return Meeting.ATOMIC if is_relaxed else Meeting.ANY_THREAD
    if name in ("omp.task", "omp.taskloop") or (
        name in _MAY_BE_TASKS and (native.attribute(op, b"nowait") or native.attribute(op, b"depend_kinds"))
    ):
        return Meeting.TEAM | Meeting.TASK
    if name in _REGIONS:
        return Meeting.REGION
    if name in _WORKSHARING:
        is_alone = native.attribute(op, b"nowait") and not native.attribute(op, b"reduction_syms")
        return Meeting.NONE if is_alone else Meeting.TEAM
    if name.startswith(_WITH_TEAM):
        return Meeting.TEAM
    if name.startswith(_ALONE):
        return Meeting.NONE
    return Meeting.ANY_THREAD if name == "omp.flush" else Meeting.UNKNOWN


def _summarize(
    ops: Mapping[str, list[Handle]], functions: Mapping[str, Handle], found: dict[Handle, Meeting]
) -> Mapping[Handle, Meeting]:
    """How each function meets other threads, with all that it calls. Adds indirect calls to `found`."""
    names = (native.symbol_name(op) for op in ops.get("llvm.mlir.global", ()) if _has_utf8_name(op))
    has_special_bindings = any(mark in name for name in names for mark in SPECIAL_TABLE_MARKS)
    calls: defaultdict[Handle, list[Handle]] = defaultdict(list)
    for call in (call for name in _CALLS for call in ops.get(name, ())):
        if callee := functions.get(native.callee(call) or ""):
            calls[callee].append(call)
        else:
            found[call] = Meeting.UNKNOWN
    summary: defaultdict[Handle, Meeting] = defaultdict(lambda: Meeting.NONE)
    pending = list(found.items())
    for name, function in functions.items():
        is_declared = not native.first_block(native.region(function, 0))
        if is_declared and not _is_quiet(name, function, has_special_bindings):
            summary[function] = Meeting.UNKNOWN
            pending += ((call, Meeting.UNKNOWN) for call in calls[function])
    while pending:
        function, way = _seen_from_function(*pending.pop())
        if way not in summary[function]:
            summary[function] |= way
            pending += ((call, summary[function]) for call in calls[function])
    return summary


def _is_quiet(name: str, declaration: Handle, has_special_bindings: bool) -> bool:
    """Whether a function of another file is known to meet no thread."""
    if name.startswith(fortran.LIBRARY_PREFIX):
        return not any(part in name for part in _CALLING_BACK + _FINALIZING * has_special_bindings)
    if name in _QUIET_LIBRARY or roles.library_role(name) is roles.Role.ARGUMENT_MEMORY:
        return True
    if name.startswith(_QUIET_PREFIXES):
        return not name.startswith(("llvm.nvvm.", "llvm.amdgcn."))
    # A pure procedure may hold no directive that synchronizes.
    kinds = Construct(declaration).attribute("fir.proc_attrs")
    return kinds is not None and "pure" in str(kinds).partition("<")[2].rstrip(">").split(", ")


def _seen_from_function(op: Handle, way: Meeting) -> tuple[Handle, Meeting]:
    """The symbol around an operation. A region's team and tasks end with the region."""
    while native.parent_op(parent := native.parent_op(op)):
        op = parent
        if native.name(op) in _REGIONS:
            way &= ~(Meeting.TEAM | Meeting.TASK)
    return op, way


def _withdraw(function: Handle, way: Meeting) -> None:
    body = native.first_block(native.region(function, 0))
    if not way & ~Meeting.REGION:
        return
    op, kept = native.wrap_op(function), []
    for index, promises in enumerate(map(ir.DictAttr, ir.ArrayAttr(op.attributes["arg_attrs"]))):
        broken = set()
        is_own = "llvm.sret" in promises or "llvm.byval" in promises
        if not is_own and (way.orders_memory or not body or _is_passed_on(native.argument(body, index))):
            broken.add("llvm.noalias")
        if Meeting.TASK in way:
            broken.add("llvm.nocapture")
        listed = map(promises.__getitem__, range(len(promises)))
        named = {each.name: each.attr for each in listed if each.name not in broken}
        kept.append(ir.DictAttr.get(named, op.context))
    op.attributes["arg_attrs"] = ir.ArrayAttr.get(kept, op.context)


def _is_passed_on(address: Handle) -> bool:
    """Whether anything but a plain access uses the address or one made from it."""
    pending = [address]
    while pending:
        for user, position in native.uses(pending.pop()):
            name = native.name(user)
            if name == "llvm.getelementptr":
                pending.append(native.result(user, 0))
            elif (name, position) in (("llvm.load", 0), ("llvm.store", 1)):
                if _of_ordering(native.attribute(user, b"ordering")):
                    return True
            elif not name.startswith(_PLAIN_USES):
                return True
    return False
