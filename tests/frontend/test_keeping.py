"""Saving, caching, pickling and exporting compiled code, and calling it as a C function."""

import ctypes
import dataclasses
import multiprocessing
import pickle
import sys
import zipfile
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

import lowering
from lowering.execution.jit import requests, saving
from lowering.frontend import Array, FixedArray, Module, Strided, Struct, c128, f16, f64, i8, i64
from tests.support import require, succeed


class Summary(Struct):
    default: i8
    ends: FixedArray[f64, 2]


class Empty(ValueError):
    pass


def build():
    m = Module()

    @m.function
    def mean(b, x: Strided[f64, 1]) -> f64:
        with b.if_(x.size == 0), b.at("mean.dsl", 3, 5):
            b.raise_(Empty, "100% empty: {} of {}", x.size, 0.5)
        total = b.variable(f64)
        with b.target_for(x.size, reduction={total: "+"}) as i:
            total.value += x[i]
        return total.value / f64(x.size)

    @m.function
    def describe(b, x: Array[f64], z: c128, h: f16, tag: i8) -> tuple[Summary, Array[f64], c128]:
        summary = b.variable(Summary)
        summary.default, summary.ends[0], summary.ends[1] = tag, x[0], f64(h)
        return summary, x[::-1], z * z

    @m.function
    def depth(b, n: i64) -> i64:
        with b.if_(n == 0):
            b.return_(0)
        return b.call(b.function, n - 1) + 1

    return m


@pytest.fixture(scope="module")
def library():
    return lowering.jit(build(), check=True)


def behaves(library):
    x = np.arange(5.0)
    assert library.mean(x[1::2]) == 2
    assert library.describe(x, 1j, 2, 3)[1].tolist() == [4, 3, 2, 1, 0]
    with pytest.raises(Empty, match=r"mean\.dsl:3:5: error: 100% empty: 0 of 0\.5"):
        library.mean(x[:0])
    return True


LOADING = """
import sys, numpy, lowering
library = lowering.load(sys.argv[1])
print(library.mean(numpy.arange(4.0)), "mlir.ir" in sys.modules, "lowering.llvm.capi" in sys.modules)
"""


def test_a_saved_library_loads_without_the_compiler(library, tmp_path):
    library.save(path := tmp_path / "kernels.omp")
    assert behaves(lowering.load(path))
    assert succeed(sys.executable, "-c", LOADING, path) == "1.5 False False\n"


def test_device_code_is_saved_with_its_findings(tmp_path):
    (original := lowering.jit(build(), device="vgpu")).save(path := tmp_path / "kernels.omp")
    loaded = lowering.load(path)
    assert (loaded.mean(np.ones(3)), len(loaded.launches), loaded.translation) == (1, 1, original.translation)
    assert ".entry" in loaded.assembly("device")
    assert "ptx_kernel" in loaded.optimized_ir("device")


def test_code_for_another_processor_is_compiled_again(library, tmp_path):
    compiled = library._runner.compiled
    host = dataclasses.replace(compiled.host, object=b"not for this one", processor="another")
    (path := tmp_path / "other.omp").write_bytes(saving.to_bytes(dataclasses.replace(compiled, host=host)))
    assert behaves(lowering.load(path))


def test_a_bad_file_is_an_error(library, tmp_path):
    library.save(path := tmp_path / "kernels.omp")
    saved = path.read_bytes()
    flipped = [saved[:at] + bytes([saved[at] ^ 1]) + saved[at + 1 :] for at in (100, len(saved) - 400)]
    for damaged in (b"", saved[: len(saved) // 2], *flipped):
        path.write_bytes(damaged)
        with pytest.raises(lowering.LoweringError, match="not a saved library"):
            lowering.load(path)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("manifest.json", '{"format": "omp-lowering library", "version": 99}')
    with pytest.raises(lowering.LoweringError, match="has format 99, not 1"):
        lowering.load(path)
    with pytest.raises(lowering.LoweringError, match="cannot read"):
        lowering.load(tmp_path / "missing")


def test_the_cache_gives_only_what_compiling_would(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    compiled, compile = [], requests.compile_request
    monkeypatch.setattr(
        requests, "compile_request", lambda request: (compiled.append(0), compile(request))[1]
    )

    def answer(number, **options):
        (m := Module()).define("f", {}, i64, lambda b: number)
        compiled.clear()
        assert lowering.jit(m, cache=True, **options).f() == number
        return "compiled" if compiled else "cached"

    found = [
        answer(1),
        answer(1),
        answer(2),
        answer(1, check=True),
        answer(1, optimization_level=0),
        answer(1),
    ]
    assert found == ["compiled", "cached", "compiled", "compiled", "compiled", "cached"]
    for file in tmp_path.glob("omp-lowering/library-*"):
        file.write_bytes(file.read_bytes()[:-1])
    assert [answer(1), answer(1)] == ["compiled", "cached"]
    monkeypatch.setattr(requests, "_compiler", lambda: "a later release")
    assert answer(1) == "compiled"


def test_functions_go_to_other_processes(library):
    assert behaves(pickle.loads(pickle.dumps(library)))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(library.mean, [np.arange(n) * 1.0 for n in (3, 5)])) == [1, 2]
    with pytest.raises(TypeError, match="cannot be pickled"):
        pickle.dumps(lowering.jit(Module(), symbols={"f": 8}))


def test_a_function_has_a_c_address(library, monkeypatch):
    x, unraisable = np.arange(6.0), []
    kind = ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_void_p, ctypes.c_int64, ctypes.c_int64)
    assert kind(library.mean.address)(x.ctypes.data, 3, 16) == 2
    monkeypatch.setattr(sys, "unraisablehook", lambda report: unraisable.append(report.exc_type))
    assert (library.mean.ctypes(None, 0, 8), unraisable, library.mean(x)) == (0, [Empty], 2.5)
    m = Module()
    outside = m.declare("other", {"n": i64}, i64)
    m.define("twice", {"n": i64}, i64, lambda b, n: 2 * b.call(outside, n))
    assert lowering.jit(m, device="vgpu", symbols={"other": library.depth}).twice.ctypes(21) == 42


USER = r"""
#include <stdio.h>
#include <stdlib.h>
#include "kernels.h"
int main(void) {
  const double x[] = {1, 2, 6};
  struct kernels_Summary summary;
  struct kernels_complex128 square;
  struct kernels_array1_float64 reversed;
  double mean = my_mean(x, 3, sizeof *x);
  printf("%g %d\n", mean, kernels_error() == NULL);
  my_describe(x, 3, 0, 2, 1.5f, -7, &summary, &reversed, &square);
  printf("%d %g %g ", summary.default_, summary.ends[1], reversed.data[0]);
  printf("%d %g\n", (int)reversed.shape[0], square.re);
  free(reversed.data);
  mean = my_mean(x, 0, 8);
  printf("%g %s\n", mean, kernels_error());
  my_depth(-1);
  puts(kernels_error());
}"""


def test_an_exported_library_needs_no_python(library, tmp_path):
    library.export(path := tmp_path / "libkernels.so", prefix="my_")
    (tmp_path / "user.c").write_text(USER)
    succeed(require("gcc"), "-Wall", "-Werror", "user.c", path, f"-Wl,-rpath,{tmp_path}", cwd=tmp_path)
    *lines, last = succeed(tmp_path / "a.out").splitlines()
    assert lines == ["3 1", "-7 1.5 6 3 -4", "0 mean.dsl:3:5: Empty: 100% empty: 0 of 0.5"]
    assert "RecursionError" in last
    with pytest.raises(lowering.LoweringError, match="processor 'abacus'"):
        library.export(path, cpu="abacus")
    assert succeed(tmp_path / "a.out").startswith("3 1")


def test_code_can_be_read_and_aimed_at_a_processor(tmp_path):
    m = Module()

    @m.function
    def sqrt(b, x: Array[f64]):
        with b.loop(x.size) as i:
            x[i] *= 2

    library = lowering.jit(m)
    assert "x double>" in library.optimized_ir()
    assert "addpd" in library.assembly()
    with pytest.raises(ValueError, match="pass a `prefix`"):
        library.export(tmp_path / "libk.so")
    for cpu in (None, "x86-64-v3"):
        library.export(tmp_path / "libk.so", cpu=cpu, prefix="k_")
        assert ("%ymm" in succeed(require("objdump"), "-d", tmp_path / "libk.so")) == bool(cpu)
