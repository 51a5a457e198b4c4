"""Stepping through a format."""

from lowering.runtime.code import Code, Value, routine
from lowering.runtime.library.failure import fatal_at
from lowering.runtime.library.statement import (
    ABSENT,
    DEEPEST_GROUP,
    STATEMENT,
    close_field,
    column,
    end_line,
    move_to_column,
    open_field,
    put,
    put_text,
)

_UNLIMITED = 1 << 62
_INVALID = "this format is not valid"


def refuse_if(f: Code, cookie: Value, condition: Value, message: str) -> None:
    with f.if_(condition, unlikely=True):
        fatal_at(f, f.string(message), STATEMENT.at(cookie).source, STATEMENT.at(cookie).source_line)
        f.unreachable()


@routine("i8", "ptr")
def peek(f: Code, cookie: Value) -> Value:
    """The next character that is not blank, in upper case."""
    state = STATEMENT.at(cookie)
    with f.loop() as loop:
        refuse_if(f, cookie, state.format >= state.format_end, "a format lacks its closing parenthesis")
        character = state.format.at("i8").get()
        loop.break_if(character != ord(" "))
        state.format += 1
    return (character >= ord("a")).select(character - (ord("a") - ord("A")), character)


@routine("i1", "ptr i8")
def accept(f: Code, cookie: Value, wanted: Value) -> Value:
    is_next = peek(f, cookie) == wanted
    STATEMENT.at(cookie).format += is_next.to("i64")
    return is_next


@routine("i64", "ptr")
def number(f: Code, cookie: Value) -> Value:
    total = f.variable(ABSENT, "i64")
    with f.while_(lambda: (peek(f, cookie) - ord("0")).ult(10)):
        total.set(total.get().max(0) * 10 + (peek(f, cookie) - ord("0")).to("i64"))
        STATEMENT.at(cookie).format += 1
    return total.get()


def _put_literal(f: Code, cookie: Value, quote: Value) -> None:
    state, start = STATEMENT.at(cookie), open_field(f, cookie)
    with f.loop() as loop:
        refuse_if(f, cookie, state.format + 1 >= state.format_end, "a format lacks a closing quote")
        character = state.format.at("i8").get()
        state.format += 1
        loop.break_if((character == quote) & (state.format.at("i8").get() != quote))
        state.format += (character == quote).to("i64")
        put(f, cookie, character)
    close_field(f, cookie, start)


def _put_hollerith(f: Code, cookie: Value, count: Value) -> None:
    state, start = STATEMENT.at(cookie), open_field(f, cookie)
    refuse_if(f, cookie, state.format + count > state.format_end, _INVALID)
    put_text(f, cookie, state.format, count)
    state.format += count
    close_field(f, cookie, start)


def _tab(f: Code, cookie: Value) -> None:
    goes_left, goes_right = accept(f, cookie, ord("L")), accept(f, cookie, ord("R"))
    distance, here = number(f, cookie), column(cookie)
    move_to_column(
        cookie, goes_left.select(here - distance, goes_right.select(here + distance, distance - 1))
    )


@routine("i1", "ptr i8")
def change_mode(f: Code, cookie: Value, letter: Value) -> int:
    """Carries out `SP`, `RU`, `DC`, `BN` and their like, and tells whether it was one of them."""
    state, second = STATEMENT.at(cookie), peek(f, cookie)
    has_second = (second - ord("A")).ult(26)
    with f.switch(letter) as case:
        with case(*b"S"):
            state.plus = (second == ord("P")).select(ord("+"), 0, "i8")
            state.format += ((second == ord("P")) | (second == ord("S"))).to("i64")
            f.return_(1)
        with case(*b"R"):
            state.rounding = second
        with case(*b"D"), f.if_(has_second):
            refuse_if(f, cookie, (second != ord("C")) & (second != ord("P")), _INVALID)
            state.point = (second == ord("C")).select(ord(","), ord("."), "i8")
    f.return_if(~has_second | ((letter != ord("R")) & (letter != ord("D")) & (letter != ord("B"))), 0)
    state.format += 1
    return 1


def _close_group(f: Code, cookie: Value, has_item: Value) -> None:
    state = STATEMENT.at(cookie)
    innermost = state.depth - 1
    refuse_if(f, cookie, innermost < 0, _INVALID)
    with f.if_else(innermost == 0) as (whole_format, group):
        with whole_format:
            f.return_if(~has_item)
            refuse_if(f, cookie, state.letter == 0, "a format has no edit descriptor for an item")
            end_line(f, cookie)
            state.assign(format=state.reversion, letter=0)
        with group, f.if_else(state.place("group_repeats", innermost).add(-1) > 0) as (again, done):
            with again:
                is_endless = (state.place("group_repeats", innermost).get() > _UNLIMITED // 2) & (
                    state.letter == 0
                )
                refuse_if(f, cookie, is_endless, "a format has no edit descriptor for an item")
                state.format = state.place("group_starts", innermost).get()
            with done:
                state.depth = innermost


def _read_data_edit(f: Code, cookie: Value, letter: Value, count: Value) -> None:
    state = STATEMENT.at(cookie)
    state.assign(letter=letter, repeats=count - 1, digits=ABSENT, exponent_digits=ABSENT)
    for variant in b"SNX":
        with f.if_(state.letter == ord("E")), f.if_(accept(f, cookie, variant)):
            state.assign(letter=variant)
    state.width = number(f, cookie)
    with f.if_(accept(f, cookie, ord("."))):
        state.digits = number(f, cookie)
        with f.if_((letter == ord("E")) | (letter == ord("G"))), f.if_(accept(f, cookie, ord("E"))):
            state.exponent_digits = number(f, cookie)


@routine("void", "ptr i1", attributes=("noinline",))
def advance(f: Code, cookie: Value, has_item: Value) -> None:
    """Carries out the format up to the edit descriptor for the next item, or up to where it ends."""
    state = STATEMENT.at(cookie)
    with f.if_(state.repeats > 0):
        state.repeats -= 1
        f.return_()
    with f.loop() as loop:
        start = state.format
        is_negative = accept(f, cookie, ord("-"))
        accept(f, cookie, ord("+"))
        given = accept(f, cookie, ord("*")).select(_UNLIMITED, number(f, cookie))
        count, character = given.max(1), peek(f, cookie)
        state.format += 1
        with f.switch(character) as case, case(*b"SRDB"):
            loop.continue_if(change_mode(f, cookie, character))
        is_known = f.variable(0, "i1")
        with f.switch(character) as case:
            with case(*b"AILFEDGBOZ"):
                with f.if_(has_item):
                    _read_data_edit(f, cookie, character, count)
                f.return_()
            with case(*b"P"):
                state.scale = is_negative.select(-given, given)
                is_known.set(1)
            with case(*b"T"):
                _tab(f, cookie)
                is_known.set(1)
            with case(*b"H"):
                _put_hollerith(f, cookie, count)
                is_known.set(1)
            with case(*b"$\\"):
                state.assign(advances=0)
                is_known.set(1)
            with case(*b",:"):
                f.return_if((character == ord(":")) & ~has_item)
                is_known.set(1)
            with case(*b"'\""):
                _put_literal(f, cookie, character)
                is_known.set(1)
            with case(*b"X"):
                state.ahead += count
                is_known.set(1)
            with case(*b"/"):
                with f.for_range(0, count):
                    end_line(f, cookie)
                is_known.set(1)
            with case(*b"("):
                refuse_if(f, cookie, state.depth == DEEPEST_GROUP, "a format is nested too deeply")
                with f.if_(state.depth < 2):
                    state.reversion = (state.depth == 0).select(state.format, start)
                state.place("group_starts", state.depth).set(state.format)
                state.place("group_repeats", state.depth).set(count)
                state.depth += 1
                is_known.set(1)
            with case(*b")"):
                _close_group(f, cookie, has_item)
                is_known.set(1)
        refuse_if(f, cookie, ~is_known.get(), _INVALID)
