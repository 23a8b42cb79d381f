"""The repository that an Owner may sync a project's issues and team with."""

from controlplane.projects.v1.casting_pb2 import TeamSyncAuthority
from controlplane.projects.v1.project_configuration_pb2 import ProjectConfiguration
from projects_config.authority.model import Project
from projects_config.errors import ErrorReason, ServiceError
from projects_config.features.configuration.source_control import GITHUB_APP


def authority(project: Project, configuration: ProjectConfiguration, owner: str) -> TeamSyncAuthority:
    """Names the repository and its connection, for a subject who is known to be an Owner of an active project."""
    source = configuration.source_control
    if source.auth_mode != GITHUB_APP:
        raise ServiceError(
            ErrorReason.ISSUE_SYNC_REPOSITORY_NOT_SELECTED,
            f"The project has no repository to write to. Set sourceControl, with the authMode {GITHUB_APP}.",
        )
    return TeamSyncAuthority(
        project_id=project.id,
        tenant_id=project.tenant_id,
        creator_id=owner,
        connection_id=source.identity_connection_id,
        repository=source.repository,
    )
