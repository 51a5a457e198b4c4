"""Every runtime signature, record layout and flag, once. Types are spelled as in LLVM IR."""
