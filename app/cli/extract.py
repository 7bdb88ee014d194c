"""`siftline extract`."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from siftline.app.cli.output import Format, Output, open_output
from siftline.app.cli.pages import DEFAULT_OPTIONS, Names, PageOptions
from siftline.app.cli.progress import Progress
from siftline.app.outcomes import Failure, Finished
from siftline.app.pipeline import Pipeline
from siftline.app.sources import Sources
from siftline.shared.errors import SetupError
from siftline.shared.runtime.settings import Settings


def extract(
    *names: Names,
    options: PageOptions = DEFAULT_OPTIONS,
    jobs: Annotated[int, Parameter(alias="-j")] = 1,
    output_format: Annotated[Format | None, Parameter(name="--format")] = None,
    output: Annotated[Path | None, Parameter(alias="-o")] = None,
    procurements: bool = False,
) -> None:
    """Turn pages into records in this process, with no servers.

    Parameters
    ----------
    names
        Saved pages, folders, addresses, .jsonl events, WARC archives, or - for a page on standard input.
    jobs
        How many processes read pages.
    output_format
        By default what the output's name says; else a table on a terminal, and jsonl in a pipe.
    output
        A file to write in place of standard output.
    procurements
        Link the notices, and write one record for each procurement in their place.
    """
    options.require_pages(names)
    _refuse_to_overwrite(output, [*names, *options.events])
    settings = Settings.load()
    pipeline = Pipeline(settings, options.reading(settings), jobs)
    sources = Sources(settings)
    progress = Progress("read", live=sys.stderr.isatty() and (output is not None or not sys.stdout.isatty()))
    with open_output(output, output_format, "procurement" if procurements else None) as out:
        records = _counted(pipeline.run(options.inputs(sources, names)), progress)
        (_write_procurements if procurements else _write_records)(records, out)
    progress.finish(always=sources.folders.walked, skipped=sources.folders.skipped)


def _refuse_to_overwrite(output: Path | None, names: Iterable[str]) -> None:
    if output and output.is_file() and output.resolve() in (Path(name).resolve() for name in names):
        raise SetupError(f"{output} is both an input and the output")


def _counted(outcomes: Iterable[Finished | Failure], progress: Progress) -> Iterator[Finished]:
    for outcome in outcomes:
        if isinstance(outcome, Failure):
            progress.fail(outcome)
        else:
            yield outcome
            progress.done(outcome.kind)


def _write_records(records: Iterable[Finished], out: Output) -> None:
    for record in records:
        out.write_json(record.document)
        out.flush()


def _write_procurements(records: Iterable[Finished], out: Output) -> None:
    from siftline.services.linker.embedded import link
    from siftline.shared.schemas.any_record import read_record

    for procurement in link(read_record(record.document) for record in records):
        out.write(procurement)
