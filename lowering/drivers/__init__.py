"""Driving the compilers whose front ends we use."""
