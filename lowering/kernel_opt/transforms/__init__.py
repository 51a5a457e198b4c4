"""The changes that the optimizer makes, each from facts that have settled."""
