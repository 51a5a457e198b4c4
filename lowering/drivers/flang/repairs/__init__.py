"""One file for each fault of Flang 22 that we mend in its module. `registry` lists them."""
