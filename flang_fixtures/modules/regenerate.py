"""Makes the MLIR modules of this folder from its Fortran, with Flang 22."""

import os
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
DEVICE = ["-triple", "nvptx64-nvidia-cuda", "-target-cpu", "sm_90", "-fopenmp-is-target-device"]
MODULES = {"private_copies": [], "kernels": DEVICE}

for name, arguments in MODULES.items():
    with tempfile.TemporaryDirectory() as folder:
        # Flang writes the source's full path into the module, so that is taken out again below.
        source = Path(folder, f"{name}.f90")
        source.write_text((HERE / source.name).read_text())
        saving = ["-emit-llvm", "-save-temps=cwd", "-mmlir", "--mlir-print-debuginfo"]
        subprocess.run(["flang-22", "-fc1", "-fopenmp", *arguments, *saving, source], cwd=folder, check=True)
        text = Path(folder, f"{name}-llvmir.mlir").read_text()
    text = text.replace(f'loc("{folder}', f'loc("{os.path.relpath(HERE, ROOT)}').replace(
        folder, "." * len(folder)
    )
    (HERE / f"{name}.mlir").write_text(text)
