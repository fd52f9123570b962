"""scripts/bench: time sudoku against other solvers."""
