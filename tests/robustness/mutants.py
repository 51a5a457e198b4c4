"""Damages the project's own test inputs, and lists those that get neither a result nor a proper error.

    python -m tests.robustness.mutants --count 5000 --keep faults/

Mutants go straight into the pipeline, in a forked child, so a crash that users are shielded from counts too.
"""

import argparse
import faulthandler
import io
import os
import pickle
import random
import re
import signal
import tempfile
import traceback
from collections import Counter
from functools import cache
from pathlib import Path

from mlir import ir

from lowering import pipeline
from lowering.input.source import Source
from lowering.kernel_opt.passes import Pass
from lowering.kernel_pipeline import optimize_source
from lowering.llvm import codegen
from lowering.llvm.module import Module
from lowering.support.diagnostics import LoweringError

ROOT = Path(__file__).parents[2]
SOUND = ("accepted", "refused")
PARSER_ABORT = "the parser or verifier of MLIR or LLVM aborts"

_SECONDS = 30
_TYPES = "i1 i8 i16 i32 i64 i128 i7 f16 f32 f64 index !llvm.ptr !llvm.ptr<3> !llvm.struct<()> vector<2xi32>"
_LLVM_TYPES = "i1 i8 i32 i64 i128 float ptr void {}"
_NUMBERS = "0 1 2 3 -1 7 64 255 65536 2147483648 9223372036854775807"
_KINDS = (
    r"%[\w.]+",
    r"@[\w.]+",
    r"\^\w+",
    r"\bomp\.[\w.]+",
    r"\b[a-z_]{3,}\b",
    r'"[^"\n]*"',
    r"#\w+<[^<>]*>",
)
_TYPE = r"\b[if]\d+\b|!llvm\.ptr\b|(?<![.\w])(?:ptr|void|index)\b"
_NUMBER = r"(?<![\w%.^!#])\d+\b"


@cache
def seeds():
    """Triples of a suffix, an input as text, and the same in binary form."""
    found = []
    for path in sorted([*ROOT.glob("dialect_tests/**/*.*"), *ROOT.glob("flang_fixtures/modules/*.mlir")]):
        if path.suffix not in (".mlir", ".ll") or "Inputs" in path.parts:
            continue
        text = path.read_text()
        shared = "".join(p.read_text() for p in ROOT.glob("dialect_tests/*/Inputs/*") if p.name in text)
        for part in text.split("// -----"):
            lines = (
                line for line in (shared + part).splitlines() if not line.lstrip().startswith(("//", ";"))
            )
            found += _forms(path.suffix, "\n".join(filter(None, lines)))
    return found


def _forms(suffix, text):
    try:
        if suffix == ".ll":
            with Module.parse(text) as module:
                module.verify()
                return [(suffix, text, module.bitcode())]
        parsed = Source(text.encode()).parse(ir.Context())
        parsed.operation.write_bytecode(binary := io.BytesIO())
        generic = parsed.operation.get_asm(print_generic_op_form=True)
        return [(suffix, form, binary.getvalue()) for form in (text, generic)]
    except LoweringError:
        return []


def mutant(number):
    """The suffix and the bytes of one mutant; always the same for a number."""
    dice = random.Random(number)
    suffix, text, binary = dice.choice(seeds())
    if dice.random() < 0.08:
        return suffix, _damaged(dice, dice.choice([text.encode(), binary]))
    for _ in range(dice.choice([1, 1, 1, 2])):
        text = _edited(dice, text, (_LLVM_TYPES if suffix == ".ll" else _TYPES).split())
    return suffix, text.encode()


def _damaged(dice, data):
    at = dice.randrange(len(data))
    return data[:at] + (b"" if dice.random() < 0.3 else dice.randbytes(1) + data[at + 1 :])


def _edited(dice, text, types):
    lines = text.split("\n")
    ours = [i for i, line in enumerate(lines) if "omp" in line or "kernel" in line]
    at = dice.choice(ours) if ours and dice.random() < 0.75 else dice.randrange(len(lines))
    line = lines[at]

    def replace(pattern, choices, everywhere=False):
        if not (found := list(re.finditer(pattern, line))):
            return _edited(dice, text, types)
        old, new = dice.choice(found), dice.choice(choices)
        if everywhere:  # A consistent change is more likely to pass the verifier.
            return re.sub(rf"(?<![\w.]){re.escape(old[0])}(?![\w.])", lambda _: new, text)
        return "\n".join([*lines[:at], line[: old.start()] + new + line[old.end() :], *lines[at + 1 :]])

    match dice.randrange(12):
        case 0:
            del lines[at]
        case 1:
            lines.insert(dice.randrange(len(lines)), dice.choice([line, lines.pop(at)]))
        case 2:
            lines.insert(dice.randrange(len(lines)), line)
        case 3:  # Empties a region.
            indent = len(line) - len(line.lstrip())
            while at + 1 < len(lines) and lines[at + 1][: indent + 1].isspace():
                del lines[at + 1]
        case 4 | 5 | 6:
            return replace(_TYPE, types, everywhere=dice.random() < 0.8)
        case 7:
            return replace(_NUMBER, _NUMBERS.split())
        case 8:  # Drops a clause or an attribute.
            return replace(r"\b\w+\([^()]*\)|[\w.]+ = (?:[^,{}<\[]|<[^>]*>|\[[^\]]*\])+,? ?", [""])
        case _:
            kind = dice.choice(_KINDS)
            pool = text if kind in _KINDS[:3] else text + dice.choice(seeds())[1]
            return replace(kind, re.findall(kind, pool) or [""], everywhere=dice.random() < 0.2)
    return "\n".join(lines)


def try_mutant(number):
    suffix, data = mutant(number)
    try:
        if suffix == ".ll":
            optimize_source(data, "mutant.ll", tuple(Pass))
            return "accepted"
        sides = [{}, {"offload": True}, {"device_triple": "nvptx64-nvidia-cuda"}]
        options = pipeline.Options(**sides[number % 3 if b"omp.target" in data else 0])
        with pipeline.compiled(Source(data, "mutant.mlir"), options) as (module, _):
            module.verify()
            if number % 10 == 0 and not module.triple:
                codegen.emit_object(module, 0)
        return "accepted"
    except LoweringError as error:
        if "internal error" in str(error) or "invalid LLVM IR" in str(error) * (suffix == ".mlir"):
            return f"late: {error.diagnostics[0].message[:150]}"
        return "refused" if error.diagnostics[0].location else f"no location: {str(error)[:40]}"
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return f"{type(error).__name__} in {Path(frame.filename).name}:{frame.lineno}: {str(error)[:100]}"


def outcomes(numbers):
    """Each mutant's number with what became of it. A new child takes over after a crash."""
    pending = list(numbers)
    seeds()
    while pending:
        reading, writing = os.pipe()
        with tempfile.TemporaryFile() as log:
            if not (child := os.fork()):
                try:
                    os.dup2(log.fileno(), 2)
                    faulthandler.enable(2)
                    signal.signal(signal.SIGALRM, signal.SIG_DFL)
                    for number in pending:
                        signal.alarm(_SECONDS)
                        os.ftruncate(2, os.lseek(2, 0, os.SEEK_SET))
                        os.write(writing, pickle.dumps(try_mutant(number)))
                finally:
                    os._exit(0)
            os.close(writing)
            with open(reading, "rb") as results:
                while results.peek(1):
                    yield pending.pop(0), pickle.load(results)
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            if pending:
                log.seek(0)
                text = log.read().decode(errors="replace")
                clues = re.findall(r"Assertion .{0,130}|LLVM ERROR.*|UNREACHABLE.*|\w+\.py\", line \d+", text)
                frame = "".join(re.findall(r"\w+\.py\", line \d+ in \w+", text)[:2])
                is_parser = re.match(r"source.py.* in parse|module.py.* in create", frame)
                yield pending.pop(0), PARSER_ABORT if is_parser else f"crash {status}: {' '.join(clues[:2])}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--keep", type=Path, help="a folder for the first mutant of each kind of fault")
    options = parser.parse_args()
    tally = Counter()
    for number, outcome in outcomes(range(options.first, options.first + options.count)):
        if outcome not in SOUND and outcome not in tally:
            print(number, outcome, flush=True)
            if options.keep:
                suffix, data = mutant(number)
                options.keep.mkdir(exist_ok=True)
                (options.keep / f"{number}{suffix}").write_bytes(data)
        tally[outcome] += 1
    for outcome, count in tally.most_common():
        print(f"{count:6} {outcome}")


if __name__ == "__main__":
    main()
