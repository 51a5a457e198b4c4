"""Reading and changing a module of Flang's, whose own dialects the bindings do not know."""
