"""Modules that still have other dialects around their `omp` operations."""

import math

import numpy as np
import pytest
from mlir import ir
from mlir.passmanager import PassManager

import lowering
from lowering import pipeline
from lowering.input import conversion
from lowering.input.source import Source

SCF = """
func.func private @weigh(%v: f64, %i: index) -> f64 {
  %two = index.constant 2
  %odd = index.remu %i, %two
  %is_odd = arith.index_cast %odd : index to i1
  cf.cond_br %is_odd, ^odd, ^even
^odd:
  %e = math.erf %v : f64
  return %e : f64
^even:
  %t = math.tanh %v : f64
  return %t : f64
}
func.func @rows(%x: memref<?x3xf64>, %out: memref<?xf64, strided<[?], offset: ?>>) -> (f64, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0.0 : f64
  %n = memref.dim %x, %c0 : memref<?x3xf64>
  %total = scf.parallel (%i) = (%c0) to (%n) step (%c1) init(%zero) -> f64 {
    %row = memref.subview %x[%i, 0] [1, 3] [1, 1] : memref<?x3xf64> to memref<3xf64, strided<[1], offset: ?>>
    %scratch = memref.alloca() : memref<f64>
    memref.store %zero, %scratch[] : memref<f64>
    scf.for %j = %c0 to %c3 step %c1 {
      %v = memref.load %row[%j] : memref<3xf64, strided<[1], offset: ?>>
      %w = func.call @weigh(%v, %j) : (f64, index) -> f64
      %old = memref.load %scratch[] : memref<f64>
      %new = arith.addf %old, %w : f64
      memref.store %new, %scratch[] : memref<f64>
    }
    %sum = memref.load %scratch[] : memref<f64>
    memref.store %sum, %out[%i] : memref<?xf64, strided<[?], offset: ?>>
    scf.reduce(%sum : f64) {
    ^bb0(%a: f64, %b: f64):
      %c = arith.addf %a, %b : f64
      scf.reduce.return %c : f64
    }
  }
  return %total, %n : f64, index
}"""

MEMREF_CLAUSES = """
omp.private {type = firstprivate} @copied : i32 copy {
^bb0(%original: memref<i32>, %own: memref<i32>):
  memref.copy %original, %own : memref<i32> to memref<i32>
  omp.yield(%own : memref<i32>)
}
omp.declare_reduction @add : i32 init {
^bb0(%unused: i32):
  %zero = arith.constant 0 : i32
  omp.yield(%zero : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  %sum = arith.addi %a, %b : i32
  omp.yield(%sum : i32)
}
func.func @sum(%x: memref<?xi32>, %total: memref<i32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = memref.dim %x, %c0 : memref<?xi32>
  omp.parallel {
    omp.wsloop reduction(@add %total -> %thread : memref<i32>) {
      omp.simd reduction(@add %thread -> %lane : memref<i32>) {
        omp.loop_nest (%i) : index = (%c0) to (%n) step (%c1) {
          %old = memref.load %lane[] : memref<i32>
          %v = memref.load %x[%i] : memref<?xi32>
          %new = arith.addi %old, %v : i32
          memref.store %new, %lane[] : memref<i32>
          omp.yield
        }
      } {omp.composite}
    } {omp.composite}
    omp.terminator
  }
  return
}
func.func @count(%step: memref<i32>, %total: memref<i32>, %seen: memref<i32>, %threads: index) {
  omp.parallel num_threads(%threads : index) private(@copied %step -> %mine : memref<i32>) {
    %v = memref.load %mine[] : memref<i32>
    %twice = arith.addi %v, %v : i32
    memref.store %twice, %mine[] : memref<i32>
    omp.atomic.update %total : memref<i32> {
    ^bb0(%old: i32):
      %new = arith.addi %old, %twice : i32
      omp.yield(%new : i32)
    }
    omp.terminator
  }
  omp.atomic.read %seen = %total : memref<i32>, memref<i32>, i32
  return
}"""

MEMREF_MAPS = """
func.func @double(%x: memref<?x2xf32>, %out: memref<?x2xf32>) {
  %in_map = omp.map.info var_ptr(%x : memref<?x2xf32>, f32) map_clauses(to) capture(ByRef) -> memref<?x2xf32>
  %out_map = omp.map.info var_ptr(%out : memref<?x2xf32>, tensor<?x2xf32>) map_clauses(from) capture(ByRef)
    -> memref<?x2xf32>
  omp.target map_entries(%in_map -> %a, %out_map -> %b : memref<?x2xf32>, memref<?x2xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %n = memref.dim %a, %c0 : memref<?x2xf32>
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%i, %j) : index = (%c0, %c0) to (%n, %c2) step (%c1, %c1) collapse(2) {
          %v = memref.load %a[%i, %j] : memref<?x2xf32>
          %w = arith.addf %v, %v : f32
          memref.store %w, %b[%i, %j] : memref<?x2xf32>
          omp.yield
        }
      }
      omp.terminator
    }
    omp.terminator
  }
  return
}"""


def test_output_of_convert_scf_to_openmp_runs_and_is_left_unchanged():
    with ir.Context() as context:
        context.enable_multithreading(False)
        module = ir.Module.parse(SCF)
        manager = PassManager.parse("builtin.module(convert-scf-to-openmp)")
        manager.run(module.operation)
    before = str(module)
    assert "omp.wsloop" in before
    library = lowering.jit(module)
    assert str(module) == before
    x, out = np.linspace(-1, 1, 30).reshape(10, 3), np.zeros(20)
    x.flags.writeable = False
    expected = [math.tanh(a) + math.erf(b) + math.tanh(c) for a, b, c in x]
    assert library.rows(x, out[::-2]) == (pytest.approx(sum(expected), abs=1e-12), 10)
    np.testing.assert_allclose(out[::-2], expected)
    assert list(library) == ["rows"]
    with pytest.raises(ValueError, match=r"must have the shape \(None, 3\)"):
        library.rows(np.zeros((2, 2)), out)


def test_memrefs_in_clauses():
    step, total, seen = (np.array(start, np.int32) for start in (5, 1, 0))
    library = lowering.jit(MEMREF_CLAUSES)
    library.count(step, total, seen, 3)
    assert (step, total, seen) == (5, 31, 31)
    library.sum(np.arange(100, dtype=np.int32), total)
    assert total == 31 + 4950


@pytest.mark.parametrize("where", [{}, {"device": "vgpu", "check": True}], ids=["host", "vgpu"])
def test_memrefs_are_mapped(where):
    x, out = np.arange(10, dtype=np.float32).reshape(5, 2), np.zeros((5, 2), np.float32)
    lowering.jit(MEMREF_MAPS, **where).double(x, out)
    np.testing.assert_array_equal(out, 2 * x)


@pytest.mark.parametrize("as_bytecode", [False, True])
def test_arith_alone_inside_an_llvm_function(as_bytecode, tmp_path):
    source = "llvm.func @f(%a: i32) -> i32 {\n %b = arith.muli %a, %a : i32\n llvm.return %b : i32\n}"
    if as_bytecode:
        with pipeline.parsed(Source.of(source)) as module:
            module.write_bytecode(str(source := tmp_path / "f.mlirbc"))
    assert "mul i32" in lowering.translate(source).llvm_ir


def test_a_module_of_the_llvm_dialect_is_not_searched():
    source = Source.of("llvm.func @f() {\n omp.barrier\n llvm.return\n}")
    with pipeline.parsed(source) as module:
        assert not conversion.may_need_conversion(module, source)


def test_what_cannot_be_converted_is_an_error_at_its_line():
    source = "func.func @f(%a: tensor<2xf32>) {\n %b = arith.addf %a, %a : tensor<2xf32>\n return\n}"
    with pytest.raises(lowering.LoweringError, match=r"<input>:[12]:\d+: error: .* cannot be converted"):
        lowering.translate(source)
