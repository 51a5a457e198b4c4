"""What device code says about its source: the names of variables, and the subscripts of accesses."""
