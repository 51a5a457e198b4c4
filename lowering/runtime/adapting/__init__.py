"""Changes to Clang's device code that need the whole program. Each finds nothing to do in ours."""
