# shellcheck shell=bash
# Completion for sudoku, sudoku-pg and sudoku-profile. The words come from --help, so they keep up.

_sudoku() {
  local program=$1 word=$2 previous=$3 help words
  case $previous in
    --engine | --format) help=$("$program" --help 2>/dev/null) ;;
    *) help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null || "$program" --help 2>/dev/null) ;;
  esac
  case $previous,$word in
    --engine,*) words="auto brute bitmask ordered single simd sat weighted" ;;
    --input,*) words="auto line grid sheet csv json xml" ;;
    --variant,*) words="x windoku" ;;
    --per-page,*) words="1 2 4 6" ;;
    --format,*) words=$(sed -n 's/^Formats://p' <<<"$help") ;;
    --difficulty,*) words="easy medium hard expert extreme" ;;
    --symmetry,*) words="none rotate180 rotate90 mirror flip diagonal" ;;
    *,-*) words=$(grep -oE -- '--[a-z][a-z-]*' <<<"$help" | sort -u) ;;
    *)
      ((COMP_CWORD == 1)) || return
      words=$("$program" --help 2>/dev/null | sed -nE 's/^  sudoku \[?([a-z]+).*/\1/p')
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
  if ((COMP_CWORD == 1)) && [[ $word != -* ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
  fi
}

complete -o default -F _sudoku sudoku sudoku-pg sudoku-profile
