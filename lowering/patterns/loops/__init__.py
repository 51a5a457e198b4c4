"""What the patterns of loops share."""
