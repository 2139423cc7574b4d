"""The commands. Each calls its function and prints what comes back."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
from click import argument, option

import tei_temporal as tt
from tei_temporal.cli import options, questions, summaries
from tei_temporal.cli.options import PATH, keywords
from tei_temporal.cli.output import json_messages, say, show, tell, warn
from tei_temporal.corpus.files import is_table
from tei_temporal.editor.messages import Message
from tei_temporal.errors import TeiTemporalError
from tei_temporal.notices import Notice
from tei_temporal.phrases import count
from tei_temporal.recipes import Recipe
from tei_temporal.recipes.registry import NotFetched, download_notice
from tei_temporal.recipes.registry import installed as recipes
from tei_temporal.results import Changes
from tei_temporal.version import VERSION

# What `date --json` prints of the results. The rest is of clusters, or says where the files lie.
_OF_DATING = (
    "warnings notices documents skipped expected_error own_error attributes holdings".split()
)


_MENU = "inspect read analyse borrow date explain correct annotate".split()


class _Command(click.Command):
    """Any command may meet the name of a collection that has yet to be fetched."""

    def invoke(self, ctx: click.Context) -> Any:
        """It then asks, fetches, and begins again."""
        while True:
            try:
                return super().invoke(ctx)
            except NotFetched as wanted:
                tell(*(Message("summary", line) for line in _fetched(wanted.recipe, ctx)))


def _fetched(recipe: Recipe, context: click.Context) -> Iterator[str]:
    copy = context.meta.pop("from", None)  # which is of one collection
    if not (copy or context.meta.get("yes") or questions.agrees_to_download(recipe)):
        raise TeiTemporalError(
            f"Nothing was downloaded. {download_notice(recipe)} To agree, add --yes. If you have "
            "a copy of its files, name it with --from."
        )
    typed = {name: context.params.get(name) for name in ("jobs", "scheduler")}
    with keywords(typed | {"progress": context.params.get("progress", "bar")}) as given:
        training = tt.fetch(recipe.name, copy, **given)
    warn([], training.notices)
    return summaries.fetching(recipe.name, training)


class _Commands(click.Group):
    """The group of commands, where it departs from click's habits."""

    command_class = _Command

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """`analyze` is accepted too, without being listed."""
        return super().get_command(ctx, "analyse" if cmd_name == "analyze" else cmd_name)

    def list_commands(self, ctx: click.Context) -> list[str]:
        """In the order of the work, not of the alphabet."""
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        """Ctrl-C under `--messages json` becomes an abort before click sees it."""
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            if json_messages():  # click would write an empty line, which is not JSON
                raise click.Abort from None
            raise


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(VERSION)
@option(
    "--messages",
    type=click.Choice(["text", "json"]),
    default="text",
    help="Write progress, warnings and errors as prose or as JSON lines. [default: text]",
)
def cli(messages: str) -> None:
    """Cluster and date the documents of a TEI edition. Start with `init`, then `analyse`.

    Only `analyse --write`, `annotate`, `strip`, `accept` and `from-file` change an edition's
    documents.
    """


@cli.command()
@argument("edition", type=PATH)
@option("--yes", "-y", is_flag=True, help="Take what the evidence decides, and ask nothing.")
@options.as_json
@options.reading
def init(edition: Path, yes: bool, as_json: bool, **typed: Any) -> None:
    """Find out how an edition is encoded, and write tei-temporal.toml."""
    asking = not (yes or as_json or json_messages()) and questions.has_terminal()
    if asking and typed["progress"] == "bar":  # it would draw over the questions
        typed["progress"] = "none"
        tell(Message("progress", "Reading the edition and trying settings…"))
    with keywords(typed) as given:
        survey = tt.init(edition, yes=yes, ask=questions.ask if asking else None, **given)
    show(survey, questions.outcome(survey, asking, yes or asking), as_json)
    warn(survey.skipped, survey.notices)
    if as_json and not yes:
        tell(Message("summary", questions.UNASKED))


@cli.command()
@argument("edition", type=PATH)
@option("--out", type=PATH, metavar="PAGE", help="Write a page that shows what is read.")
@option("--show", metavar="ID", multiple=True, help="Put this document first on that page.")
@options.font
@options.as_json
@options.reading
def inspect(edition: Path, as_json: bool, **typed: Any) -> None:
    """Show an edition's levels, dates, languages and pitfalls."""
    with keywords(typed) as given:
        inspection = tt.inspect(edition, **given)
    show(inspection, summaries.inspection(inspection, typed["out"]), as_json)
    warn(inspection.skipped, inspection.notices)


@cli.command()
@argument("file", type=PATH, metavar="FILE-OR-FOLDER")
@option("--ids", is_flag=True, help="Put each document's id and a tab before its text.")
@options.reading
def text(file: Path, ids: bool, **typed: Any) -> None:
    """Print the text that the models see, a line for each document."""
    with keywords(typed) as given:
        edition = tt.read(file, keep_short="min_length" not in given, **given)
    for document in edition.documents:
        if ids:
            click.echo(f"{_one_field(document.id)}\t", nl=False)
        say(document.text.translate({ord(s): f"⟨{name}⟩" for s, name in document.glyphs.items()}))
    warn(edition.skipped, edition.notices)
    if any(len(d.texts) > 1 or set(d.texts) - {edition.level} for d in edition.documents):
        shown = (
            f"Of all levels, the {edition.level} one is shown, or another where a document lacks "
            "it. Name one with --level."
        )
        warn([], [Notice("level-chosen", shown)])
    if not edition.documents:
        raise TeiTemporalError(f"{file} gave no text at the {edition.level} level.")


@cli.command()
@argument("edition", type=PATH)
@option("--out", type=PATH, metavar="DIR", required=True, help="Folder for the results.")
@option("--open", "browse", is_flag=True, help="Open the report in the browser.")
@option("--write", is_flag=True, help="Also write the results into the headers.")
@options.estimator
@options.possible_years
@options.report
@options.fetching
@options.writing
@options.reading
@options.modelling
def analyse(edition: Path, out: Path, browse: bool, write: bool, force: bool, **typed: Any) -> None:
    """Cluster and date the documents, and write a report."""
    if write:
        from tei_temporal.editions.reading import require_headers

        require_headers(edition)
    with keywords(typed) as given:
        results = tt.analyse(edition, out, **given)
    # What `init` would change heads the summary, and people need not read it twice.
    notices = [n for n in results.notices if n.kind != "settings-proposed" or json_messages()]
    warn(results.skipped, notices)
    say(*summaries.analysis(results, out))
    if browse:
        click.launch(str((out / "report.html").absolute()))
    if write:
        with keywords({name: typed[name] for name in ("progress", "jobs")}) as given:
            changes = tt.annotate(out, edition, force=force, **given)
        _report(changes, "Annotated", False, typed["strict"])


@cli.command()
@argument("results", type=PATH, metavar="DIR")
@options.moved_edition
@option(
    "--only",
    type=click.Choice(["undated", "flagged"], case_sensitive=False),
    help="Annotate only these.",
)
@option("--to", type=PATH, metavar="COPY", help="Annotate a new copy of the edition instead.")
@options.dry_run
@options.writing
@options.sources
def annotate(results: Path, **typed: Any) -> None:
    """Write the results in DIR into the headers."""
    with keywords(typed) as given:
        changes = tt.annotate(results, **given)
    _report(changes, "Annotated", typed["dry_run"], typed["strict"])


@cli.command()
@argument("edition", type=PATH)
@option("--discard-edits", is_flag=True, help="Also take out those with a value that was edited.")
@options.dry_run
@options.sources
def strip(edition: Path, **typed: Any) -> None:
    """Take the annotations out again, byte for byte.

    Exits with 1 if one has to stay.
    """
    with keywords(typed) as given:
        changes = tt.strip(edition, **given)
    _report(changes, "Stripped", typed["dry_run"], False)
    if changes.skipped:
        raise TeiTemporalError(
            f"{count(len(changes.skipped), 'file')} could not be stripped. Remove the cause that "
            "is given for each, and run the command again."
        )


@cli.command()
@argument("results", type=PATH, metavar="DIR")
@argument("ids", nargs=-1, required=True, metavar="ID...")
@option("--resp", required=True, metavar="WHO", help="Who decides: a name, an xml:id or a URI.")
@option("--interval", type=int, metavar="50|80|95", help="The interval to write. [default: 80]")
@option("--years", metavar="YEARS", help="Write these instead, such as 1250-1265.")
@option("--cert", metavar="high|medium|low", help="[default: medium, or low if forced]")
@option("--force", is_flag=True, help="Accept even a flagged estimate.")
@option("--yes", "-y", is_flag=True, help="Write without showing the change and asking.")
@option("--narrow", is_flag=True, help="Set narrower years beside a range of yours.")
@options.dry_run
@options.moved_edition
@options.sources
def accept(results: Path, yes: bool, **typed: Any) -> None:
    """Write estimates into the headers as your own dates.

    A date that is there is never replaced, and no model learns from an accepted one.
    """
    asking = not (yes or typed["dry_run"])
    if asking and json_messages():
        raise click.UsageError("--messages json asks no questions. Add --yes or --dry-run.")
    shown: list[Notice] = []

    def agrees(draft: Changes) -> bool:
        say(*draft.diff.splitlines())
        warn([], draft.notices)
        shown.extend(draft.notices)
        return questions.agrees_to_write(len(draft.changed))

    with keywords(typed | {"progress": "none"} if asking else typed) as given:
        changes = tt.accept(results, ask=agrees if asking else None, **given)
    warn([], [n for n in changes.notices if n.kind != "unwritable" and n not in shown])
    changes.notices = [notice for notice in changes.notices if notice.kind == "unwritable"]
    _report(changes, "Wrote the date into", typed["dry_run"], False)


@cli.command()
@argument("results", type=PATH, metavar="DIR")
@argument("ids", nargs=-1, metavar="[ID]...")
@options.as_json
def footnotes(results: Path, ids: tuple[str, ...], as_json: bool) -> None:
    """Print a footnote for each estimate, or for these."""
    notes = tt.footnotes(results, ids)
    show(notes, notes.values(), as_json)
    warn([], notes.notices)


@cli.command()
@argument("results", type=PATH, metavar="DIR")
@option("--out", type=PATH, metavar="FILE", required=True, help="Ends in .xlsx, or .xml for TEI.")
@option("--force", is_flag=True, help="Replace the file if it exists.")
def export(results: Path, out: Path, force: bool) -> None:
    """Write a table of all estimates, for Excel or in TEI."""
    warn([], tt.export(results, out, force=force))
    say(f"Wrote {out}.")


@cli.command()
@argument("edition", type=PATH)
@option(
    "--split",
    "splits",
    metavar="NAME",
    multiple=True,
    help="random, by_year, by_period, by_year_cut, or by_FIELD for any metadata field. "
    "[default: the first four]",
)
@option("--repeats", type=int, metavar="N", help="Sets of folds to average over. [default: 5]")
@option("--out", type=PATH, metavar="DIR", help="Folder for the figures and evaluation.json.")
@options.fetching
@options.as_json
@options.reading
@options.modelling
def evaluate(edition: Path, as_json: bool, **typed: Any) -> None:
    """Measure how well the edition can be dated.

    With `--level all`, compare the levels.
    """
    with keywords(typed) as given:
        evaluation = tt.evaluate(edition, **given)
    warn(evaluation.skipped, evaluation.notices)
    show(evaluation, summaries.evaluation(evaluation, typed["out"]), as_json)


@cli.command()
@argument("sources", type=PATH, nargs=-1, required=True, metavar="SOURCE...")
@option("--out", type=PATH, metavar="MODEL", required=True, help="The model file to write.")
@option("--without-texts", is_flag=True, help="Leave the running texts out of the model.")
@options.estimator
@options.as_json
@options.reading
@options.learning
def train(sources: tuple[Path, ...], as_json: bool, **typed: Any) -> None:
    """Learn from dated texts, and write a model for `date`."""
    with keywords(typed) as given:
        training = tt.train(sources, **given)
    warn(training.skipped, training.notices)
    show(training, summaries.training(training, typed["out"]), as_json)


@cli.command()
@argument("name", required=False)
@options.fetching
@options.scheduler
@options.running
@options.as_json
@click.pass_context
def collections(context: click.Context, /, name: str | None, as_json: bool, **_: Any) -> None:
    """List the known collections; or fetch the one with this NAME, anew if it is kept."""
    if name:
        tell(*(Message("summary", line) for line in _fetched(recipes().named(name), context)))
    known = [c for c in tt.collections() if not name or c.name == name.lower()]
    show(known, summaries.collections(known), as_json)
    tell(*(Message("failed", fault, "plugin") for fault in recipes().faults))


@cli.command()
@argument("files", type=PATH, nargs=-1, required=True, metavar="FILE-OR-FOLDER...")
@options.against(
    required=True, help="A known collection, a model file, or the results of a dated edition."
)
@option(
    "--out",
    type=PATH,
    metavar="DIR-OR-CSV",
    help="Folder for a report, and for `annotate`; or a .csv table, for any number of texts.",
)
@options.fetching
@options.scheduler
@options.possible_years
@options.report
@options.as_json
@options.reading
def date(files: tuple[Path, ...], as_json: bool, **typed: Any) -> None:
    """Date new documents with no new analysis."""
    if typed["out"] and is_table(typed["out"]):
        if files[1:] or typed.pop("font") or typed.pop("with_collection"):
            raise click.UsageError("A table is of one file or folder, and has no report.")
        with keywords(typed) as given:
            tally = tt.date_all(files[0], **given)
        warn([], tally.notices)
        show(tally, summaries.tally(tally, typed["out"]), as_json)
        return
    if typed["scheduler"]:
        raise click.UsageError("--scheduler writes a table. Add --out estimates.csv.")
    with keywords(typed) as given:
        results = tt.date(files, **given)
    warn(results.skipped, results.notices)
    show(
        {key: getattr(results, key) for key in _OF_DATING},
        summaries.dating(results, typed["out"]),
        as_json,
    )


@cli.command()
@argument("source", type=PATH, metavar="DIR-OR-FILE")
@argument("id", required=False)
@options.against(help="For a file: a model, or the results folder of a dated edition.")
@option("--beside", metavar="ID", help="Align it with this dated text; '#1' is the closest.")
@option(
    "--compare",
    nargs=2,
    metavar="YEARS YEARS",
    help="Weigh two years or ranges against each other.",
)
@options.passages(default=0, help="Show all forms and formulas, with so many passages of each.")
@options.fetching
@options.as_json
@options.reading
def explain(source: Path, passages: int, as_json: bool, **typed: Any) -> None:
    """Show the forms and formulas behind one document's estimate."""
    with keywords(typed) as given:
        explanation = tt.explain(source, **given)
    warn([], explanation.notices)
    show(explanation, summaries.explanation(explanation, passages), as_json)


@cli.command("look-up")
@argument("source", type=PATH)
@argument("words", nargs=-1, required=True, metavar="WORD...")
@option("--exact", is_flag=True, help="Tell letter forms, case and marks apart.")
@option("--in-language", metavar="NAME", help="Search only the texts in this language.")
@options.passages(default=12, help="Passages to show. [default: 12]")
@options.fetching
@options.as_json
@options.reading
def look_up(
    source: Path, words: tuple[str, ...], passages: int, as_json: bool, **typed: Any
) -> None:
    """Show a spelling or phrase over time, with its passages.

    SOURCE is an edition, a results folder, a model or a known collection. A star stands for any
    letters: '*bus'.
    """
    with keywords(typed) as given:
        result = tt.look_up(source, " ".join(words), **given)
    warn(result.skipped, result.notices)
    show(result, summaries.look_up(result, passages), as_json)


@cli.command()
@options.as_json
def backends(as_json: bool) -> None:
    """List the language models and their settings."""
    from tei_temporal.backends.registry import installed
    from tei_temporal.readers.registry import installed as readers

    registry = installed()
    show(registry.listing(), summaries.backends(registry), as_json)
    tell(*(Message("failed", fault, "plugin") for fault in registry.faults + readers().faults))


@cli.command()
@argument("file", type=PATH, metavar="FILE-OR-FOLDER")
@options.against()
@options.fetching
@option(
    "--format",
    "form",
    type=click.Choice(["text", "oxygen", "json"]),
    default="text",
    help="How to print the findings. [default: text]",
)
@options.as_json
@option("--level", metavar="LEVEL", help="The level that must be there. [default: the analysis's]")
@options.sources
def check(file: Path, form: str, as_json: bool, **typed: Any) -> None:
    """Find doubtful dates and outdated annotations in a file or folder.

    Exits with 1 if a file cannot be read, and with --strict if there is any warning.
    """
    with keywords(typed) as given:
        findings = tt.check(file, **given)
    form = "json" if as_json else form
    show(findings, summaries.findings(findings, form == "oxygen"), form == "json")
    if form == "text":
        tell(Message("summary", f"{count(len(findings), 'finding')}."))
    failing = ("error", "warning") if typed["strict"] else ("error",)
    if any(finding.severity in failing for finding in findings):
        raise SystemExit(1)


@cli.command("from-file")
@argument("job", type=click.Choice(_MENU), metavar="JOB")
@argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@option("--against", metavar="MODEL", help="For `borrow`: a known collection, or a model file.")
@option(
    "--agree",
    type=bool,
    default=False,
    metavar="yes|no",
    help="Let `borrow` download, and `correct` write. [default: no]",
)
@click.pass_context
def from_file(
    context: click.Context, job: str, file: Path, against: str | None, agree: bool
) -> None:
    """For an editor's menu: do a job with the edition that FILE lies in.

    `inspect`, `analyse` and `borrow` take the whole edition. `read` opens the file's reading page;
    `date`, `explain` and `annotate` take the file; `correct` dates it to the year that it states.
    """
    from tei_temporal.analysis.against import edition_around
    from tei_temporal.editor.workspace import corrected, reading_page_place

    edition, results = edition_around(file := file.absolute())
    if job == "correct":
        return say(corrected(file, agree))
    if job in ("date", "explain", "annotate") and not results.is_dir():
        raise TeiTemporalError(f"{edition} has no results yet. Analyse it first.")
    if job == "borrow" and not against:
        raise click.UsageError("Name a known collection or a model file with --against.")
    page = reading_page_place()
    out = ["--out", results, "--progress", "lines"]
    jobs: dict[str, list[object]] = {
        "inspect": ["inspect", edition],
        "read": ["inspect", file, "--out", page],
        "analyse": ["analyse", edition, *out, "--open"],
        "borrow": ["date", edition, "--against", against, *out, *["--yes"] * agree],
        "date": ["date", file, "--against", results],
        "explain": ["explain", file, "--against", results],
        "annotate": ["annotate", results, "--edition", file],
    }
    name, *arguments = map(str, jobs[job])
    with cli.commands[name].make_context(name, arguments, context) as job_context:
        cli.commands[name].invoke(job_context)
    if shown := {"read": page, "borrow": results / "report.html"}.get(job):
        click.launch(str(shown))
    return None


@cli.command()
@options.against(
    metavar="DIR", help="A results folder. [default: the nearest tei-temporal-results]"
)
@option("--stdio", is_flag=True, hidden=True, expose_value=False)  # many clients pass it
def lsp(against: Path | None) -> None:
    """Run the language server, for an editor to start."""
    from tei_temporal.editor.server import serve

    serve(against)


def _one_field(name: str) -> str:
    """A tab or a line break in a file's name would shift the columns."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in name)


def _report(changes: Changes, verb: str, dry_run: bool, strict: bool) -> None:
    """Print what changed; then raise if a write failed, or if --strict forbids a skip."""
    for notice in changes.notices:
        if notice.kind == "unwritable":
            tell(Message("failed", f"Could not write {notice.message}", notice.kind))
        else:
            tell(Message("skipped", notice.message, notice.kind))
    counts = f"{count(len(changes.changed), 'file')}; {len(changes.unchanged):,} needed no change."
    if dry_run:
        say(*changes.diff.splitlines())
        tell(Message("summary", f"Would change {counts}"))
    else:
        say(f"{verb} {counts}")
    if changes.failed:
        raise TeiTemporalError(
            f"{count(len(changes.failed), 'file')} could not be written and stayed whole. "
            "Remove the cause and run the command again."
        )
    if strict and changes.skipped:
        raise TeiTemporalError(
            f"--strict allows no skipping, and {len(changes.skipped)} had to be skipped."
        )
