"""What scripts/profile does: makes a report or a team's page, and publishes it."""
import argparse
import os
import tempfile
from pathlib import Path

from .. import masking
from ..console import Failure, say
from ..render.document import Page
from ..run import tools
from ..team.account import take_from_environment
from ..team.markup import MARKDOWN
from ..team.page import form_of, write_page
from ..team.publish import publish
from .forms import make_report
from .needs import open_folder
from .options import parse_options
from .save import save


def _write_report(options: argparse.Namespace, path: Path) -> list[Path]:
    """Gives the pictures to upload."""
    folder = open_folder(options, path)
    with tempfile.TemporaryDirectory(prefix="sudoku-profile-") as scratch:
        report = make_report(options, Path(scratch))
    page = Page(masking.masked_source(options.title or report.title), options.author, report.blocks)
    for advice in page.advice():
        say(advice)
    pictures = save(page, report.runs, {**report.data, "title_given": bool(options.title)}, folder,
                    is_lean=not options.out)
    if report.was_interrupted and options.publish:
        raise Failure("Ctrl-C cut the measurements short, so the report was not published")
    return pictures


def main(words: list[str]) -> None:
    options = parse_options(words)
    masking.remember(options.arguments, os.environ)
    account = take_from_environment()
    if options.project_report:
        if not tools.in_checkout():
            raise Failure("--project-report needs the source; run 'make report' in a checkout")
        options.out = options.out and options.out.absolute()
        os.chdir(tools.ROOT)
    folder = options.out or Path("docs/report")
    pictures = (write_page(options.page, folder) if options.page
                else _write_report(options, folder) if options.makes_report else [])
    if options.publish:
        publish(folder, options.publish, options.wiki_page, account)
    elif not options.page or form_of(options.page) != MARKDOWN:
        print(f"For a wiki, paste {folder / 'report.wiki'} into a page"
              + (" and upload these files:" if pictures else ". There is no file to upload."))
        for path in pictures:
            print(f"  {path}")
