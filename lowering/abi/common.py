"""What libomp and the device runtime share. A leading `ptr i32` is the ident and the thread id."""

from enum import IntEnum, IntFlag

from lowering.abi.signature import signature

IDENT_FIELDS = ("i32", "i32", "i32", "i32", "ptr")
"""Reserved, flags, reserved, length of the source string, and `;file;function;line;column;;`."""

CRITICAL_NAME_WORDS = 8
"""A critical section's lock is this many zeroed `i32`."""

FORTRAN_MAIN = "_QQmain"
MAIN_FUNCTIONS = (FORTRAN_MAIN, "main")
"""Where a program starts: Flang's main program, and what calls that."""


class IdentFlag(IntFlag):
    KMPC = 0x02
    EXPLICIT_BARRIER = 0x20
    IMPLICIT_BARRIER = 0x40
    SECTIONS_BARRIER = 0xC0
    SINGLE_BARRIER = 0x140
    LOOP = 0x200
    SECTIONS = 0x400
    DISTRIBUTE = 0x800


class ProcBind(IntEnum):
    PRIMARY = 2
    MASTER = 2
    CLOSE = 3
    SPREAD = 4


GLOBAL_THREAD_NUM = signature("__kmpc_global_thread_num", "i32", "ptr")
BARRIER = signature("__kmpc_barrier", "void", "ptr i32", convergent=True)
CRITICAL = signature("__kmpc_critical", "void", "ptr i32 ptr", convergent=True)
END_CRITICAL = signature("__kmpc_end_critical", "void", "ptr i32 ptr", convergent=True)

GET_THREAD_NUM = signature("omp_get_thread_num", "i32")
GET_NUM_THREADS = signature("omp_get_num_threads", "i32")
GET_TEAM_NUM = signature("omp_get_team_num", "i32")
GET_NUM_TEAMS = signature("omp_get_num_teams", "i32")

MALLOC = signature("malloc", "ptr", "i64")
FREE = signature("free", "void", "ptr")
