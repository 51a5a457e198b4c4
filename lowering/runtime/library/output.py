"""`print`, and `write` to standard output: list-directed, or with a simple format."""

from functools import partial

from lowering.abi.common import FREE
from lowering.abi.fortran import TYPE_CODES, Category
from lowering.runtime.code import Code, Value, routine
from lowering.runtime.library import formats
from lowering.runtime.library.descriptors import Descriptor, is_null, reserve
from lowering.runtime.library.failure import fail_if, print_formatted
from lowering.runtime.library.numbers import (
    COMPLEX,
    INTEGER,
    INTEGER_TYPES,
    LOGICAL,
    NUMERIC,
    REAL,
    REAL_TYPES,
    Domain,
    dispatch,
)
from lowering.runtime.library.statement import (
    ABSENT,
    STATEMENT,
    end_line,
    field_start,
    insert_blanks,
    justify,
    put,
    put_edited,
    put_integer,
    put_shortest,
    put_text,
)

_STANDARD_OUTPUT, _STANDARD_ERROR = 6, 0
_LINE_LENGTH = 79
"""Where Flang's library breaks list-directed output."""


@routine("ptr", "i32 ptr i32", name="_FortranAioBeginExternalListOutput")
def begin(f: Code, unit: Value, *_: Value) -> Value:
    is_file = (unit != _STANDARD_OUTPUT) & (unit != _STANDARD_ERROR)
    fail_if(f, is_file, "only standard output can be written")
    cookie = reserve(f, STATEMENT.size)
    f.fill(cookie, 0, STATEMENT.size)
    STATEMENT.at(cookie).assign(advances=1)
    return cookie


@routine("ptr", "ptr i64 ptr i32 ptr i32", name="_FortranAioBeginExternalFormattedOutput")
def begin_formatted(f: Code, format: Value, length: Value, array: Value, unit: Value, *_: Value) -> Value:
    fail_if(f, ~is_null(array), "a format in an array is not supported")
    cookie = begin(f, unit, None, 0)
    STATEMENT.at(cookie).assign(format=format, format_end=format + length)
    return cookie


@routine("i1", "ptr ptr i64", name="_FortranAioSetAdvance")
def set_advance(f: Code, cookie: Value, answer: Value, _length: Value) -> int:
    STATEMENT.at(cookie).advances = ((answer.at("i8").get() | 0x20) == ord("y")).to("i8")
    return 1


@routine("i32", "ptr", name="_FortranAioEndIoStatement")
def end(f: Code, cookie: Value) -> int:
    state = STATEMENT.at(cookie)
    with f.if_(~is_null(state.format)):
        formats.advance(f, cookie, 0)
    with f.if_(state.advances != 0):
        end_line(f, cookie)
    put(f, cookie, 0)
    print_formatted(f, "%s", state.text)
    f.call(FREE, state.text)
    f.call(FREE, cookie)
    return 0


@routine("i64", "ptr ptr")
def start_item(f: Code, cookie: Value, letters: Value) -> Value:
    """Gives where the item's field starts. `letters` are the edit descriptors that suit its type."""
    state = STATEMENT.at(cookie)
    with f.if_(is_null(state.format)):
        state.assign(letter=ord("G"), width=0, digits=ABSENT)
        f.return_(field_start(cookie))
    formats.advance(f, cookie, 1)
    candidate = f.variable(letters)
    with f.while_(lambda: candidate.get().at("i8").get() != state.letter):
        fail_if(f, candidate.add(1).at("i8").get() == 0, "an edit descriptor does not suit its item")
    return field_start(cookie)


@routine("void", "ptr i64")
def separate(f: Code, cookie: Value, start: Value) -> None:
    """Puts a blank before a list-directed item, and moves it to a new line if it does not fit."""
    state = STATEMENT.at(cookie)
    f.return_if(~is_null(state.format))
    breaks = (start > state.line_start) & (state.length + 1 - state.line_start > _LINE_LENGTH)
    insert_blanks(f, cookie, start, breaks.to("i64") + 1)
    with f.if_(breaks):
        state.text.at("i8", start).set(ord("\n"))
        state.line_start = start + 1
    state.assign(follows_text=0)


@routine("i1", "ptr i64")
def write_integer(f: Code, cookie: Value, value: Value) -> int:
    state, start = STATEMENT.at(cookie), start_item(f, cookie, f.string("GI"))
    put_integer(f, cookie, value, (state.digits == ABSENT).select(1, state.digits))
    with f.if_(state.length <= start):
        put(f, cookie, ord(" "))
    justify(f, cookie, start, state.width)
    separate(f, cookie, start)
    return 1


@routine("i1", "ptr i1", name="_FortranAioOutputLogical")
def write_logical(f: Code, cookie: Value, value: Value) -> int:
    start = start_item(f, cookie, f.string("GL"))
    put(f, cookie, value.select(ord("T"), ord("F"), "i8"))
    justify(f, cookie, start, STATEMENT.at(cookie).width)
    separate(f, cookie, start)
    return 1


@routine("i1", "ptr double i64")
def write_real(f: Code, cookie: Value, value: Value, kind: Value) -> int:
    start = start_item(f, cookie, f.string("GFEDS"))
    with f.if_else(STATEMENT.at(cookie).letter == ord("G")) as (general, edited):
        with general:
            put_shortest(f, cookie, value, kind)
        with edited:
            put_edited(f, cookie, value, kind)
    separate(f, cookie, start)
    return 1


@routine("i1", "ptr double double i64")
def write_complex(f: Code, cookie: Value, real: Value, imaginary: Value, kind: Value) -> int:
    with f.if_(~is_null(STATEMENT.at(cookie).format)):
        write_real(f, cookie, real, kind)
        f.return_(write_real(f, cookie, imaginary, kind))
    start = field_start(cookie)
    for mark, part in (("(", real), (",", imaginary)):
        put(f, cookie, ord(mark))
        put_shortest(f, cookie, part, kind)
    put(f, cookie, ord(")"))
    separate(f, cookie, start)
    return 1


@routine("i1", "ptr ptr i64", name="_FortranAioOutputAscii")
def write_text(f: Code, cookie: Value, text: Value, length: Value) -> int:
    state = STATEMENT.at(cookie)
    start_item(f, cookie, f.string("GA"))
    with f.if_(~is_null(state.format)):
        with f.for_range(length, state.width):
            put(f, cookie, ord(" "))
        put_text(f, cookie, text, (state.width > 0).select(length.min(state.width), length))
        f.return_(1)
    with f.if_(state.follows_text == 0):
        with f.if_(state.length + 2 - state.line_start > _LINE_LENGTH):
            end_line(f, cookie)
        put(f, cookie, ord(" "))
    with f.for_range(0, length) as index:
        with f.if_(state.length - state.line_start >= _LINE_LENGTH):
            end_line(f, cookie)
            put(f, cookie, ord(" "))
        put(f, cookie, text.at("i8", index).get())
    state.assign(follows_text=1)
    return 1


@routine("i1", "ptr ptr", name="_FortranAioOutputDescriptor")
def write_array(f: Code, cookie: Value, pointer: Value) -> int:
    array = Descriptor(f, pointer)
    size = array.head.element_size
    with f.if_(array.head.type == TYPE_CODES[Category.CHARACTER][1]):
        with f.for_range(0, array.count) as index:
            write_text(f, cookie, array.element(index), size)
        f.return_(1)

    def write(domain: Domain) -> None:
        with f.for_range(0, array.count) as index:
            number = domain.load(array, index)
            if domain is INTEGER:
                write_integer(f, cookie, *number)
            elif domain is LOGICAL:
                write_logical(f, cookie, number[0] != 0)
            else:
                (write_real if domain is REAL else write_complex)(f, cookie, *number, size // len(number))

    dispatch(array, (*NUMERIC, LOGICAL), write)
    return 1


def _write_parts(domain: Domain, kind: int, f: Code, cookie: Value, *parts: Value) -> Value:
    widened = [part.to(domain.parts[0]) for part in parts]
    if domain is INTEGER:
        return write_integer(f, cookie, *widened)
    return (write_real if domain is REAL else write_complex)(f, cookie, *widened, kind)


ENTRIES = tuple(
    routine("i1", "ptr" + f" {type}" * len(domain.parts), name=f"_FortranAioOutput{domain.name}{8 * kind}")(
        partial(_write_parts, domain, kind)
    )
    for domain, types in ((INTEGER, INTEGER_TYPES), (REAL, REAL_TYPES), (COMPLEX, REAL_TYPES))
    for kind, type in types.items()
)
