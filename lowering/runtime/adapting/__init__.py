"""Changes to Clang's device code, most of them when it is linked. Each finds nothing to do in ours."""
