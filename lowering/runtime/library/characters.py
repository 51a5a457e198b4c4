"""Intrinsics on characters of the default kind."""

from lowering.abi.fortran import TYPE_CODES, Category
from lowering.runtime.code import Code, Routine, Value, routine
from lowering.runtime.library.descriptors import Descriptor
from lowering.runtime.library.failure import fail_if

_BLANK = ord(" ")


def _default_kind(f: Code, pointer: Value) -> Descriptor:
    text = Descriptor(f, pointer)
    is_wide = text.head.type != TYPE_CODES[Category.CHARACTER][1]
    fail_if(f, is_wide, "this intrinsic is supported only for characters of the default kind")
    return text


@routine("i32", "ptr ptr i64 i64", name="_FortranACharacterCompareScalar1")
def compare(f: Code, x: Value, y: Value, x_length: Value, y_length: Value) -> int:
    def padded(text: Value, length: Value, index: Value) -> Value:
        character = f.variable(_BLANK, "i8")
        with f.if_(index < length):
            character.set(text.at("i8", index).get())
        return character.get()

    with f.for_range(0, x_length.max(y_length)) as index:
        a, b = padded(x, x_length, index), padded(y, y_length, index)
        f.return_if(a != b, a.ult(b).select(-1, 1))
    return 0


@routine("i64", "ptr i64", name="_FortranALenTrim1")
def trimmed_length(f: Code, text: Value, length: Value) -> int:
    with f.for_range(length, 0, -1) as position:
        f.return_if(text.at("i8", position - 1).get() != _BLANK, position)
    return 0


@routine("i64", "ptr i64 ptr i64 i1", name="_FortranAIndex1")
def index_of(f: Code, text: Value, length: Value, part: Value, part_length: Value, back: Value) -> int:
    last = length - part_length
    with f.for_range(0, last + 1) as step:
        start = back.select(last - step, step)
        f.return_if(compare(f, text + start, part, part_length, part_length) == 0, start + 1)
    return 0


def _set_search(name: str, wants_member: bool) -> Routine:
    @routine("i64", "ptr i64 ptr i64 i1", name=name)
    def entry(f: Code, text: Value, length: Value, members: Value, count: Value, back: Value) -> int:
        with f.for_range(0, length) as step:
            place = back.select(length - 1 - step, step)
            is_member = index_of(f, members, count, text + place, 1, 0) != 0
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
    text = _default_kind(f, source)
    length = trimmed_length(f, text.head.base, text.head.element_size)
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
        result, texts = Descriptor(f, target), _default_kind(f, source)
        length = texts.head.element_size
        result.establish(texts.head.type, length, texts.rank)
        result.take_extents(texts)
        result.allocate()
        with f.for_range(0, texts.count) as index:
            new, old = result.element(index), texts.element(index)
            f.fill(new, _BLANK, length)
            if to_left:
                blanks = (_VERIFY(f, old, length, f.string(" "), 1, 0) - 1).max(0)
                f.copy(new, old + blanks, length - blanks)
            else:
                kept = trimmed_length(f, old, length)
                f.copy(new + (length - kept), old, kept)

    return entry


_VERIFY = _set_search("_FortranAVerify1", False)
ENTRIES = (
    _set_search("_FortranAScan1", True),
    _adjustment("_FortranAAdjustl", True),
    _adjustment("_FortranAAdjustr", False),
)
