"""The checks that span the host and the device: stale data, the lives of maps, and `nowait` races.

`instrument/` adds hooks to the program's host code, `native/` is what they call, and `watch` loads that.
"""
