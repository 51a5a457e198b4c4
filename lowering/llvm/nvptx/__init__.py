"""What LLVM 22's NVPTX back end gets wrong, refuses or leaves slow, mended in the IR beforehand."""
