"""Finds the bot password for a wiki."""
import netrc
import os
from dataclasses import dataclass, field

from ..console import Failure

_USER, _PASSWORD = "SUDOKU_WIKI_USER", "SUDOKU_WIKI_PASSWORD"


@dataclass
class Account:
    user: str
    password: str = field(repr=False)


def take_from_environment() -> Account | None:
    """Removes the password, so that no program that is profiled inherits it."""
    user, password = os.environ.get(_USER, ""), os.environ.pop(_PASSWORD, "")
    return Account(user, password) if user or password else None


def find_account(given: Account | None, host: str) -> Account:
    if given:
        if not given.user or not given.password:
            raise Failure(f"set both {_USER} and {_PASSWORD}, or neither")
        return given
    try:
        # Not the `default` entry, whose password was not meant for this wiki.
        entry = netrc.netrc().hosts.get(host)
    except FileNotFoundError:
        entry = None
    except (netrc.NetrcParseError, UnicodeDecodeError) as error:  # its words may quote a password
        line = getattr(error, "lineno", None)
        raise Failure(f"~/.netrc{f':{line}' if line else ''}: it must be yours alone (chmod 600 "
                      "~/.netrc), with lines such as 'machine HOST login NAME password WORD'"
                      ) from None
    if not entry or not entry[0] or not entry[2]:
        raise Failure("there is no password for the wiki. Make one on its page "
                      f"Special:BotPasswords, then put 'machine {host} login NAME@BOT password "
                      f"WORD' in ~/.netrc, or set {_USER} and {_PASSWORD}")
    return Account(entry[0], entry[2])
