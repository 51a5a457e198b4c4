import pytest

from lowering.execution.build.program import save_bundle
from lowering.execution.settings import BuildSettings
from tests.execution.tools import PROGRAMS
from tests.support import require


@pytest.fixture(scope="session")
def endings(tmp_path_factory):
    """The folder of a bundle of `endings.F90`, for the virtual GPU by default."""
    require("flang-22")
    folder = tmp_path_factory.mktemp("endings")
    save_bundle([str(PROGRAMS / "endings.F90")], str(folder), "vgpu", BuildSettings())
    return folder
