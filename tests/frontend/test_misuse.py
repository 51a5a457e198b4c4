"""Each mistake raises an exception at the line that made it, and leaves the module usable."""

import inspect

import pytest
from mlir import ir
from mlir.dialects import arith, scf

import lowering
from lowering.frontend import Array, FrontendError, Module, Privatizer, Reduction, Struct, f32, f64, i8, i64


class Pair(Struct):
    left: f64
    right: f64


def mixed_types(b, x, n):
    x[0] + n  # expected f64, not i64: convert it with f64(...)


def float_for_integer(b, x, n):
    n * 0.5  # expected i64, not 0.5


def too_large(b, x, n):
    i8(n) + 200  # 200 does not fit in i8


def python_if(b, x, n):
    if n > 0:  # b.if_
        pass


def python_for(b, x, n):
    range(n)  # b.loop


def early_return(b, x, n):
    with b.if_(n < 0):
        return  # cannot return from inside a block
    x[n] = 1


def iterating(b, x, n):
    list(x)  # .size


def negative_index(b, x, n):
    x[-1]  # cannot be -1


def float_index(b, x, n):
    x[x[0]]  # expected an integer, not f64


def escaped_value(b, x, n):
    with b.parallel_for(n) as i:
        pass
    x[i] = 0  # block that has ended


def escaped_variable(b, x, n):
    with b.parallel():
        total = b.variable(f64)
    total.value = 1  # block that has ended


def forgotten_with(b, x, n):
    b.parallel()  # write `with b.parallel(...):`


def forgotten_value(b, x, n):
    total = b.variable(f64)
    total += x[0]  # its content is `.value`


def value_in_clause(b, x, n):
    with b.parallel(private=[n]):  # pass the variable itself
        pass


def two_clauses(b, x, n):
    total = b.variable(f32)
    with b.parallel(private=total, reduction={total: "+"}):  # only one data-sharing clause
        pass


def unknown_operator(b, x, n):
    with b.parallel(reduction={b.variable(f64): "^"}):  # f64 has no reduction '^'
        pass


def unknown_schedule(b, x, n):
    with b.parallel_for(n, schedule="fast"):  # expected one of 'static'
        pass


def no_threads(b, x, n):
    with b.parallel(num_threads=0):  # at least 1
        pass


def zero_step(b, x, n):
    with b.for_((n, lowering.frontend.Span(0, n, 0))):  # step cannot be zero
        pass


def barrier_in_loop(b, x, n):
    with b.parallel_for(n):
        b.barrier()  # does not allow `barrier` inside a shared loop


def distribute_alone(b, x, n):
    with b.target(), b.distribute(n):  # must be directly inside `teams`
        pass


def code_between_sections(b, x, n):
    with b.sections():  # omp.section
        x[0] = 1


def late_else(b, x, n):
    with b.if_(n > 0):
        pass
    x[0] = 1
    with b.else_():  # directly after
        pass


def misspelt_field(b, x, n):
    b.variable(Pair).lfet = 1  # no field 'lfet'


def store_in_atomic(b, x, n):
    with b.atomic(x.at(0)) as cell:  # only computes the new value
        cell.value += 1
        x[1] = cell.value


def closure_in_recipe(b, x, n):
    def init(b, private, original):
        private.value = n  # belongs to another function

    with b.parallel(reduction={b.variable(i64): Reduction(init=init, combine=init)}):
        pass


def double_free(b, x, n):
    with b.parallel(firstprivate={b.variable(Pair): Privatizer(cleanup=print)}):  # needs `copy`
        pass


def bad_raw_operation(b, x, n):
    with b.parallel():  # 'arith.addf' op
        arith.AddFOp(n, n)


def raw_value_for_device(b, x, n):
    index = arith.index_cast(ir.IndexType.get(), n)
    with b.target():  # cannot use a value of type index
        x[index] = 1


def break_without_a_loop(b, x, n):
    b.break_()  # must be inside a loop


def break_from_a_shared_loop(b, x, n):
    with b.loop(n), b.parallel_for(n):
        b.break_()  # does not allow `break_` to leave a shared loop


def continue_from_critical(b, x, n):
    with b.parallel_for(n), b.critical():
        b.continue_()  # does not allow `continue_` to leave `critical`


def return_from_a_task(b, x, n):
    with b.task(), b.if_(n > 0):
        b.return_()  # does not allow `return_` to leave `task`


def return_from_a_cleanup(b, x, n):
    with b.finally_(b.return_):  # cannot leave a clean-up
        pass


def exit_through_a_raw_operation(b, x, n):
    with b.loop(n), ir.InsertionPoint(scf.IfOp(n > 0).then_block):
        b.break_()  # that the builder did not make


def freed_array(b, x, n):
    with b.if_(n > 0):
        scratch = b.array(f64, n)
    scratch[0] = 1  # block that has ended


def raising_a_number(b, x, n):
    b.raise_(n)  # expected an exception's class


def ordering_complex_numbers(b, x, n):
    b.max(b.complex(x[0], 1), 0)  # have no order


def dropping_the_imaginary_part(b, x, n):
    f64(b.complex(x[0], 1))  # take `.real` first


def negative_power(b, x, n):
    n**-1  # negative power


def too_many_indices(b, x, n):
    x[::2][n, n]  # takes 1 indices, not 2


def assigning_a_slice(b, x, n):
    x[1:] = 0  # use `b.copy`


def private_view(b, x, n):
    with b.parallel(private=x[::2]):  # only a contiguous array
        pass


def ordered_without_its_clause(b, x, n):
    with b.parallel_for(n), b.ordered():  # a loop with `ordered=True`
        pass


def waiting_for_the_future(b, x, n):
    with b.parallel_for((n, n), doacross=True):
        b.doacross_wait(0, 1)  # only for an earlier one


def conditional_scan(b, x, n):
    with b.parallel_for(n, scan={b.variable(f64): "+"}), b.if_(n > 0):
        b.scan()  # under no condition


def cancelling_from_afar(b, x, n):
    with b.parallel_for(n):
        b.cancel("parallel")  # directly inside `parallel`


def cancelling_past_a_cleanup(b, x, n):
    with b.parallel(), b.finally_(b.flush):
        b.cancel("parallel")  # would skip


def record_that_holds_itself(b, x, n):
    type("Loop", (Struct,), {"__annotations__": {"inner": "Loop"}})  # cannot hold itself


def entering_twice(b, x, n):
    with (block := b.parallel()), block:  # has been entered before
        pass


MISTAKES = [
    each for each in list(vars().values()) if inspect.isfunction(each) and each.__module__ == __name__
]


@pytest.mark.parametrize("mistake", MISTAKES)
def test_error_points_at_the_mistake(mistake):
    lines, first = inspect.getsourcelines(mistake)
    ((line, message),) = [
        (first + i, t.partition("  # ")[2].strip()) for i, t in enumerate(lines) if "  # " in t
    ]
    m = Module()
    with pytest.raises(FrontendError) as caught:
        m.define("f", {"x": Array[f64], "n": i64}, None, mistake)
    diagnostic = caught.value.diagnostics[0]
    assert (diagnostic.location.file, diagnostic.location.line) == (__file__, line)
    assert message in diagnostic.message
    m.define("f", {}, i64, lambda b: 7)
    assert "ret i64 7" in lowering.translate(m).llvm_ir


def test_definitions_are_checked():
    m, kept = Module(), []
    first = m.define("first", {"x": f64}, None, lambda b, x: kept.append(x))
    table, later = m.variable("table", f64), m.declare("later", {}, f64)

    @m.function
    def kernel(b):
        with b.target():
            b.call(later)

    for message, mistake in {
        "cannot call 'later'": lambda: m.define("later", {}, f64, lambda b: b.access(table).value),
        "no value of f64": lambda: m.variable("v", f64, "text"),
        "a type and a rank": lambda: Array[f64, "2"],
        "has 'first' already": lambda: m.declare("first", {}),
        "needs a type such as": lambda: m.declare("f", {"x": float}),
        "must be a plain parameter": lambda: m.function(lambda b, x: None),
        "needs a result type": lambda: m.define("f", {"x": f64}, None, lambda b, x: x),
        "must return f64": lambda: m.define("f", {}, f64, lambda b: None),
        "takes 1 arguments": lambda: m.define("f", {}, None, lambda b: b.call(first)),
        "of this module": lambda: Module().define("f", {}, None, lambda b: b.call(first, 1)),
        "through `lowering.jit`": lambda: first(1.0),
        "another function|has ended": lambda: kept[0] + 1,
    }.items():
        with pytest.raises(FrontendError, match=message):
            mistake()


def test_operations_are_located_at_the_python_line_or_the_chosen_one():
    m, here = Module(), inspect.currentframe().f_lineno

    @m.function
    def f(b):
        with b.parallel(), b.at("program.dsl", 12, 3):
            b.barrier()

    parallel = m.mlir.body.operations[0].regions[0].blocks[0].operations[0]
    assert (parallel.location.filename, parallel.location.start_line) == (__file__, here + 4)
    assert str(parallel.regions[0].blocks[0].operations[0].location) == 'loc("program.dsl":12:3)'
