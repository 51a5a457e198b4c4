"""`lastprivate` of a collapsed nest's inner counter is right, or an error."""

import pytest

from tests.support import require, run, succeed

SOURCE = """\
int main(void) {
  int i, j, last; struct { int i; } size = {7};
  for (i = 2; i < 10; i++) for (INNER; j++);
  last = j, j = -1;
#pragma omp parallel for collapse(2) lastprivate(i, j)
  for (i = 2; i < 10; i++)
    for (INNER; j++);
  return j != last;
}
"""


def build(inner, folder):
    require("clang-22")
    (folder / "nest.c").write_text(SOURCE.replace("INNER", inner))
    return run("omp-cc", "-fopenmp", "nest.c", cwd=folder)


@pytest.mark.parametrize("inner", ["j = 0; j < size.i", "j = 0; j < i", "j = 1; j <= i"])
def test_rectangles_and_triangles_keep_their_last_value(inner, tmp_path):
    assert build(inner, tmp_path).returncode == 0
    succeed(tmp_path / "a.out")


@pytest.mark.parametrize("inner", ["j = i; j < 2 * i + 3", "j = 0; j < 12 - i"])
def test_other_nests_are_refused_at_their_directive(inner, tmp_path):
    built = build(inner, tmp_path)
    assert built.returncode == 1
    assert "nest.c:5:1: error: Clang 22 gives 'j' a wrong last value" in built.stderr
