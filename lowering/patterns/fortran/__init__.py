"""What the patterns know of Flang's descriptors and copies."""
