"""A direct call gives what ctypes gives."""

import ctypes
import platform
import subprocess
import sys
from ctypes import c_bool, c_char_p, c_double, c_int, c_size_t, c_ssize_t, c_uint, c_void_p

import pytest

import lowering
from lowering.llvm.capi import api

LIBC = ctypes.PyDLL(None)
on_x86 = pytest.mark.skipif(platform.machine() != "x86_64", reason="other processors use ctypes")


def both(name, result, *parameters):
    function = LIBC[name]
    function.restype, function.argtypes = result, parameters
    return function, api.direct_calls.of(function)


@on_x86
@pytest.mark.parametrize("result", [None, c_void_p, c_int, c_uint, c_ssize_t, c_size_t])
@pytest.mark.parametrize("number", [0, 1, -1, 2**31, -(2**31), 2**32, 2**63 - 1, -(2**63)])
def test_each_kind_of_result(result, number):
    slow, quick = both("strtoll", result, c_char_p, c_void_p, c_int)
    arguments = str(number).encode(), None, 10
    assert quick is not slow
    assert repr(quick(*arguments)) == repr(slow(*arguments))


def test_a_truth_value_is_the_low_byte_alone():
    _, quick = both("labs", c_bool, c_ssize_t)
    assert [quick(number) for number in (0, 1, 256, -257)] == [False, True, False, True]


def test_six_arguments_arrive_in_order():
    seen = []
    callback = ctypes.PYFUNCTYPE(None, *[c_ssize_t] * 6)(lambda *arguments: seen.append(arguments))
    api.direct_calls.of(callback)(1, -2, 3, 2**40, 5, -(2**63))
    assert seen == [(1, -2, 3, 2**40, 5, -(2**63))]


def test_other_arguments_go_through_ctypes():
    _, quick = both("strtoll", c_ssize_t, c_char_p, c_void_p, c_int)
    text, rest = b"42 more", c_char_p()
    assert quick(text, ctypes.byref(rest), 10) == 42
    assert rest.value == b" more"
    with pytest.raises(ctypes.ArgumentError):
        quick(text, None, 1.5)
    with pytest.raises(TypeError):
        quick(text)


def test_other_prototypes_stay_as_they_are():
    slow, quick = both("strtod", c_double, c_char_p, c_void_p)
    assert quick is slow


def test_references_are_balanced():
    _, quick = both("getenv", c_void_p, c_char_p)
    name = b"no such variable"
    before = sys.getrefcount(None), sys.getrefcount(name)
    for _ in range(10_000):
        quick(name)
    assert abs(sys.getrefcount(None) - before[0]) < 100
    assert sys.getrefcount(name) == before[1]


def test_a_process_that_may_not_make_code_translates_alike():
    module = "llvm.func @f() {\n omp.parallel {\n omp.barrier\n omp.terminator\n }\n llvm.return\n}\n"
    script = """
import errno, mmap, sys

def refuse(*_):
    raise OSError(errno.EACCES, "Permission denied")

mmap.mmap = refuse
import lowering
from lowering.rewrite import native

assert not isinstance(native.next_op, type(len))
print(lowering.translate(sys.argv[1], isolated=False).llvm_ir, end="")
"""
    done = subprocess.run([sys.executable, "-c", script, module], capture_output=True, text=True, check=True)
    assert done.stdout == lowering.translate(module).llvm_ir
