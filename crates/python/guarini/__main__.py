"""The ``guarini`` command."""

import signal
import sys

from . import _native


def main() -> int:
    # Python's handler would only take note of Ctrl-C, until the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The server's workers must find this very package, whatever is in the current folder.
    again = f"import sys; sys.path[:] = {sys.path!a}; from guarini.__main__ import main"
    return _native.run_command(sys.argv, [sys.executable, "-c", f"{again}; sys.exit(main())"])


if __name__ == "__main__":
    sys.exit(main())
