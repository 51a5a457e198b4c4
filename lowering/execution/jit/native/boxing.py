"""From a call's results to Python's objects."""

from lowering.execution.jit.native import layout
from lowering.execution.jit.native.entering import FAILURE_SIZE
from lowering.execution.jit.native.layout import RESULT, TABLE, Kind
from lowering.runtime.code import Code, Value, routine


@routine("ptr", "ptr ptr")
def number(f: Code, at: Value, results: Value) -> Value:
    result = RESULT.at(at)
    f.copy(word := f.buffer(8), results + result.offset, 8)
    unused = 64 - 8 * result.size
    bits = word.at("i64").get() << unused
    with f.switch(result.kind) as case:
        with case(Kind.DOUBLE):
            f.return_(f.call(layout.NEW_FLOAT, word.at("double").get()))
        with case(Kind.SINGLE):
            f.return_(f.call(layout.NEW_FLOAT, word.at("float").get().to("double")))
        with case(Kind.TRUTH):
            f.return_(f.call(layout.NEW_TRUTH, bits.lshr(unused) & 1))
        with case(Kind.UNSIGNED):
            f.return_(f.call(layout.NEW_UNSIGNED, bits.lshr(unused)))
    return f.call(layout.NEW_SIGNED, bits >> unused)


@routine("ptr", "ptr ptr")
def numbers(f: Code, at: Value, results: Value) -> Value:
    """None, a number or a tuple of them."""
    table = TABLE.at(at)
    with f.if_(table.is_tuple == 0):
        with f.if_(table.result_count != 0):
            f.return_(number(f, table.results, results))
        f.call(layout.HOLD, layout.none(f))
        f.return_(layout.none(f))
    whole = f.call(layout.NEW_TUPLE, table.result_count)
    f.return_if(whole == 0)
    with f.for_range(0, table.result_count) as index:
        item = number(f, RESULT.at(table.results, index).pointer, results)
        with f.if_(item == 0):
            f.call(layout.RELEASE, whole)
            f.return_()
        f.call(layout.SET_ITEM, whole, index, item)
    return whole


@routine("ptr", "ptr ptr")
def finish_in_python(f: Code, at: Value, outcome: Value) -> Value:
    """`outcome` is the failure's record and then the results."""
    table = TABLE.at(at)
    data = f.variable(f.call(layout.NEW_BYTES, outcome, table.result_bytes + FAILURE_SIZE))
    f.return_if(data.get() == 0)
    result = f.call(layout.VECTORCALL, table.finish, data.address, 1, None)
    f.call(layout.RELEASE, data.get())
    return result
