"""The control flow of a module's functions, with what each block is for."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import Enum

from lowering.kernel_opt.lattice import post_order
from lowering.llvm.module import Module
from lowering.llvm.values import Block, Function, Program
from lowering.support.results import Findings


class Role(Enum):
    """A caption, and a colour."""

    ALLOC = "alloc", "#cfe3ff"
    INIT = "init", "#c9f0d3"
    COPY = "copy", "#fff0a8"
    FINISH = "combine, clean-up", "#c5eef0"
    GUARDED = "guarded", "#ffc4ad"
    SINGLE_THREAD = "single thread", "#e6d6fa"
    OTHER = "other", "#ffffff"

    def __init__(self, caption: str, colour: str) -> None:
        self.caption, self.colour = caption, colour


_GUARD = "omp.guard"
_ROLES = {
    "omp.alloc": Role.ALLOC,
    "omp.private.init": Role.INIT,
    "omp.reduction.init": Role.INIT,
    "omp.private.copy": Role.COPY,
    "omp.reduction.combine": Role.FINISH,
    "omp.reduction.cleanup": Role.FINISH,
    "omp.private.dealloc": Role.FINISH,
}


@dataclass(frozen=True)
class Node:
    label: str
    role: Role
    is_single_threaded: bool
    calls: tuple[str, ...]
    successors: tuple[int, ...]


@dataclass(frozen=True)
class Flow:
    function: str
    is_kernel: bool
    nodes: tuple[Node, ...]


def control_flow(findings: Findings) -> list[Flow]:
    """Each kernel followed by what it uses; without kernels, the functions that constructs have shaped."""
    if not findings.analyzed_ir:
        return []
    with Module.parse(findings.analyzed_ir) as module:
        program = Program(module)
        kernels = [function for kernel in findings.kernels if (function := program.function(kernel.name))]
        shown: dict[Function, None] = {}
        for kernel in kernels:
            shown |= dict.fromkeys(reversed(post_order([kernel], _functions_used)))
        if not kernels:
            defined = [function for function in program.functions if not function.is_declaration]
            shaped = [f for f in defined if any(block.name.startswith("omp.") for block in f.blocks)]
            shown = dict.fromkeys(shaped or defined)
        alone = findings.single_threaded_blocks
        return [Flow(f.name, f in kernels, _nodes(f, set(alone.get(f.name, ())))) for f in shown]


def _functions_used(function: Function) -> Iterable[Function]:
    operands = (o.stripped for block in function.blocks for each in block for o in each.operands)
    return [value for value in operands if isinstance(value, Function) and not value.is_declaration][::-1]


def _nodes(function: Function, single_threaded: Collection[str]) -> tuple[Node, ...]:
    labels, guarded = function.labels, _guarded(function)
    positions = {block: index for index, block in enumerate(labels)}
    nodes = []
    for block, label in labels.items():
        is_alone = label in single_threaded
        plain = Role.SINGLE_THREAD if is_alone else Role.OTHER
        role = Role.GUARDED if block in guarded else _ROLES.get(_stem(block), plain)
        callees = (each.callee.name for each in block if each.callee)
        calls = tuple(dict.fromkeys(name for name in callees if not name.startswith("llvm.")))
        nodes.append(Node(label, role, is_alone, calls, tuple(positions[s] for s in block.successors)))
    return tuple(nodes)


def _stem(block: Block) -> str:
    """LLVM numbers repeated names."""
    return block.name.rstrip("0123456789")


def _guarded(function: Function) -> set[Block]:
    """A guard reaches from its first block to where the other threads skip to."""
    found: set[Block] = set()
    for head in function.blocks:
        match head.successors:
            case [first, end] if _stem(first) == _GUARD:
                found.update(_blocks_before(end, first))
    return found


def _blocks_before(end: Block, first: Block) -> list[Block]:
    return post_order([first], lambda block: (s for s in block.successors if s is not end))
