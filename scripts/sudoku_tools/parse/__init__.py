"""Reads gprof's text, as gprof prints it and as people paste it."""
from .pasted import decode
from .runs import parse_runs

__all__ = ["decode", "parse_runs"]
