"""The rewrite layer: patterns, their driver, a builder, region inlining and outlining, and export."""
