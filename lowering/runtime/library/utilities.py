"""C's <stdlib.h>, and the output functions of <stdio.h> besides `printf`."""

from functools import partial

from lowering.abi.common import MALLOC
from lowering.abi.device_runtime import VPRINTF
from lowering.runtime.code import Code, Routine, Value, routine
from lowering.runtime.library.failure import COLD, print_formatted
from lowering.runtime.library.letters import is_in_class
from lowering.runtime.library.strings import letter

STREAMS = ("stdout", "stderr")
"""The only files there are. A device has one stream for both, so their values do not matter."""
_NO_DIGIT = 36


@routine("ptr", "i64 i64", name="calloc")
def calloc(f: Code, count: Value, each: Value) -> Value:
    f.return_if((count * each).udiv((each == 0).select(1, each)) != (each == 0).select(0, count), None)
    memory = f.call(MALLOC, count * each)
    with f.if_(memory != 0):
        f.fill(memory, 0, count * each)
    return memory


MAGNITUDES = tuple(
    routine(type, type, name=name)(lambda f, number: number.max(-number))
    for name, type in (("abs", "i32"), ("labs", "i64"), ("llabs", "i64"))
)


@routine("void", name="abort", attributes=COLD)
def abort(f: Code) -> None:
    print_formatted(f, "abort was called on the device\n")
    f.trap()


@routine("void", "i32", name="exit", attributes=COLD)
def exit_(f: Code, status: Value) -> None:
    print_formatted(f, "exit(%lld) was called on the device\n", status.to("i64"))
    f.trap()


def _digit(code: Value) -> Value:
    as_letter = ((code | 0x20) - ord("a")).ult(26).select((code | 0x20) - (ord("a") - 10), _NO_DIGIT)
    return (code - ord("0")).ult(10).select(code - ord("0"), as_letter).to("i64")


def _parse_integer(is_signed: bool, f: Code, text: Value, end: Value, base: Value) -> Value:
    cursor, base = f.variable(text), base.to("i64")
    with f.while_(lambda: is_in_class(f, "space", letter(cursor.get()))):
        cursor.add(1)
    is_negative = letter(cursor.get()) == ord("-")
    cursor.add((is_negative | (letter(cursor.get()) == ord("+"))).to("i64"))
    starts_with_zero = letter(cursor.get()) == ord("0")
    radix = f.variable((base == 0).select(starts_with_zero.select(8, 10, "i64"), base))
    with (
        f.if_(starts_with_zero & ((base == 0) | (base == 16))),
        f.if_(letter(cursor.get(), 1) | 0x20 == ord("x")),
        f.if_(_digit(letter(cursor.get(), 2)) < 16),
    ):
        cursor.add(2)
        radix.set(16)
    most = is_negative.to("i64") + (2**63 - 1) if is_signed else base.like(-1)
    first, total, overflows = cursor.get(), f.variable(0, "i64"), f.variable(False, "i1")
    with f.loop() as loop:
        loop.break_if((digit := _digit(letter(cursor.get()))) >= radix.get())
        overflows.set(overflows.get() | total.get().ugt((most - digit).udiv(radix.get())))
        total.set(total.get() * radix.get() + digit)
        cursor.add(1)
    with f.if_(end != 0):
        end.at("ptr").set((cursor.get() == first).select(text, cursor.get()))
    return overflows.get().select(most, is_negative.select(-total.get(), total.get()))


INTEGER_PARSERS = tuple(
    routine("i64", "ptr ptr i32", name=f"strto{name}")(partial(_parse_integer, not name.startswith("u")))
    for name in ("l", "ll", "ul", "ull")
)
DECIMAL_PARSERS = tuple(
    routine(type, "ptr", name=name)(lambda f, text: INTEGER_PARSERS[0](f, text, None, 10).to(f.result))
    for name, type in (("atoi", "i32"), ("atol", "i64"), ("atoll", "i64"))
)


@routine("ptr", "ptr ptr i64 i64 ptr", name="bsearch")
def search(f: Code, key: Value, items: Value, count: Value, size: Value, compare: Value) -> None:
    low, high = f.variable(0, "i64"), f.variable(count)
    with f.while_(lambda: low.get() < high.get()):
        middle = low.get() + high.get() >> 1
        order = f.call_pointer(compare, "i32", key, items + middle * size)
        f.return_if(order == 0, items + middle * size)
        low.set((order > 0).select(middle + 1, low.get()))
        high.set((order > 0).select(high.get(), middle))


def _swap(f: Code, left: Value, right: Value, size: Value) -> None:
    with f.for_range(0, size) as index:
        mine, theirs = left.at("i8", index), right.at("i8", index)
        kept = mine.get()
        mine.set(theirs.get())
        theirs.set(kept)


@routine("void", "ptr i64 i64 ptr i64")
def sift_down(f: Code, items: Value, count: Value, size: Value, compare: Value, start: Value) -> None:
    def is_less(left: Value, right: Value) -> Value:
        return f.call_pointer(compare, "i32", items + left * size, items + right * size) < 0

    parent = f.variable(start)
    with f.while_(lambda: parent.get() * 2 + 1 < count) as loop:
        child = f.variable(parent.get() * 2 + 1)
        with f.if_(child.get() + 1 < count):
            child.add(is_less(child.get(), child.get() + 1).to("i64"))
        loop.break_if(~is_less(parent.get(), child.get()))
        _swap(f, items + parent.get() * size, items + child.get() * size, size)
        parent.set(child.get())


@routine("void", "ptr i64 i64 ptr", name="qsort")
def sort(f: Code, items: Value, count: Value, size: Value, compare: Value) -> None:
    """Heapsort, which needs neither memory nor recursion."""
    with f.for_range((count >> 1) - 1, -1, -1) as parent:
        sift_down(f, items, count, size, compare, parent)
    with f.for_range(count - 1, 0, -1) as last:
        _swap(f, items, items + last * size, size)
        sift_down(f, items, last, size, compare, 0)


def _print_text(format: str, f: Code, text: Value, *_: Value) -> int:
    print_formatted(f, format, text)
    return 0


def _print_letter(f: Code, code: Value, *_: Value) -> Value:
    print_formatted(f, "%c", code.to("i64"))
    return code & 0xFF


@routine("i32", "ptr ptr ...", name="fprintf")
def fprintf(f: Code, stream: Value, format: Value) -> Value:
    arguments = f.variable(None)
    f.call_named("llvm.va_start.p0", "void", arguments.address)
    return f.call(VPRINTF, format, arguments.get())


OUTPUT: tuple[Routine, ...] = (
    routine("i32", "ptr", name="puts")(partial(_print_text, "%s\n")),
    routine("i32", "ptr ptr", name="fputs")(partial(_print_text, "%s")),
    routine("i32", "i32", name="putchar")(_print_letter),
    *(routine("i32", "i32 ptr", name=name)(_print_letter) for name in ("fputc", "putc")),
    routine("i32", "ptr", name="fflush")(lambda *_: 0),
)
