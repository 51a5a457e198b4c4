"""The resident size of one process over many translations: `python benchmarks/memory.py [COUNT]`."""

import gc
import os
import sys

import lowering

SOURCE = """
func.func @f(%p: !llvm.ptr) {
  %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  omp.target map_entries(%map -> %q : !llvm.ptr) {
    %number = arith.constant NUMBER : i32
    llvm.store %number, %q : i32, !llvm.ptr
    omp.parallel {
      omp.barrier
      omp.terminator
    }
    omp.terminator
  }
  return
}"""
WARM_UP = 200


def translate(number: int) -> None:
    """No two modules are alike. They take turns as the host side, the device side, and an error."""
    source = SOURCE.replace("NUMBER", str(number))
    if number % 3 == 0:
        lowering.translate(source, offload=True, isolated=False)
    elif number % 3 == 1:
        lowering.translate(source, device_triple="nvptx64-nvidia-cuda", isolated=False)
    else:
        try:
            lowering.translate(source.replace("omp.barrier", '"unknown.op"() : () -> ()'), isolated=False)
        except lowering.LoweringError:
            return
        raise AssertionError("an unknown operation was translated")


def resident_mebibytes() -> float:
    gc.collect()
    with open("/proc/self/statm") as stream:
        return int(stream.read().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 10_000
    for number in range(WARM_UP):
        translate(number)
    print(f"after warming up: {resident_mebibytes():.1f} MiB", flush=True)
    for number in range(1, count + 1):
        translate(WARM_UP + number)
        if number % max(count // 10, 1) == 0:
            print(f"after {number} more: {resident_mebibytes():.1f} MiB", flush=True)
