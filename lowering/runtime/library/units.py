"""The start and the end of a `print` or a `write`, to standard output or to a character variable."""

from lowering.abi.common import FREE
from lowering.runtime.code import Code, Routine, Value, routine
from lowering.runtime.library import formats
from lowering.runtime.library.descriptors import Descriptor, is_contiguous, is_null, reserve
from lowering.runtime.library.failure import fail_if, print_formatted
from lowering.runtime.library.statement import STATEMENT, end_line, is_internal, put, signal_error

_STANDARD_OUTPUT, _STANDARD_ERROR = 6, 0
_LINE_LENGTH = 79
"""Where Flang's library breaks list-directed output."""
_BAD_UNIT = 1034
"""Flang's value for `iostat`."""
_NO_FILES = "a kernel can write only to standard output or to a character variable"


@routine("ptr", "ptr i32")
def begin(f: Code, source: Value, line: Value) -> Value:
    cookie = reserve(f, STATEMENT.size)
    f.fill(cookie, 0, STATEMENT.offsets["group_starts"])
    STATEMENT.at(cookie).assign(advances=1, point=ord("."), line_length=_LINE_LENGTH)
    STATEMENT.at(cookie).assign(source=source, source_line=line)
    return cookie


@routine("ptr", "ptr ptr i64 ptr")
def with_format(f: Code, cookie: Value, format: Value, length: Value, pointer: Value) -> Value:
    state, array = STATEMENT.at(cookie), Descriptor(f, pointer)
    state.assign(format=format, format_end=format + length)
    with f.if_(~is_null(pointer)):
        fail_if(f, ~is_contiguous(f, pointer), "a format in an array must be contiguous")
        state.assign(
            format=array.head.base, format_end=array.head.base + array.count * array.head.element_size
        )
    return cookie


@routine("ptr", "i32 ptr i32", name="_FortranAioBeginExternalListOutput")
def begin_external(f: Code, unit: Value, source: Value, line: Value) -> Value:
    cookie = begin(f, source, line)
    with f.if_((unit != _STANDARD_OUTPUT) & (unit != _STANDARD_ERROR)):  # Whether it is fatal shows later.
        STATEMENT.at(cookie).assign(status=_BAD_UNIT, message=f.string(_NO_FILES))
    return cookie


@routine("ptr", "ptr i64 ptr i32 ptr i32", name="_FortranAioBeginExternalFormattedOutput")
def begin_external_formatted(f: Code, format: Value, length: Value, array: Value, *rest: Value) -> Value:
    return with_format(f, begin_external(f, *rest), format, length, array)


@routine("ptr", "i32 ptr i32", name="_FortranAioBeginFlush")
def begin_flush(f: Code, *arguments: Value) -> Value:
    """Each statement is printed at once, so there is nothing to do."""
    cookie = begin_external(f, *arguments)
    STATEMENT.at(cookie).assign(advances=0)
    return cookie


@routine("ptr", "ptr i64 ptr i64 ptr i32", name="_FortranAioBeginInternalListOutput")
def begin_internal(
    f: Code, record: Value, length: Value, _scratch: Value, _size: Value, *place: Value
) -> Value:
    cookie = begin(f, *place)
    STATEMENT.at(cookie).assign(variable=is_null(record).select(cookie, record), line_length=length)
    return cookie


@routine("ptr", "ptr i64 ptr i64 ptr ptr i64 ptr i32", name="_FortranAioBeginInternalFormattedOutput")
def begin_internal_formatted(f: Code, record: Value, length: Value, *rest: Value) -> Value:
    return with_format(f, begin_internal(f, record, length, *rest[3:]), *rest[:3])


@routine("ptr", "ptr ptr i64 ptr i32", name="_FortranAioBeginInternalArrayListOutput")
def begin_records(f: Code, pointer: Value, *rest: Value) -> Value:
    head = Descriptor(f, pointer).head
    cookie = begin_internal(f, head.base, head.element_size, *rest)
    STATEMENT.at(cookie).records = pointer
    return cookie


@routine("ptr", "ptr ptr i64 ptr ptr i64 ptr i32", name="_FortranAioBeginInternalArrayFormattedOutput")
def begin_records_formatted(f: Code, pointer: Value, *rest: Value) -> Value:
    return with_format(f, begin_records(f, pointer, *rest[3:]), *rest[:3])


@routine("void", "ptr i1 i1 i1 i1 i1", name="_FortranAioEnableHandlers")
def enable_handlers(f: Code, cookie: Value, has_status: Value, has_label: Value, *_: Value) -> None:
    STATEMENT.at(cookie).reports_errors = (has_status | has_label).to("i8")


@routine("void", "ptr ptr i64", name="_FortranAioGetIoMsg")
def get_message(f: Code, cookie: Value, text: Value, length: Value) -> None:
    finish(f, cookie)
    message = STATEMENT.at(cookie).message
    f.return_if(is_null(message))
    f.fill(text, ord(" "), length)
    with f.for_range(0, length) as index:
        f.return_if((character := message.at("i8", index).get()) == 0)
        text.at("i8", index).set(character)


def _specifier(name: str, field: str, values: dict[str, str]) -> Routine:
    """Sets a character of the statement by the first letter of the answer, or else to 0."""

    @routine("i1", "ptr ptr i64", name=f"_FortranAioSet{name}")
    def entry(f: Code, cookie: Value, answer: Value, _length: Value) -> int:
        letter, chosen = answer.at("i8").get() & ~0x20, f.constant(0, "i8")
        for first, value in values.items():
            chosen = (letter == ord(first)).select(ord(value), chosen)
        STATEMENT.at(cookie).place(field).set(chosen)
        return 1

    return entry


@routine("i1", "ptr ptr i64", name="_FortranAioSetSign")
def set_sign(f: Code, cookie: Value, answer: Value, length: Value) -> int:
    is_plus = (answer.at("i8", 1).get() & ~0x20) == ord("L")
    STATEMENT.at(cookie).plus = is_plus.select(ord("+"), 0, "i8")
    return 1


SPECIFIERS = (
    _specifier("Advance", "advances", {"Y": "Y"}),
    _specifier("Decimal", "point", {"C": ",", "P": "."}),
    _specifier("Delim", "delimiter", {"A": "'", "Q": '"'}),
    _specifier("Round", "rounding", {letter: letter for letter in "UDZC"}),
)


@routine("void", "ptr")
def finish(f: Code, cookie: Value) -> None:
    """Carries out what follows the last item, once."""
    state = STATEMENT.at(cookie)
    with f.if_(~is_null(state.format)):
        formats.advance(f, cookie, 0)
    with f.if_(state.advances != 0):
        end_line(f, cookie)
    state.assign(format=None, advances=0)


@routine("i32", "ptr", name="_FortranAioEndIoStatement")
def end(f: Code, cookie: Value) -> Value:
    state = STATEMENT.at(cookie)
    finish(f, cookie)
    status = state.status
    with f.if_(status != 0):
        signal_error(f, cookie, status, state.message)
    with f.if_((status == 0) & ~is_internal(cookie)):
        put(f, cookie, 0)
        print_formatted(f, "%s", state.text)
    f.call(FREE, state.text)
    f.call(FREE, cookie)
    return status
