"""Extending the compiler: a pattern for our own operation, one in place of a built-in, and a kernel pass."""

from collections import Counter

import numpy as np

import lowering
from lowering import extension, frontend
from lowering.extension import (
    Construct,
    DeviceModule,
    KernelPass,
    Opcode,
    Pattern,
    builtin_pattern,
    signature,
)
from lowering.frontend import Array, i64


class LowerClamp(Pattern):
    """`demo.clamp %x {low, high}` is the number nearest to `x` between the two attributes."""

    op_name = "demo.clamp"

    def rewrite(self, op: Construct, b: extension.Builder) -> None:
        low, high = op.integer("low"), op.integer("high")
        if low is None or high is None or low > high:
            raise op.error("'demo.clamp' needs a 'low' that is at most its 'high'")
        raised = b.smax(op.operation.operands[0], low)
        b.replace(op.result, b.materialize(b.select(b.compare("sgt", raised, high), high, raised)))


class TraceParallel(Pattern):
    """Calls `region_starts(line)` on the host, and then lowers `omp.parallel` as usual."""

    op_name = "omp.parallel"

    def rewrite(self, op: Construct, b: extension.Builder) -> None:
        if not b.unit.target.is_device:
            b.run(signature("region_starts", "void", "i32"), op.location.start_line)
        builtin_pattern(self.op_name).rewrite(op, b)


class CountAccesses(KernelPass):
    """Remarks on the loads and stores of each function of the device code."""

    def run(self, module: DeviceModule) -> None:
        for function in module.program.functions:
            counts = Counter(instruction.opcode for block in function.blocks for instruction in block)
            if counts[Opcode.STORE]:
                module.remark(
                    "DEMO1", function, f"{counts[Opcode.LOAD]} loads, {counts[Opcode.STORE]} stores"
                )


module = frontend.Module()


@module.function
def to_bytes(b: frontend.Builder, values: Array[i64]) -> None:
    with b.target_for(values.size) as i:
        values[i] = b.op("demo.clamp", values[i], result=i64, low=0, high=255)


if __name__ == "__main__":
    import ctypes

    lines: list[int] = []
    hooks = {"region_starts": ctypes.CFUNCTYPE(None, ctypes.c_int32)(lines.append)}
    for device in ("host", "vgpu"):
        library = lowering.jit(
            module,
            device=device,
            patterns=[LowerClamp(), TraceParallel()],
            kernel_passes=[CountAccesses()],
            symbols=hooks,
        )
        values = np.arange(-500, 500, 7)
        expected = values.clip(0, 255)
        library.to_bytes(values)
        np.testing.assert_array_equal(values, expected)
        print(f"{device}: agrees with NumPy; parallel regions started on the host at lines {lines}")
        lines.clear()
        for remark in library.translation.remarks:
            if remark.id == "DEMO1":
                print(f"  {remark.function}: {remark.message}")
