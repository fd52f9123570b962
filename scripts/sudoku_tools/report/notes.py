"""The words for each fact that came to light while measuring. The page gets only what limits its
claims, and what its author can do about it goes to the terminal."""
from ..model import Fact, Run

# For the page and for the terminal, the weightiest first. A fact's details fill the places.
_WORDS = {
    Fact.FAILED: ("{0} {1}, so it may not have done its work.", ""),
    Fact.STOPPED: ("The run was stopped by {0} after {1} s. The profile covers only the work done "
                   "until then.", ""),
    Fact.NOT_TIMED: ("", "{0}."),
    Fact.TIMED_WITH_PG: ("{0} was built with -pg, so its times include the cost of counting calls.",
                         "Give --timed a build without -pg."),
    Fact.PIPED_INPUT: ("Every run read the same input from a pipe, which the commands do not show.",
                       ""),
    Fact.TYPED_INPUT: ("", "The program can read standard input. Anything typed to it is missing "
                       "from the commands shown and from timed runs: save it to a file, and give "
                       "that to --stdin."),
    Fact.OUTPUT_TOO_LONG: ("", "The program prints over {0} MB, so its answer was not recorded. "
                           "Have it write a file, and give that to --result."),
    Fact.NO_DEBUG_INFO: ("", "{0} has no debug information. Compile it with -g to see its inlined "
                         "functions, its loops, its hottest lines and its flags."),
    Fact.NO_LLVM: ("A function that clang inlined may be counted as a part of its caller.",
                   "To find it, install llvm, as 'scripts/setup report' does."),
    Fact.NO_STACKS: ("", "No call stacks were taken of {0}, as {1}."),
    Fact.NO_COUNTS: ("No calls were counted, as {0} {1}.", "{2}."),
    Fact.OPTIMISED: ("", "{0} was built with {1}, which keeps some calls from gprof. To have every "
                     "call counted, add {2}."),
    Fact.CLONES: ("", "The compiler made clones of functions, such as {0}. gprof would charge them "
                  "to a neighbour, so it was given the full symbol table. To have no clones, add "
                  "-fno-ipa-sra -fno-ipa-cp -fno-partial-inlining."),
    Fact.THREADS_LOSE_CALLS: ("gprof loses calls that threads make at the same moment, so its "
                              "counts of those are too low.",
                              "For exact counts, profile the program on one thread."),
    Fact.COUNT_MAY_WRAP: ("The run was long enough for a count to pass 4,294,967,295, where gprof "
                          "starts again from 0.", "Check large counts on a shorter run."),
    Fact.MISSING_PROCESSES: ("Processes that the program started, but that gprof has no profile "
                             "of: {0}.", "They ran another program, were killed or were not waited "
                             "for, or the sampler could not be loaded."),
    Fact.OLD_PROFILE: ("{0} is older than the program, so names and counts are wrong if the "
                       "program has changed since.", "Run it again."),
    Fact.CUT_TABLE: ("The table is cut short: its rows hold {0} s of the {1} s that gprof sampled. "
                     "Shares are of gprof's total.", ""),
    Fact.CUT_GRAPH: ("The call graph is incomplete: it has no entry for {0}.",
                     "Save all of gprof's output."),
}


def write_notes(run: Run) -> list[str]:
    """Turns the run's facts into its notes, and gives all that there is to tell its author."""
    told = []
    for fact in (fact for fact in _WORDS if fact in run.facts):
        note, advice = (words.format(*run.facts[fact]) for words in _WORDS[fact])
        run.notes += [note] if note and note not in run.notes else []
        told.append(f"{note} {advice}".strip())
    return told
