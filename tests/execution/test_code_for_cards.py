"""What a real GPU needs and the virtual one forgives. run_on_gpu.py runs the same programs on a card."""

import re

import pytest

from lowering.execution import worker
from lowering.execution.build.program import Build
from lowering.execution.bundle import Bundle, Code
from lowering.execution.settings import BuildSettings, KernelSettings, RunSettings
from lowering.llvm.nvptx.ptx import prepare_for_ptx
from lowering.runtime.link import fit_to_card, joined, link
from tests.execution.tools import PROGRAMS, ptxas, run_bundle
from tests.support import FIXTURES, require, run, succeed
from tests.vgpu.tools import ptx_of

HEAD = 'target triple = "nvptx64-nvidia-cuda"\n'


def built(source, folder, form=Code.OPTIMIZED):
    require("flang-22")
    build = Build([str(source)], str(folder), BuildSettings())
    return build.bundle(str(folder / "bundle"), "vgpu", [form], KernelSettings())


def as_for_card(bundle):
    """The bundle, with the kernels that would become PTX in place of the virtual GPU's."""
    files = {name: bundle.read(name) for name in bundle.checksums}
    with joined([bundle.read(Code.OPTIMIZED)]) as module:
        fit_to_card(module, 2, BuildSettings.gpu)
        prepare_for_ptx(module)
        files[Code.OPTIMIZED.value] = str(module).encode()
    return Bundle.save(bundle.folder, bundle.name, bundle.device, files)


def instructions(ptx, *kinds):
    return re.findall(rf"^\s+((?:{'|'.join(kinds)})\.\S+?);?\s", ptx, re.MULTILINE)


def test_a_barrier_in_a_call_is_not_copied_into_branches(tmp_path):
    linked = built(FIXTURES / "device" / "barrier_in_call_between_branches.f90", tmp_path).read(
        Code.OPTIMIZED
    )
    assert linked.count(b"call void @llvm.nvvm.barrier.cta.sync.aligned.all") == 2  # One opens the region.


def test_a_barrier_that_stays_in_a_function_is_not_aligned():
    code = """
      define internal void @wait() noinline {
        call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
        ret void
      }
      define ptx_kernel void @k() {
        call void @wait()
        ret void
      }"""
    assert instructions(ptx_of(link(HEAD + code)), "bar", "barrier") == ["barrier.sync"]


@pytest.mark.parametrize(
    ("order", "before", "after"),
    [
        ("monotonic", [], []),
        ("acquire", [], ["fence.acq_rel.gpu"]),
        ("release", ["fence.acq_rel.gpu"], []),
        ("acq_rel", ["fence.acq_rel.gpu"], ["fence.acq_rel.gpu"]),
        ("seq_cst", ["fence.sc.gpu"], ["fence.acq_rel.gpu"]),
    ],
)
def test_an_atomic_update_keeps_its_order(order, before, after):
    code = f"""
      define ptx_kernel void @k(ptr %p) {{
        %old = atomicrmw add ptr %p, i32 1 {order}
        store i32 %old, ptr %p
        ret void
      }}"""
    assert instructions(ptx_of(link(HEAD + code)), "fence", "atom") == [
        *before,
        "atom.global.add.u32",
        *after,
    ]


@pytest.mark.parametrize("name", ["atomic_on_private_variable", "library_lock_on_private_variable"])
def test_no_atomic_update_is_left_on_the_stack(name, tmp_path):
    bundle = built(FIXTURES / "device" / f"{name}.f90", tmp_path)
    assert not instructions(ptx_of(bundle.read(Code.OPTIMIZED).decode()), "atom")
    assert run_bundle(as_for_card(bundle), RunSettings("vgpu"), tmp_path)[0].stdout == "ok\n"


def test_an_atomic_update_through_any_pointer_asks_where_it_is(tmp_path):
    bundle = built(FIXTURES / "device" / "atomic_on_private_or_mapped_variable.f90", tmp_path)
    assert instructions(ptx_of(bundle.read(Code.OPTIMIZED).decode()), "isspacep") == ["isspacep.local"]
    assert run_bundle(as_for_card(bundle), RunSettings("vgpu"), tmp_path)[0].stdout == "ok\n"


def test_variables_may_point_to_each_other(tmp_path):
    code = """
      @first = internal global [2 x ptr] [ptr @second, ptr @first]
      @second = global [2 x ptr] [ptr getelementptr (i8, ptr @first, i64 8), ptr @alone]
      @alone = global ptr @alone
      define ptx_kernel void @k(ptr %p) {
        store ptr @first, ptr %p
        ret void
      }"""
    (tmp_path / "k.ptx").write_text(ptx := ptx_of(link(HEAD + code)))
    assert re.search(r"\.visible .* alone = generic\(alone\);", ptx)
    succeed(ptxas(), "-arch=sm_90", tmp_path / "k.ptx", "-o", tmp_path / "k.cubin")


@pytest.fixture(scope="module")
def stack_use(tmp_path_factory):
    bundle = as_for_card(built(PROGRAMS / "stack_use.f90", tmp_path_factory.mktemp("stack")))
    return lambda *arguments: run(*worker.command(bundle, RunSettings("vgpu")), *arguments)


@pytest.mark.parametrize("length", [10, 600, 5000], ids=["both fit", "one fits", "neither fits"])
def test_work_arrays_go_to_the_heap_when_the_stack_is_full(stack_use, length):
    assert stack_use(3, length, 300).stdout == "ok\n"


def test_deep_recursion_stops_with_a_message(stack_use):
    result = stack_use(5000, 1, 1)
    assert result.returncode == 1
    assert "recursion of _QMmPdeep: LIBOMPTARGET_STACK_SIZE" in result.stdout


def test_a_frame_too_large_for_a_card_goes_to_the_heap(tmp_path):
    code = """
      define ptx_kernel void @k(ptr %p, i64 %i) {
        %large = alloca [1000000 x i8]
        %element = getelementptr i8, ptr %large, i64 %i
        store volatile i8 1, ptr %element
        ret void
      }"""
    ptx = ptx_of(link(HEAD + code))
    assert "malloc" in ptx and "[1000000]" not in ptx


def test_separable_reductions_take_no_lock(tmp_path):
    source = tmp_path / "sums.f90"
    whole = (FIXTURES / "device" / "reductions_merged_number_by_number.f90").read_text()
    source.write_text(whole.replace("reduction(*:turn)", "firstprivate(turn)"))  # Its parts mix.
    assert b"gomp_critical" not in built(source, tmp_path).read(Code.OPTIMIZED)


def test_other_reductions_shuffle_and_then_lock_only_their_team(tmp_path):
    source = FIXTURES / "device" / "reductions_combine_in_warps.f90"
    linked = built(source, tmp_path, Code.CHECKABLE).read(Code.CHECKABLE)
    kernel, region = (
        re.search(rf"^define [^\n]*{name}\(.*?\n}}", linked.decode(), re.DOTALL | re.MULTILINE)[0]
        for name in (r"check_l\d+", r"omp\.parallel")
    )
    assert ("gomp_critical" in kernel, "gomp_critical" in region) == (True, False)
    assert region.count("@__kmpc_critical(") == 1  # So all six variables were first combined in the warp.


@pytest.mark.parametrize(
    ("before", "space"),
    [
        ("", ".global"),
        ("%own = alloca i32\n store volatile ptr %own, ptr %q", ""),
        ("store volatile ptr addrspacecast (ptr addrspace(3) @shared to ptr), ptr %q", ""),
        (
            "store volatile i64 ptrtoint (ptr addrspace(3) @shared to i64), ptr %q",
            "",
        ),
        ("call void %q()", ""),
    ],
)
def test_a_loaded_address_is_global_unless_another_may_have_been_stored(before, space):
    code = f"""
      @shared = internal addrspace(3) global i32 undef
      define ptx_kernel void @k(ptr %p, ptr %q) {{
        {before}
        %data = load ptr, ptr %p
        %element = getelementptr i16, ptr %data, i64 1
        store i16 1, ptr %element
        ret void
      }}"""
    assert f"st{space}.b16" in instructions(ptx_of(link(HEAD + code)), "st")


def test_teams_beyond_a_million_leave_no_iteration_out(tmp_path):
    source = tmp_path / "many.f90"
    source.write_text(
        """integer :: i
        integer(1), save :: seen(2300000) = 0
        !$omp target teams distribute parallel do num_teams(1100000) thread_limit(2)
        do i = 1, size(seen)
          seen(i) = seen(i) + 1_1
        end do
        print '(l1)', all(seen == 1)
        end"""
    )
    result, events = run_bundle(built(source, tmp_path), RunSettings("vgpu"), tmp_path)
    assert (result.stdout, len(events.launches)) == ("T\n", 1)


def test_a_stencil_on_allocatables_has_a_lean_loop(tmp_path):
    source = FIXTURES / "device" / "stencils_on_every_kind_of_array.f90"
    ptx = ptx_of((bundle := built(source, tmp_path)).read(Code.OPTIMIZED).decode())
    assert run_bundle(as_for_card(bundle), RunSettings("vgpu"), tmp_path)[0].stdout == "ok\n"
    kernel = re.search(r"\.entry \w+on_allocatables.*?\n}", ptx, re.DOTALL)[0]
    loop = re.search(r"(\$L__BB\w+):((?:(?!\$L__BB\w+:).)*)bra\s+\1;", kernel, re.DOTALL)[2]
    assert instructions(loop, "ld") == ["ld.global.b64"] * 7
    assert len([each for each in instructions(loop, "mul", "mad") if each.endswith("64")]) <= 4
    assert set(instructions(kernel, "div", "rem")) == {"div.u32"}
    assert not [load for load in instructions(kernel, "ld") if load.endswith("8")]
    assert not instructions(kernel, "bar", "barrier")
