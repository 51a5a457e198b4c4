"""C's <string.h>."""

from lowering.abi.common import MALLOC
from lowering.runtime.code import Code, Value, routine

_UNLIMITED = 2**63 - 1


def letter(text: Value, index: Value | int = 0) -> Value:
    return text.at("i8", index).get().zext("i32")


def _limit(count: Value) -> Value:
    """A `size_t` as a signed bound."""
    return (count < 0).select(_UNLIMITED, count)


@routine("ptr", "ptr ptr i64", name="memcpy")
def copy_bytes(f: Code, target: Value, source: Value, size: Value) -> Value:
    f.copy(target, source, size)
    return target


@routine("ptr", "ptr ptr i64", name="memmove")
def move_bytes(f: Code, target: Value, source: Value, size: Value) -> Value:
    f.copy(target, source, size, overlapping=True)
    return target


@routine("ptr", "ptr i32 i64", name="memset")
def fill_bytes(f: Code, target: Value, byte: Value, size: Value) -> Value:
    f.fill(target, byte.to("i8"), size)
    return target


@routine("i32", "ptr ptr i64")
def compare_bytes(f: Code, left: Value, right: Value, size: Value) -> int:
    with f.for_range(0, size) as index:
        difference = letter(left, index) - letter(right, index)
        f.return_if(difference != 0, difference)
    return 0


BYTE_COMPARISONS = tuple(
    routine("i32", "ptr ptr i64", name=name)(compare_bytes) for name in ("memcmp", "bcmp")
)


@routine("ptr", "ptr i32 i64", name="memchr")
def find_byte(f: Code, bytes: Value, wanted: Value, size: Value) -> None:
    with f.for_range(0, _limit(size)) as index:
        f.return_if(letter(bytes, index) == wanted & 0xFF, bytes + index)


@routine("i64", "ptr i64", name="strnlen")
def bounded_length(f: Code, text: Value, most: Value) -> Value:
    with f.for_range(0, _limit(most)) as index:
        f.return_if(letter(text, index) == 0, index)
    return most


@routine("i64", "ptr", name="strlen")
def length(f: Code, text: Value) -> Value:
    return bounded_length(f, text, _UNLIMITED)


@routine("i32", "ptr ptr i64", name="strncmp")
def bounded_compare(f: Code, left: Value, right: Value, most: Value) -> int:
    with f.for_range(0, _limit(most)) as index:
        mine, theirs = letter(left, index), letter(right, index)
        f.return_if((mine != theirs) | (mine == 0), mine - theirs)
    return 0


@routine("i32", "ptr ptr", name="strcmp")
def compare(f: Code, left: Value, right: Value) -> Value:
    return bounded_compare(f, left, right, _UNLIMITED)


@routine("ptr", "ptr ptr", name="strcpy")
def copy(f: Code, target: Value, source: Value) -> Value:
    return copy_bytes(f, target, source, length(f, source) + 1)


@routine("ptr", "ptr ptr i64", name="strncpy")
def padded_copy(f: Code, target: Value, source: Value, size: Value) -> Value:
    f.copy(target, source, count := bounded_length(f, source, size))
    f.fill(target + count, 0, size - count)
    return target


@routine("ptr", "ptr ptr i64", name="strncat")
def bounded_append(f: Code, target: Value, source: Value, most: Value) -> Value:
    end, count = target + length(f, target), bounded_length(f, source, most)
    f.copy(end, source, count)
    end.at("i8", count).set(0)
    return target


@routine("ptr", "ptr ptr", name="strcat")
def append(f: Code, target: Value, source: Value) -> Value:
    return bounded_append(f, target, source, _UNLIMITED)


@routine("ptr", "ptr", name="strdup")
def duplicate(f: Code, text: Value) -> Value:
    memory = f.call(MALLOC, size := length(f, text) + 1)
    f.return_if(memory == 0, None)
    return copy_bytes(f, memory, text, size)


@routine("ptr", "ptr i32", name="strchr")
def find_first(f: Code, text: Value, wanted: Value) -> Value:
    return find_byte(f, text, wanted, length(f, text) + 1)


@routine("ptr", "ptr i32", name="strrchr")
def find_last(f: Code, text: Value, wanted: Value) -> None:
    with f.for_range(length(f, text), -1, -1) as index:
        f.return_if(letter(text, index) == wanted & 0xFF, text + index)


@routine("ptr", "ptr ptr", name="strstr")
def find_text(f: Code, text: Value, wanted: Value) -> None:
    size = length(f, wanted)
    with f.for_range(0, length(f, text) - size + 1) as index:
        f.return_if(compare_bytes(f, text + index, wanted, size) == 0, text + index)


def _span(f: Code, text: Value, letters: Value, are_wanted: bool) -> Value:
    with f.for_range(0, size := length(f, text)) as index:
        is_listed = find_first(f, letters, letter(text, index)) != 0
        f.return_if(is_listed != are_wanted, index)
    return size


@routine("i64", "ptr ptr", name="strspn")
def span_of(f: Code, text: Value, letters: Value) -> Value:
    return _span(f, text, letters, True)


@routine("i64", "ptr ptr", name="strcspn")
def span_without(f: Code, text: Value, letters: Value) -> Value:
    return _span(f, text, letters, False)


@routine("ptr", "ptr ptr", name="strpbrk")
def find_any(f: Code, text: Value, letters: Value) -> Value:
    found = text + span_without(f, text, letters)
    return (letter(found) != 0).select(found, None)
