# shellcheck shell=bash
# Completion for sudoku, sudoku-pg and sudoku-profile. The words come from --help, so they keep up.

# The names in one list of a --help, which is either a line, "TITLE: a b c", or a table under "TITLE:".
_sudoku_list() {
  sed -nE "s/^$1: //p; /^$1:\$/,/^\$/s/^  ([a-z]+) .*/\\1/p" <<<"$2"
}

_sudoku() {
  local program=$1 word=$2 previous=$3 command=solve commands each help words
  commands=$("$program" --help 2>/dev/null | sed -nE 's/^  sudoku \[?([a-z]+).*/\1/p')
  # Options may stand before the command, and without one it is solve.
  for each in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ $each && $'\n'$commands$'\n' == *$'\n'"$each"$'\n'* ]]; then
      command=$each
      break
    fi
  done
  help=$("$program" "$command" --help 2>/dev/null)

  case $previous,$word in
    # The help of sudoku-profile has no list of engines.
    --engine,*) words="auto brute bitmask ordered single simd sat anneal weighted" ;;
    --format,*) words=$(_sudoku_list Formats "$help") ;;
    --input,*) words="auto $(_sudoku_list 'Forms of input' "$help")" ;;
    --difficulty,*) words="any $(_sudoku_list Levels "$help")" ;;
    --symmetry,*) words=$(_sudoku_list Symmetries "$help") ;;
    --size,*) words="4 5 6 7 8 9 10 12 16 25" ;;
    --per-page,*) words="1 2 4 6" ;;
    --variant,*) words=$(_sudoku_list Variants "$help") ;;
    *,-*) words=$(grep -oE -- '--[a-z][a-z-]*' <<<"$help" | sort -u) ;;
    *)
      ((COMP_CWORD == 1)) || return
      words=$commands
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
  if ((COMP_CWORD == 1)) && [[ $word != -* ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
  fi
}

complete -o default -F _sudoku sudoku sudoku-pg sudoku-profile
