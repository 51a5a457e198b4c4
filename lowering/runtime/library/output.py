"""The items of an output statement: list-directed, or each under its edit descriptor."""

from functools import partial

from lowering.abi.fortran import TYPE_CODES, Category
from lowering.runtime.code import Code, Value, routine
from lowering.runtime.library import formats
from lowering.runtime.library.descriptors import Descriptor, is_null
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
from lowering.runtime.library.real_fields import put_edited, put_shortest
from lowering.runtime.library.statement import (
    ABSENT,
    STATEMENT,
    break_line_at,
    close_field,
    end_line,
    insert_blanks,
    justify,
    open_field,
    put,
    put_integer,
    put_sign,
    put_text,
)

_BASES = {"B": 2, "O": 8, "Z": 16}


@routine("i64", "ptr ptr")
def start_item(f: Code, cookie: Value, letters: Value) -> Value:
    """Gives where the item's field starts. `letters` are the edit descriptors that suit its type."""
    state = STATEMENT.at(cookie)
    with f.if_(is_null(state.format)):
        state.assign(letter=ord("G"), width=0, digits=ABSENT)
        f.return_(state.length)
    formats.advance(f, cookie, 1)
    candidate = f.variable(letters)
    with f.while_(lambda: candidate.get().at("i8").get() != state.letter):
        is_last = candidate.add(1).at("i8").get() == 0
        formats.refuse_if(f, cookie, is_last, "an edit descriptor does not suit its item")
    return open_field(f, cookie)


@routine("i1", "ptr i64")
def end_item(f: Code, cookie: Value, start: Value) -> Value:
    """A list-directed item gets a blank before it, and a new line if need be. False after an error."""
    state = STATEMENT.at(cookie)
    with f.if_else(is_null(state.format)) as (listed, formatted):
        with listed:
            insert_blanks(f, cookie, start, 1)
            with f.if_((start > state.line_start) & (state.length - state.line_start > state.line_length)):
                break_line_at(f, cookie, start)
            state.assign(follows_text=0)
        with formatted:
            close_field(f, cookie, start)
    return state.status == 0


def _base(f: Code, letter: Value) -> Value:
    base = f.constant(10, "i64")
    for name, number in _BASES.items():
        base = (letter == ord(name)).select(number, base)
    return base


@routine("void", "ptr i64 i64 i64")
def put_whole(f: Code, cookie: Value, start: Value, value: Value, kind: Value) -> None:
    """Under `I` or `G`, or the bits under `B`, `O` or `Z`."""
    state = STATEMENT.at(cookie)
    base, is_general = _base(f, state.letter), state.letter == ord("G")
    least = (is_general | (state.digits == ABSENT)).select(1, state.digits)
    with f.if_((base == 10) & ((value != 0) | (least != 0))):
        put_sign(f, cookie, value < 0)
    bits = value & value.like(-1).lshr(64 - 8 * kind)
    put_integer(f, cookie, (base == 10).select(value.max(-value), bits), least, base)
    with f.if_((state.length == start) | ((state.width == ABSENT) & (start > state.line_start))):
        insert_blanks(f, cookie, start, 1)
    justify(f, cookie, start, state.width)


@routine("i1", "ptr i64 i64")
def write_integer(f: Code, cookie: Value, value: Value, kind: Value) -> Value:
    start = start_item(f, cookie, f.string("GIBOZ"))
    put_whole(f, cookie, start, value, kind)
    return end_item(f, cookie, start)


@routine("i1", "ptr i1", name="_FortranAioOutputLogical")
def write_logical(f: Code, cookie: Value, value: Value) -> Value:
    start = start_item(f, cookie, f.string("GL"))
    put(f, cookie, value.select(ord("T"), ord("F"), "i8"))
    justify(f, cookie, start, STATEMENT.at(cookie).width)
    return end_item(f, cookie, start)


@routine("i1", "ptr double i64")
def write_real(f: Code, cookie: Value, value: Value, kind: Value) -> Value:
    state, start = STATEMENT.at(cookie), start_item(f, cookie, f.string("GFEDSNXBOZ"))
    with f.if_(is_null(state.format)):
        put_shortest(f, cookie, value, kind)
        f.return_(end_item(f, cookie, start))
    with f.if_else(_base(f, state.letter) == 10) as (decimal, as_bits):
        with decimal:
            put_edited(f, cookie, value, kind)
        with as_bits:
            bits = (kind == 4).select(value.to("float").bitcast("i32").to("i64"), value.bitcast("i64"))
            put_whole(f, cookie, start, bits, kind)
    return end_item(f, cookie, start)


@routine("i1", "ptr double double i64")
def write_complex(f: Code, cookie: Value, real: Value, imaginary: Value, kind: Value) -> Value:
    state = STATEMENT.at(cookie)
    with f.if_(~is_null(state.format)):
        write_real(f, cookie, real, kind)
        f.return_(write_real(f, cookie, imaginary, kind))
    start, comma = state.length, (state.point == ord(",")).select(ord(";"), ord(","), "i8")
    for mark, part in ((ord("("), real), (comma, imaginary)):
        put(f, cookie, mark)
        put_shortest(f, cookie, part, kind)
    put(f, cookie, ord(")"))
    return end_item(f, cookie, start)


@routine("void", "ptr i8")
def put_wrapping(f: Code, cookie: Value, character: Value) -> None:
    """A character of a list-directed string. Only a string without delimiters goes on after a blank."""
    state = STATEMENT.at(cookie)
    with f.if_(state.length - state.line_start >= state.line_length):
        end_line(f, cookie)
        with f.if_(state.delimiter == 0):
            put(f, cookie, ord(" "))
    put(f, cookie, character)


@routine("i1", "ptr ptr i64", name="_FortranAioOutputAscii")
def write_text(f: Code, cookie: Value, text: Value, length: Value) -> Value:
    state, start = STATEMENT.at(cookie), start_item(f, cookie, f.string("GA"))
    with f.if_(~is_null(state.format)):
        with f.for_range(length, state.width):
            put(f, cookie, ord(" "))
        put_text(f, cookie, text, (state.width > 0).select(length.min(state.width), length))
        f.return_(end_item(f, cookie, start))
    delimiter = state.delimiter
    with f.if_((state.follows_text == 0) | (delimiter != 0)):
        with f.if_((start > state.line_start) & (start + 2 - state.line_start > state.line_length)):
            end_line(f, cookie)
        put(f, cookie, ord(" "))
    with f.for_range(-1, length + 1) as index:
        is_inside = index.ult(length)
        character = f.variable(delimiter)
        with f.if_(is_inside):
            character.set(text.at("i8", index).get())
            put_wrapping(f, cookie, character.get())
        with f.if_((character.get() == delimiter) & (delimiter != 0)):
            put_wrapping(f, cookie, delimiter)
    state.assign(follows_text=1)
    return state.status == 0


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
                write_integer(f, cookie, *number, size)
            elif domain is LOGICAL:
                write_logical(f, cookie, number[0] != 0)
            else:
                (write_real if domain is REAL else write_complex)(f, cookie, *number, size // len(number))

    dispatch(array, (*NUMERIC, LOGICAL), write)
    return 1


def _write_parts(domain: Domain, kind: int, f: Code, cookie: Value, *parts: Value) -> Value:
    widened = [part.to(domain.parts[0]) for part in parts]
    if domain is INTEGER:
        return write_integer(f, cookie, *widened, kind)
    return (write_real if domain is REAL else write_complex)(f, cookie, *widened, kind)


ENTRIES = tuple(
    routine("i1", "ptr" + f" {type}" * len(domain.parts), name=f"_FortranAioOutput{domain.name}{8 * kind}")(
        partial(_write_parts, domain, kind)
    )
    for domain, types in ((INTEGER, INTEGER_TYPES), (REAL, REAL_TYPES), (COMPLEX, REAL_TYPES))
    for kind, type in types.items()
)
