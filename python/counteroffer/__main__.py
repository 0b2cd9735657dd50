"""The `counteroffer` command."""

import signal
import sys

from . import _native


def main() -> None:
    # Python's own handler would wait for the command to return, which a host never does.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.command(["counteroffer", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
