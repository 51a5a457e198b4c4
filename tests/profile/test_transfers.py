"""Which copies the profile calls needless, and the ways to ask for one."""

from pathlib import Path

import pytest

from tests.support import require, run, succeed


@pytest.fixture(scope="module")
def program(built):
    return built("omp-cc", "transfers.c")


@pytest.fixture(scope="module")
def c(profiled, program):
    return profiled("transfers.c", program=program)


def test_round_trips_in_a_loop(profiled):
    profile = profiled("transfers_in_loop.f90")
    assert (profile.result.returncode, profile.result.stdout.split(), profile.json["version"]) == (
        0,
        ["ok"],
        1,
    )
    keys = "variable", "direction", "count", "bytes", "needless"
    assert [tuple(each[key] for key in keys) for each in profile.json["transfers"]] == [
        ("a", "to", 50, 4_000_000, 49),
        ("b", "to", 50, 4_000_000, 49),
        ("a", "from", 50, 4_000_000, 49),
        ("b", "from", 50, 4_000_000, 50),
    ]
    (kernel,), (advice,) = profile.json["kernels"], profile.json["advice"]
    assert kernel["location"].endswith("transfers_in_loop.f90:8:11")
    assert (kernel["launches"], round(kernel["sectors_per_request"])) == (50, 8)
    assert advice["directives"] == ["!$omp target data map(to: b) map(tofrom: a)"]
    assert advice["directives"][0] in profile.result.stderr


def test_what_the_host_changes_becomes_an_update(c):
    copies = c.copies("fresh_input")
    assert (copies["input", "to"], copies["table", "to"], copies["output", "to"]) == ((8, 0), (8, 7), (8, 8))
    assert copies["output", "from"] == (8, 0)
    (advice,) = c.at("advice", "fresh_input")
    assert [text.partition("  //")[0] for text in advice["directives"]] == [
        "#pragma omp target data map(to: input[0:N], table[0:N]) map(from: output[0:N])",
        "#pragma omp target update to(input[0:N])",
        "#pragma omp target update from(output[0:N])",
    ]


def test_a_copy_is_used_if_a_byte_is_read_or_comes_back(c):
    sent = {variable: counts for (variable, way), counts in c.copies("interior").items() if way == "to"}
    assert sent == {"part": (1, 0), "whole": (1, 1), "scratch": (1, 1)}
    remedies = {each["remedy"] for each in c.at("transfers", "interior")}
    assert remedies == {"map(from: whole[0:N])", "map(alloc: scratch[0:N])", None}


def test_updates_and_memory_routines(c):
    assert c.copies("enter")["constant", "to"] == c.copies("enter")["f->values", "to"] == (1, 0)
    assert c.copies("update_to") == {("constant", "to"): (8, 8), ("halo", "to"): (8, 0)}
    assert c.copies("update_from") == {("constant", "from"): (8, 8), ("f->values", "from"): (8, 0)}
    (routine,) = (each for each in c.json["transfers"] if each["variable"] == "omp_target_memcpy")
    assert (routine["count"], routine["needless"]) == (8, 7)


def test_a_long_loop_is_sampled(c):
    kernel = c.kernel("long_loop")
    assert kernel["sectors_per_request"] == 8
    assert kernel["requests"] == pytest.approx(100_000, rel=0.03)


def test_an_executable_knows_why_its_kernel_is_generic(c):
    kernel = c.kernel("generic")
    assert kernel["mode"] == "generic"
    assert "the call to 'replaceable' at " in kernel["why"][0]


def test_a_killed_rank_leaves_its_own_profile(profiled, program):
    rank = {"PMI_RANK": "1", "PMI_SIZE": "2"}
    profile = profiled("transfers.c", "--", "die", program=program, env=rank)
    assert (profile.result.returncode, profile.name) == (128 + 9, "profile.rank1.json")
    assert [kernel["launches"] for kernel in profile.json["kernels"]] == [8]
    assert "rank 1: profile: 8 launches" in profile.result.stderr


@pytest.fixture(scope="module")
def bundled(profiled, tmp_path_factory):
    require("flang-22")
    bundle = tmp_path_factory.mktemp("bundle")
    succeed(
        "omp-run",
        "--no-kernel-opt",
        f"--save-bundle={bundle}",
        Path(__file__).parent / "programs" / "time_steps.f90",
        cwd=bundle.parent,
    )
    return profiled("time_steps.f90", program=bundle)


def test_a_bundle_knows_why_its_kernel_is_generic(bundled):
    kernel = bundled.kernel("results")
    assert (kernel["mode"], kernel["why"]) == ("generic", ["conversion to SPMD is switched off"])


def test_the_region_goes_around_the_callers_loop(bundled):
    (advice,) = (each for each in bundled.at("advice", "advance") if each["kind"] == "data-region")
    assert f"around the loop at time_steps.f90:{bundled.line('time_loop')}." in advice["remedy"]
    assert advice["directives"] == ["!$omp target data map(tofrom: now) map(alloc: work, next)"]
    assert "'now' at time_steps.f90:26" in advice["remedy"]


def test_a_copy_back_is_needless_only_if_the_host_cannot_have_used_it(bundled):
    needless = {name: count for (name, _), (_, count) in bundled.copies("results").items()}
    assert needless == {"masked": 0, "packed": 0, "ignored": 1}
    assert bundled.copies("edged") == {("edged", "to"): (3, 0), ("edged", "from"): (3, 0)}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--profile=-"], "give --profile a file"),
        (["--profile=p.json", "--device=host"], "need --device=vgpu"),
        (["--profile=p.json", "--stats=p.json"], "would replace the file of --stats"),
        (["--profile=absent/p.json"], "there is no folder absent"),
        (["--profile", "module.f90"], "would replace module.f90"),
    ],
)
def test_bad_usage(options, message, tmp_path):
    result = run("omp-run", *options, "main.f90", cwd=tmp_path)
    assert result.returncode == 2
    assert message in result.stderr
