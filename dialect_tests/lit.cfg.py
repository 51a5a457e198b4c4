# ruff: noqa: F821  (lit provides `config`)
import os
import sys
import tempfile
from importlib.util import find_spec

import lit.formats

config.name = "omp-lowering"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir", ".ll", ".f90", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(os.path.dirname(config.test_source_root), "build", "lit")

# Our commands, then FileCheck, not and opt from the LLVM 22 that the package depends on.
llvm_tools = os.path.join(find_spec("llvm").submodule_search_locations[0], "bin")
config.environment["PATH"] = os.pathsep.join(
    [os.path.dirname(sys.executable), llvm_tools, os.environ["PATH"]]
)
config.environment["TMPDIR"] = tempfile.gettempdir()
# Spinning threads starve each other when a test has more of them than the machine has cores.
config.environment["OMP_WAIT_POLICY"] = "passive"
if "OMP_LOWERING_FLANG" in os.environ:
    config.environment["OMP_LOWERING_FLANG"] = os.environ["OMP_LOWERING_FLANG"]
