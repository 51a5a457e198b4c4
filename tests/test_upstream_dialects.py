"""Operations of other dialects that MLIR's own passes leave unconverted."""

import math

import numpy as np
import pytest

import lowering

SOURCE = """
!strided = memref<?x2xf32, strided<[?, ?]>>
!four = memref<4xf32>
memref.global constant @table : memref<2xi16> = dense<[3, 4]>

func.func @copy(%from: !strided, %to: memref<?x2xf32>) {
  memref.copy %from, %to : !strided to memref<?x2xf32>
  return
}
func.func @erf_of_lanes(%a: !four, %i: index) -> f32 {
  %v = vector.load %a[%i] : !four, vector<4xf32>
  %w = math.erf %v : vector<4xf32>
  %square = vector.shape_cast %w : vector<4xf32> to vector<2x2xf32>
  %one = arith.constant 1.0 : f32
  %sum = vector.multi_reduction <add>, %square, %one [0, 1] : vector<2x2xf32> to f32
  return %sum : f32
}
func.func @multiply(%a: !strided, %n: memref<i8>, %i: index, %v: f32) {
  %four = arith.constant 4 : i32
  %three = arith.constant 3 : i8
  omp.parallel num_threads(%four : i32) {
    %old = memref.atomic_rmw mulf %v, %a[%i, %i] : (f32, !strided) -> f32
    %was = memref.atomic_rmw muli %three, %n[] : (i8, memref<i8>) -> i8
    %zero = arith.constant 0 : index
    %before = memref.generic_atomic_rmw %a[%zero, %i] : !strided {
    ^bb0(%now: f32):
      %next = arith.subf %now, %v : f32
      memref.atomic_yield %next : f32
    }
    omp.terminator
  }
  return
}
func.func @results(%a: !strided, %n: index) -> (i1, memref<?x2xf32>, !strided, memref<2xi16>) {
  %zero = arith.constant 0 : index
  %is_positive = arith.cmpi sgt, %n, %zero : index
  cf.assert %is_positive, "no rows"
  %new = memref.alloc(%n) : memref<?x2xf32>
  func.call @copy(%a, %new) : (!strided, memref<?x2xf32>) -> ()
  %table = memref.get_global @table : memref<2xi16>
  return %is_positive, %new, %a, %table : i1, memref<?x2xf32>, !strided, memref<2xi16>
}"""


@pytest.fixture(scope="module")
def library():
    return lowering.jit(SOURCE)


def strided():
    return np.arange(12, dtype=np.float32).reshape(4, 3).T[:, ::2]


def test_vectors(library):
    x = np.arange(4, dtype=np.float32)
    assert library.erf_of_lanes(x, 0) == pytest.approx(1 + sum(map(math.erf, x)))


def test_atomic_updates_without_an_instruction(library):
    library.multiply(a := strided(), n := np.ones((), np.int8), 1, 2)
    assert (a.tolist(), n) == ([[0, 6 - 8], [1, 7 * 16], [2, 8]], 81)


def test_strided_copies_and_memref_results(library):
    flag, new, same, table = library.results(a := strided(), 3)
    assert (flag, new.tolist(), same.tolist(), table.tolist()) == (True, a.tolist(), a.tolist(), [3, 4])
    with pytest.raises(AssertionError, match="no rows"):
        library.results(a, 0)


def test_a_memref_in_a_clause_needs_no_memref_operation():
    source = """func.func @f(%n: memref<i32>) {
      %one = arith.constant 1 : i32
      omp.parallel {
        omp.atomic.write %n = %one : memref<i32>, i32
        omp.terminator
      }
      return
    }"""
    lowering.jit(source).f(n := np.zeros((), np.int32))
    assert n == 1
