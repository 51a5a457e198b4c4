"""The offloading layer: libomptarget's interface over a `Device`."""
