"""The `projects` commands."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from projects_config.cli import terminal
from projects_config.cli.exits import Failure, Status
from projects_config.cli.remote import printer
from projects_config.cli.remote.delegations import COLUMNS as DELEGATION_COLUMNS
from projects_config.cli.remote.options import Project, Yes, number_option
from projects_config.cli.remote.roles import COLUMNS as ROLE_COLUMNS
from projects_config.cli.remote.session import Session
from projects_config.contract.text import repository_key

if TYPE_CHECKING:
    from controlplane.projects.v1 import workspace_pb2

app = typer.Typer(no_args_is_help=True)

_POLL_SECONDS = 0.5


@app.command("list")
def list_projects(context: typer.Context) -> None:
    """List the projects that you may read."""
    with Session(context) as session:
        session.table(
            session.projects(),
            "projects that you may read",
            KEY="key",
            NAME="name",
            STATE="state",
            YOUR_ROLES="roles",
            ID="project_id",
        )


@app.command()
def show(context: typer.Context, project: Project) -> None:
    """Show a project with its roles, delegations and sources."""
    with Session(context) as session:
        found = session.client.get_project(project_id=session.project_id(project))
        if session.wants_json:
            return session.json(found)
        printer.facts(
            found,
            Key="key",
            Name="name",
            Id="project_id",
            State="state",
            Region="region",
            Retention=lambda _: terminal.count(found.retention_days, "day"),
            Sources=_sources,
            Policy="policy_override_revision",
            Budget="budget_id",
        )
        printer.section(found.memberships, **ROLE_COLUMNS)
        printer.section(found.delegations, **DELEGATION_COLUMNS)
        printer.section(found.offboarding.steps, CLOSING_STEP="name", STATUS="status", DETAIL="detail")
        if found.offboarding.last_error:
            terminal.say(f"The last attempt to close it failed: {found.offboarding.last_error}", colour="yellow")


@app.command()
def create(
    context: typer.Context,
    key: Annotated[str, typer.Argument(help="3 to 32 lower-case letters, digits and hyphens. It never changes.")],
    name: Annotated[str | None, typer.Option(help="By default the key.")] = None,
    retention_days: Annotated[int | None, number_option(help="How long runs and artifacts are kept.")] = None,
    template: Annotated[str | None, typer.Option(help="A project template to copy. `templates` lists them.")] = None,
) -> None:
    """Create a project, with you as its WorkspaceAdmin."""
    with Session(context) as session:
        made = session.client.create_project(
            key=key, name=name or key, retention_days=retention_days, template=template
        )
        session.done(made, f"Created the project {made.key} ({made.project_id}).")


@app.command()
def rename(context: typer.Context, project: Project, name: str) -> None:
    """Change a project's name. Its key stays."""
    with Session(context) as session:
        entry = session.client.get_project_entry(project_id=session.project_id(project))
        renamed = session.client.update_project_entry(
            project_id=entry.project_id, expected_revision=entry.revision, name=name, state=entry.state
        )
        session.done(renamed, f"{entry.key} is now named {renamed.name}.")


@app.command()
def set_retention(
    context: typer.Context,
    project: Project,
    days: Annotated[int, number_option(help="From 1 to 36500.")],
) -> None:
    """Set how long runs and artifacts are kept."""
    with Session(context) as session:
        changed = session.client.set_retention(project_id=session.project_id(project), retention_days=days)
        session.done(changed, f"{changed.key} keeps runs and artifacts for {terminal.count(days, 'day')}.")


@app.command()
def set_sources(
    context: typer.Context,
    project: Project,
    sources: Annotated[
        list[str] | None, typer.Argument(help="Each KIND:REFERENCE, such as repository:acme/web.")
    ] = None,
    nothing: Annotated[bool, typer.Option("--none", help="Allow no source at all.")] = False,
) -> None:
    """Replace the sources that a run may touch. One that stays keeps its connection."""
    given = [source.partition(":") for source in sources or ()]
    if bool(given) == nothing or not all(reference for _, _, reference in given):
        raise Failure(Status.USAGE, "Give each source as KIND:REFERENCE, such as repository:acme/web, or else --none.")
    with Session(context) as session:
        found = session.client.get_project(project_id=session.project_id(project))
        present = {_source_key(entry.kind, entry.reference): entry for entry in found.source_scope.entries}
        entries = [present.get(_source_key(kind, to)) or {"kind": kind, "reference": to} for kind, _, to in given]
        changed = session.client.set_source_scope(project_id=found.project_id, entries=entries)
        session.done(changed, f"Runs of {changed.key} may touch: {_sources(changed)}.")


@app.command()
def set_policy(
    context: typer.Context,
    project: Project,
    revision: Annotated[str | None, typer.Argument(help="A revision in the policy service.")] = None,
    nothing: Annotated[bool, typer.Option("--none", help="Remove the override.")] = False,
) -> None:
    """Apply a policy revision that only tightens, or remove it."""
    if bool(revision) == nothing:
        raise Failure(Status.USAGE, "Give a revision, or else --none.")
    with Session(context) as session:
        client, project_id = session.client, session.project_id(project)
        if nothing:
            changed = client.clear_policy_override(project_id=project_id)
        else:
            changed = client.set_policy_override(project_id=project_id, revision=revision)
        session.done(changed, f"The policy override of {changed.key} is {changed.policy_override_revision or 'unset'}.")


@app.command()
def suspend(context: typer.Context, project: Project) -> None:
    """Stop new runs, configuration and grants for now."""
    with Session(context) as session:
        _say_state(session, session.client.suspend_project(project_id=session.project_id(project)))


@app.command()
def resume(context: typer.Context, project: Project) -> None:
    """End a suspension or an archive, as a TenantAdmin or WorkspaceAdmin. An Owner uses `unarchive`."""
    with Session(context) as session:
        project_id = session.project_id(project)
        with _if_denied("An Owner can end an archive, though not a suspension, with `projects unarchive`."):
            _say_state(session, session.client.resume_project(project_id=project_id))


@app.command()
def unarchive(context: typer.Context, project: Project) -> None:
    """End an archive, as an Owner or TenantAdmin. A WorkspaceAdmin uses `resume`."""
    from controlplane.projects.v1.project_directory_pb2 import LIFECYCLE_ACTIVE

    with Session(context) as session:
        entry = session.client.get_project_entry(project_id=session.project_id(project))
        with _if_denied("A WorkspaceAdmin can end an archive or a suspension with `projects resume`."):
            active = session.client.update_project_entry(
                project_id=entry.project_id, expected_revision=entry.revision, name=entry.name, state=LIFECYCLE_ACTIVE
            )
        session.done(active, f"{entry.key} is active.")


@app.command()
def close(
    context: typer.Context,
    project: Project,
    yes: Yes = False,
    wait: Annotated[bool, typer.Option(help="Wait until its artifacts are exported or deleted.")] = True,
) -> None:
    """Close a project for good. Asks you to type its key."""
    from controlplane.projects.v1.roles_pb2 import PROJECT_STATE_CLOSING

    with Session(context) as session:
        found = session.client.get_project(project_id=session.project_id(project))
        warning = f"Closing {found.key} ({found.name}) cancels its runs, and cannot be undone."
        session.confirm(warning, yes=yes, by_typing=found.key)
        found = session.client.close_project(project_id=found.project_id)
        with terminal.progress(f"Closing {found.key}") as tell:
            while wait and found.state == PROJECT_STATE_CLOSING:
                steps = found.offboarding.steps
                finished = sum(step.HasField("finished_at") for step in steps)
                tell(f"Closing {found.key}: {finished} of {len(steps)} steps done. Ctrl-C only stops the waiting.")
                time.sleep(_POLL_SECONDS)
                found = session.client.get_project(project_id=found.project_id)
                if fault := found.offboarding.last_error:
                    then = f"The server keeps trying. `projects show {found.key}` tells how far it is."
                    raise Failure(Status.UNAVAILABLE, f"{found.key} is closing, but a step failed: {fault}", [then])
        _say_state(session, found)


@contextmanager
def _if_denied(advice: str) -> Iterator[None]:
    """Adds a line to a refusal for lack of a role or scope."""
    from projects_config.cli.remote.failures import failure
    from projects_config.client import PermissionDenied

    try:
        yield
    except PermissionDenied as error:
        raise failure(error, lines=[advice]) from None


def _say_state(session: Session, project: "workspace_pb2.Project") -> None:
    session.done(project, f"{project.key} is {printer.cell(project, 'state')}.")


def _source_key(kind: str, reference: str) -> tuple[str, str]:
    """Returns the form in which the server takes two sources for the same."""
    kind, reference = kind.strip(), reference.strip()
    return ("repository", repository_key(reference)) if kind.lower() == "repository" else (kind, reference)


def _sources(project: "workspace_pb2.Project") -> str:
    if not project.HasField("source_scope"):
        return "not restricted"
    own = [f"{entry.kind}:{entry.reference}" for entry in project.source_scope.entries]
    shared = [f"{entry.kind}:{entry.reference} (shared)" for entry in project.shared_sources]
    return ", ".join(own + shared) or "nothing"
