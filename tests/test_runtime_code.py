"""The structured layer over llvmlite.ir, checked by running what it emits."""

import ctypes

import pytest
from llvmlite import binding

from lowering.runtime.code import Global, Program, Record, routine

PAIR = Record(tag="i8", weight="double", counts=("i32", 3))
CALLS = Global("calls", 8)


@routine("i64", "ptr")
def length(f, text):
    count = f.variable(0, "i64")
    with f.while_(lambda: text.at("i8", count.get()).get() != 0):
        count.add(1)
    return count.get()


@routine("i64", "ptr i32", name="exercise")
def exercise(f, records, selector):
    pair = PAIR.at(records, 1)
    pair.weight = pair.weight / 2 + pair.tag.to("double")
    with f.for_range(2, -1, -1) as index:
        pair.place("counts", index).set((index == 1).select(-7, index + 10) // 2)
    calls = f.address(CALLS).at("i64")
    calls.update("add", 1, "monotonic")
    with f.switch(selector) as case:
        with case(1, 2):
            f.return_(f.call_pointer(f.address(length), "i64", f.string("four")))
        with case(3):
            f.return_(calls.compare_exchange(2, 40, "acquire"))
    with f.if_else(selector.ult(10)) as (then, otherwise):
        with then:
            f.return_(calls.get("acquire"))
        with otherwise:
            f.return_(selector.zext("i64"))


def test_emitted_code_computes_what_it_reads_as():
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    module = binding.parse_assembly(str(Program().define(exercise)))
    module.verify()
    machine = binding.Target.from_default_triple().create_target_machine()
    with binding.create_mcjit_compiler(module, machine) as engine:
        engine.finalize_object()
        prototype = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p, ctypes.c_int32)
        run = prototype(engine.get_function_address("exercise"))
        records = (PAIR.ctype * 2)()
        records[1].tag, records[1].weight = -1, 64.0
        assert [run(records, selector) for selector in (1, 3, 4, -1)] == [4, 2, 41, 2**32 - 1]
    assert ctypes.sizeof(PAIR.ctype) == PAIR.size == 32
    assert (records[1].weight, list(records[1].counts)) == (2.125, [5, -3, 6])


@pytest.mark.parametrize("body", [lambda f, a, b: a + b, lambda f, a, b: a if a > 0 else 0])
def test_mixed_types_and_python_branches_are_refused(body):
    with pytest.raises(TypeError):
        Program().define(routine("i32", "i32 i64")(body))
