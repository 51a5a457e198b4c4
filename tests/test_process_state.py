"""Compiling and running leave the process as other users of it expect it."""

import re
from contextlib import nullcontext

from lowering.llvm.module import Module
from lowering.runtime.link import link
from tests.support import succeed

# OpenMPOpt deletes a parallel region that has no effect, in any module with the flag `openmp`.
IDLE_REGION = """
target triple = "nvptx64-nvidia-cuda"
define internal void @region(ptr %0, ptr %1) noinline willreturn memory(none) { ret void }
define void @__kmpc_fork_call(ptr %ident, i32 %count, ptr %region, ...) noinline optnone {
  store volatile ptr %region, ptr @last
  ret void
}
@last = global ptr null
define ptx_kernel void @kernel() {
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 0, ptr @region)
  ret void
}
!llvm.module.flags = !{!0}
!0 = !{i32 7, !"openmp", i32 51}
"""
FORK = re.compile(r"call .*@__kmpc_fork_call")

USE_EVERYTHING = """
import ctypes, gc, os, signal, sys, numpy, lowering
from llvmlite import binding
from lowering.frontend import Array, Module, f64

def state():
    handlers = [signal.getsignal(number) for number in signal.valid_signals()]
    has_libgcc = hasattr(ctypes.CDLL(None), "__divti3")
    return handlers, dict(os.environ), sys.getrecursionlimit(), gc.get_threshold(), os.getcwd(), has_libgcc

def fill(b, x):
    with b.target_for(x.size) as i:
        x[i] = 1.0

before = state()
(m := Module()).define("fill", {"x": Array[f64]}, None, fill)
lowering.jit(m, device="vgpu").fill(numpy.zeros(4))
lowering.optimize_kernels(lowering.translate_offloading(m, isolated=False).device.llvm_ir, isolated=False)
assert state() == before

binding.initialize_all_targets()
module = binding.parse_assembly(sys.stdin.read())
machine = binding.Target.from_triple(module.triple).create_target_machine()
builder = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(2))
builder.getModulePassManager().run(module, builder)
print(module)
"""


def test_another_user_of_llvmlite_still_has_openmp_opt():
    assert not FORK.search(succeed("python", "-c", USE_EVERYTHING, input=IDLE_REGION))


def test_openmp_opt_never_runs_on_our_code(monkeypatch):
    assert FORK.search(link(IDLE_REGION, level=3))
    monkeypatch.setattr(Module, "hidden_from_openmp_opt", lambda _: nullcontext())
    assert not FORK.search(link(IDLE_REGION, level=3)), "this module no longer shows whether it ran"
