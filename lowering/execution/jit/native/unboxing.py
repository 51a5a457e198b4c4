"""A built-in function of CPython's that takes the usual arguments apart and runs compiled code."""

from lowering.execution.jit.native import boxing, entering, layout
from lowering.execution.jit.native.entering import ENTRY, FAILURE_SIZE
from lowering.execution.jit.native.layout import ARRAY, HEAD, PARAMETER, TABLE, Kind, type_of
from lowering.runtime.code import Code, Value, routine


@routine("ptr", "ptr ptr ptr")
def number(f: Code, at: Value, given: Value, word: Value) -> Value:
    """This and `array` give the next free word, or null for what they cannot take."""
    wanted, type = PARAMETER.at(at), type_of(given)
    with f.if_(type == wanted.type):
        f.copy(word, given + HEAD, wanted.size)
        f.return_(word + wanted.size.max(8))
    f.return_if(wanted.kind == Kind.OTHER_NUMBER)
    real, is_real = f.variable(0, "double"), (wanted.kind == Kind.SINGLE) | (wanted.kind == Kind.DOUBLE)
    is_float = type == layout.python_object(f, "PyFloat_Type")
    with f.if_else(is_real & is_float) as (from_float, from_integer):
        with from_float:
            real.set(f.call(layout.AS_DOUBLE, given))
        with from_integer:
            types = (layout.python_object(f, name) for name in ("PyLong_Type", "PyBool_Type"))
            f.return_if((type != next(types)) & (type != next(types)))
            overflow = f.variable(0, "i32")
            whole = f.call(layout.AS_INTEGER, given, overflow.address)
            f.return_if((overflow.get() != 0) | (whole < wanted.least) | (whole > wanted.most))
            word.at("i64").set(whole)
            real.set(whole.to("double"))
    with f.if_(wanted.kind == Kind.DOUBLE):
        word.at("double").set(real.get())
    with f.if_(wanted.kind == Kind.SINGLE):
        word.at("float").set(real.get().to("float"))
    return word + 8


@routine("ptr", "ptr ptr ptr")
def array(f: Code, at: Value, given: Value, words: Value) -> Value:
    wanted, found = PARAMETER.at(at), ARRAY.at(given + HEAD)
    f.return_if((found.flags.to("i64") & wanted.flags) != wanted.flags)
    with f.if_(found.dtype != wanted.type, unlikely=True):
        f.return_if(wanted.type == 0)
        with f.if_(f.call(layout.COMPARE, found.dtype, wanted.type, layout.EQUAL) != 1):
            f.call(layout.CLEAR_ERROR)
            f.return_()
    rank, free = found.rank.to("i64"), f.variable(words)

    def add(word: Value) -> None:
        free.get().at(word.type).set(word)
        free.add(8)

    add(found.data)
    f.return_if(wanted.kind == Kind.ADDRESS, free.get())
    with f.if_(wanted.kind == Kind.MEMREF):
        add(found.data)
        add(f.constant(0, "i64"))
    with f.if_(wanted.kind == Kind.ELEMENT):
        with f.for_range(0, rank) as axis:
            f.return_if(found.shape.at("i64", axis).get() != 1)
        f.return_(free.get())
    f.return_if(rank != wanted.most)
    with f.for_range(0, rank) as axis:
        extent, fixed = found.shape.at("i64", axis).get(), wanted.shape.at("i64", axis).get()
        f.return_if((fixed >= 0) & (fixed != extent))
        add(extent)
    with f.if_(wanted.kind != Kind.ARRAY), f.for_range(0, rank) as axis:
        add(found.strides.at("i64", axis).get() // wanted.size)
    return free.get()


@routine("i1", "ptr ptr ptr")
def all_arguments(f: Code, at: Value, arguments: Value, words: Value) -> Value:
    table, free = TABLE.at(at), f.variable(words)
    with f.for_range(0, table.parameter_count) as index:
        wanted, given = PARAMETER.at(table.parameters, index), arguments.at("ptr", index).get()
        with f.if_else(wanted.kind < Kind.ADDRESS) as (as_number, as_array):
            with as_number:
                free.set(number(f, wanted.pointer, given, free.get()))
            with as_array:
                f.return_if(type_of(given) != table.array_type, 0)
                free.set(array(f, wanted.pointer, given, free.get()))
        f.return_if(free.get() == 0, 0)
    return f.constant(1, "i1")


@routine("i32", "ptr")
def stops_at_ctrl_c(f: Code, at: Value) -> Value:
    """As `runners` decides it."""
    table = TABLE.at(at)
    f.return_if(ENTRY.at(table.entry).is_interruptible == 0, 0)
    f.return_if(f.call(layout.THIS_THREAD) != table.main_thread, 0)
    handler = f.call(layout.VECTORCALL, table.get_handler, table.place("interrupt").address, 1, None)
    f.call(layout.RELEASE, handler)
    with f.if_(handler == 0):
        f.call(layout.CLEAR_ERROR)
    return (handler == table.default_handler).to("i32")


@routine("ptr", "ptr ptr i64 ptr", name="omp_lowering.call")
def call(f: Code, self: Value, arguments: Value, count: Value, names: Value) -> Value:
    """For `METH_FASTCALL | METH_KEYWORDS`. `self` is a tuple: the table's bytes, and what they point to."""
    table = TABLE.at(f.call(layout.BYTES_DATA, f.call(layout.GET_ITEM, self, 0)))
    words, outcome = f.buffer(8 * layout.MOST_WORDS), f.buffer(FAILURE_SIZE + layout.MOST_RESULT_BYTES + 8)
    is_plain = f.variable((names == 0) & (count == table.parameter_count))
    with f.if_(is_plain.get()):
        is_plain.set(all_arguments(f, table.pointer, arguments, words))
    with f.if_(~is_plain.get(), unlikely=True):
        f.return_(f.call(layout.VECTORCALL, table.slow, arguments, count, names))
    may_stop, thread = stops_at_ctrl_c(f, table.pointer), f.call(layout.GIVE_GIL)
    site = entering.run(f, table.entry, words, outcome + FAILURE_SIZE, outcome, may_stop)
    f.call(layout.TAKE_GIL, thread)
    with f.if_((site == 0) & (table.results != 0)):
        f.return_(boxing.numbers(f, table.pointer, outcome + FAILURE_SIZE))
    with f.if_(site < 0):
        f.return_if(f.call(layout.CHECK_SIGNALS) != 0)
    return boxing.finish_in_python(f, table.pointer, outcome)
