"""Reads gprof's text, as gprof prints it and as people paste it, and folded stacks."""
from .folded import is_folded, parse_folded
from .pasted import decode
from .runs import parse_runs

__all__ = ["decode", "is_folded", "parse_folded", "parse_runs"]
