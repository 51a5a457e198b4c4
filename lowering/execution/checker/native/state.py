"""The state that the hooks share with Python, and how they ask it."""

from enum import IntEnum, IntFlag, auto

from lowering.abi import watch
from lowering.abi.signature import Signature, signature
from lowering.execution.vgpu.engine import marks
from lowering.execution.vgpu.engine.machine import hashed
from lowering.execution.vgpu.engine.memory import MAP_FLAGS
from lowering.runtime.code import Code, Global, Operand, Record, Routine, Value, View, routine
from lowering.runtime.code.function import Body

PREFIX = "watch."
MOST_GUARDS = 4096
_ANSWERS = 4096
_READ_AND_WRITE = 3
_MMAP = signature("mmap", "ptr", "ptr i64 i32 i32 i32 i64")


class Question(IntEnum):
    SETTLE = 0
    """An address whose page is unsettled."""
    STALE_READ = auto()
    """An address and its word."""
    CAUSE_OF_COPY = auto()
    """The same. The answer is the copy's cause."""
    CAUSE_OF_LOSS = auto()
    """The same, with a reason in place of the site."""
    GUARD = auto()
    """A guard's index, an address, a size and a `Touch`."""
    FREEING = auto()
    """An address and a size."""
    SEND = auto()
    DROPPED_RESULT = auto()
    TASK_EVENT = auto()


class Touch(IntFlag):
    READ = auto()
    WRITE = auto()
    HAND_OVER = auto()
    """To code that may read it, or write it, or neither."""
    END = auto()
    """The variable's life."""
    MAY_READ = auto()


ASK = signature("ask", "i32", "i32 i32 i64 i64 i64 i64 i64")
"""The question, the site, and its details."""

GUARD = Record(start="i64", end="i64", touches="i64")
"""A range of which Python wants to hear."""
_ANSWER = Record(key="i64", value="i64")

STATE = Record(
    marks="ptr",
    chunks="i64",
    ask="ptr",
    objects="ptr",
    task_key="i32",
    unfinished_targets="i32",
    loop="i64",
    guard_count="i64",
    objects_lock=("i64", 8),
    guards=("i64", MOST_GUARDS * GUARD.size // 8),
    answers=("i64", _ANSWERS * _ANSWER.size // 8),
)
STATE_SYMBOL = f"{PREFIX}state"
_STATE = Global(STATE_SYMBOL, STATE.size, linkage="dso_local")


def state(f: Code) -> View:
    return STATE.at(f.address(_STATE))


def hook(entry: Signature, body: Body) -> Routine:
    return Routine(Signature(PREFIX + entry.name, entry.result, entry.parameters), body)


def number(pointer: Value) -> Value:
    return pointer.to("i64")


def ask(f: Code, question: Question, site: Operand, *details: Operand) -> Value:
    words = [each.zext("i64") if isinstance(each, Value) else f.constant(each, "i64") for each in details]
    words += [f.constant(0, "i64")] * (len(ASK.parameters) - 2 - len(words))
    return f.call_pointer(state(f).ask, "i32", f.constant(question, "i32"), f.constant(site, "i32"), *words)


def ask_once(f: Code, question: Question, site: Value, address: Value, word: Value) -> Value:
    """Remembers the answer for this site and mark, unless it is 0."""
    key = site.zext("i64") << 32 | word.lshr(marks.MARK_SHIFT).zext("i64") << 4 | question
    known = _ANSWER.at(state(f).place("answers").address, hashed(key, _ANSWERS))
    # With the key inside it, a value cannot be taken for that of a key which another thread is storing.
    check = key.lshr(32) ^ key & 0xFFFFFFFF
    answer = f.variable(known.value)
    with f.if_((known.key != key) | (answer.get().lshr(32) != check), unlikely=True):
        answer.set(check << 32 | ask(f, question, site, address, word).zext("i64"))
        with f.if_(answer.get().to("i32") != 0):
            known.assign(key=key, value=answer.get())
    return answer.get().to("i32")


@routine("i1", "i64 i64", name=f"{PREFIX}start_watching")
def start_watching(f: Code, start: Value, size: Value) -> int:
    """From now on, the host's writes to the range leave marks. False if there is no memory for those."""
    table = state(f).marks
    with f.for_range(start & -marks.CHUNK_BYTES, start + size, marks.CHUNK_BYTES) as first:
        place = marks.chunk_place(table, first)
        with f.if_(place.get() == 0):
            chunk = f.call(_MMAP, None, marks.CHUNK_SIZE, _READ_AND_WRITE, MAP_FLAGS, -1, 0)
            f.return_if(number(chunk) == -1, False)
            marks.link_in(chunk).set(state(f).place("chunks").update("xchg", number(chunk), "acq_rel"))
            place.compare_exchange(None, chunk, "acq_rel")
    with marks.pages(f, table, start, size) as page:
        page.flags.assign(is_watched=1)
    return True


def is_instrumented(callee: Value) -> Value:
    return (callee - 8).at("i64").get() == watch.PREFIX
