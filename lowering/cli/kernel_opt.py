"""`omp-kernel-opt`."""

import argparse
import sys
from collections.abc import Collection, Sequence
from functools import partial

from lowering.cli.common import Parser, run_command
from lowering.kernel_opt.passes import Pass, selected
from lowering.support.diagnostics import LoweringError
from lowering.support.files import read_input, write_output
from lowering.support.isolation.forking import in_child
from lowering.support.isolation.startup import exit_now, own_the_process


def _parser() -> Parser:
    parser = Parser(
        "omp-kernel-opt",
        "Optimizes the OpenMP device kernels in LLVM IR from any compiler, and prints text IR.",
        "omp-kernel-opt kernels.bc --remarks --report=kernels.json -o kernels.ll",
    )
    add = parser.add_argument
    add("file", nargs="?", default="-", metavar="FILE", help=".ll or .bc; - or nothing is standard input")
    add("-o", dest="output", default="-", metavar="FILE", help="where to write; standard output by default")
    add("--report", metavar="FILE", help="write each kernel's mode, and why: .json, .html or .dot")
    add("--remarks", action="store_true", help="print every decision and refusal")
    add("--passes", metavar="A,B", help=f"run only these of: {', '.join(Pass)}")
    add("--no-singleton-spmd", action="store_true", help="keep kernels without parallel regions generic")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse(arguments)
    try:
        passes = selected(options.passes, not options.no_singleton_spmd)
    except LoweringError as error:
        parser.error(error.diagnostics[0].message)
    name = "<stdin>" if options.file == "-" else options.file
    optimize = partial(_optimize, options, name, passes)
    if arguments is not None:
        return run_command(optimize)
    own_the_process()
    exit_now(run_command(lambda: in_child(optimize, name)))


def _optimize(options: argparse.Namespace, name: str, passes: Collection[Pass]) -> int:
    from lowering.kernel_pipeline import optimize_source  # After the options: --help need not load LLVM.
    from lowering.llvm.capi import encode

    result = optimize_source(read_input(options.file), name, passes)
    for remark in result.remarks if options.remarks else ():
        print(remark, file=sys.stderr)
    if options.report:
        result.write_report(options.report)
    write_output(options.output, encode(result.llvm_ir))
    return 0
