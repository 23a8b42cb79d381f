"""The configuration that documents declare: each one's team, and then its `configuration` as a merge patch."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from google.protobuf.message import Message

from controlplane.projects.v1.manifest_documents_pb2 import DeclaredTeam, ProjectDocument, TemplateDocument
from controlplane.projects.v1.project_configuration_pb2 import ProjectConfiguration
from projects_config.contract.fields import TIMESTAMP, is_unwrapped
from projects_config.errors import ErrorReason, ServiceError, quoted
from projects_config.features.casting import catalog, choices, team
from projects_config.features.configuration import team as team_rules
from projects_config.features.configuration.faults import Faults

_Document: TypeAlias = TemplateDocument | ProjectDocument

_NO_SKILLS = "cannot be set here; list them by path in the document's own `skills`"


def check(document: _Document, faults: Faults) -> None:
    """Checks the team and the paths. The configuration itself is checked once it is whole."""
    if document.configuration.skills:
        faults.add("configuration.skills", _NO_SKILLS)
        document.configuration.ClearField("skills")
    for path, at in faults.each("unset", document.unset):
        if not (steps := _steps(path)):
            at.add("", f"is {quoted(path)}, which is no field of a configuration; check its spelling")
        elif steps == ["skills"]:
            at.add("", _NO_SKILLS)
    if document.HasField("team"):
        _check_team(document.team, faults.at("team"))


def _check_team(declared: DeclaredTeam, faults: Faults) -> None:
    if declared.HasField("template") == bool(declared.roles):
        faults.add("", "needs either `template`, which is a casting template, or `roles`")
    elif declared.roles:
        try:
            choices.require_roles(declared.roles, "roles[{}]")
        except ServiceError as error:
            first = error.violations[0]
            faults.add(first.field, first.description, error.reason)
    elif declared.template not in catalog.TEMPLATES:
        fault = f"is {quoted(declared.template)}; choose a casting template: {', '.join(catalog.TEMPLATES)}"
        faults.add("template", fault, ErrorReason.UNKNOWN_CASTING_TEMPLATE)
    declared.universe = team_rules.universe(declared.universe, "universe", faults) or ""
    if not declared.universe:
        declared.ClearField("universe")


def compose(documents: Sequence[_Document]) -> tuple[ProjectConfiguration, dict[str, int]]:
    """Returns the configuration, and for each top-level field that is declared, the last document that does so."""
    composed, declared_by = ProjectConfiguration(), dict[str, int]()
    for index, document in enumerate(documents):
        if document.HasField("team"):
            known = catalog.TEMPLATES.get(document.team.template)
            role_ids = known.role_ids if known else document.team.roles
            charters = [catalog.charter(role_id) for role_id in role_ids if role_id in catalog.ROLES]
            team.replace(composed, charters, team.in_order(charters))
            declared_by |= {"agent_charters": index, "casting": index}
            if document.team.universe:
                composed.casting_universe, declared_by["casting_universe"] = document.team.universe, index
        _patch(composed, document.configuration)
        declared_by |= {field.name: index for field, _ in document.configuration.ListFields()}
        for steps in filter(None, map(_steps, document.unset)):
            _clear(composed, steps)
            declared_by[steps[0]] = index
    declared_by.pop("skills", None)
    return composed, declared_by


def _is_object(field: Any) -> bool:
    """Whether the field's JSON is an object, which a patch merges. It replaces anything else."""
    kind = field.message_type
    return bool(kind) and not (field.is_repeated or is_unwrapped(kind) or kind.full_name == TIMESTAMP)


def _patch(target: Message, patch: Message) -> None:
    for field, value in patch.ListFields():
        if _is_object(field):
            getattr(target, field.name).SetInParent()
            _patch(getattr(target, field.name), value)
        else:
            target.ClearField(field.name)
            target.MergeFrom(type(target)(**{field.name: value}))


def _steps(path: str) -> list[str]:
    """The proto's names for a path of JSON names, or none if there is no such field."""
    fields: Any = ProjectConfiguration.DESCRIPTOR.fields
    steps = []
    for name in path.lower().split("."):
        if not (field := next((each for each in fields if each.json_name.lower() == name), None)):
            return []
        steps.append(field.name)
        fields = field.message_type.fields if _is_object(field) else ()
    return steps


def _clear(message: Message, steps: Sequence[str]) -> None:
    if len(steps) == 1:
        message.ClearField(steps[0])
    elif message.HasField(steps[0]):
        _clear(getattr(message, steps[0]), steps[1:])


def sets(document: _Document, field: str) -> bool:
    """Whether the document's patch has a value at a path such as `runLimits.maxToolCalls` or `casting[2].role`."""
    message: Any = document.configuration
    steps = _steps(field.partition("[")[0])
    for step in steps:
        if not any(present.name == step for present, _ in message.ListFields()):
            return False
        message = getattr(message, step)
    return bool(steps)
