import pytest

from tests.support import FIXTURES


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("OMP_LOWERING_DEBUG", raising=False)


@pytest.fixture(scope="session")
def kernels():
    """Flang's module for a program with target regions."""
    return (FIXTURES / "modules" / "kernels.mlir").read_bytes()
