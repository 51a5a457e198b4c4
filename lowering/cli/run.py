"""`omp-run`."""

import argparse
import os
import sys
from collections.abc import Sequence

from lowering.cli.common import Parser, run_command
from lowering.execution.build.elf import is_executable
from lowering.execution.findings import FindingKind, kinds_in
from lowering.execution.settings import DEVICES, BuildSettings, KernelSettings, RunSettings
from lowering.support.installation import embedding
from lowering.support.isolation.forking import in_child
from lowering.support.isolation.signals import uninterrupted
from lowering.support.isolation.startup import own_the_process
from lowering.support.ranks import own_file, own_rank

_FLANG_PREFIXES = ("-I", "-D", "-U", "-J", "-L", "-l", "-W", "-f", "-m", "-g", "-std=")
_FLANG_WORDS = ("-cpp", "-nocpp", "-pedantic", "-w")
_FLANG_WITH_VALUE = (
    "-I",
    "-D",
    "-U",
    "-J",
    "-L",
    "-l",
    "-module-dir",
    "-mllvm",
    "-mmlir",
    "-Xflang",
    "-Xclang",
)
_SOURCE_SUFFIXES = (".f", ".for", ".f90", ".f95", ".f03", ".f08", ".c", ".cc", ".cpp", ".cxx", ".mlir", ".o")
_INPUTS = (
    "Fortran, C, C++, MLIR (- is standard input), objects and libraries; "
    "or a bundle, or an executable that was built with --offload-arch=vgpu"
)


def _kinds(text: str) -> list[FindingKind]:
    try:
        return kinds_in(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(error) from None


def _parser() -> Parser:
    parser = Parser(
        "omp-run",
        "Builds and runs a program, or runs one that is built. Arguments after -- go to the program.\n"
        "Compilers' options pass through: -I, -D, -U, -L, -l, -cpp, -g, -std=, -f..., -m..., -W..., -X.",
        "omp-run --device=vgpu --check -DN=100 program.F90 -- input.txt",
    )
    add = parser.add_argument
    add("files", nargs="+", metavar="INPUT", help=_INPUTS)
    add(
        "--device",
        choices=DEVICES,
        help="where target regions run (default: host for sources, vgpu to check)",
    )
    add("--check", action="store_true", help="look for races and bad maps in kernels; exit with 66 on one")
    add(
        "--ignore",
        action="extend",
        type=_kinds,
        default=[],
        metavar="KIND,...",
        help="leave out these kinds of finding, which each finding names in brackets",
    )
    add("--schedule-seed", type=int, metavar="N", help="shuffle the virtual GPU's threads and teams")
    add("--stats", metavar="FILE", help="write each launch's mode, grid and counts as JSON")
    add("--profile", metavar="FILE", help="write what would be slow on a card, and why: .json or .html")
    add("-O", dest="level", type=int, choices=range(4), help="LLVM's optimization level (default: 2)")
    add("--no-kernel-opt", action="store_true", help="leave kernels as they were lowered")
    add("--remarks", action="store_true", help="print every decision and refusal of the kernel optimizer")
    add("--report", metavar="FILE", help="write each kernel's mode, and why: .json, .html or .dot")
    add("--offload-arch", metavar="sm_NN", help=f"the oldest GPU to support (default: {BuildSettings.gpu})")
    add("--device-runtime", metavar="FILE", help="link this bitcode in place of our device runtime")
    add("--device-code", metavar="FILE", help="device LLVM IR for another compiler's .o, .ll or .bc")
    add("--save-bundle", metavar="DIR", help="do not run, but save what `omp-run DIR` needs")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    given = list(sys.argv[1:] if arguments is None else arguments)
    split = given.index("--") if "--" in given else len(given)
    if given == ["--print-embedding"]:  # An executable asks, when it cannot find the Python that built it.
        print(embedding() or "", end="")
        return 0
    own, for_flang = _split_off_flang(given[:split])
    parser = _parser()
    options = parser.parse(own)
    options.flang_arguments, options.arguments = for_flang, given[split + 1 :]
    needs_vgpu = options.check or options.schedule_seed is not None or options.profile is not None
    if needs_vgpu and options.device not in (None, "vgpu"):
        parser.error("--check, --profile and --schedule-seed need --device=vgpu")
    if options.ignore and not options.check:
        parser.error("--ignore needs --check")
    if options.save_bundle is not None and (needs_vgpu or options.stats or options.arguments):
        parser.error("--save-bundle runs nothing: give options for the run to `omp-run DIR`")
    built = [file for file in options.files if os.path.isdir(file) or is_executable(file)]
    if built and len(options.files) > 1:
        parser.error(f"{built[0]} runs by itself: give the program's arguments after --")
    if built and (
        options.save_bundle is not None
        or options.level is not None
        or _build_settings(options) != BuildSettings()
    ):
        is_bundle = os.path.isdir(built[0])
        name, remedy = ("a bundle", "with --save-bundle") if is_bundle else (built[0], "to the compiler")
        parser.error(f"{name} is already built: give options for the build {remedy}")
    _check_outputs(parser, options)
    if needs_vgpu or (options.offload_arch == "vgpu" and not options.device):
        options.device = "vgpu"
    if arguments is None:
        own_the_process()
    return run_command(lambda: _run(options) if options.save_bundle is None else _save(options))


def _check_outputs(parser: Parser, options: argparse.Namespace) -> None:
    outputs = {"--stats": options.stats, "--report": options.report, "--profile": options.profile}
    taken = dict.fromkeys(map(os.path.realpath, options.files), "the program")
    for name, path in outputs.items():
        if path == "-" and name != "--report":
            parser.error(f"standard output is the program's alone: give {name} a file")
        if path and (real := os.path.realpath(path)) in taken:
            parser.error(f"{name} would replace {taken[real]}")
        if path and (os.path.isfile(path) or not os.path.exists(path)):
            taken[real] = f"the file of {name}"
    if (path := options.profile) is not None:  # A profiled run may be long, so this cannot wait for its end.
        if not os.path.basename(path) or os.path.isdir(path):
            parser.error("--profile needs the name of a file")
        if not os.path.isdir(folder := os.path.dirname(path) or "."):
            parser.error(f"--profile: there is no folder {folder}")
        if path.lower().endswith(_SOURCE_SUFFIXES):
            parser.error(
                f"--profile would replace {path}, which is named as a source: write --profile=FILE.json"
            )


def _split_off_flang(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    own, for_flang = [], []
    words = iter(arguments)
    for word in words:
        if word in _FLANG_WITH_VALUE and (value := next(words, None)) is not None:
            for_flang += [word + value] if len(word) == 2 else [word, value]
        elif word not in _FLANG_WITH_VALUE and (word in _FLANG_WORDS or word.startswith(_FLANG_PREFIXES)):
            for_flang.append(word)
        else:
            own.append(word)
    return own, for_flang


def _build_settings(options: argparse.Namespace) -> BuildSettings:
    return BuildSettings(
        level=BuildSettings.level if options.level is None else options.level,
        flang_arguments=tuple(options.flang_arguments),
        gpu=BuildSettings.gpu if options.offload_arch in (None, "vgpu") else options.offload_arch,
        device_code=options.device_code,
        kernels=KernelSettings(not options.no_kernel_opt, options.device_runtime),
        remarks=options.remarks,
        report=options.report and own_file(options.report),
    )


def _save(options: argparse.Namespace) -> int:
    with uninterrupted():
        from lowering.execution.build.program import save_bundle

    device, settings = options.device or "cuda", _build_settings(options)
    in_child(lambda: save_bundle(options.files, options.save_bundle, device, settings), options.files[0])
    return 0


def _run(options: argparse.Namespace) -> int:
    from lowering.execution import running
    from lowering.execution.bundle import Bundle

    first = options.files[0]
    bundle, is_built = Bundle.open(first) if os.path.isdir(first) else None, is_executable(first)
    device = options.device or (bundle.device if bundle else "vgpu" if is_built else "host")
    settings = RunSettings(
        device,
        options.check,
        options.schedule_seed,
        record_launches=bool(options.stats),
        ignored=options.ignore,
        profile=options.profile is not None,
    )
    if bundle:
        outcome = running.run_bundle(bundle, options.arguments, settings)
    elif is_built:
        outcome = running.run_executable(first, options.arguments, settings)
    else:
        outcome = running.run_file(options.files, options.arguments, _build_settings(options), settings)
    if options.stats:
        outcome.write_stats(own_file(options.stats))
    if outcome.profile:
        from lowering.report.profile import write_profile
        from lowering.report.profile.summary import summary

        write_profile(path := own_file(options.profile), outcome.profile)
        sys.stderr.write(summary(outcome.profile, path, "" if own_rank() is None else f"rank {own_rank()}: "))
    return outcome.status
