"""The options of scripts/profile, and which of them go together."""
import argparse
import re
from pathlib import Path
from urllib.parse import urlsplit

from ..console import positive_count, positive_seconds, program_name
from ..masking import secrets_in
from ..model import THREADS, as_size
from ..run.sweep import Plan
from ..run.timing import TIMED_RUNS
from ..team.mediawiki import is_exposed
from ..team.page import form_of

_USAGE = """%(prog)s [--engine E] [--repeat K] PUZZLE... --out DIR
       %(prog)s --program PROGRAM [--timed PROGRAM] --out DIR [-- ARGUMENT...]
       %(prog)s --timed PROGRAM --out DIR [-- ARGUMENT...]
       %(prog)s --program PROGRAM --gmon FILE --out DIR
       %(prog)s --from TEXT --out DIR
       %(prog)s --compare A.json B.json [C.json]... --out DIR
       %(prog)s --page TEAM.wiki --out DIR
       %(prog)s [any of these] --publish API_URL --wiki-page TITLE --out DIR"""
_MOST_THREADS = 100_000


def _values(word: str) -> list[str]:
    values = [value.strip() for value in word.split(",")]
    if not all(values):
        raise argparse.ArgumentTypeError(f"{word!r} has an empty value")
    seen: set[object] = set()
    for value in values:
        size = as_size(value)
        if re.fullmatch(r"00\d", value) and values[0][0] != "0":
            raise argparse.ArgumentTypeError(f"{value} looks like part of a number; commas part "
                                             "the values, so write 1000 and not 1,000")
        if (key := value if size is None else size) in seen:
            raise argparse.ArgumentTypeError(f"the value {value} is given twice; to measure each "
                                             "more often, use --runs")
        seen.add(key)
    return values


def _sweep(word: str) -> tuple[str, list[str]]:
    name, equals, values = word.partition("=")
    if not equals or not re.fullmatch(r"[\w-]+", name):
        raise argparse.ArgumentTypeError(f"{word!r} is not of the form NAME=V1,V2,..., with a name "
                                         "of letters and digits, as in n=100,200,400")
    return name, _values(values)


def _threads(word: str) -> tuple[str, list[str]]:
    counts = list(map(positive_count, _values(word)))
    if max(counts) > _MOST_THREADS or len(set(counts)) < len(counts):
        raise argparse.ArgumentTypeError(f"give different numbers, up to {_MOST_THREADS}")
    return THREADS, list(map(str, counts))


def _pattern(word: str) -> str:
    try:
        re.compile(word)
    except (re.error, OverflowError) as error:
        raise argparse.ArgumentTypeError(f"{word!r} is not a regular expression: {error}") from None
    return word


def _api_url(word: str) -> str:
    """The messages leave the address out, as it may hold a password."""
    try:
        address = urlsplit(word)
        is_web = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        is_web = False
    if "@" in word:
        raise argparse.ArgumentTypeError("a name and a password go in ~/.netrc, not in the address")
    if not is_web:
        raise argparse.ArgumentTypeError("give an address such as https://HOST/w/api.php")
    return word


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=program_name(), usage=_USAGE, allow_abbrev=False,
        description="Profiles a program with gprof and call stacks, and writes a finished report: "
        "report.md, report.wiki, report.html, pictures and profile.json.")
    add = parser.add_argument
    add("puzzles", nargs="*", metavar="PUZZLE", help="a puzzle file, or 81 cells")
    add("--engine", metavar="E", help="the engine to profile (default: brute)")
    add("--repeat", metavar="K", type=positive_count,
        help="solve each puzzle K times (default: often enough to sample)")
    add("--program", help="run this program, built with -pg; its arguments follow --")
    add("--timed", metavar="PROGRAM",
        help="the same program built without -pg, for wall-clock times and truer call stacks; "
        "alone, for a profile without counts of calls")
    add("--runs", metavar="K", type=positive_count,
        help=f"timed runs, after a warm-up (default: {TIMED_RUNS})")
    add("--stdin", metavar="FILE", type=Path, help="the program's standard input, for every run")
    add("--sweep", metavar="NAME=V1,V2,...", type=_sweep, action="append", default=[],
        help="measure each value, which replaces {NAME} in the arguments and in --stdin, and fit "
        "the growth")
    add("--threads", metavar="1,2,4", type=_threads, action="append", default=[],
        help="measure the speed-up; each number sets OMP_NUM_THREADS and replaces {threads}")
    add("--result", metavar="FILE", type=Path, action="append", default=[],
        help="a file that the program writes as its answer; repeatable")
    add("--ignore", metavar="REGEX", type=_pattern, action="append", default=[],
        help="lines of output that are not part of the answer; repeatable")
    add("--gmon", metavar="FILE", type=Path, action="append", default=[],
        help="with --program: read this gmon.out and run nothing; several are added up")
    add("--from", dest="texts", metavar="TEXT", action="append", default=[],
        help="read gprof's text, folded stacks or a profile.json ('-' is standard input); "
        "repeatable")
    add("--compare", nargs="+", metavar="JSON", type=Path,
        help="show what changed from each profile.json to the next")
    add("--page", metavar="FILE", type=Path,
        help="your own .wiki or .md page, in which each line '@report DIR' becomes that report")
    add("--publish", metavar="API_URL", type=_api_url,
        help="upload the pictures and save the page; alone, for what is already in --out")
    add("--wiki-page", metavar="TITLE", help="the page that --publish saves")
    add("--allow-http", action="store_true",
        help="let --publish send the password unencrypted to another machine")
    add("--project-report", action="store_true", help="what 'make report' runs, in a checkout")
    add("--out", metavar="DIR", type=Path, help="the folder to write")
    add("--title", metavar="TEXT", help="the page's heading")
    add("--author", metavar="NAME", action="append", default=[],
        help="a name under the heading; repeatable")
    add("--timeout", metavar="S", type=positive_seconds, help="stop each run after S seconds")
    return parser


def _measuring_fault(options: argparse.Namespace) -> str | None:
    is_run = (options.program or options.timed) and not options.gmon
    if options.gmon and (not options.program or options.arguments or options.timed):
        return "--gmon needs --program, runs nothing, and so takes no arguments or --timed"
    if (options.stdin or options.result) and not is_run:
        return "--stdin and --result go only with a program that is run, by --program or --timed"
    if options.ignore and not (is_run or options.compare or options.texts):
        return "--ignore goes only with a program that is run, --compare or --from"
    if options.runs and not is_run and not options.puzzles:
        return "--runs goes only with PUZZLE, or a program that is run"
    if (options.engine or options.repeat) and not options.puzzles:
        return "--engine and --repeat go only with PUZZLE"
    if (options.sweep + options.threads)[1:]:
        return "a report has one --sweep or --threads; make a report for each"
    if options.threads and not is_run:
        return "--threads goes only with a program that is run, by --program or --timed"
    if options.sweep and not is_run and not options.texts:
        return "--sweep goes only with --from, or a program that is run"
    if options.sweep and is_run and not options.plan.uses_value:
        name = options.plan.parameter
        return (f"{{{name}}} is in no argument and not in --stdin, so every run would be the same; "
                f"end the command with -- {{{name}}}")
    if options.plan and any(options.plan.filled(each, "") != each
                            for each in secrets_in(options.arguments)):
        return ("a sweep's values are shown on the page, so they cannot go into a password, a "
                "token or a key")
    return None


def _page_fault(options: argparse.Namespace) -> str | None:
    if (options.publish is None) != (options.wiki_page is None):
        return "--publish and --wiki-page go together"
    if options.allow_http and not options.publish:
        return "--allow-http goes only with --publish"
    if options.publish and is_exposed(options.publish) and not options.allow_http:
        return ("the address is plain http, so anyone on the way could read the password; give the "
                "https address or, if the wiki has none, --allow-http")
    if options.publish and not re.fullmatch(r"[^|#\x00-\x1f]*\w[^|#\x00-\x1f]*", options.wiki_page):
        return "--wiki-page needs a title, which cannot hold | or #"
    if options.page and not form_of(options.page):
        return "--page takes a file whose name ends in .wiki or .md"
    if options.page and options.publish and form_of(options.page) != ".wiki":
        return "--publish needs a page in wiki markup, not in Markdown"
    if (options.title or options.author) and not options.makes_report:
        return "--title and --author head a new report; a team's page has its own heading"
    if not options.out and not options.project_report:
        return "say where the report goes, with --out DIR"
    return None


def parse_options(words: list[str]) -> argparse.Namespace:
    parser = _parser()
    split = words.index("--") if "--" in words else len(words)
    options = parser.parse_intermixed_args(words[:split])
    options.arguments = words[split + 1:]
    has_program = options.program or options.timed
    if not has_program:
        options.puzzles += options.arguments
    forms = [options.puzzles, has_program, options.texts, options.compare, options.project_report]
    options.makes_report = any(forms)
    count = sum(map(bool, [*forms, options.page]))
    if count > 1 or not count and not options.publish:
        parser.error("give one of PUZZLE, --program or --timed, --from, --compare and --page"
                     + ("; a program's arguments go after --" if has_program else ""))
    options.plan = next((Plan(name, values, options.program, options.timed, options.arguments,
                              options.stdin, bool(options.threads), options.result)
                         for name, values in options.sweep + options.threads), None)
    if fault := _measuring_fault(options) or _page_fault(options):
        parser.error(fault)
    return options
