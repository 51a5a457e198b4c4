"""What the runtime keeps in a team's shared memory.

Each thread has one word that says where it is. Only the thread itself touches that word, so an SPMD kernel
starts without a barrier, and after inlining most queries fold away.
"""

from dataclasses import dataclass
from enum import IntFlag

from lowering.abi.device_runtime import MAX_BLOCK_THREADS, WARP_SIZE
from lowering.abi.targets import AddressSpace
from lowering.runtime import hardware
from lowering.runtime.code import Code, Global, Place, Program, Record, Value, View


@dataclass(frozen=True)
class Needs:
    """What one module asks of the runtime. State that it cannot observe is not kept."""

    argument_counts: frozenset[int] = frozenset()
    """How many arguments its parallel regions may take."""
    changes_settings: bool = False
    reads_launch_environment: bool = False
    environments: tuple[str, ...] = ()
    """Those of all its kernels, or none."""
    follows_tasks: bool = False
    """Whether a thread must know which of Clang's tasks it is in."""
    detaches_tasks: bool = False
    notes_last_iterations: bool = False


class RuntimeProgram(Program):
    def __init__(self, needs: Needs) -> None:
        super().__init__(attributes=("convergent", "nounwind"))
        self.needs = needs


def needs(f: Code) -> Needs:
    assert isinstance(f.program, RuntimeProgram)
    return f.program.needs


class Position(IntFlag):
    """The fields of a thread's word."""

    TEAM_SIZE = 0x7FF
    """Of the outermost parallel region, which alone can be active; 0 when one thread runs it by itself."""
    SPMD = 0x800
    LEVEL = 0x1000
    """The lowest bit of the count of enclosing parallel regions."""


TEAM = Record(work="ptr", size="i32", arrived="i32", generation="i32", stack_used="i32", launch="ptr")
"""The posted region's wrapper and team size, a software barrier, and the kernel's launch environment."""


def shared(f: Code, name: str, size: int) -> Value:
    return f.address(Global(f"__omp_{name}", size, AddressSpace.SHARED))


def team(f: Code) -> View:
    return TEAM.at(shared(f, "team", TEAM.size))


def position(f: Code) -> Place:
    return shared(f, "positions", 4 * MAX_BLOCK_THREADS).at("i32", hardware.thread(f))


def is_spmd(word: Value) -> Value:
    return word & Position.SPMD != 0


def level(word: Value) -> Value:
    return word.udiv(Position.LEVEL)


def outer_team_size(word: Value) -> Value:
    return (word & Position.TEAM_SIZE).max(1)


def outer_thread_number(f: Code, word: Value) -> Value:
    return (word & Position.TEAM_SIZE != 0).select(hardware.thread(f), 0)


def team_size(f: Code) -> Value:
    word = position(f).get()
    return (level(word) == 1).select(outer_team_size(word), 1)


def thread_number(f: Code) -> Value:
    word = position(f).get()
    return (level(word) == 1).select(outer_thread_number(f, word), 0)


def main_thread(f: Code, spmd: Value) -> Value:
    """In a generic kernel it leads the last warp, which does nothing else."""
    return spmd.select(0, (hardware.block_size(f) - 1) & -WARP_SIZE)


def is_main_thread(f: Code) -> Value:
    return hardware.thread(f) == main_thread(f, is_spmd(position(f).get()))


def thread_limit(f: Code, spmd: Value) -> Value:
    block = hardware.block_size(f)
    return spmd.select(block, (block - WARP_SIZE).max(1))
