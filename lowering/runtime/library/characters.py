"""Intrinsics on characters. `width` is the bytes of one character, and lengths count characters."""

from collections.abc import Iterator

from lowering.abi.fortran import TYPE_CODES, Category
from lowering.runtime.code import Code, Routine, Value, routine
from lowering.runtime.library.descriptors import Descriptor
from lowering.runtime.library.failure import fail_if
from lowering.runtime.library.numbers import load_integer, store_integer

_BLANK = ord(" ")


def width_of(text: Descriptor) -> Value:
    codes = TYPE_CODES[Category.CHARACTER]
    return (text.head.type == codes[1]).select(1, (text.head.type == codes[2]).select(2, 4, "i64"))


@routine("i64", "ptr i64 i64 i64")
def character_at(f: Code, text: Value, length: Value, index: Value, width: Value) -> Value:
    """A blank outside the text."""
    f.return_if(index.uge(length), _BLANK)
    return load_integer(f, text + index * width, width) & (1 << 8 * width) - 1


@routine("i32", "ptr ptr i64 i64 i64")
def compare(f: Code, x: Value, y: Value, x_length: Value, y_length: Value, width: Value) -> int:
    with f.for_range(0, x_length.max(y_length)) as index:
        a, b = character_at(f, x, x_length, index, width), character_at(f, y, y_length, index, width)
        f.return_if(a != b, (a < b).select(-1, 1))
    return 0


@routine("i32", "ptr i64 ptr i64")
def compare_elements(f: Code, first: Value, index: Value, second: Value, other_index: Value) -> Value:
    x, y = Descriptor(f, first), Descriptor(f, second)
    width = width_of(x)
    lengths = (each.head.element_size.udiv(width) for each in (x, y))
    return compare(f, x.element(index), y.element(other_index), *lengths, width)


@routine("i64", "ptr i64 i64")
def trimmed_length(f: Code, text: Value, length: Value, width: Value) -> int:
    with f.for_range(length, 0, -1) as position:
        f.return_if(character_at(f, text, length, position - 1, width) != _BLANK, position)
    return 0


@routine("i64", "ptr i64 ptr i64 i1 i64")
def index_of(
    f: Code, text: Value, length: Value, part: Value, part_length: Value, back: Value, width: Value
) -> int:
    last = length - part_length
    with f.for_range(0, last + 1) as step:
        start = back.select(last - step, step)
        f.return_if(compare(f, text + start * width, part, part_length, part_length, width) == 0, start + 1)
    return 0


def _set_search(name: str, wants_member: bool, width: int) -> Routine:
    @routine("i64", "ptr i64 ptr i64 i1", name=name)
    def entry(f: Code, text: Value, length: Value, members: Value, count: Value, back: Value) -> int:
        with f.for_range(0, length) as step:
            place = back.select(length - 1 - step, step)
            is_member = index_of(f, members, count, text + place * width, 1, 0, width) != 0
            f.return_if(is_member if wants_member else ~is_member, place + 1)
        return 0

    return entry


def _new_text(f: Code, target: Value, model: Descriptor, length: Value) -> Value:
    result = Descriptor(f, target)
    result.establish(model.head.type, length, 0)
    result.allocate()
    return result.head.base


@routine("void", "ptr ptr ptr i32", name="_FortranATrim")
def trim(f: Code, target: Value, source: Value, *_: Value) -> None:
    text = Descriptor(f, source)
    width = width_of(text)
    length = trimmed_length(f, text.head.base, text.head.element_size.udiv(width), width) * width
    f.copy(_new_text(f, target, text, length), text.head.base, length)


@routine("void", "ptr ptr i64 ptr i32", name="_FortranARepeat")
def repeat(f: Code, target: Value, source: Value, copies: Value, *_: Value) -> None:
    text = Descriptor(f, source)
    fail_if(f, copies < 0, "repeat is given a negative count")
    length = text.head.element_size
    start = _new_text(f, target, text, length * copies)
    with f.for_range(0, copies) as copy:
        f.copy(start + copy * length, text.head.base, length)


def _adjustment(name: str, to_left: bool) -> Routine:
    @routine("void", "ptr ptr ptr i32", name=name)
    def entry(f: Code, target: Value, source: Value, *_: Value) -> None:
        result, texts = Descriptor(f, target), Descriptor(f, source)
        width = width_of(texts)
        length = texts.head.element_size.udiv(width)
        result.establish(texts.head.type, texts.head.element_size, texts.rank)
        result.take_extents(texts)
        result.allocate()
        with f.for_range(0, texts.count) as index:
            new, old = result.element(index), texts.element(index)
            shift = f.variable(0 if to_left else trimmed_length(f, old, length, width) - length, "i64")
            if to_left:
                with f.while_(lambda: shift.get() < length) as loop:
                    loop.break_if(character_at(f, old, length, shift.get(), width) != _BLANK)
                    shift.add(1)
            with f.for_range(0, length) as at:
                store_integer(
                    f, new + at * width, width, character_at(f, old, length, at + shift.get(), width)
                )

    return entry


def _of_width(width: int) -> Iterator[Routine]:
    for name, result, parameters, body in (
        ("CharacterCompareScalar", "i32", "ptr ptr i64 i64", compare),
        ("LenTrim", "i64", "ptr i64", trimmed_length),
        ("Index", "i64", "ptr i64 ptr i64 i1", index_of),
    ):
        yield routine(result, parameters, name=f"_FortranA{name}{width}")(
            lambda f, *arguments, body=body: body(f, *arguments, width)
        )
    yield _set_search(f"_FortranAScan{width}", True, width)
    yield _set_search(f"_FortranAVerify{width}", False, width)


ENTRIES = (
    *(entry for width in TYPE_CODES[Category.CHARACTER] for entry in _of_width(width)),
    _adjustment("_FortranAAdjustl", True),
    _adjustment("_FortranAAdjustr", False),
)
