"""Output is whole or absent, earlier output outlives any failure, and the bytes depend on the input alone."""

import os
import pty
import resource
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from lowering.support.isolation.signals import uninterrupted
from tests.robustness.samples import ABORTS_THE_PARSER, LLVM_IR, PROGRAM
from tests.support import require, run, succeed

COMMANDS = [("omp-translate", PROGRAM), ("omp-kernel-opt", LLVM_IR)]
both = pytest.mark.parametrize(("command", "text"), COMMANDS, ids=dict(COMMANDS))


def files():
    return {str(path): path.read_text() for path in Path().rglob("*") if path.is_file()}


@both
def test_bad_input_and_a_full_disk_leave_earlier_output(command, text):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))

    Path("out").write_text("earlier")
    assert run(command, "-o", "out", input=text[:-4]).returncode == 1
    result = run(
        command, "-o", "out", input=text, preexec_fn=fill_the_disk, env={"PYTHONDONTWRITEBYTECODE": "1"}
    )
    assert (result.returncode, result.stderr) == (1, "out: error: cannot write this file: File too large\n")
    assert files() == {"out": "earlier"}


@both
def test_standard_output_that_is_full_or_closed(command, text):
    def outcome(**options):
        result = run(command, input=text, capture_output=False, stderr=subprocess.PIPE, **options)
        return result.returncode, result.stderr

    with open("/dev/full", "w") as full:
        assert outcome(stdout=full) == (
            1,
            "<stdout>: error: cannot write this file: No space left on device\n",
        )
    reading, writing = os.pipe()
    os.close(reading)
    assert outcome(stdout=writing) == (128 + signal.SIGPIPE, "")
    os.close(writing)
    assert outcome(preexec_fn=lambda: os.close(1))[0] == 1


@pytest.mark.parametrize(
    ("command", "number"),
    [
        ("omp-translate -o out", signal.SIGINT),
        ("omp-translate -o out", signal.SIGTERM),
        ("omp-kernel-opt -o out", signal.SIGINT),
        ("omp-run -", signal.SIGINT),
        ("omp-run -", signal.SIGHUP),
        ("omp-fc -fopenmp -x f95 - -o out", signal.SIGINT),
    ],
)
def test_an_interrupt_leaves_nothing_behind(command, number, tmp_path):
    name, *arguments = command.split()
    if name == "omp-fc":
        require("flang-22")
    Path("out").write_text("earlier")
    with subprocess.Popen(
        [Path(sys.executable).with_name(name), *arguments],
        bufsize=0,
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={**os.environ, "TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as process:
        process.stdin.write(b"\n" * 200_000)  # More than a pipe holds: returns once the command reads.
        process.send_signal(number)
        assert (process.wait(timeout=60), process.stderr.read()) == (128 + number, b"")
        with pytest.raises(BrokenPipeError):  # No child is left reading.
            process.stdin.write(b"\n")
    assert os.listdir() == ["out"] and files() == {"out": "earlier"}


def test_an_interrupt_waits_for_the_end_of_an_import():
    steps = []
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt), uninterrupted():
        signal.raise_signal(signal.SIGINT)
        steps.append("went on")
    assert (steps, signal.signal(signal.SIGINT, before)) == (["went on"], signal.default_int_handler)


def test_an_output_never_replaces_an_input():
    Path("a.mlir").write_text(PROGRAM)
    assert run("omp-translate", "a.mlir", "-o", "./a.mlir").returncode == 2
    assert files() == {"a.mlir": PROGRAM}


def test_the_same_bytes_whatever_the_hash_seed_or_folder(kernels):
    outputs = []
    for seed in ("1", "2", "3"):
        (folder := Path(f"in {seed}").absolute()).mkdir()
        (folder / "k.mlir").write_bytes(kernels)
        (folder / "p.mlir").write_text(PROGRAM)
        sources = folder / "k.mlir", folder / "p.mlir"
        outputs.append(succeed("omp-translate", *sources, env={"PYTHONHASHSEED": seed}, cwd=folder))
    assert "__kmpc_target_init" in outputs[0] and len(set(outputs)) == 1


def test_a_batch_gives_the_same_files_and_messages_with_any_number_of_jobs():
    texts = PROGRAM, ABORTS_THE_PARSER, "?", PROGRAM, ABORTS_THE_PARSER, "!", PROGRAM.replace("@", "@other")
    names = [f"{number}.mlir" for number in range(len(texts))]
    for name, text in zip(names, texts, strict=True):
        Path(name).write_text(text)
    runs = []
    for jobs in (1, 3, 20):
        result = run("omp-translate", f"-j{jobs}", f"--output-dir={jobs}", *names)
        outputs = {path.name: path.read_text() for path in Path(str(jobs)).iterdir()}
        runs.append((result.returncode, result.stderr, outputs))
    status, messages, outputs = runs[0]
    assert (status, sorted(outputs)) == (1, ["0.ll", "3.ll", "6.ll"])
    assert [line[0] for line in messages.split("\n") if ": error: " in line] == ["1", "2", "4", "5"]
    assert runs[1] == runs[2] == runs[0]
    assert run("omp-translate", "--jobs=0", "--output-dir=out", *names).returncode == 2


def test_a_batch_shows_progress_on_a_terminal_only():
    for name, text in {"a": PROGRAM, "b": ABORTS_THE_PARSER, "c": "?", "d": PROGRAM}.items():
        Path(f"{name}.mlir").write_text(text)
    command = "omp-translate", "--output-dir=out", "a.mlir", "b.mlir", "c.mlir", "d.mlir"
    ours, theirs = pty.openpty()
    assert run(*command, capture_output=False, stderr=theirs).returncode == 1
    os.close(theirs)
    shown = b""
    with suppress(OSError), open(ours, "rb", buffering=0) as terminal:
        while chunk := terminal.read(4096):
            shown += chunk
    assert b"[3/4] c.mlir\r\x1b[Kc.mlir:1:1: error" in shown and shown.endswith(b"2 of 4 files failed\r\n")
    assert sorted(os.listdir("out")) == ["a.ll", "d.ll"]
    assert "[3/4]" not in run(*command).stderr
