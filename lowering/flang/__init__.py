"""Driving Flang."""
