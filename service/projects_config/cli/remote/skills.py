"""The `skills` commands."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from projects_config.cli import terminal
from projects_config.cli.exits import Failure, Status
from projects_config.cli.remote import skill_inventory
from projects_config.cli.remote.options import Project, Yes, number_option
from projects_config.cli.remote.session import Session

if TYPE_CHECKING:
    from controlplane.projects.v1 import skills_pb2 as pb

app = typer.Typer(no_args_is_help=True)

Source = Annotated[Path, typer.Argument(help="A skill's folder, a folder of skills, or a ZIP archive of either.")]
Skill = Annotated[str, typer.Argument(help="The skill's id, or its name.")]
SkipFiles = Annotated[bool, typer.Option("--skip-files", help="Leave out files that no skill may hold.")]


@app.command("list")
def list_skills(context: typer.Context, project: Project) -> None:
    """List the imported revisions, and the agents that use them."""
    with Session(context) as session:
        inventory = skill_inventory.read(session, session.project_id(project))
        if session.wants_json:
            return session.json(inventory)
        agents = {(one.skill_id, one.revision): one.agent_ids.ids for one in inventory.assignments if one.enabled}
        session.table(
            inventory.revisions,
            "skills",
            SKILL="skill_id",
            REVISION="revision",
            NAME="name",
            AGENTS=lambda one: agents.get((one.skill_id, one.revision)),
            REVOKED=lambda one: one.is_revoked or one.is_digest_revoked,
            IMPORTED="created_at",
            BY="created_by_actor_id",
        )


@app.command()
def check(context: typer.Context, source: Source, skip_files: SkipFiles = False) -> None:
    """Have the server check skills. Stores nothing."""
    with Session(context) as session:
        previews = [skill.preview for skill in package(session, source, skip_files)]
        session.table(
            previews, "skills", NAME="name", RESOURCES="resource_count", BYTES="total_bytes", DIGEST="content_digest"
        )


@app.command("import")
def import_skills(
    context: typer.Context,
    project: Project,
    source: Source,
    skip_files: SkipFiles = False,
    force: Annotated[bool, typer.Option("--force", help="Store a revision even if nothing changed.")] = False,
) -> None:
    """Store each new or changed skill as a revision. One invalid skill stops them all."""
    with Session(context) as session:
        project_id = session.project_id(project)
        skills = package(session, source, skip_files)
        stored, results = skill_inventory.read(session, project_id), []
        _refuse_revoked(stored, skills, project)
        for number, skill in enumerate(skills, 1):
            name, digest = skill.preview.name, skill.preview.content_digest
            last = next(iter(skill_inventory.revisions(stored, name)), None)
            kept = last if last and _is_unchanged(skill, last) and not force else None
            with terminal.progress(f"Importing {name} ({number} of {len(skills)})"):
                now = kept or session.client.import_skill(
                    project_id=project_id,
                    skill_id=last.skill_id if last else name,
                    expected_revision=last.revision if last else None,
                    candidate=skill.candidate,
                    expected_content_digest=digest,
                )
            results.append(
                {"skillId": now.skill_id, "revision": now.revision, "contentDigest": digest, "changed": not kept}
            )
            if not session.wants_json:
                size = terminal.count(skill.preview.resource_count + 1, "file")
                terminal.say(
                    f"{now.skill_id}: {'unchanged at' if kept else 'imported'} revision {now.revision}, {size}"
                )
        session.done(results)


@app.command()
def assign(
    context: typer.Context,
    project: Project,
    skill: Skill,
    agents: Annotated[list[str] | None, typer.Argument(help="All who get it. By default the same as now.")] = None,
    revision: Annotated[int | None, number_option(help="By default the newest.")] = None,
    order: Annotated[int | None, number_option(least=0, help="Its place among an agent's skills.")] = None,
) -> None:
    """Pin a revision of a skill to agents of the team."""
    with Session(context) as session:
        project_id = session.project_id(project)
        inventory = skill_inventory.read(session, project_id)
        pinned = skill_inventory.revision(inventory, skill, revision)
        present = next((one for one in inventory.assignments if one.skill_id == pinned.skill_id), None)
        if not (agents := agents or list(present.agent_ids.ids if present else ())):
            raise Failure(Status.USAGE, f"Name the agents that get {skill}. `casting team {project}` lists them.")
        if order is None:
            order = present.order if present else max((one.order + 1 for one in inventory.assignments), default=0)
        saved = session.client.assign_skill(
            project_id=project_id,
            skill_id=pinned.skill_id,
            expected_project_configuration_revision=inventory.configuration_revision,
            revision=pinned.revision,
            content_digest=pinned.content_digest,
            enabled=True,
            order=order,
            agent_ids=agents,
        )
        outcome = f"Assigned revision {pinned.revision} of {skill} to {', '.join(agents)}"
        session.done(saved, _saved_line(outcome, saved.revision, inventory))


@app.command()
def disable(context: typer.Context, project: Project, skill: Skill) -> None:
    """Keep a skill out of new runs. `assign` turns it on again."""
    with Session(context) as session:
        project_id = session.project_id(project)
        inventory = skill_inventory.read(session, project_id)
        skill_id = skill_inventory.revision(inventory, skill, None).skill_id
        if not (
            present := next((one for one in inventory.assignments if one.skill_id == skill_id and one.revision), None)
        ):
            raise Failure(Status.NOT_FOUND, f"{skill} is not assigned in {project}.")
        saved = session.client.assign_skill(
            project_id=project_id,
            skill_id=skill_id,
            expected_project_configuration_revision=inventory.configuration_revision,
            revision=present.revision,
            content_digest=present.content_digest,
            enabled=False,
            order=present.order,
            agent_ids=present.agent_ids.ids,
        )
        session.done(saved, _saved_line(f"Disabled {skill}", saved.revision, inventory))


@app.command()
def revoke(
    context: typer.Context,
    project: Project,
    skill: Skill,
    revision: Annotated[int, number_option(help="The revision to withdraw.")],
    reason: Annotated[str, typer.Option(help="Why, for the audit log.")],
    yes: Yes = False,
) -> None:
    """Withdraw a revision for good, from accepted runs too, and keep its content out of the project."""
    with Session(context) as session:
        project_id = session.project_id(project)
        skill_id = skill_inventory.revision(skill_inventory.read(session, project_id), skill, revision).skill_id
        session.confirm(f"Withdraw revision {revision} of {skill} for good, from accepted runs too?", yes=yes)
        pins = session.client.revoke_skill_revision(
            project_id=project_id, skill_id=skill_id, revision=revision, reason=reason
        ).pins
        session.done(
            {"skillId": skill_id, "revision": revision, "pins": list(pins)},
            f"Revoked revision {revision} of {skill}.",
            *(
                f"Revision {pin.revision} of {pin.skill_id} is still pinned for {', '.join(pin.agent_ids.ids)}."
                f" New runs are refused until you assign another, or run `skills disable {project} {pin.skill_id}`."
                for pin in pins
            ),
        )


@app.command()
def reinstate(
    context: typer.Context,
    project: Project,
    skill: Annotated[str, typer.Argument(help="The revoked digest, or the skill's id or name.")],
    reason: Annotated[str, typer.Option(help="Why, for the audit log.")],
    revision: Annotated[int | None, number_option(help="Whose digest, if several are revoked.")] = None,
    yes: Yes = False,
) -> None:
    """Allow revoked content to be imported and used again."""
    with Session(context) as session:
        project_id = session.project_id(project)
        digest = _revoked_digest(skill_inventory.read(session, project_id), skill, revision)
        session.confirm(f"Let {project} import and run the revoked content {digest} again?", yes=yes)
        session.client.reinstate_skill_digest(project_id=project_id, content_digest=digest, reason=reason)
        session.done({"contentDigest": digest}, f"Reinstated {digest}. Import it again to get a revision to assign.")


def _saved_line(outcome: str, revision: int, before: "pb.SkillInventory") -> str:
    if revision == before.configuration_revision:
        return f"Nothing to change: configuration revision {revision} already says so."
    return f"{outcome}, in configuration revision {revision}."


def package(session: Session, source: Path, skip_files: bool | None) -> "list[pb.PackagedSkill]":
    """Has the server check the skills, names what is left out, and fails with every fault.

    `skip_files` is None for a command that has no such option.
    """
    from projects_config.cli.remote import skill_files
    from projects_config.cli.remote.failures import failure
    from projects_config.client import InvalidArgument

    try:
        with terminal.progress(f"Checking {source}"):
            uploads = skill_files.read(source)
            replies = [session.client.package_skills(request) for request in uploads.requests]
    except InvalidArgument as error:
        # Without a reason, gRPC itself refused the request for its size.
        message = error.message if error.reason else "It is larger than the server takes. Remove its largest files."
        raise failure(error, f"{source}: {message}", [] if error.reason else [error.message]) from None
    skills = [skill for reply in replies for skill in reply.skills]
    ignored = {*uploads.ignored, *(path for reply in replies for path in reply.ignored_paths)}
    for path in sorted(ignored):
        terminal.note(f"{path} is ignored, and left out.", colour="yellow")
    faults = [f"{skill.location}: {skill.error}" for skill in skills if skill.error]
    names = Counter(skill.preview.name for skill in skills if not skill.error)
    faults += [f"{count} skills are named {name}. Rename one." for name, count in names.items() if count > 1]
    for skill in skills:
        folder = "" if skill.location == "SKILL.md" else f"{skill.location}/"
        for path in skill.skipped_paths:
            if folder + path in ignored:
                continue
            fault = f"{skill.location}: {path} is too large, a Git LFS pointer, or of a kind that the server refuses."
            if skip_files:
                terminal.note(f"{fault} It is left out.", colour="yellow")
            else:
                faults.append(f"{fault} Remove it{'' if skip_files is None else ', or pass --skip-files'}.")
    if faults:
        raise Failure(Status.INVALID, f"{source} has {terminal.count(len(faults), 'fault')}.", faults)
    return skills


def _refuse_revoked(inventory: "pb.SkillInventory", skills: "list[pb.PackagedSkill]", project: str) -> None:
    """Stops an import before its first skill is stored, if the server would refuse a later one."""
    revoked = {one.content_digest: one for one in inventory.revisions if one.is_digest_revoked and one.is_revoked}
    faults = [
        f"{skill.preview.name} is the content that was revoked as revision {found.revision} of {found.skill_id}."
        f" Change it, or run `skills reinstate {project} {found.content_digest} --reason WHY`."
        for skill in skills
        if (found := revoked.get(skill.preview.content_digest))
    ]
    if faults:
        raise Failure(Status.CONFLICT, "Revoked content cannot be imported, so nothing was.", faults)


def _is_unchanged(skill: "pb.PackagedSkill", stored: "pb.SkillRevision") -> bool:
    same = (stored.content_digest, stored.fingerprint) == (skill.preview.content_digest, skill.fingerprint)
    return same and not stored.is_revoked


def _revoked_digest(inventory: "pb.SkillInventory", skill: str, revision: int | None) -> str:
    """Returns the digest that `skill` is, or else the one revoked digest of the skill that it names."""
    if any(one.content_digest == skill for one in inventory.revisions):
        return skill
    if revision:
        return skill_inventory.revision(inventory, skill, revision).content_digest
    revoked = [one for one in skill_inventory.revisions(inventory, skill) if one.is_digest_revoked]
    if not revoked:
        raise Failure(Status.NOT_FOUND, f"The project has no revoked content of {skill!r}.")
    if len({one.content_digest for one in revoked}) > 1:
        numbers = ", ".join(str(one.revision) for one in revoked)
        raise Failure(Status.USAGE, f"Revisions {numbers} of {skill} are revoked. Choose one with --revision.")
    return revoked[0].content_digest
