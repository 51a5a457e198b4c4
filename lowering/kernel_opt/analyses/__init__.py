"""What is true of a module. Nothing here changes IR."""
