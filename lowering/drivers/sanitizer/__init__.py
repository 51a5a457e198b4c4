"""`-fsanitize=thread`: host code under ThreadSanitizer, with Archer to tell it of OpenMP's order."""
