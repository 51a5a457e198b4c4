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
from lowering.mlir_ir.attributes import flag_names
from lowering.mlir_ir.census import Census
from lowering.mlir_ir.nodes import Op, uses
from lowering.mlir_ir.types import Value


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
_ACCESSES = {"llvm.load": "ordering", "llvm.store": "ordering", "llvm.atomicrmw": "ordering"}
_ACCESSES |= {"llvm.cmpxchg": "success_ordering", "llvm.fence": "ordering"}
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
    census = Census(Op.of(module))
    functions = {op.symbol_name: op for op in census.find("llvm.func")}
    found = dict(_meetings(census))
    has_fences = any(way is Meeting.ANY_THREAD for way in found.values())
    promising = [op for op in functions.values() if op.flag("arg_attrs")]
    scoped = [op for name in _CALLS for _, ops in census.by_attribute(name, "noalias_scopes") for op in ops]
    if promising or scoped:
        summary = _summarize(census, functions, found)
        for function in promising:
            _withdraw(function, summary[function])
        for call in scoped:
            if found.get(call) or ((callee := functions.get(call.callee or "")) and summary[callee]):
                call.remove_attributes("noalias_scopes")
    return has_fences


def _meetings(census: Census) -> Iterator[tuple[Op, Meeting]]:
    """Each operation that meets other threads itself, apart from calls."""
    for name in census.names:
        if key := _ACCESSES.get(name):
            for order, ops in census.by_attribute(name, key):
                way = Meeting.ANY_THREAD if order.value > _RELAXED else Meeting.ATOMIC
                yield from ((op, way) for op in ops if order.value)
        elif name in _OPAQUE or not name.startswith(("llvm.", "builtin.module")):
            yield from ((op, way) for op in census.find(name) if (way := _of_operation(op, name)))


def _of_operation(op: Op, name: str) -> Meeting:
    if name.startswith("omp.atomic."):
        return Meeting.ATOMIC if op.enum("memory_order") in (None, "relaxed") else Meeting.ANY_THREAD
    if name in ("omp.task", "omp.taskloop") or (
        name in _MAY_BE_TASKS and (op.flag("nowait") or op.flag("depend_kinds"))
    ):
        return Meeting.TEAM | Meeting.TASK
    if name in _REGIONS:
        return Meeting.REGION
    if name in _WORKSHARING:
        is_alone = op.flag("nowait") and not op.flag("reduction_syms")
        return Meeting.NONE if is_alone else Meeting.TEAM
    if name.startswith(_WITH_TEAM):
        return Meeting.TEAM
    if name.startswith(_ALONE):
        return Meeting.NONE
    return Meeting.ANY_THREAD if name == "omp.flush" else Meeting.UNKNOWN


def _summarize(census: Census, functions: Mapping[str, Op], found: dict[Op, Meeting]) -> Mapping[Op, Meeting]:
    """How each function meets other threads, with all that it calls. Adds indirect calls to `found`."""
    names = (op.symbol_name for op in census.find("llvm.mlir.global"))
    has_special_bindings = any(mark in name for name in names for mark in SPECIAL_TABLE_MARKS)
    calls: defaultdict[Op, list[Op]] = defaultdict(list)
    for call in census.find(*_CALLS):
        if callee := functions.get(call.callee or ""):
            calls[callee].append(call)
        else:
            found[call] = Meeting.UNKNOWN
    summary: defaultdict[Op, Meeting] = defaultdict(lambda: Meeting.NONE)
    pending = list(found.items())
    for name, function in functions.items():
        if not function.region and not _is_quiet(name, function, has_special_bindings):
            summary[function] = Meeting.UNKNOWN
            pending += ((call, Meeting.UNKNOWN) for call in calls[function])
    while pending:
        function, way = _seen_from_function(*pending.pop())
        if way not in summary[function]:
            summary[function] |= way
            pending += ((call, summary[function]) for call in calls[function])
    return summary


def _is_quiet(name: str, declaration: Op, has_special_bindings: bool) -> bool:
    """Whether a function of another file is known to meet no thread."""
    if name.startswith(fortran.LIBRARY_PREFIX):
        return not any(part in name for part in _CALLING_BACK + _FINALIZING * has_special_bindings)
    if name in _QUIET_LIBRARY or roles.library_role(name) is roles.Role.ARGUMENT_MEMORY:
        return True
    if name.startswith(_QUIET_PREFIXES):
        return not name.startswith(("llvm.nvvm.", "llvm.amdgcn."))
    # A pure procedure may hold no directive that synchronizes.
    kinds = declaration.attribute("fir.proc_attrs")
    return kinds is not None and "pure" in flag_names(kinds)


def _seen_from_function(op: Op, way: Meeting) -> tuple[Op, Meeting]:
    """The symbol around an operation. A region's team and tasks end with the region."""
    *around, _module = op, *op.ancestors
    if any(each.name in _REGIONS for each in around[1:]):
        way &= ~(Meeting.TEAM | Meeting.TASK)
    return around[-1], way


def _withdraw(function: Op, way: Meeting) -> None:
    if not way & ~Meeting.REGION:
        return
    op, parameters, kept = function.operation, function.region.arguments, []
    for index, promises in enumerate(map(ir.DictAttr, ir.ArrayAttr(op.attributes["arg_attrs"]))):
        broken = set()
        is_own = "llvm.sret" in promises or "llvm.byval" in promises
        if not is_own and (way.orders_memory or not parameters or _is_passed_on(parameters[index])):
            broken.add("llvm.noalias")
        if Meeting.TASK in way:
            broken.add("llvm.nocapture")
        listed = map(promises.__getitem__, range(len(promises)))
        named = {each.name: each.attr for each in listed if each.name not in broken}
        kept.append(ir.DictAttr.get(named, op.context))
    op.attributes["arg_attrs"] = ir.ArrayAttr.get(kept, op.context)


def _is_passed_on(address: Value) -> bool:
    """Whether anything but a plain access uses the address or one made from it."""
    pending = [address]
    while pending:
        for user, position in uses(pending.pop()):
            name = user.name
            if name == "llvm.getelementptr":
                pending.append(user.result)
            elif (name, position) in (("llvm.load", 0), ("llvm.store", 1)):
                if user.integer("ordering"):
                    return True
            elif not name.startswith(_PLAIN_USES):
                return True
    return False
