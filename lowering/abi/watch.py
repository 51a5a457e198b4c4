"""What instrumented host code and the checker agree on. It is stored, so the root's name has a version."""

from enum import IntEnum, auto

from lowering.abi.signature import signature

ROOT = "omp_lowering_watch_1"
"""Two pointers: the function that takes a module's record, and the records that came before it was set."""
MODULE = "omp.watch.module"
MODULE_FIELDS = {
    "next": "ptr",
    "hooks": "ptr",
    "first_site": "i64",
    "description": "ptr",
    "variables": "ptr",
    "variable_count": "i64",
}
"""The description, in JSON, has the files, and each site's file, line and column.
Each variable is a start and a size."""

PREFIX = 0x3168637461775FFF
"""Precedes each function that is instrumented. Any other may write unseen through its arguments."""
UNKNOWN_SIZE = -1


class TaskEvent(IntEnum):
    SUBMITTING = 0
    """A task, its count of dependences, and their list."""
    SUBMITTING_TARGET = auto()
    SUBMITTED_TARGET = auto()
    TARGET_ENDS = auto()
    """The bounds of its frame."""
    WAITED = auto()
    WAITED_FOR = auto()
    """Nothing, a count of dependences, and their list."""
    GROUP_BEGINS = auto()
    GROUP_ENDED = auto()
    BARRIER_PASSED = auto()
    SIGNALS = auto()
    """Other threads may learn of all that this task has waited for."""


class Freed(IntEnum):
    ALL = 0
    COMPONENTS = auto()
    IF_RESHAPED = auto()
    """All, unless it has the shape of the second array, which is assigned to it."""


# The last parameter of each is the site.
READ = signature("read", "void", "ptr i64 i32")
READ_BYTES = signature("read_bytes", "void", "ptr i64 i32")
"""They may include padding."""
WRITE = signature("write", "void", "ptr i64 i32")
COPIED = signature("copied", "void", "ptr ptr i64 i32")
HAND_OVER = signature("hand_over", "void", "ptr ptr i64 i32")
"""The callee, and what it can reach."""
SEND = signature("send", "void", "ptr ptr i64 i64 i64 i64 i32")
"""The callee, then MPI's buffer, count, type and destination, and whether the last three are by reference."""
ALLOCATED = signature("allocated", "void", "ptr i64 i32")
FREEING = signature("freeing", "void", "ptr i32")
LOCAL = signature("local", "void", "ptr i64 i32")
LOCALS_END = signature("locals_end", "void", "ptr ptr i32")
READ_ARRAY = signature("read_array", "void", "ptr i32")
"""This and the next five take Fortran's descriptors."""
WROTE_ARRAY = signature("wrote_array", "void", "ptr i32")
COPIED_ARRAY = signature("copied_array", "void", "ptr ptr i32")
HAND_OVER_ARRAY = signature("hand_over_array", "void", "ptr ptr i32")
ALLOCATED_ARRAY = signature("allocated_array", "void", "ptr i32")
WILL_FREE = signature("will_free", "i64", "ptr ptr i64 i32")
"""Before a call that frees what a `Freed` says. A final procedure may unmap that, so `HAS_FREED` decides."""
HAS_FREED = signature("has_freed", "void", "i64 i32")
SWITCH_TASK = signature("switch_task", "i64", "i64 i32")
"""Takes a number for the task that the thread now runs, and gives the one before."""
TASK_EVENT = signature("task_event", "void", "i64 i64 i64 i64 i32")
ENTER_LOOP = signature("enter_loop", "i64", "i32")
LEAVE_LOOP = signature("leave_loop", "void", "i64 i32")
"""They enclose a call that lies in a loop."""
MAY_READ = signature("may_read", "void", "ptr i32")
MAY_READ_ARRAY = signature("may_read_array", "void", "ptr i32")
"""For the profile, which must not overlook a use: a library reads some of this, or none."""
FRAME_BEGINS = signature("frame_begins", "void", "ptr ptr i32")
DROPPED_RESULT = signature("dropped_result", "void", "ptr i64 ptr i64 i64 i32")
"""A scalar, its size, its name as a map has it, and the line and column of a region's write to its copy.

Without a name it comes before a region that may write its copy, and so may not need the host's value.
"""
DROPPED_RESULT_NOTE = signature("omp.dropped_result", "void", "ptr i64 ptr i64 i64")
"""A function that does nothing, and stands where that hook goes."""

HOOKS = (
    *(READ, READ_BYTES, WRITE, COPIED, HAND_OVER, SEND, ALLOCATED, FREEING, LOCAL, LOCALS_END),
    *(READ_ARRAY, WROTE_ARRAY, COPIED_ARRAY, HAND_OVER_ARRAY, ALLOCATED_ARRAY, WILL_FREE, HAS_FREED),
    *(
        SWITCH_TASK,
        TASK_EVENT,
        ENTER_LOOP,
        LEAVE_LOOP,
        MAY_READ,
        MAY_READ_ARRAY,
        FRAME_BEGINS,
        DROPPED_RESULT,
    ),
)
"""In the order of a module's table."""
