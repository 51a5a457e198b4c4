"""The machine code behind the hooks in host code. It asks Python only about what may be a fault."""
