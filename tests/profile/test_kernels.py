"""What the profile counts in kernels, and what it advises."""

import json

import pytest

from lowering.execution.profile.card import occupancy
from lowering.execution.profile.nests import nests_of
from lowering.llvm.module import Module
from lowering.llvm.values import Program
from tests.execution.tools import ptxas

WARPS = 128 * 128 // 32


@pytest.fixture(scope="module")
def program(built):
    return built("omp-fc", "kernels.f90")


@pytest.fixture(scope="module")
def plain(profiled, program):
    return profiled("kernels.f90", program=program)


def accesses(kernel):
    return {(each["variable"], each["kind"]): each for each in kernel["accesses"]}


def test_sectors_for_each_request(plain):
    assert (plain.result.returncode, plain.result.stdout) == (0, "ok\n")
    expected = {"coalesced": 8, "swapped": 32, "transpose": 20, "structures": 32, "sum": 8, "one_team": 4}
    assert {name: plain.kernel(name)["sectors_per_request"] for name in expected} == expected


def test_accesses_have_their_line_and_the_name_in_the_procedure(plain):
    found = accesses(plain.kernel("coalesced"))
    assert {key: each["requests"] for key, each in found.items()} == dict.fromkeys(
        [("v", "read"), ("g%rho", "read"), ("u", "write")], WARPS
    )
    assert found["u", "write"]["location"].endswith(f"kernels.f90:{plain.line('coalesced') + 4}")
    strides = {key: each["stride_bytes"] for key, each in accesses(plain.kernel("transpose")).items()}
    assert strides == {("v", "read"): 1024, ("u", "write"): 8}
    assert accesses(plain.kernel("gather"))["p", "read"]["stride_bytes"] is None


def test_lanes_are_matched_by_trip_in_ragged_loops(plain):
    """Matching each lane's nth access would mix columns. A quarter of the lanes leaves before each trip."""
    written = accesses(plain.kernel("ragged_loops"))["v", "write"]
    assert written["sectors_per_request"] == 8
    assert written["requests"] == 4 * 32 * 3


def test_idle_lanes_and_atomics(plain):
    assert plain.kernel("coalesced")["idle_lanes"] < 0.05
    assert plain.kernel("no_parallel")["idle_lanes"] == pytest.approx(31 / 32, abs=1e-3)
    histogram = plain.kernel("histogram")
    assert (histogram["atomics"], histogram["colliding_atomics"]) == (32 * WARPS, 28 * WARPS)
    assert plain.kernel("sum")["colliding_atomics"] == 0
    assert (plain.kernel("small_grid")["teams"], plain.kernel("small_grid")["threads"]) == (2, 32)


@pytest.mark.parametrize(
    ("name", "kind", "words"),
    [
        ("coalesced", None, None),
        ("sum", None, None),
        ("swapped", "uncoalesced", "loop over the first subscript"),
        ("transpose", "uncoalesced", "store 'v' transposed"),
        ("structures", "uncoalesced", "each component"),
        ("histogram", "colliding-atomics", "`reduction`"),
        ("one_thread", "too-few-threads", "Share out its loop"),
        ("no_parallel", "too-few-threads", "`distribute parallel do`"),
        ("one_team", "too-few-threads", "`teams distribute parallel do`"),
        ("small_grid", "too-few-threads", "`num_teams`"),
        ("outer_loop_only", "too-few-threads", "`collapse`"),
    ],
)
def test_advice(plain, name, kind, words):
    found = [each for each in plain.at("advice", name, 4) if each["kind"] not in ("data-region", "map-type")]
    assert [(each["kind"], words in each["remedy"]) for each in found] == [(kind, True)] * bool(kind)


def test_the_summary_leads_with_the_three_dearest(plain):
    savings = [each["seconds_saved"] for each in plain.json["advice"]]
    assert savings == sorted(savings, reverse=True)
    numbered = [line.split()[:2] for line in plain.result.stderr.splitlines() if line[2:3].isdigit()]
    assert [number for number, _ in numbered] == ["1.", "2.", "3."]
    assert numbered[0][1].endswith(f"kernels.f90:{plain.line('one_thread')}:")


def test_only_the_programs_own_data_is_a_transfer(plain):
    """No descriptor is, and no private array."""
    assert plain.copies("coalesced") == {}
    assert [(each["variable"], each["bytes"]) for each in plain.at("transfers", "outer_loop_only")] == [
        ("first", 512)
    ]


def test_registers_come_from_ptxas(plain):
    ptxas()
    machine = plain.kernel("swapped")["machine"]
    assert 8 <= machine["registers"] <= 64
    assert (machine["stack_bytes"], machine["architecture"]) == (0, "sm_90")


def test_the_checker_and_a_shuffle_change_no_count(profiled, program, plain, tmp_path):
    """The calls of `element` are not inlined here, so lanes are matched by their call too."""
    options = "--check", "--schedule-seed=3", f"--stats={tmp_path / 'stats.json'}"
    checked = profiled("kernels.f90", *options, program=program)
    assert (checked.result.returncode, checked.json["checked"]) == (0, True)
    for key in ("sectors_per_request", "colliding_atomics"):
        names = ("coalesced", "swapped", "transpose", "two_calls", "ragged_loops", "histogram")
        assert [checked.kernel(name)[key] for name in names] == [plain.kernel(name)[key] for name in names]
    assert len(json.loads((tmp_path / "stats.json").read_text())["launches"]) == len(plain.json["kernels"])


@pytest.mark.parametrize(
    ("threads", "registers", "shared", "expected"),
    [
        (128, 32, 0, (1, "warps")),
        (128, 72, 0, (28 / 64, "registers")),
        (256, 255, 0, (8 / 64, "registers")),
        (1, 16, 0, (0.5, "team size")),
        (128, 16, 48 << 10, (0.25, "shared memory")),
    ],
)
def test_occupancy(threads, registers, shared, expected):
    assert occupancy(threads, registers, shared) == expected


def test_a_loop_with_two_entries_is_a_loop():
    code = """
    define void @f(i1 %c) {
    entry: br label %outer
    outer: br i1 %c, label %left, label %right
    left: br i1 %c, label %right, label %left
    right: br i1 %c, label %left, label %latch
    latch: br i1 %c, label %outer, label %end
    end: ret void
    dead: br label %dead
    }"""
    with Module.parse(code) as module:
        nests = nests_of(Program(module).function("f"))
        found = [tuple(sorted(b.name for b in blocks) for blocks in (n.headers, n.blocks)) for n in nests]
    assert found == [(["entry"], ["end", "entry"]), (["outer"], ["latch", "outer"]), (["left", "right"],) * 2]
