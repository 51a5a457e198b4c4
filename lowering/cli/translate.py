"""`omp-translate`."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING

from lowering.abi.targets import NVPTX
from lowering.cli.common import BAD_INPUT, Parser, run_command
from lowering.support.diagnostics import LoweringError
from lowering.support.files import write_output
from lowering.support.isolation.forking import each_in_child
from lowering.support.isolation.signals import uninterrupted
from lowering.support.isolation.startup import exit_now, import_mlir_lightly, own_the_process
from lowering.support.results import Findings, Stage

if TYPE_CHECKING:
    from lowering.input.source import Source
    from lowering.pipeline import Options

_SUFFIXES = {"llvm": ".ll", "bitcode": ".bc", "mlir": ".mlir", "obj": ".o", "ptx": ".ptx"}
_SEPARATORS = {"llvm": b"; -----\n", "mlir": b"// -----\n", "ptx": b"// -----\n"}


def _parser() -> Parser:
    parser = Parser(
        "omp-translate",
        "Lowers MLIR's omp and llvm dialects to LLVM IR, and optimizes device kernels.",
        "omp-translate kernel.mlir --remarks --emit=ptx -O2 -o kernel.ptx",
    )
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help="MLIR text or bytecode; - or nothing is standard input")
    add("-o", dest="output", metavar="FILE", help="where to write; standard output by default")
    add("--output-dir", metavar="DIR", help="write one file for each input into DIR")
    add(
        "-j", "--jobs", type=int, metavar="N", help="with --output-dir: files at a time (default: every core)"
    )
    add("--emit", choices=_SUFFIXES, default="llvm", help="what to write (default: llvm)")
    add("-O", dest="level", type=int, choices=range(4), help="run LLVM's pipeline of this level")
    add("--no-kernel-opt", action="store_true", help="leave kernels as they were lowered")
    add("--report", metavar="FILE", help="write each kernel's mode, and why: .json, .html or .dot")
    add("--remarks", action="store_true", help="print the kernel optimizer's decisions")
    add("--offload", action="store_true", help="launch the kernels that --device-triple makes of this module")
    add("--device-triple", metavar="TRIPLE", help="write the device side of a host module, for this triple")
    add("--device-cpu", metavar="CPU", help=f"the processor for --device-triple, such as {NVPTX.default_cpu}")
    add("--device-output", metavar="FILE", help="write the device side here, and the host side to -o")
    add("--stop-after", choices=[stage.value for stage in Stage], help="write the IR as this stage leaves it")
    add("--mlir-to-llvmir", action="store_true", help="the only translation; for mlir-translate's users")
    add("--split-input-file", action="store_true", help="translate the parts between '// -----' lines apart")
    add("--verify-diagnostics", action="store_true", help="check errors against 'expected-error' comments")
    add("--allow-unregistered-dialect", action="store_true", help="always on, for Flang's attributes")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse(arguments)
    files = options.files or ["-"]
    if options.output and options.output_dir:
        parser.error("-o and --output-dir exclude each other")
    if options.jobs is not None and options.jobs < 1:
        parser.error("--jobs must be at least 1")
    if options.offload and options.device_triple is not None and not options.device_output:
        parser.error("--offload writes the host side and --device-triple the device side: choose one")
    if options.device_cpu and not (options.device_triple or options.device_output):
        parser.error("--device-cpu needs --device-triple")
    if options.stop_after and Stage(options.stop_after).gives_mlir:
        if options.emit not in ("llvm", "mlir"):
            parser.error(f"--stop-after={options.stop_after} gives MLIR, not --emit={options.emit}")
        options.emit = "mlir"
    elif options.stop_after and options.emit == "mlir":
        parser.error(f"--stop-after={options.stop_after} gives LLVM IR, not --emit=mlir")
    if options.device_output:
        if len(files) > 1 or options.split_input_file or options.output_dir:
            parser.error("--device-output takes one module, and -o")
        if os.path.realpath(options.device_output) == os.path.realpath(options.output or "-"):
            parser.error("the two sides need different files")
    if len(files) > 1 and options.output not in (None, "-"):
        parser.error("several inputs need --output-dir")
    if options.emit not in _SEPARATORS and (
        options.split_input_file or (len(files) > 1 and not options.output_dir)
    ):
        parser.error(f"--emit={options.emit} writes one module to a file")
    outputs = [_output_path(file, options) for file in files]
    if options.output_dir and len(set(outputs)) < len(outputs):
        parser.error("two inputs have the same name, so one output would replace the other")
    if options.output_dir and set(map(os.path.realpath, outputs)) & set(map(os.path.realpath, files)):
        parser.error("an output would replace an input: choose another --output-dir")
    written = [
        path for path in (options.output, options.report, options.device_output) if path not in (None, "-")
    ]
    if set(map(os.path.realpath, filter(os.path.isfile, written))) & set(map(os.path.realpath, files)):
        parser.error("an output would replace an input")
    if arguments is not None:
        return run_command(lambda: _translate_all(files, outputs, options))
    own_the_process()
    exit_now(run_command(lambda: _translate_all(files, outputs, options)))


def _output_path(file: str, options: argparse.Namespace) -> str:
    if not options.output_dir:
        return str(options.output or "-")
    stem = "stdin" if file == "-" else os.path.splitext(os.path.basename(file))[0]
    return os.path.join(options.output_dir, stem + _SUFFIXES[options.emit])


def _translate_all(files: Sequence[str], outputs: Sequence[str], options: argparse.Namespace) -> int:
    if options.output_dir:
        try:
            os.makedirs(options.output_dir, exist_ok=True)
        except OSError as error:
            raise LoweringError(f"cannot create {options.output_dir}: {error.strerror}") from None
    found: list[Findings] = []
    failures = 0

    def translate(index: int) -> list[Findings] | None:
        own: list[Findings] = []
        succeeded = _translate_file(files[index], outputs[index], options, own)
        return (own if options.report else []) if succeeded else None

    shows_progress = (
        len(files) > 1 and sys.stderr.isatty() and (options.output_dir or not sys.stdout.isatty())
    )
    names = ["<stdin>" if file == "-" else file for file in files]
    if len(files) > 1:
        from lowering.cli.batch import in_batch, usable_cores

        import_mlir_lightly()
        with uninterrupted():
            from lowering.pipeline import load_common_patterns

        load_common_patterns()  # Once, for all the children.
        jobs = (options.jobs or usable_cores()) if options.output_dir else 1
        outcomes = in_batch(translate, names, jobs, bool(shows_progress))
    else:
        outcomes = each_in_child(translate, names)
    with closing(outcomes):
        for outcome in outcomes:
            if isinstance(outcome, list):
                found += outcome
                continue
            failures += 1
            if isinstance(outcome, LoweringError):
                print(outcome, file=sys.stderr)
            elif outcome is not None:
                raise outcome
    if options.report and not failures:
        from lowering.report import write_report

        write_report(options.report, *found)
    if failures and len(files) > 1:
        print(f"omp-translate: {failures} of {len(files)} files failed", file=sys.stderr)
    elif shows_progress:
        print(f"omp-translate: {len(files)} files translated", file=sys.stderr)
    return BAD_INPUT if failures else 0


def _translate_file(file: str, output: str, options: argparse.Namespace, found: list[Findings]) -> bool:
    import_mlir_lightly()  # After the options, so that --help need not load MLIR.
    from lowering.input.source import Source

    source = Source.read(file)
    pieces, succeeded, device_code = [], True, None
    for part in source.split() if options.split_input_file else [source]:
        failure, sides = None, []
        try:
            sides = [_emit(part, chosen, form) for chosen, form in _sides(options)]
        except LoweringError as error:
            failure = error
        else:
            pieces.append(sides[0][0])
            device_code, findings = sides[-1]
            found.append(findings)
            for remark in findings.remarks if options.remarks else ():
                print(remark, file=sys.stderr)
        warnings = list(dict.fromkeys(each for _, findings in sides for each in findings.diagnostics))
        if options.verify_diagnostics:
            from lowering.input.expectations import unmet_expectations

            failure = unmet_expectations(part, failure.diagnostics if failure else warnings)
        else:
            for warning in warnings:
                print(warning.render(part.texts), file=sys.stderr)
        if failure:
            print(failure, file=sys.stderr)
            succeeded = False
    if succeeded and options.device_output and device_code is not None:
        write_output(options.device_output, device_code)
    if succeeded or (pieces and output == "-"):
        write_output(output, _SEPARATORS.get(options.emit, b"").join(pieces))
    return succeeded


def _sides(options: argparse.Namespace) -> list[tuple["Options", str]]:
    """What to make of each module, and in which form: one output, or the host's and then the device's."""
    from lowering.pipeline import Options

    chosen = Options(
        options.level,
        not options.no_kernel_opt,
        offload=options.offload,
        device_triple=options.device_triple,
        device_cpu=options.device_cpu,
        stop_after=Stage(options.stop_after or (Stage.REWRITE if options.emit == "mlir" else Stage.OPTIMIZE)),
        keeps_analyzed_ir=bool(options.report),
    )
    if not options.device_output:
        return [(chosen, options.emit)]
    triple = options.device_triple or NVPTX.triple
    is_native = options.emit in ("obj", "ptx")  # NVIDIA's counterpart of an object file is PTX.
    return [
        (replace(chosen, offload=True, device_triple=None), "obj" if is_native else options.emit),
        (
            replace(chosen, device_triple=triple),
            "ptx" if is_native and NVPTX.matches(triple) else options.emit,
        ),
    ]


def _emit(source: "Source", chosen: "Options", form: str) -> tuple[bytes, Findings]:
    from lowering import pipeline
    from lowering.llvm import codegen
    from lowering.llvm.capi import encode

    if form == "mlir":
        result = pipeline.result_of(source, chosen)
        return encode(result.mlir), result
    with pipeline.compiled(source, chosen) as (module, found):
        if form == "llvm":
            return encode(str(module)), found
        if form == "bitcode":
            return module.bitcode(), found
        if form == "obj":
            return codegen.emit_object(module, chosen.optimization_level or 0), found
        from lowering.llvm.nvptx.ptx import emit_ptx

        return encode(emit_ptx(module, chosen.optimization_level or 0)), found
