"""Prints the host, kernel and translation tables of docs/performance.md. Run it on an idle machine."""

import argparse

import construct_overheads
import device_kernels
import generated_code
import translation_time
from peers import add_peers_option, peers
from timing import machine

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add_peers_option(parser)
    print(machine())
    with peers(parser.parse_args().peers) as chosen:
        generated_code.main(chosen)
        construct_overheads.main(chosen)
    device_kernels.main()
    translation_time.main()
