"""The code behind scripts/profile and scripts/bench: run, parse, model, analyse, render."""
