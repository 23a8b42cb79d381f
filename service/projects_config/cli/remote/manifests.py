"""The commands `plan`, `apply`, `export` and `templates`."""

import hashlib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from projects_config.cli import terminal
from projects_config.cli.exits import Failure, Status
from projects_config.cli.remote import printer
from projects_config.cli.remote.options import Yes
from projects_config.cli.remote.session import Session

if TYPE_CHECKING:
    from controlplane.projects.v1.manifests_pb2 import Plan
    from projects_config.cli.remote.manifest_folder import Folder

app = typer.Typer()

TIMEOUT_SECONDS = 300

Directory = Annotated[Path, typer.Argument(metavar="DIR", help="A folder of YAML or JSON documents, and skills.")]
SetName = Annotated[
    str | None,
    typer.Option("--set", metavar="NAME", help="The manifest set, which owns what it makes. By default `default`."),
]
Prune = Annotated[
    bool, typer.Option("--prune", help="Also take back what the set gave to whatever has left the files.")
]


@app.command()
def plan(
    context: typer.Context,
    directory: Directory,
    set_name: SetName = None,
    prune: Prune = False,
    exit_code: Annotated[
        bool, typer.Option("--exit-code", help="End with status 9 if apply would change anything.")
    ] = False,
    fail_on_drift: Annotated[
        bool, typer.Option("--fail-on-drift", help="End with status 9 if there is drift.")
    ] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print it for a pull request's comment.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Also save it, for `apply --plan FILE`.")] = None,
) -> None:
    """Show what applying a folder would change, who would gain or lose access, and whose runs would be refused."""
    from projects_config.cli.remote import plan_text

    with Session(context, TIMEOUT_SECONDS) as session:
        if markdown and session.wants_json:
            raise Failure(Status.USAGE, "Give --markdown or --output json, not both. --out saves the JSON as well.")
        if out and _would_be_read(out, directory):
            raise Failure(Status.USAGE, f"{out} would be read as a document of {directory}. Save the plan elsewhere.")
        _, found = _plan(session, directory, set_name, prune)
        if out:
            out.write_text(printer.json_text(found) + "\n", "utf-8")
        if session.wants_json:
            session.json(found)
        elif markdown:
            typer.echo(plan_text.markdown(found))
        else:
            plan_text.show(found)
    if (exit_code and found.changes) or (fail_on_drift and found.drift):
        raise typer.Exit(Status.NO)


@app.command()
def apply(
    context: typer.Context,
    directory: Directory,
    set_name: SetName = None,
    prune: Prune = False,
    yes: Yes = False,
    saved: Annotated[
        Path | None,
        typer.Option("--plan", metavar="FILE", help="Apply this saved plan without asking, or nothing if it is stale."),
    ] = None,
    message: Annotated[
        str, typer.Option("--message", "-m", help="Kept in the audit log and the revisions, such as a commit id.")
    ] = "",
) -> None:
    """Show a folder's plan, ask, and apply it in one transaction."""
    from projects_config.cli.remote import plan_text

    reviewed = _read_plan(saved) if saved else None
    if reviewed:
        if set_name not in (None, reviewed.set) or prune > reviewed.prune:
            raise Failure(Status.USAGE, f"{saved} was planned with another --set or --prune. Leave both out.")
        set_name, prune = reviewed.set, reviewed.prune
    with Session(context, TIMEOUT_SECONDS) as session:
        folder, found = _plan(session, directory, set_name, prune)
        if reviewed and reviewed.digest != found.digest:
            raise Failure(
                Status.CONFLICT,
                f"The files or the tenant have changed since {saved} was planned, so nothing was applied.",
                ["Run `plan` again, and review what it says now."],
            )
        plan_text.show(found, err=session.wants_json)
        if found.changes or found.adoptions:
            session.confirm(f"Apply this to the tenant {found.tenant_id}?", yes=yes or bool(reviewed))
        count = len({(each.kind, each.name) for each in (*found.changes, *found.adoptions)})
        with terminal.progress(f"Applying {terminal.count(count, 'document')} in one transaction"):
            done = session.client.apply_manifest(
                manifest=folder.manifest,
                set=found.set,
                prune=prune,
                plan_digest=found.digest,
                message=message,
                origin=_origin(directory),
            )
        result = {"plan": found, **printer.plain(done)}
        session.done(result, *([f"Applied {terminal.count(done.changed, 'document')}."] if done.changed else []))


@app.command()
def export(
    context: typer.Context,
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    set_name: Annotated[
        str, typer.Option("--set", metavar="NAME", help="The set that is to apply it. Other sets' parts are left out.")
    ] = "default",
    no_ids: Annotated[bool, typer.Option("--no-ids", help="Leave out the ids, to apply it in another tenant.")] = False,
) -> None:
    """Write the tenant's groups, project templates, projects and skills to a folder."""
    from projects_config.cli.remote import manifest_export

    with Session(context, TIMEOUT_SECONDS) as session:
        client = session.client
        with terminal.progress(f"Exporting to {directory}"):
            pages = client.pages(client.export_manifest, set=set_name, no_ids=no_ids, page_size=500)
            counts, omitted = manifest_export.write(directory, pages, client.export_skill)
        for line in omitted:
            terminal.note(f"Left out of {line}", colour="yellow")
        listed = ", ".join(terminal.count(count, kind.removesuffix("s")) for kind, count in counts.items())
        session.done({**counts, "omitted": omitted}, f"Wrote {listed} to {directory}.")


@app.command()
def templates(context: typer.Context) -> None:
    """List the project templates that you may use in `projects create`. `casting templates` lists those of teams."""
    with Session(context) as session:
        pages = session.client.pages(session.client.list_project_templates, page_size=1000)
        session.table(
            (template for page in pages for template in page.templates),
            "project templates that you may use",
            NAME="name",
            SELF_SERVICE="self_service",
            CREATOR_GETS="creator_roles",
            ENVIRONMENTS="environments",
            SET="set",
            DESCRIPTION="description",
        )


def _plan(session: Session, directory: Path, set_name: str | None, prune: bool) -> "tuple[Folder, Plan]":
    """Fails with every fault of the folder."""
    from projects_config.cli.remote import skills
    from projects_config.cli.remote.manifest_folder import Folder
    from projects_config.client import CallError

    # An empty `--set "$UNSET"` must not fall back to the default set, and prune that.
    if set_name == "":
        raise Failure(Status.USAGE, "--set is empty. Give a name, or leave it out.")
    with terminal.progress(f"Reading {directory}"):
        folder = Folder(directory, prune=prune)
    manifest = folder.manifest
    if not (manifest.groups or manifest.templates or manifest.projects):
        folder.refuse()
    try:
        folder.add_skills(lambda path: skills.package(session, path, skip_files=None))
        with terminal.progress(f"Planning {terminal.count(len(manifest.projects), 'project')}"):
            found = session.client.plan_manifest(
                manifest=manifest, set=set_name, prune=prune, origin=_origin(directory)
            )
    except CallError:
        folder.refuse()
        raise
    folder.refuse(found.faults)
    return folder, found


def _origin(directory: Path) -> str:
    """Hashed, since the path is none of the server's business."""
    return hashlib.sha256(bytes(directory.resolve())).hexdigest()


def _would_be_read(file: Path, directory: Path) -> bool:
    from projects_config.cli.remote.manifest_folder import SUFFIXES, is_hidden

    is_inside = file.resolve().is_relative_to(directory.resolve())
    return is_inside and file.name.lower().endswith(SUFFIXES) and not is_hidden(file, directory)


def _read_plan(file: Path) -> "Plan":
    from controlplane.projects.v1.manifests_pb2 import Plan
    from projects_config.cli.remote.files import read_text
    from projects_config.contract.decode import from_json
    from projects_config.contract.fields import Malformed

    try:
        if (found := from_json(Plan, read_text(file).encode())).digest:
            return found
    except Malformed:
        pass
    raise Failure(Status.INVALID, f"{file} is not a saved plan. Name a file that `plan DIR --out FILE` wrote.")
