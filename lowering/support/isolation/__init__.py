"""Running MLIR and LLVM in another process, because they abort on input that no check foresees."""
