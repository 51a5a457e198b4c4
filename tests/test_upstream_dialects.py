"""Operations of other dialects that MLIR's own passes leave unconverted."""

import ctypes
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


WITHOUT_PASSES = """
!square = memref<3x3xi32>
!lanes = vector<3x3xi32>
func.func @rows(%m: !square, %i: index) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %none = arith.constant dense<0> : vector<3xi32>
  %v = vector.load %m[%c0, %c0] : !square, !lanes
  %sums:2 = vector.scan <add>, %v, %none {inclusive = false, reduction_dim = 1 : i64} : !lanes, vector<3xi32>
  %row = vector.extract %v[%i] : vector<3xi32> from !lanes
  %w = vector.insert %row, %sums#0[%i] : vector<3xi32> into !lanes
  vector.store %w, %m[%c0, %c0] : !square, !lanes
  %item = vector.extract %v[%i, 2] : i32 from !lanes
  %last = vector.extract %sums#1[2] : i32 from vector<3xi32>
  return %item, %last : i32, i32
}
func.func @square(%a: memref<3x3xi32, strided<[?, ?]>>, %b: !square, %c: !square) {
  %from = memref.cast %a : memref<3x3xi32, strided<[?, ?]>> to memref<*xi32>
  %to = memref.cast %b : !square to memref<*xi32>
  memref.copy %from, %to : memref<*xi32> to memref<*xi32>
  linalg.matmul ins(%b, %b : !square, !square) outs(%c : !square)
  return
}
func.func @show(%x: f32) {
  %one = arith.constant 1.0 : f32
  %y = math.clampf %x to [%one, %one] : f32
  %v = vector.from_elements %x, %y : vector<2xf32>
  vector.print %v : vector<2xf32>
  return
}
func.func private @assign(%to: memref<1xi32>, %from: memref<1xi32>) {
  memref.copy %from, %to : memref<1xi32> to memref<1xi32>
  return
}
func.func @broadcast(%total: memref<i32>, %unused: i32) {
  %c0 = arith.constant 0 : index
  %three = arith.constant 3 : i32
  omp.task private(@missing %unused -> %copy : i32) {
    omp.terminator
  }
  omp.parallel num_threads(%three : i32) {
    %own = memref.alloca() : memref<1xi32>
    omp.single copyprivate(%own -> @assign : memref<1xi32>) {
      memref.store %three, %own[%c0] : memref<1xi32>
      omp.terminator
    }
    %v = memref.load %own[%c0] : memref<1xi32>
    %old = memref.atomic_rmw addi %v, %total[] : (i32, memref<i32>) -> i32
    omp.terminator
  }
  return
}"""


def test_operations_for_which_mlir_has_no_pass_or_no_library(capfd):
    library, grid = lowering.jit(WITHOUT_PASSES), np.arange(9, dtype=np.int32).reshape(3, 3)
    library.square(grid.T, np.zeros_like(grid), product := np.zeros_like(grid))
    assert (product == grid.T @ grid.T).all()
    assert library.rows(grid, 1) == (5, 6 + 7)
    assert grid.tolist() == [[0, 0, 1], [3, 4, 5], [0, 6, 13]]
    library.broadcast(total := np.zeros((), np.int32), 0)
    assert total == 9
    library.show(2.5)
    ctypes.CDLL(None).fflush(None)
    assert capfd.readouterr().out == "( 2.5, 1 )\n"
