"""Compiles and runs the programs that a `Runner` sends, one to a line."""

import ctypes
import itertools
import json
import os
import signal
import sys
import tempfile
import traceback

from lowering import pipeline
from lowering.abi.targets import NVPTX
from lowering.execution.build.host import HostObject
from lowering.execution.build.linking import Linker
from lowering.execution.build.loader import Loader
from lowering.execution.libomp import find_libomp
from lowering.execution.offload import stubs
from lowering.execution.offload.runtime import Runtime
from lowering.execution.offload.symbols import Symbols
from lowering.execution.vgpu import VirtualGpu
from lowering.input.source import Source
from lowering.llvm import codegen
from lowering.runtime.link import link
from lowering.support.diagnostics import LoweringError
from lowering.support.files import read_input
from tests.differential import planted
from tests.differential.runner import Configuration, Outcome

_SECONDS_TO_RUN = 10
_EMPTY_MAIN = "llvm.func @main() {\n  llvm.return\n}\n"


class Worker:
    def __init__(self):
        self._libomp = ctypes.CDLL(find_libomp(), ctypes.RTLD_GLOBAL)
        self._loader, self._numbers = Loader(), itertools.count()
        self._linked = "", b""

    def on_host(self, mlir, size, configuration):
        level, outcome = configuration.level, Outcome()
        with pipeline.compiled(Source.of(mlir), pipeline.Options(level)) as (module, _):
            code = codegen.emit_object(module, level)
        program = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(self._loader.load(code, {}, ["program"])["program"])
        for count in configuration.threads:
            self._libomp.omp_set_num_threads(count)
            outcome.results.append(_call(program, size))
        return outcome

    def on_gpu(self, mlir, size, configuration, seed):
        mlir += _EMPTY_MAIN  # For the host's link. Both sides must come from one module, to agree on names.
        options = pipeline.Options(
            kernel_opt=configuration.kernel_opt, line_tables=True, device_triple=NVPTX.triple
        )
        with pipeline.compiled(Source.of(mlir), options) as (module, findings):
            code = link(str(module), level=configuration.level)
        outcome, errors = Outcome(modes=[str(kernel.mode) for kernel in findings.kernels]), []
        library = self._host_side(mlir)
        self._libomp.omp_set_num_threads(2)
        with VirtualGpu(check=configuration.check, schedule_seed=seed) as gpu:
            runtime = Runtime([gpu], self._libomp)
            symbols = Symbols(runtime, errors.append)
            runtime.register(code.encode(), stubs.connect(library, symbols))
            outcome.results.append(_call(library.program, size))
            problems = [*(finding.render() for finding in gpu.findings), *map(str, errors)]
        outcome.problem = f"checker: {problems[0]}" if problems else ""
        return outcome

    def _host_side(self, mlir):
        with tempfile.TemporaryDirectory() as folder:
            if self._linked[0] != mlir:
                source = Source.of(mlir)
                with pipeline.compiled(source, pipeline.Options(offload=True)) as (module, _):
                    host = HostObject.of(codegen.emit_object(module, 0), "program")
                self._linked = mlir, read_input(Linker("program", [host], (), folder, ()).link_shared())
            # A name of its own gives each run new global variables.
            with open(path := os.path.join(folder, f"{next(self._numbers)}.so"), "wb") as file:
                file.write(self._linked[1])
            return ctypes.CDLL(path)


def _call(program, size):
    cells = (ctypes.c_uint64 * size)()
    signal.alarm(_SECONDS_TO_RUN)
    program(cells)
    signal.alarm(0)
    return list(cells)


def main():
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    if sys.argv[1]:
        planted.FAULTS[sys.argv[1]]()
    worker = Worker()
    for line in sys.stdin:
        mlir, size, fields = json.loads(line)
        configuration = Configuration(**fields)
        try:
            if configuration.threads:
                outcome = worker.on_host(mlir, size, configuration)
            else:
                outcome = worker.on_gpu(mlir, size, configuration, seed=len(mlir))
        except LoweringError as error:
            outcome = Outcome(problem=f"refusal: {error}")
        except Exception:
            outcome = Outcome(problem=f"traceback: {traceback.format_exc()}")
        print(json.dumps(vars(outcome)), file=answers, flush=True)


if __name__ == "__main__":
    main()
