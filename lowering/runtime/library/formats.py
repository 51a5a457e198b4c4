"""Stepping through a format."""

from lowering.runtime.code import Code, Value, routine
from lowering.runtime.library.failure import fail, fail_if
from lowering.runtime.library.statement import ABSENT, DEEPEST_GROUP, STATEMENT, end_line, put

_UNLIMITED = 1 << 62
_UNSUPPORTED = "this format is not supported: only A, I, L, F, E, D, ES, G0, X, / and : are"


@routine("i8", "ptr")
def peek(f: Code, cookie: Value) -> Value:
    """The next character that is not blank, in upper case."""
    state = STATEMENT.at(cookie)
    with f.loop() as loop:
        fail_if(f, state.format >= state.format_end, "a format lacks its closing parenthesis")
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
    state = STATEMENT.at(cookie)
    with f.loop() as loop:
        fail_if(f, state.format + 1 >= state.format_end, "a format lacks a closing quote")
        character = state.format.at("i8").get()
        state.format += 1
        loop.break_if((character == quote) & (state.format.at("i8").get() != quote))
        state.format += (character == quote).to("i64")
        put(f, cookie, character)


def _close_group(f: Code, cookie: Value, has_item: Value) -> None:
    state = STATEMENT.at(cookie)
    innermost = state.depth - 1
    fail_if(f, innermost < 0, _UNSUPPORTED)
    with f.if_else(innermost == 0) as (whole_format, group):
        with whole_format:
            f.return_if(~has_item)
            fail_if(f, state.letter == 0, "a format has no edit descriptor for an item")
            end_line(f, cookie)
            state.assign(format=state.reversion, letter=0)
        with group, f.if_else(state.place("group_repeats", innermost).add(-1) > 0) as (again, done):
            with again:
                is_endless = (state.place("group_repeats", innermost).get() > _UNLIMITED // 2) & (
                    state.letter == 0
                )
                fail_if(f, is_endless, "a format has no edit descriptor for an item")
                state.format = state.place("group_starts", innermost).get()
            with done:
                state.depth = innermost


def _read_data_edit(f: Code, cookie: Value, letter: Value, count: Value) -> None:
    state = STATEMENT.at(cookie)
    state.assign(letter=letter, repeats=count - 1, digits=ABSENT, exponent_digits=ABSENT)
    with f.if_(letter == ord("E")), f.if_(accept(f, cookie, ord("S"))):
        state.assign(letter=ord("S"))
    state.width = number(f, cookie)
    with f.if_(accept(f, cookie, ord("."))):
        state.digits = number(f, cookie)
        with f.if_(letter == ord("E")), f.if_(accept(f, cookie, ord("E"))):
            state.exponent_digits = number(f, cookie)
    is_general = (letter == ord("G")) & ((state.width != 0) | (state.digits != ABSENT))
    fail_if(f, is_general | ((letter != ord("A")) & (state.width == ABSENT)), _UNSUPPORTED)


@routine("void", "ptr i1", attributes=("noinline",))
def advance(f: Code, cookie: Value, has_item: Value) -> None:
    """Carries out the format up to the edit descriptor for the next item, or up to where it ends."""
    state = STATEMENT.at(cookie)
    with f.if_(state.repeats > 0):
        state.repeats -= 1
        f.return_()
    with f.loop() as loop:
        start = state.format
        count = accept(f, cookie, ord("*")).select(_UNLIMITED, number(f, cookie).max(1))
        character = peek(f, cookie)
        state.format += 1
        is_known = f.variable(0, "i1")
        with f.switch(character) as case:
            with case(*b"AILFEDG"):
                with f.if_(has_item):
                    _read_data_edit(f, cookie, character, count)
                f.return_()
            with case(*b",:"):
                f.return_if((character == ord(":")) & ~has_item)
                is_known.set(1)
            with case(*b"'\""):
                _put_literal(f, cookie, character)
                is_known.set(1)
            with case(*b"X"):
                state.blanks += count
                is_known.set(1)
            with case(*b"/"):
                with f.for_range(0, count):
                    end_line(f, cookie)
                is_known.set(1)
            with case(*b"("):
                fail_if(f, state.depth == DEEPEST_GROUP, "a format is nested too deeply")
                with f.if_(state.depth < 2):
                    state.reversion = (state.depth == 0).select(state.format, start)
                state.place("group_starts", state.depth).set(state.format)
                state.place("group_repeats", state.depth).set(count)
                state.depth += 1
                is_known.set(1)
            with case(*b")"):
                _close_group(f, cookie, has_item)
                is_known.set(1)
        loop.continue_if(is_known.get())
        fail(f, _UNSUPPORTED)
