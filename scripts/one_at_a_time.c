/* For scripts/bench --library: counts each line of a file to two, with one call a puzzle. */
#include <stdio.h>
#include <sudoku.h>

int main(int argc, char** argv) {
  FILE* file = argc == 2 ? fopen(argv[1], "r") : NULL;
  sudoku_solver* solver = sudoku_new();
  char line[1024];
  if (!file) {
    fputs("one-at-a-time: name one file that can be read\n", stderr);
    return 1;
  }
  while (fgets(line, sizeof line, file)) {
    const int64_t count = sudoku_count(solver, line, 2);
    if (count < 0) {
      fprintf(stderr, "one-at-a-time: %s\n", sudoku_error(solver));
      return 1;
    }
    fputs(count == 2 ? "2+\n" : count == 1 ? "1\n" : "0\n", stdout);
  }
  sudoku_free(solver);
  return ferror(file) || fflush(stdout) != 0;
}
