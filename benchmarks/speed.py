"""Prints the host, kernel and translation tables of docs/performance.md. Run it on an idle machine."""

import construct_overheads
import device_kernels
import generated_code
import translation_time
from timing import machine

if __name__ == "__main__":
    print(machine())
    generated_code.main()
    construct_overheads.main()
    device_kernels.main()
    translation_time.main()
