"""Messages, failures and exit codes, for both commands."""
import argparse
import math
import os
import re
import signal
import sys
from collections.abc import Callable, Sequence


class Failure(Exception):
    """Something that the user can mend. The message gives the cause and the cure."""

    def __init__(self, message: str, details: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.details = details  # lines to show below it


class Interrupted(Failure):
    """Ctrl-C left nothing to report."""


class WrongUsage(Failure):
    """A fault in the command line that shows only once its files are read."""


def program_name() -> str:
    return os.path.basename(sys.argv[0])


def printable(words: str) -> str:
    """One line, without the codes that steer a terminal or turn the direction of text."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]", " ", words)


def say(message: str) -> None:
    print(f"{program_name()}: {printable(message)}", file=sys.stderr, flush=True)


def positive_seconds(word: str) -> float:
    try:
        seconds = float(word)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < 1e9:
        raise argparse.ArgumentTypeError(f"{word!r} is not a number of seconds above 0")
    return seconds


def positive_count(word: str) -> int:
    if not word.isdecimal() or len(word) > 18 or int(word) == 0:
        raise argparse.ArgumentTypeError(f"{word!r} is not a whole number above 0")
    return int(word)


def run_main(main: Callable[[list[str]], None]) -> int:
    # Leaving by an exception ends the child process and removes the scratch files.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        main(sys.argv[1:])
    except Failure as failure:
        say(str(failure))
        for line in failure.details:
            print(f"  {printable(line)}", file=sys.stderr)
        return 2 if isinstance(failure, WrongUsage) else 1
    except OSError as error:
        say(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return 1
    except KeyboardInterrupt:
        say("interrupted")
        return 130
    return 0
