"""Generated from the protos. Do not edit. `projects_config.client` supplies `_call`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from datetime import datetime

    import google.protobuf.descriptor_pb2
    import google.rpc.code_pb2
    import controlplane.projects.v1.errors_pb2
    import controlplane.projects.v1.roles_pb2
    import controlplane.projects.v1.options_pb2
    import controlplane.envoy.v3.authorization_pb2
    import controlplane.neighbours.v1.artifacts_pb2
    import controlplane.neighbours.v1.cost_pb2
    import controlplane.neighbours.v1.environments_pb2
    import controlplane.neighbours.v1.policy_pb2
    import google.protobuf.timestamp_pb2
    import controlplane.projects.v1.access_request_events_pb2
    import controlplane.projects.v1.block_pb2
    import controlplane.projects.v1.egress_pb2
    import controlplane.projects.v1.limits_pb2
    import controlplane.projects.v1.models_pb2
    import controlplane.projects.v1.seams_pb2
    import controlplane.projects.v1.providers_pb2
    import controlplane.projects.v1.findings_pb2
    import controlplane.projects.v1.access_requests_pb2
    import controlplane.projects.v1.authorization_pb2
    import controlplane.projects.v1.authzen_pb2
    import controlplane.projects.v1.blocks_pb2
    import controlplane.projects.v1.casting_catalog_pb2
    import controlplane.projects.v1.project_configuration_pb2
    import controlplane.projects.v1.proposal_pb2
    import controlplane.projects.v1.blueprints_pb2
    import controlplane.projects.v1.casting_pb2
    import controlplane.projects.v1.choices_pb2
    import controlplane.projects.v1.components_pb2
    import controlplane.projects.v1.configuration_pb2
    import controlplane.projects.v1.entitlements_pb2
    import controlplane.projects.v1.event_payloads_pb2
    import google.protobuf.any_pb2
    import controlplane.projects.v1.events_pb2
    import controlplane.projects.v1.runs_pb2
    import controlplane.projects.v1.explanations_pb2
    import controlplane.projects.v1.grants_pb2
    import controlplane.projects.v1.groups_pb2
    import controlplane.projects.v1.scope_pb2
    import controlplane.projects.v1.history_pb2
    import controlplane.projects.v1.issue_sync_pb2
    import controlplane.projects.v1.skills_pb2
    import controlplane.projects.v1.manifest_documents_pb2
    import controlplane.projects.v1.manifests_pb2
    import controlplane.projects.v1.marketplaces_pb2
    import controlplane.projects.v1.members_pb2
    import controlplane.projects.v1.platform_pb2
    import controlplane.projects.v1.previews_pb2
    import controlplane.projects.v1.project_directory_pb2
    import controlplane.projects.v1.workspace_pb2
    import controlplane.projects.v1.projects_pb2
    import controlplane.projects.v1.revisions_pb2
    import controlplane.projects.v1.run_checks_pb2
    import controlplane.projects.v1.run_directory_pb2
    import controlplane.projects.v1.source_shares_pb2
    import controlplane.projects.v1.suite_import_pb2
    import controlplane.projects.v1.suites_pb2


class Calls:
    def _call(self, rpc: str, request: Any, timeout: float | None, fields: dict[str, Any]) -> Any:
        raise NotImplementedError

    def request_access(
        self,
        request: controlplane.projects.v1.access_requests_pb2.RequestAccessRequest | None = None,
        /,
        *,
        entitlement_id: str | None = None,
        seconds: int | None = None,
        reason: str | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.access_requests_pb2.AccessRequest:
        "Asks for an entitlement's role. For those whom it makes eligible. Emergency access is granted at once."
        return cast("controlplane.projects.v1.access_requests_pb2.AccessRequest", self._call("RequestAccess", request, timeout, {"entitlement_id": entitlement_id, "seconds": seconds, "reason": reason, "idempotency_key": idempotency_key}))

    def get_access_request(
        self,
        request: controlplane.projects.v1.access_requests_pb2.GetAccessRequestRequest | None = None,
        /,
        *,
        request_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.access_requests_pb2.AccessRequest:
        'Reads one request.'
        return cast("controlplane.projects.v1.access_requests_pb2.AccessRequest", self._call("GetAccessRequest", request, timeout, {"request_id": request_id}))

    def list_access_requests(
        self,
        request: controlplane.projects.v1.access_requests_pb2.ListAccessRequestsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        state: controlplane.projects.v1.access_request_events_pb2.AccessRequestState.ValueType | str | None = None,
        awaiting_me: bool | None = None,
        in_force: bool | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.access_requests_pb2.ListAccessRequestsResponse:
        'Lists the requests that the caller sees, newest first.'
        return cast("controlplane.projects.v1.access_requests_pb2.ListAccessRequestsResponse", self._call("ListAccessRequests", request, timeout, {"project_id": project_id, "subject_id": subject_id, "state": state, "awaiting_me": awaiting_me, "in_force": in_force, "page_size": page_size, "page_token": page_token}))

    def approve_access_request(
        self,
        request: controlplane.projects.v1.access_requests_pb2.ApproveAccessRequestRequest | None = None,
        /,
        *,
        request_id: str | None = None,
        reason: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.access_requests_pb2.AccessRequest:
        "Approves another's request. For its approvers, each of whom counts once. The last approval gives the role, and starts its time."
        return cast("controlplane.projects.v1.access_requests_pb2.AccessRequest", self._call("ApproveAccessRequest", request, timeout, {"request_id": request_id, "reason": reason}))

    def deny_access_request(
        self,
        request: controlplane.projects.v1.access_requests_pb2.DenyAccessRequestRequest | None = None,
        /,
        *,
        request_id: str | None = None,
        reason: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.access_requests_pb2.AccessRequest:
        "Denies another's pending request, whatever approvals it has. For its approvers."
        return cast("controlplane.projects.v1.access_requests_pb2.AccessRequest", self._call("DenyAccessRequest", request, timeout, {"request_id": request_id, "reason": reason}))

    def cancel_access_request(
        self,
        request: controlplane.projects.v1.access_requests_pb2.CancelAccessRequestRequest | None = None,
        /,
        *,
        request_id: str | None = None,
        reason: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.access_requests_pb2.AccessRequest:
        "Withdraws a pending request, or ends a granted one's role at once, in any state of the project. For the requester, an approver, or whoever may give the role."
        return cast("controlplane.projects.v1.access_requests_pb2.AccessRequest", self._call("CancelAccessRequest", request, timeout, {"request_id": request_id, "reason": reason}))

    def authorization_context(
        self,
        request: controlplane.projects.v1.authorization_pb2.AuthorizationContextRequest | None = None,
        /,
        *,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authorization_pb2.AuthorizationContextResponse:
        "Returns the caller's permissions right now, narrowed by the token's scopes and binding. Never cached: ask once for each privileged operation."
        return cast("controlplane.projects.v1.authorization_pb2.AuthorizationContextResponse", self._call("AuthorizationContext", request, timeout, {}))

    def list_role_assignments(
        self,
        request: controlplane.projects.v1.authorization_pb2.ListRoleAssignmentsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authorization_pb2.ListRoleAssignmentsResponse:
        'Lists the roles held directly on a project, by role and then principal. For an Owner or TenantAdmin.'
        return cast("controlplane.projects.v1.authorization_pb2.ListRoleAssignmentsResponse", self._call("ListRoleAssignments", request, timeout, {"project_id": project_id}))

    def assign_role(
        self,
        request: controlplane.projects.v1.authorization_pb2.AssignRoleRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        principal_id: str | None = None,
        role: controlplane.projects.v1.roles_pb2.Role.ValueType | str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authorization_pb2.RoleAssignment:
        'Gives a member of the tenant Owner, Contributor, Viewer or Orchestrator. For a TenantAdmin.'
        return cast("controlplane.projects.v1.authorization_pb2.RoleAssignment", self._call("AssignRole", request, timeout, {"project_id": project_id, "principal_id": principal_id, "role": role}))

    def revoke_role(
        self,
        request: controlplane.projects.v1.authorization_pb2.RevokeRoleRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        assignment_id: str | None = None,
        expected_revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authorization_pb2.RoleAssignment:
        'Ends an assignment. It holds for every call that starts after this one returns, on every replica. An active project keeps its last Owner. For a TenantAdmin.'
        return cast("controlplane.projects.v1.authorization_pb2.RoleAssignment", self._call("RevokeRole", request, timeout, {"project_id": project_id, "assignment_id": assignment_id, "expected_revision": expected_revision}))

    def evaluate(
        self,
        request: controlplane.projects.v1.authzen_pb2.EvaluateRequest | None = None,
        /,
        *,
        subject: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        action: controlplane.projects.v1.authzen_pb2.AuthZenAction | Mapping[str, Any] | None = None,
        resource: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authzen_pb2.Evaluation:
        'Tells whether a subject has a permission in a project right now, or a run may do something. For a ScopeResolver.'
        return cast("controlplane.projects.v1.authzen_pb2.Evaluation", self._call("Evaluate", request, timeout, {"subject": subject, "action": action, "resource": resource}))

    def evaluate_batch(
        self,
        request: controlplane.projects.v1.authzen_pb2.EvaluateBatchRequest | None = None,
        /,
        *,
        subject: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        action: controlplane.projects.v1.authzen_pb2.AuthZenAction | Mapping[str, Any] | None = None,
        resource: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        evaluations: Iterable[controlplane.projects.v1.authzen_pb2.EvaluateRequest | Mapping[str, Any]] | None = None,
        options: controlplane.projects.v1.authzen_pb2.EvaluationOptions | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authzen_pb2.EvaluateBatchResponse:
        'Answers up to 1,000 such questions. For a ScopeResolver.'
        return cast("controlplane.projects.v1.authzen_pb2.EvaluateBatchResponse", self._call("EvaluateBatch", request, timeout, {"subject": subject, "action": action, "resource": resource, "evaluations": evaluations, "options": options}))

    def search_subjects(
        self,
        request: controlplane.projects.v1.authzen_pb2.SearchSubjectsRequest | None = None,
        /,
        *,
        subject: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        action: controlplane.projects.v1.authzen_pb2.AuthZenAction | Mapping[str, Any] | None = None,
        resource: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        page: controlplane.projects.v1.authzen_pb2.SearchPage | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authzen_pb2.EntitySearchResults:
        'Lists the subjects for whom Evaluate would say yes. For a ScopeResolver.'
        return cast("controlplane.projects.v1.authzen_pb2.EntitySearchResults", self._call("SearchSubjects", request, timeout, {"subject": subject, "action": action, "resource": resource, "page": page}))

    def search_resources(
        self,
        request: controlplane.projects.v1.authzen_pb2.SearchResourcesRequest | None = None,
        /,
        *,
        subject: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        action: controlplane.projects.v1.authzen_pb2.AuthZenAction | Mapping[str, Any] | None = None,
        resource: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        page: controlplane.projects.v1.authzen_pb2.SearchPage | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authzen_pb2.EntitySearchResults:
        'Lists the projects or runs for which Evaluate would say yes. For a ScopeResolver.'
        return cast("controlplane.projects.v1.authzen_pb2.EntitySearchResults", self._call("SearchResources", request, timeout, {"subject": subject, "action": action, "resource": resource, "page": page}))

    def search_actions(
        self,
        request: controlplane.projects.v1.authzen_pb2.SearchActionsRequest | None = None,
        /,
        *,
        subject: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        resource: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        page: controlplane.projects.v1.authzen_pb2.SearchPage | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authzen_pb2.ActionSearchResults:
        'Lists the actions to which Evaluate would say yes. For a ScopeResolver.'
        return cast("controlplane.projects.v1.authzen_pb2.ActionSearchResults", self._call("SearchActions", request, timeout, {"subject": subject, "resource": resource, "page": page}))

    def get_auth_zen_metadata(
        self,
        request: controlplane.projects.v1.authzen_pb2.GetAuthZenMetadataRequest | None = None,
        /,
        *,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authzen_pb2.AuthZenMetadata:
        'Gives the addresses of the other calls. It needs no token.'
        return cast("controlplane.projects.v1.authzen_pb2.AuthZenMetadata", self._call("GetAuthZenMetadata", request, timeout, {}))

    def place_block(
        self,
        request: controlplane.projects.v1.blocks_pb2.PlaceBlockRequest | None = None,
        /,
        *,
        target: controlplane.projects.v1.block_pb2.BlockTarget | Mapping[str, Any] | None = None,
        project_id: str | None = None,
        platform: bool | None = None,
        reason: str | None = None,
        expires_at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        validate_only: bool | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.blocks_pb2.Block:
        "Places a block: in one project, by its Owner or WorkspaceAdmin; in the caller's tenant, by a TenantAdmin; or in every tenant, by a PlatformAdmin. It works in every state of a project, and holds for every call that starts after this one returns. Nobody blocks themselves, and a TenantAdmin cannot block a holder of a platform role."
        return cast("controlplane.projects.v1.blocks_pb2.Block", self._call("PlaceBlock", request, timeout, {"target": target, "project_id": project_id, "platform": platform, "reason": reason, "expires_at": expires_at, "validate_only": validate_only, "idempotency_key": idempotency_key}))

    def list_blocks(
        self,
        request: controlplane.projects.v1.blocks_pb2.ListBlocksRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        tenant_id: str | None = None,
        at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        include_ended: bool | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.blocks_pb2.ListBlocksResponse:
        "Lists the blocks that the caller oversees, newest first: as an Auditor, TenantAdmin, Owner or WorkspaceAdmin, or the platform's as a PlatformAdmin. Wider blocks that act there are listed without their reason or author."
        return cast("controlplane.projects.v1.blocks_pb2.ListBlocksResponse", self._call("ListBlocks", request, timeout, {"project_id": project_id, "tenant_id": tenant_id, "at": at, "include_ended": include_ended, "page_size": page_size, "page_token": page_token}))

    def lift_block(
        self,
        request: controlplane.projects.v1.blocks_pb2.LiftBlockRequest | None = None,
        /,
        *,
        block_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.blocks_pb2.LiftBlockResponse:
        "Lifts one block; others on the same target still stand. For those who could have placed it, but only a TenantAdmin lifts a TenantAdmin's, and nobody here the directory's or an operator's. A repeat changes nothing."
        return cast("controlplane.projects.v1.blocks_pb2.LiftBlockResponse", self._call("LiftBlock", request, timeout, {"block_id": block_id}))

    def list_blueprints(
        self,
        request: controlplane.projects.v1.blueprints_pb2.ListBlueprintsRequest | None = None,
        /,
        *,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.blueprints_pb2.ListBlueprintsResponse:
        'Lists the built-in blueprints by id, also those that cannot be used here.'
        return cast("controlplane.projects.v1.blueprints_pb2.ListBlueprintsResponse", self._call("ListBlueprints", request, timeout, {}))

    def validate_blueprint(
        self,
        request: controlplane.projects.v1.blueprints_pb2.ValidateBlueprintRequest | None = None,
        /,
        *,
        blueprint: controlplane.projects.v1.casting_catalog_pb2.Blueprint | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.blueprints_pb2.ValidateBlueprintResponse:
        'Says what is wrong with a blueprint. Stores nothing.'
        return cast("controlplane.projects.v1.blueprints_pb2.ValidateBlueprintResponse", self._call("ValidateBlueprint", request, timeout, {"blueprint": blueprint}))

    def create_blueprint_proposal(
        self,
        request: controlplane.projects.v1.blueprints_pb2.CreateBlueprintProposalRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_configuration_revision: int | None = None,
        blueprint_id: str | None = None,
        blueprint: controlplane.projects.v1.casting_catalog_pb2.Blueprint | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.blueprints_pb2.CreateBlueprintProposalResponse:
        "Stages the current configuration with a blueprint's team, workflows, sandbox and skills."
        return cast("controlplane.projects.v1.blueprints_pb2.CreateBlueprintProposalResponse", self._call("CreateBlueprintProposal", request, timeout, {"project_id": project_id, "expected_configuration_revision": expected_configuration_revision, "blueprint_id": blueprint_id, "blueprint": blueprint}))

    def list_catalog_roles(
        self,
        request: controlplane.projects.v1.casting_pb2.ListCatalogRolesRequest | None = None,
        /,
        *,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.casting_pb2.ListCatalogRolesResponse:
        'Lists the roles that a team can be made of.'
        return cast("controlplane.projects.v1.casting_pb2.ListCatalogRolesResponse", self._call("ListCatalogRoles", request, timeout, {}))

    def list_casting_templates(
        self,
        request: controlplane.projects.v1.casting_pb2.ListCastingTemplatesRequest | None = None,
        /,
        *,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.casting_pb2.ListCastingTemplatesResponse:
        'Lists the ready-made teams.'
        return cast("controlplane.projects.v1.casting_pb2.ListCastingTemplatesResponse", self._call("ListCastingTemplates", request, timeout, {}))

    def list_casting_universes(
        self,
        request: controlplane.projects.v1.casting_pb2.ListCastingUniversesRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.casting_pb2.ListCastingUniversesResponse:
        'Lists the themes that a team can be given.'
        return cast("controlplane.projects.v1.casting_pb2.ListCastingUniversesResponse", self._call("ListCastingUniverses", request, timeout, {"project_id": project_id}))

    def create_proposal(
        self,
        request: controlplane.projects.v1.casting_pb2.CreateProposalRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_configuration_revision: int | None = None,
        draft: controlplane.projects.v1.project_configuration_pb2.ProjectConfiguration | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        'Stages a whole configuration for review.'
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", self._call("CreateProposal", request, timeout, {"project_id": project_id, "expected_configuration_revision": expected_configuration_revision, "draft": draft}))

    def create_scenario_proposal(
        self,
        request: controlplane.projects.v1.casting_pb2.CreateScenarioProposalRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_configuration_revision: int | None = None,
        template_id: str | None = None,
        universe: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        "Stages the current configuration with a template's team in place of the present one."
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", self._call("CreateScenarioProposal", request, timeout, {"project_id": project_id, "expected_configuration_revision": expected_configuration_revision, "template_id": template_id, "universe": universe}))

    def create_manual_proposal(
        self,
        request: controlplane.projects.v1.casting_pb2.CreateManualProposalRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_configuration_revision: int | None = None,
        role_ids: Iterable[str] | None = None,
        universe: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        'Stages the current configuration with one agent for each given role in place of the present team.'
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", self._call("CreateManualProposal", request, timeout, {"project_id": project_id, "expected_configuration_revision": expected_configuration_revision, "role_ids": role_ids, "universe": universe}))

    def list_proposals(
        self,
        request: controlplane.projects.v1.casting_pb2.ListProposalsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        limit: int | None = None,
        page_token: str | None = None,
        older_than: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.casting_pb2.ListProposalsResponse:
        'Lists the newest proposals, newest first. Large drafts come a few at a time: follow `next_page_token`.'
        return cast("controlplane.projects.v1.casting_pb2.ListProposalsResponse", self._call("ListProposals", request, timeout, {"project_id": project_id, "limit": limit, "page_token": page_token, "older_than": older_than}))

    def get_proposal(
        self,
        request: controlplane.projects.v1.casting_pb2.GetProposalRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        proposal_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        'Reads a proposal and its draft.'
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", self._call("GetProposal", request, timeout, {"project_id": project_id, "proposal_id": proposal_id}))

    def amend_proposal(
        self,
        request: controlplane.projects.v1.casting_pb2.AmendProposalRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        proposal_id: str | None = None,
        expected_draft_revision: int | None = None,
        draft: controlplane.projects.v1.project_configuration_pb2.ProjectConfiguration | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        "Replaces a pending proposal's draft."
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", self._call("AmendProposal", request, timeout, {"project_id": project_id, "proposal_id": proposal_id, "expected_draft_revision": expected_draft_revision, "draft": draft}))

    def change_member_role(
        self,
        request: controlplane.projects.v1.casting_pb2.ChangeMemberRoleRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        proposal_id: str | None = None,
        agent_id: str | None = None,
        expected_draft_revision: int | None = None,
        role_id: str | None = None,
        custom_role_title: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        "Changes one member's role or display title in a pending draft. A new role brings its catalog charter."
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", self._call("ChangeMemberRole", request, timeout, {"project_id": project_id, "proposal_id": proposal_id, "agent_id": agent_id, "expected_draft_revision": expected_draft_revision, "role_id": role_id, "custom_role_title": custom_role_title}))

    def confirm_proposal(
        self,
        request: controlplane.projects.v1.casting_pb2.ConfirmProposalRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        proposal_id: str | None = None,
        expected_draft_revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        "Makes the draft the project's next configuration revision, if neither has changed since it was reviewed. Repeating it changes nothing."
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", self._call("ConfirmProposal", request, timeout, {"project_id": project_id, "proposal_id": proposal_id, "expected_draft_revision": expected_draft_revision}))

    def reject_proposal(
        self,
        request: controlplane.projects.v1.casting_pb2.RejectProposalRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        proposal_id: str | None = None,
        expected_draft_revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        'Closes a proposal, and cancels its unfinished generation. Repeating it changes nothing.'
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", self._call("RejectProposal", request, timeout, {"project_id": project_id, "proposal_id": proposal_id, "expected_draft_revision": expected_draft_revision}))

    def start_generation(
        self,
        request: controlplane.projects.v1.casting_pb2.StartGenerationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_configuration_revision: int | None = None,
        mode: controlplane.projects.v1.proposal_pb2.GenerationMode.ValueType | str | None = None,
        run_id: str | None = None,
        idempotency_key: str | None = None,
        request_digest: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Generation:
        'Stages the current configuration as a proposal that a run will fill with a team. Repeating the idempotency key returns the same request.'
        return cast("controlplane.projects.v1.proposal_pb2.Generation", self._call("StartGeneration", request, timeout, {"project_id": project_id, "expected_configuration_revision": expected_configuration_revision, "mode": mode, "run_id": run_id, "idempotency_key": idempotency_key, "request_digest": request_digest}))

    def complete_generation(
        self,
        request: controlplane.projects.v1.casting_pb2.CompleteGenerationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        request_id: str | None = None,
        run_id: str | None = None,
        agent_charters: Iterable[controlplane.projects.v1.project_configuration_pb2.AgentCharter | Mapping[str, Any]] | None = None,
        casting: Iterable[controlplane.projects.v1.project_configuration_pb2.CastMember | Mapping[str, Any]] | None = None,
        casting_universe: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Generation:
        "Puts the generated team in the proposal's draft. Read the reply's state: after a configuration change it is stale, after a rejection cancelled, and in both cases the draft is untouched."
        return cast("controlplane.projects.v1.proposal_pb2.Generation", self._call("CompleteGeneration", request, timeout, {"project_id": project_id, "request_id": request_id, "run_id": run_id, "agent_charters": agent_charters, "casting": casting, "casting_universe": casting_universe}))

    def fail_generation(
        self,
        request: controlplane.projects.v1.casting_pb2.FailGenerationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        request_id: str | None = None,
        run_id: str | None = None,
        failure_code: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Generation:
        'Records that a pending generation request failed.'
        return cast("controlplane.projects.v1.proposal_pb2.Generation", self._call("FailGeneration", request, timeout, {"project_id": project_id, "request_id": request_id, "run_id": run_id, "failure_code": failure_code}))

    def export_casting(
        self,
        request: controlplane.projects.v1.casting_pb2.ExportCastingRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.casting_pb2.CastingTransfer:
        "Returns a revision's charters and cast, with a digest. Needs write authority."
        return cast("controlplane.projects.v1.casting_pb2.CastingTransfer", self._call("ExportCasting", request, timeout, {"project_id": project_id, "revision": revision}))

    def import_casting(
        self,
        request: controlplane.projects.v1.casting_pb2.ImportCastingRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_configuration_revision: int | None = None,
        transfer: controlplane.projects.v1.casting_pb2.CastingTransfer | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        'Stages the current configuration with an exported team in place of the present one. At most 1 MiB.'
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", self._call("ImportCasting", request, timeout, {"project_id": project_id, "expected_configuration_revision": expected_configuration_revision, "transfer": transfer}))

    def get_team_sync_projection(
        self,
        request: controlplane.projects.v1.casting_pb2.GetTeamSyncProjectionRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_configuration_revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.casting_pb2.TeamSyncProjection:
        'Returns the current team and the repository that it is written to. Only for an Owner.'
        return cast("controlplane.projects.v1.casting_pb2.TeamSyncProjection", self._call("GetTeamSyncProjection", request, timeout, {"project_id": project_id, "expected_configuration_revision": expected_configuration_revision}))

    def get_configuration(
        self,
        request: controlplane.projects.v1.configuration_pb2.GetConfigurationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.configuration_pb2.ConfigurationRevision:
        'Reads the current revision, or an earlier one.'
        return cast("controlplane.projects.v1.configuration_pb2.ConfigurationRevision", self._call("GetConfiguration", request, timeout, {"project_id": project_id, "revision": revision}))

    def update_configuration(
        self,
        request: controlplane.projects.v1.configuration_pb2.UpdateConfigurationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_revision: int | None = None,
        configuration: controlplane.projects.v1.project_configuration_pb2.ProjectConfiguration | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.configuration_pb2.ConfigurationRevision:
        'Replaces the whole configuration with a new revision. For an Owner or TenantAdmin. Whatever widens the platform defaults is refused, and the error lists every fault. Accepted runs do not change.'
        return cast("controlplane.projects.v1.configuration_pb2.ConfigurationRevision", self._call("UpdateConfiguration", request, timeout, {"project_id": project_id, "expected_revision": expected_revision, "configuration": configuration}))

    def get_configuration_choices(
        self,
        request: controlplane.projects.v1.configuration_pb2.GetConfigurationChoicesRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.choices_pb2.ConfigurationChoices:
        'Lists the models and providers that a settings page can show for the project.'
        return cast("controlplane.projects.v1.choices_pb2.ConfigurationChoices", self._call("GetConfigurationChoices", request, timeout, {"project_id": project_id}))

    def publish_hosted_reasoning(
        self,
        request: controlplane.projects.v1.configuration_pb2.PublishHostedReasoningRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        bindings_revision: str | None = None,
        reference: str | None = None,
        connection_id: str | None = None,
        supported_reasoning_efforts: Iterable[str] | None = None,
        verified_at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.configuration_pb2.PublishHostedReasoningResponse:
        "Stores the reasoning efforts that AgentHost verified for a hosted model, to be shown in this caller's choices for 24 hours. Needs AgentHost's client certificate and the user's token."
        return cast("controlplane.projects.v1.configuration_pb2.PublishHostedReasoningResponse", self._call("PublishHostedReasoning", request, timeout, {"project_id": project_id, "bindings_revision": bindings_revision, "reference": reference, "connection_id": connection_id, "supported_reasoning_efforts": supported_reasoning_efforts, "verified_at": verified_at}))

    def create_entitlement(
        self,
        request: controlplane.projects.v1.entitlements_pb2.CreateEntitlementRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        role: controlplane.projects.v1.roles_pb2.Role.ValueType | str | None = None,
        eligible_group_id: str | None = None,
        approver_group_id: str | None = None,
        approvals: int | None = None,
        max_seconds: int | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.entitlements_pb2.Entitlement:
        'Lets members ask for a role in a project. For whoever may give that role: a workspace role takes the scope `factory.projects.admin`, and any other `projects.admin`. Only a TenantAdmin sets up emergency access.'
        return cast("controlplane.projects.v1.entitlements_pb2.Entitlement", self._call("CreateEntitlement", request, timeout, {"project_id": project_id, "role": role, "eligible_group_id": eligible_group_id, "approver_group_id": approver_group_id, "approvals": approvals, "max_seconds": max_seconds, "idempotency_key": idempotency_key}))

    def list_entitlements(
        self,
        request: controlplane.projects.v1.entitlements_pb2.ListEntitlementsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.entitlements_pb2.ListEntitlementsResponse:
        "Lists a project's entitlements, by id. For an overseer."
        return cast("controlplane.projects.v1.entitlements_pb2.ListEntitlementsResponse", self._call("ListEntitlements", request, timeout, {"project_id": project_id, "page_size": page_size, "page_token": page_token}))

    def delete_entitlement(
        self,
        request: controlplane.projects.v1.entitlements_pb2.DeleteEntitlementRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        entitlement_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.entitlements_pb2.DeleteEntitlementResponse:
        'Ends an entitlement, the roles that it gave and its pending requests, in any state of the project. For whoever may give its role, with the same scopes as CreateEntitlement.'
        return cast("controlplane.projects.v1.entitlements_pb2.DeleteEntitlementResponse", self._call("DeleteEntitlement", request, timeout, {"project_id": project_id, "entitlement_id": entitlement_id}))

    def list_eligible_entitlements(
        self,
        request: controlplane.projects.v1.entitlements_pb2.ListEligibleEntitlementsRequest | None = None,
        /,
        *,
        page_size: int | None = None,
        page_token: str | None = None,
        project_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.entitlements_pb2.ListEntitlementsResponse:
        "Lists what the caller may ask for in the tenant's active projects, by project key. For any member."
        return cast("controlplane.projects.v1.entitlements_pb2.ListEntitlementsResponse", self._call("ListEligibleEntitlements", request, timeout, {"page_size": page_size, "page_token": page_token, "project_key": project_key}))

    def accept_run_selection(
        self,
        request: controlplane.projects.v1.runs_pb2.AcceptRunSelectionRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        expected_project_config_revision: int | None = None,
        expected_platform_runtime_revision: int | None = None,
        context: controlplane.projects.v1.runs_pb2.RunContext | Mapping[str, Any] | None = None,
        requested_by: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.runs_pb2.RunSelection:
        "Decides a run's selection from the project's configuration and the platform defaults, at the revisions that ResolveScope gives, and stores it for good. Safe to retry: the same request returns the stored selection, whatever has changed since; another is RUN_SELECTION_CONFLICT. A stale revision is REVISION_CONFLICT, whose metadata has both current revisions."
        return cast("controlplane.projects.v1.runs_pb2.RunSelection", self._call("AcceptRunSelection", request, timeout, {"project_id": project_id, "run_id": run_id, "expected_project_config_revision": expected_project_config_revision, "expected_platform_runtime_revision": expected_platform_runtime_revision, "context": context, "requested_by": requested_by}))

    def accept_interactive_run_selection(
        self,
        request: controlplane.projects.v1.runs_pb2.AcceptInteractiveRunSelectionRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        expected_project_config_revision: int | None = None,
        requested_by: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.runs_pb2.RunSelection:
        "Accepts a chat run, for a caller that does not know the platform's models and providers. It is AcceptRunSelection at the current platform revision, with a context that the server builds. Safe to retry: the same project, run and expected revision return the stored selection."
        return cast("controlplane.projects.v1.runs_pb2.RunSelection", self._call("AcceptInteractiveRunSelection", request, timeout, {"project_id": project_id, "run_id": run_id, "expected_project_config_revision": expected_project_config_revision, "requested_by": requested_by}))

    def get_run_selection(
        self,
        request: controlplane.projects.v1.runs_pb2.GetRunSelectionRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.runs_pb2.RunSelection:
        "Returns an accepted run's selection, in every state of the project."
        return cast("controlplane.projects.v1.runs_pb2.RunSelection", self._call("GetRunSelection", request, timeout, {"project_id": project_id, "run_id": run_id}))

    def get_cancellation_selection(
        self,
        request: controlplane.projects.v1.runs_pb2.GetCancellationSelectionRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.runs_pb2.RunSelection:
        "Returns an accepted run's selection to someone who may cancel the run: an Owner, Contributor or TenantAdmin. It answers in every state of the project."
        return cast("controlplane.projects.v1.runs_pb2.RunSelection", self._call("GetCancellationSelection", request, timeout, {"project_id": project_id, "run_id": run_id}))

    def get_spend_budgets(
        self,
        request: controlplane.projects.v1.runs_pb2.GetSpendBudgetsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.runs_pb2.ProjectSpendBudgets:
        'Returns the project-scope budgets as they are now, so that a change reaches running work. It answers in every state of the project, and is NOT_FOUND only for a run that was not accepted.'
        return cast("controlplane.projects.v1.runs_pb2.ProjectSpendBudgets", self._call("GetSpendBudgets", request, timeout, {"project_id": project_id, "run_id": run_id}))

    def prove_run_binding(
        self,
        request: controlplane.projects.v1.runs_pb2.ProveRunBindingRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.runs_pb2.RunBindingProof:
        'For the identity Broker alone: proves that the actor in its signed query is now an Orchestrator of the active project, and that the run was accepted there. Served only when BrokerRunBindingAudience is set.'
        return cast("controlplane.projects.v1.runs_pb2.RunBindingProof", self._call("ProveRunBinding", request, timeout, {"project_id": project_id, "run_id": run_id}))

    def who_am_i(
        self,
        request: controlplane.projects.v1.explanations_pb2.WhoAmIRequest | None = None,
        /,
        *,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.explanations_pb2.WhoAmIResponse:
        "Lists the caller's tenants, with its roles on each and on the platform. It needs no tenant selector. ListSubjectAccess gives the roles on projects."
        return cast("controlplane.projects.v1.explanations_pb2.WhoAmIResponse", self._call("WhoAmI", request, timeout, {}))

    def explain_permission(
        self,
        request: controlplane.projects.v1.explanations_pb2.ExplainPermissionRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        permission: controlplane.projects.v1.roles_pb2.Permission.ValueType | str | None = None,
        at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        at_run_id: str | None = None,
        tenant_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.explanations_pb2.PermissionExplanation:
        'Names the grants that give a permission, or what is missing, expired or revoked, by whom and when. For an overseer, and for anyone who asks about themselves in a project where they have or had a role.'
        return cast("controlplane.projects.v1.explanations_pb2.PermissionExplanation", self._call("ExplainPermission", request, timeout, {"project_id": project_id, "subject_id": subject_id, "permission": permission, "at": at, "at_run_id": at_run_id, "tenant_id": tenant_id}))

    def explain_run(
        self,
        request: controlplane.projects.v1.explanations_pb2.ExplainRunRequest | None = None,
        /,
        *,
        run_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.explanations_pb2.RunExplanation:
        'Explains a run from its id alone: what decided each value if it was accepted, and each refusal of the last 30 days. For an overseer of its project; to anyone else the run is NOT_FOUND.'
        return cast("controlplane.projects.v1.explanations_pb2.RunExplanation", self._call("ExplainRun", request, timeout, {"run_id": run_id, "page_size": page_size, "page_token": page_token}))

    def create_grant(
        self,
        request: controlplane.projects.v1.grants_pb2.CreateGrantRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        group_id: str | None = None,
        role: controlplane.projects.v1.roles_pb2.Role.ValueType | str | None = None,
        expires_at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        reason: str | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.grants_pb2.RoleGrant:
        'Gives a role. A TenantAdmin gives any. A WorkspaceAdmin gives the six workspace roles, to a person or to a group that they are in. A retry with the same `idempotency-key` header returns the first result.'
        return cast("controlplane.projects.v1.grants_pb2.RoleGrant", self._call("CreateGrant", request, timeout, {"project_id": project_id, "subject_id": subject_id, "group_id": group_id, "role": role, "expires_at": expires_at, "reason": reason, "idempotency_key": idempotency_key}))

    def delete_grant(
        self,
        request: controlplane.projects.v1.grants_pb2.DeleteGrantRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        grant_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.grants_pb2.DeleteGrantResponse:
        "Ends a person's or a group's grant, with the delegations that rest on it. For whoever may give the role, and for the holder of one that expires. Safe to repeat."
        return cast("controlplane.projects.v1.grants_pb2.DeleteGrantResponse", self._call("DeleteGrant", request, timeout, {"project_id": project_id, "grant_id": grant_id}))

    def list_grants(
        self,
        request: controlplane.projects.v1.grants_pb2.ListGrantsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        group_id: str | None = None,
        at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        unused_for_days: int | None = None,
        tenant_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        groups_only: bool | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.grants_pb2.ListGrantsResponse:
        "Lists grants, now or at a past instant: the caller's own, and those that it oversees. A TenantAdmin or an Auditor gets the whole tenant's, with its tenant and platform roles."
        return cast("controlplane.projects.v1.grants_pb2.ListGrantsResponse", self._call("ListGrants", request, timeout, {"project_id": project_id, "subject_id": subject_id, "group_id": group_id, "at": at, "unused_for_days": unused_for_days, "tenant_id": tenant_id, "page_size": page_size, "page_token": page_token, "groups_only": groups_only}))

    def create_group(
        self,
        request: controlplane.projects.v1.groups_pb2.CreateGroupRequest | None = None,
        /,
        *,
        name: str | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.Group:
        'Creates an empty group. For a TenantAdmin. A retry with the same `idempotency-key` header returns the first result.'
        return cast("controlplane.projects.v1.groups_pb2.Group", self._call("CreateGroup", request, timeout, {"name": name, "idempotency_key": idempotency_key}))

    def list_groups(
        self,
        request: controlplane.projects.v1.groups_pb2.ListGroupsRequest | None = None,
        /,
        *,
        name: str | None = None,
        subject_id: str | None = None,
        tenant_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.ListGroupsResponse:
        'Lists groups by name. Any member gets their ids and names, and a TenantAdmin or an Auditor the rest.'
        return cast("controlplane.projects.v1.groups_pb2.ListGroupsResponse", self._call("ListGroups", request, timeout, {"name": name, "subject_id": subject_id, "tenant_id": tenant_id, "page_size": page_size, "page_token": page_token}))

    def get_group(
        self,
        request: controlplane.projects.v1.groups_pb2.GetGroupRequest | None = None,
        /,
        *,
        group_id: str | None = None,
        tenant_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.Group:
        'Reads one group, as `ListGroups` shows it.'
        return cast("controlplane.projects.v1.groups_pb2.Group", self._call("GetGroup", request, timeout, {"group_id": group_id, "tenant_id": tenant_id}))

    def update_group(
        self,
        request: controlplane.projects.v1.groups_pb2.UpdateGroupRequest | None = None,
        /,
        *,
        group_id: str | None = None,
        name: str | None = None,
        take_over: bool | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.Group:
        'Renames a group, or takes it over from its owner. Its members and roles stay. For a TenantAdmin.'
        return cast("controlplane.projects.v1.groups_pb2.Group", self._call("UpdateGroup", request, timeout, {"group_id": group_id, "name": name, "take_over": take_over}))

    def delete_group(
        self,
        request: controlplane.projects.v1.groups_pb2.DeleteGroupRequest | None = None,
        /,
        *,
        group_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.DeleteGroupResponse:
        'Deletes a group, and ends every role that came from it. For a TenantAdmin. Safe to repeat.'
        return cast("controlplane.projects.v1.groups_pb2.DeleteGroupResponse", self._call("DeleteGroup", request, timeout, {"group_id": group_id}))

    def list_group_members(
        self,
        request: controlplane.projects.v1.groups_pb2.ListGroupMembersRequest | None = None,
        /,
        *,
        group_id: str | None = None,
        at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        tenant_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.ListGroupMembersResponse:
        "Lists a group's members by subject, now or at a past instant. For a TenantAdmin or an Auditor."
        return cast("controlplane.projects.v1.groups_pb2.ListGroupMembersResponse", self._call("ListGroupMembers", request, timeout, {"group_id": group_id, "at": at, "tenant_id": tenant_id, "page_size": page_size, "page_token": page_token}))

    def add_group_member(
        self,
        request: controlplane.projects.v1.groups_pb2.AddGroupMemberRequest | None = None,
        /,
        *,
        group_id: str | None = None,
        subject_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.GroupMember:
        'Puts a member of the tenant in a group, which gives them its roles. For a TenantAdmin. Safe to repeat.'
        return cast("controlplane.projects.v1.groups_pb2.GroupMember", self._call("AddGroupMember", request, timeout, {"group_id": group_id, "subject_id": subject_id}))

    def remove_group_member(
        self,
        request: controlplane.projects.v1.groups_pb2.RemoveGroupMemberRequest | None = None,
        /,
        *,
        group_id: str | None = None,
        subject_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.GroupMemberChanges:
        "Takes a member out of a group, which ends the roles that came from it, even a project's last Owner's. For a TenantAdmin. Safe to repeat. A subject that was never in the tenant is refused, as a likely typing error."
        return cast("controlplane.projects.v1.groups_pb2.GroupMemberChanges", self._call("RemoveGroupMember", request, timeout, {"group_id": group_id, "subject_id": subject_id}))

    def change_group_members(
        self,
        request: controlplane.projects.v1.groups_pb2.ChangeGroupMembersRequest | None = None,
        /,
        *,
        group_id: str | None = None,
        add: Iterable[str] | None = None,
        remove: Iterable[str] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.GroupMemberChanges:
        'Adds and removes many members, all or none. For a TenantAdmin. Safe to repeat.'
        return cast("controlplane.projects.v1.groups_pb2.GroupMemberChanges", self._call("ChangeGroupMembers", request, timeout, {"group_id": group_id, "add": add, "remove": remove}))

    def move_group_member(
        self,
        request: controlplane.projects.v1.groups_pb2.MoveGroupMemberRequest | None = None,
        /,
        *,
        group_id: str | None = None,
        subject_id: str | None = None,
        to_group_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.GroupMemberChanges:
        'Moves a member to another group in one transaction. A role that both groups hold never lapses. For a TenantAdmin. Safe to repeat.'
        return cast("controlplane.projects.v1.groups_pb2.GroupMemberChanges", self._call("MoveGroupMember", request, timeout, {"group_id": group_id, "subject_id": subject_id, "to_group_id": to_group_id}))

    def get_past_scope(
        self,
        request: controlplane.projects.v1.history_pb2.GetPastScopeRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        at_run_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.history_pb2.PastScope:
        'Gives what ResolveScope would have said of a subject at a past instant. For an overseer.'
        return cast("controlplane.projects.v1.history_pb2.PastScope", self._call("GetPastScope", request, timeout, {"project_id": project_id, "subject_id": subject_id, "at": at, "at_run_id": at_run_id}))

    def list_past_access(
        self,
        request: controlplane.projects.v1.history_pb2.ListPastAccessRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        at_run_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.history_pb2.ListPastAccessResponse:
        'Lists everyone who had a role in a project at a past instant, by subject. For an overseer.'
        return cast("controlplane.projects.v1.history_pb2.ListPastAccessResponse", self._call("ListPastAccess", request, timeout, {"project_id": project_id, "at": at, "at_run_id": at_run_id, "page_size": page_size, "page_token": page_token}))

    def list_project_access(
        self,
        request: controlplane.projects.v1.history_pb2.ListProjectAccessRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.history_pb2.ListProjectAccessResponse:
        'Lists everyone who has a role in a project now, TenantAdmins included, by subject. For an overseer.'
        return cast("controlplane.projects.v1.history_pb2.ListProjectAccessResponse", self._call("ListProjectAccess", request, timeout, {"project_id": project_id, "page_size": page_size, "page_token": page_token}))

    def list_subject_access(
        self,
        request: controlplane.projects.v1.history_pb2.ListSubjectAccessRequest | None = None,
        /,
        *,
        subject_id: str | None = None,
        tenant_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.history_pb2.ListSubjectAccessResponse:
        'Lists the projects in which a subject has a role now, by key. For an Auditor, a TenantAdmin or the subject.'
        return cast("controlplane.projects.v1.history_pb2.ListSubjectAccessResponse", self._call("ListSubjectAccess", request, timeout, {"subject_id": subject_id, "tenant_id": tenant_id, "page_size": page_size, "page_token": page_token}))

    def list_audit_records(
        self,
        request: controlplane.projects.v1.history_pb2.ListAuditRecordsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        tenant_id: str | None = None,
        platform: bool | None = None,
        subject_id: str | None = None,
        actor_id: str | None = None,
        action: str | None = None,
        request_id: str | None = None,
        since: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        until: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.history_pb2.ListAuditRecordsResponse:
        'Lists audit records, newest first. For an Auditor or TenantAdmin, or with a project for its overseers.'
        return cast("controlplane.projects.v1.history_pb2.ListAuditRecordsResponse", self._call("ListAuditRecords", request, timeout, {"project_id": project_id, "tenant_id": tenant_id, "platform": platform, "subject_id": subject_id, "actor_id": actor_id, "action": action, "request_id": request_id, "since": since, "until": until, "page_size": page_size, "page_token": page_token}))

    def get_issue_sync_authority(
        self,
        request: controlplane.projects.v1.issue_sync_pb2.GetIssueSyncAuthorityRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.casting_pb2.TeamSyncAuthority:
        'Returns the repository that the caller may sync with, as GetTeamSyncProjection does. Only for an Owner of an active project whose `sourceControl` is in `githubApp` mode.'
        return cast("controlplane.projects.v1.casting_pb2.TeamSyncAuthority", self._call("GetIssueSyncAuthority", request, timeout, {"project_id": project_id}))

    def get_issue_sync_owner(
        self,
        request: controlplane.projects.v1.issue_sync_pb2.GetIssueSyncOwnerRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.issue_sync_pb2.IssueSyncOwner:
        'Confirms that the caller is an Owner, in every state of the project and with or without a repository.'
        return cast("controlplane.projects.v1.issue_sync_pb2.IssueSyncOwner", self._call("GetIssueSyncOwner", request, timeout, {"project_id": project_id}))

    def get_issue_sync_grant_revocation(
        self,
        request: controlplane.projects.v1.issue_sync_pb2.GetIssueSyncGrantRevocationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.issue_sync_pb2.IssueSyncGrantRevocation:
        "Confirms that the caller is an Owner or TenantAdmin, in every state of the project. Identity lets an Owner revoke their own issue-sync grants, and a TenantAdmin anyone's."
        return cast("controlplane.projects.v1.issue_sync_pb2.IssueSyncGrantRevocation", self._call("GetIssueSyncGrantRevocation", request, timeout, {"project_id": project_id}))

    def prove_issue_sync_authority(
        self,
        request: controlplane.projects.v1.issue_sync_pb2.ProveIssueSyncAuthorityRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        tenant_id: str | None = None,
        creator_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.casting_pb2.TeamSyncAuthority:
        'For Identity alone, which sends no token: returns what GetIssueSyncAuthority would tell the creator now. Served only when IssueSync__IdentityCertificateSha256 is set. Over REST every refusal is 403.'
        return cast("controlplane.projects.v1.casting_pb2.TeamSyncAuthority", self._call("ProveIssueSyncAuthority", request, timeout, {"project_id": project_id, "tenant_id": tenant_id, "creator_id": creator_id}))

    def preview_skill(
        self,
        request: controlplane.projects.v1.skills_pb2.PreviewSkillRequest | None = None,
        /,
        *,
        candidate: controlplane.projects.v1.skills_pb2.SkillCandidate | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.SkillPreview:
        'Checks one skill and returns the digest that ImportSkill expects. Stores nothing.'
        return cast("controlplane.projects.v1.skills_pb2.SkillPreview", self._call("PreviewSkill", request, timeout, {"candidate": candidate}))

    def package_skills(
        self,
        request: controlplane.projects.v1.skills_pb2.PackageSkillsRequest | None = None,
        /,
        *,
        files: Iterable[controlplane.projects.v1.skills_pb2.SkillFile | Mapping[str, Any]] | None = None,
        archive: bytes | None = None,
        draft: controlplane.projects.v1.skills_pb2.SkillDraft | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.PackageSkillsResponse:
        'Turns files, a ZIP archive or a draft into checked candidates, one for each SKILL.md. Stores nothing.'
        return cast("controlplane.projects.v1.skills_pb2.PackageSkillsResponse", self._call("PackageSkills", request, timeout, {"files": files, "archive": archive, "draft": draft}))

    def import_skill(
        self,
        request: controlplane.projects.v1.skills_pb2.ImportSkillRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        idempotency_key: str | None = None,
        expected_content_digest: str | None = None,
        candidate: controlplane.projects.v1.skills_pb2.SkillCandidate | Mapping[str, Any] | None = None,
        skill_id: str | None = None,
        expected_revision: int | None = None,
        source: controlplane.projects.v1.skills_pb2.SkillProvenance | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.SkillReceipt:
        'Stores a new skill, or the next revision of one. Safe to retry with the same idempotency key.'
        return cast("controlplane.projects.v1.skills_pb2.SkillReceipt", self._call("ImportSkill", request, timeout, {"project_id": project_id, "idempotency_key": idempotency_key, "expected_content_digest": expected_content_digest, "candidate": candidate, "skill_id": skill_id, "expected_revision": expected_revision, "source": source}))

    def assign_skill(
        self,
        request: controlplane.projects.v1.skills_pb2.AssignSkillRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        skill_id: str | None = None,
        expected_project_configuration_revision: int | None = None,
        revision: int | None = None,
        content_digest: str | None = None,
        enabled: bool | None = None,
        order: int | None = None,
        agent_ids: Iterable[str] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.configuration_pb2.ConfigurationRevision:
        'Pins a revision to agents of the cast, or disables it, in a new configuration revision. If that changes nothing, it returns the current revision.'
        return cast("controlplane.projects.v1.configuration_pb2.ConfigurationRevision", self._call("AssignSkill", request, timeout, {"project_id": project_id, "skill_id": skill_id, "expected_project_configuration_revision": expected_project_configuration_revision, "revision": revision, "content_digest": content_digest, "enabled": enabled, "order": order, "agent_ids": agent_ids}))

    def revoke_skill_revision(
        self,
        request: controlplane.projects.v1.skills_pb2.RevokeSkillRevisionRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        skill_id: str | None = None,
        revision: int | None = None,
        reason: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.RevokeSkillRevisionResponse:
        'Withdraws a revision for good, from runs already accepted too. Until ReinstateSkillDigest, the project can neither import its digest nor use another revision that has it. Safe to repeat.'
        return cast("controlplane.projects.v1.skills_pb2.RevokeSkillRevisionResponse", self._call("RevokeSkillRevision", request, timeout, {"project_id": project_id, "skill_id": skill_id, "revision": revision, "reason": reason}))

    def reinstate_skill_digest(
        self,
        request: controlplane.projects.v1.skills_pb2.ReinstateSkillDigestRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        content_digest: str | None = None,
        reason: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.ReinstateSkillDigestResponse:
        'Lets the project import and use a revoked digest again. The revoked revisions stay revoked. Safe to repeat.'
        return cast("controlplane.projects.v1.skills_pb2.ReinstateSkillDigestResponse", self._call("ReinstateSkillDigest", request, timeout, {"project_id": project_id, "content_digest": content_digest, "reason": reason}))

    def list_skills(
        self,
        request: controlplane.projects.v1.skills_pb2.ListSkillsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        cursor: str | None = None,
        page_size: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.SkillInventory:
        'Lists the stored revisions, by skill id and then newest first, with the current assignments.'
        return cast("controlplane.projects.v1.skills_pb2.SkillInventory", self._call("ListSkills", request, timeout, {"project_id": project_id, "cursor": cursor, "page_size": page_size}))

    def get_agent_skills(
        self,
        request: controlplane.projects.v1.skills_pb2.GetAgentSkillsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        agent_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.GetAgentSkillsResponse:
        "Reads the content that an accepted run pins for one agent: all of it, or an error. The reply may pass a gRPC client's default limit of 4 MiB."
        return cast("controlplane.projects.v1.skills_pb2.GetAgentSkillsResponse", self._call("GetAgentSkills", request, timeout, {"project_id": project_id, "run_id": run_id, "agent_id": agent_id}))

    def plan_manifest(
        self,
        request: controlplane.projects.v1.manifests_pb2.PlanManifestRequest | None = None,
        /,
        *,
        manifest: controlplane.projects.v1.manifest_documents_pb2.Manifest | Mapping[str, Any] | None = None,
        set: str | None = None,
        prune: bool | None = None,
        origin: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.manifests_pb2.Plan:
        "Says what applying a manifest would change, who would gain or lose which permission, and whose runs would be refused. For a TenantAdmin or an Auditor. It changes nothing, and lists a manifest's faults in its reply."
        return cast("controlplane.projects.v1.manifests_pb2.Plan", self._call("PlanManifest", request, timeout, {"manifest": manifest, "set": set, "prune": prune, "origin": origin}))

    def apply_manifest(
        self,
        request: controlplane.projects.v1.manifests_pb2.ApplyManifestRequest | None = None,
        /,
        *,
        manifest: controlplane.projects.v1.manifest_documents_pb2.Manifest | Mapping[str, Any] | None = None,
        set: str | None = None,
        prune: bool | None = None,
        plan_digest: str | None = None,
        message: str | None = None,
        origin: str | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.manifests_pb2.ApplyManifestResponse:
        'Does exactly what a plan said, in one transaction, or nothing. For a TenantAdmin. A plan that changes workspace roles, sources or retention also needs the scope `factory.projects.admin`.'
        return cast("controlplane.projects.v1.manifests_pb2.ApplyManifestResponse", self._call("ApplyManifest", request, timeout, {"manifest": manifest, "set": set, "prune": prune, "plan_digest": plan_digest, "message": message, "origin": origin, "idempotency_key": idempotency_key}))

    def export_manifest(
        self,
        request: controlplane.projects.v1.manifests_pb2.ExportManifestRequest | None = None,
        /,
        *,
        set: str | None = None,
        no_ids: bool | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.manifests_pb2.ExportManifestResponse:
        'Describes the tenant as documents, whose plan changes nothing. For a TenantAdmin or an Auditor. It leaves out closed projects, and what the directory or another manifest set owns.'
        return cast("controlplane.projects.v1.manifests_pb2.ExportManifestResponse", self._call("ExportManifest", request, timeout, {"set": set, "no_ids": no_ids, "page_size": page_size, "page_token": page_token}))

    def export_skill(
        self,
        request: controlplane.projects.v1.manifests_pb2.ExportSkillRequest | None = None,
        /,
        *,
        fingerprint: str | None = None,
        project_key: str | None = None,
        template: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.SkillCandidate:
        'Reads the files of a skill that an export names. For a TenantAdmin.'
        return cast("controlplane.projects.v1.skills_pb2.SkillCandidate", self._call("ExportSkill", request, timeout, {"fingerprint": fingerprint, "project_key": project_key, "template": template}))

    def list_project_templates(
        self,
        request: controlplane.projects.v1.manifests_pb2.ListProjectTemplatesRequest | None = None,
        /,
        *,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.manifests_pb2.ListProjectTemplatesResponse:
        'Lists the project templates by name. Who is no TenantAdmin or Auditor sees only those marked `selfService`.'
        return cast("controlplane.projects.v1.manifests_pb2.ListProjectTemplatesResponse", self._call("ListProjectTemplates", request, timeout, {"page_size": page_size, "page_token": page_token}))

    def list_marketplace_definitions(
        self,
        request: controlplane.projects.v1.marketplaces_pb2.ListMarketplaceDefinitionsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.marketplaces_pb2.ListMarketplaceDefinitionsResponse:
        'Lists the marketplaces that this installation suggests.'
        return cast("controlplane.projects.v1.marketplaces_pb2.ListMarketplaceDefinitionsResponse", self._call("ListMarketplaceDefinitions", request, timeout, {"project_id": project_id}))

    def list_marketplace_sources(
        self,
        request: controlplane.projects.v1.marketplaces_pb2.ListMarketplaceSourcesRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        include_removed: bool | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.marketplaces_pb2.ListMarketplaceSourcesResponse:
        "Lists the project's sources, by name."
        return cast("controlplane.projects.v1.marketplaces_pb2.ListMarketplaceSourcesResponse", self._call("ListMarketplaceSources", request, timeout, {"project_id": project_id, "include_removed": include_removed}))

    def add_marketplace_source(
        self,
        request: controlplane.projects.v1.marketplaces_pb2.AddMarketplaceSourceRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        repository: str | None = None,
        name: str | None = None,
        requested_ref: str | None = None,
        subpath: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.marketplaces_pb2.MarketplaceSource:
        'Adds a source. The repository is not contacted until it is browsed.'
        return cast("controlplane.projects.v1.marketplaces_pb2.MarketplaceSource", self._call("AddMarketplaceSource", request, timeout, {"project_id": project_id, "repository": repository, "name": name, "requested_ref": requested_ref, "subpath": subpath}))

    def update_marketplace_source(
        self,
        request: controlplane.projects.v1.marketplaces_pb2.UpdateMarketplaceSourceRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        source_id: str | None = None,
        expected_revision: int | None = None,
        repository: str | None = None,
        name: str | None = None,
        requested_ref: str | None = None,
        subpath: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.marketplaces_pb2.MarketplaceSource:
        'Replaces every field of a source. What is left out takes its default.'
        return cast("controlplane.projects.v1.marketplaces_pb2.MarketplaceSource", self._call("UpdateMarketplaceSource", request, timeout, {"project_id": project_id, "source_id": source_id, "expected_revision": expected_revision, "repository": repository, "name": name, "requested_ref": requested_ref, "subpath": subpath}))

    def remove_marketplace_source(
        self,
        request: controlplane.projects.v1.marketplaces_pb2.RemoveMarketplaceSourceRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        source_id: str | None = None,
        expected_revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.marketplaces_pb2.MarketplaceSource:
        'Removes a source for good. Skills imported from it stay.'
        return cast("controlplane.projects.v1.marketplaces_pb2.MarketplaceSource", self._call("RemoveMarketplaceSource", request, timeout, {"project_id": project_id, "source_id": source_id, "expected_revision": expected_revision}))

    def browse_marketplace(
        self,
        request: controlplane.projects.v1.marketplaces_pb2.BrowseMarketplaceRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        source_id: str | None = None,
        expected_source_revision: int | None = None,
        query: str | None = None,
        page: int | None = None,
        page_size: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.marketplaces_pb2.MarketplacePage:
        "Resolves the source's ref to a commit, and lists one page of the skills in it."
        return cast("controlplane.projects.v1.marketplaces_pb2.MarketplacePage", self._call("BrowseMarketplace", request, timeout, {"project_id": project_id, "source_id": source_id, "expected_source_revision": expected_source_revision, "query": query, "page": page, "page_size": page_size}))

    def preview_marketplace_skill(
        self,
        request: controlplane.projects.v1.marketplaces_pb2.PreviewMarketplaceSkillRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        source_id: str | None = None,
        expected_source_revision: int | None = None,
        resolved_commit_sha: str | None = None,
        selected_path: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.SkillPreview:
        'Checks one skill at an exact commit, and returns the digest that the import expects.'
        return cast("controlplane.projects.v1.skills_pb2.SkillPreview", self._call("PreviewMarketplaceSkill", request, timeout, {"project_id": project_id, "source_id": source_id, "expected_source_revision": expected_source_revision, "resolved_commit_sha": resolved_commit_sha, "selected_path": selected_path}))

    def import_marketplace_skill(
        self,
        request: controlplane.projects.v1.marketplaces_pb2.ImportMarketplaceSkillRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        source_id: str | None = None,
        expected_source_revision: int | None = None,
        resolved_commit_sha: str | None = None,
        selected_path: str | None = None,
        idempotency_key: str | None = None,
        expected_content_digest: str | None = None,
        skill_id: str | None = None,
        expected_revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.SkillReceipt:
        'Imports one skill at an exact commit, as Skills.ImportSkill does, and records where it came from.'
        return cast("controlplane.projects.v1.skills_pb2.SkillReceipt", self._call("ImportMarketplaceSkill", request, timeout, {"project_id": project_id, "source_id": source_id, "expected_source_revision": expected_source_revision, "resolved_commit_sha": resolved_commit_sha, "selected_path": selected_path, "idempotency_key": idempotency_key, "expected_content_digest": expected_content_digest, "skill_id": skill_id, "expected_revision": expected_revision}))

    def list_members(
        self,
        request: controlplane.projects.v1.members_pb2.ListMembersRequest | None = None,
        /,
        *,
        tenant_id: str | None = None,
        subject_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.members_pb2.ListMembersResponse:
        "Lists a tenant's active members, by subject. For a TenantAdmin or an Auditor."
        return cast("controlplane.projects.v1.members_pb2.ListMembersResponse", self._call("ListMembers", request, timeout, {"tenant_id": tenant_id, "subject_id": subject_id, "page_size": page_size, "page_token": page_token}))

    def put_member(
        self,
        request: controlplane.projects.v1.members_pb2.PutMemberRequest | None = None,
        /,
        *,
        subject_id: str | None = None,
        roles: Iterable[controlplane.projects.v1.roles_pb2.Role.ValueType | str] | None = None,
        service_account: bool | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.members_pb2.TenantMember:
        'Enrols a subject if need be, and sets their tenant roles. For a TenantAdmin.'
        return cast("controlplane.projects.v1.members_pb2.TenantMember", self._call("PutMember", request, timeout, {"subject_id": subject_id, "roles": roles, "service_account": service_account}))

    def remove_member(
        self,
        request: controlplane.projects.v1.members_pb2.RemoveMemberRequest | None = None,
        /,
        *,
        subject_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.members_pb2.RemoveMemberResponse:
        'Ends a membership with all its roles, delegations and places in groups, for good. For a TenantAdmin.'
        return cast("controlplane.projects.v1.members_pb2.RemoveMemberResponse", self._call("RemoveMember", request, timeout, {"subject_id": subject_id}))

    def get_platform_defaults(
        self,
        request: controlplane.projects.v1.platform_pb2.GetPlatformDefaultsRequest | None = None,
        /,
        *,
        revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.platform_pb2.PlatformRevision:
        'Reads the current defaults, or an earlier revision. For a PlatformAdmin.'
        return cast("controlplane.projects.v1.platform_pb2.PlatformRevision", self._call("GetPlatformDefaults", request, timeout, {"revision": revision}))

    def update_platform_defaults(
        self,
        request: controlplane.projects.v1.platform_pb2.UpdatePlatformDefaultsRequest | None = None,
        /,
        *,
        expected_revision: int | None = None,
        defaults: controlplane.projects.v1.platform_pb2.PlatformDefaults | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.platform_pb2.PlatformRevision:
        'Replaces the defaults with a new revision. For a PlatformAdmin. A project that now exceeds them keeps its configuration, and gets no new run until it fits.'
        return cast("controlplane.projects.v1.platform_pb2.PlatformRevision", self._call("UpdatePlatformDefaults", request, timeout, {"expected_revision": expected_revision, "defaults": defaults}))

    def get_platform_components(
        self,
        request: controlplane.projects.v1.components_pb2.GetPlatformComponentsRequest | None = None,
        /,
        *,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.components_pb2.PlatformComponents:
        'Reports the implementations and readiness of every area of the platform. It asks their owners in parallel, and one that fails or takes over 3 seconds leaves only its own areas unknown. For a TenantAdmin or PlatformAdmin.'
        return cast("controlplane.projects.v1.components_pb2.PlatformComponents", self._call("GetPlatformComponents", request, timeout, {}))

    def preview_configuration(
        self,
        request: controlplane.projects.v1.previews_pb2.PreviewConfigurationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_revision: int | None = None,
        configuration: controlplane.projects.v1.project_configuration_pb2.ProjectConfiguration | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.previews_pb2.ConfigurationPreview:
        'Tells what UpdateConfiguration would refuse and change. For an Owner or TenantAdmin.'
        return cast("controlplane.projects.v1.previews_pb2.ConfigurationPreview", self._call("PreviewConfiguration", request, timeout, {"project_id": project_id, "expected_revision": expected_revision, "configuration": configuration}))

    def preview_run(
        self,
        request: controlplane.projects.v1.previews_pb2.PreviewRunRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        expected_project_config_revision: int | None = None,
        expected_platform_runtime_revision: int | None = None,
        context: controlplane.projects.v1.runs_pb2.RunContext | Mapping[str, Any] | None = None,
        requested_by: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.previews_pb2.RunPreview:
        "Tells what AcceptRunSelection would refuse or decide. For an Auditor, the project's TenantAdmin, Owner or WorkspaceAdmin, or its Orchestrator with the scope `projects.orchestrator`."
        return cast("controlplane.projects.v1.previews_pb2.RunPreview", self._call("PreviewRun", request, timeout, {"project_id": project_id, "run_id": run_id, "expected_project_config_revision": expected_project_config_revision, "expected_platform_runtime_revision": expected_platform_runtime_revision, "context": context, "requested_by": requested_by}))

    def preview_platform_defaults(
        self,
        request: controlplane.projects.v1.previews_pb2.PreviewPlatformDefaultsRequest | None = None,
        /,
        *,
        expected_revision: int | None = None,
        defaults: controlplane.projects.v1.platform_pb2.PlatformDefaults | Mapping[str, Any] | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.previews_pb2.PlatformDefaultsPreview:
        'Tells what UpdatePlatformDefaults would refuse and change, and which projects of any tenant would stop running. A page may list none and still have a next one. For a PlatformAdmin.'
        return cast("controlplane.projects.v1.previews_pb2.PlatformDefaultsPreview", self._call("PreviewPlatformDefaults", request, timeout, {"expected_revision": expected_revision, "defaults": defaults, "page_size": page_size, "page_token": page_token}))

    def create_project_entry(
        self,
        request: controlplane.projects.v1.project_directory_pb2.CreateProjectEntryRequest | None = None,
        /,
        *,
        name: str | None = None,
        template: str | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.project_directory_pb2.ProjectSummary:
        'Creates an active project with an empty configuration. For a TenantAdmin; assigns no Owner. A retry with the same `idempotency-key` header returns the first result.'
        return cast("controlplane.projects.v1.project_directory_pb2.ProjectSummary", self._call("CreateProjectEntry", request, timeout, {"name": name, "template": template, "idempotency_key": idempotency_key}))

    def list_project_entries(
        self,
        request: controlplane.projects.v1.project_directory_pb2.ListProjectEntriesRequest | None = None,
        /,
        *,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.project_directory_pb2.ListProjectEntriesResponse:
        'Lists every project that the caller may read, oldest first, archived ones included.'
        return cast("controlplane.projects.v1.project_directory_pb2.ListProjectEntriesResponse", self._call("ListProjectEntries", request, timeout, {}))

    def get_project_entry(
        self,
        request: controlplane.projects.v1.project_directory_pb2.GetProjectEntryRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.project_directory_pb2.ProjectSummary:
        'Reads one project. With `run_id`, the token must be bound to exactly that project and run.'
        return cast("controlplane.projects.v1.project_directory_pb2.ProjectSummary", self._call("GetProjectEntry", request, timeout, {"project_id": project_id, "run_id": run_id}))

    def update_project_entry(
        self,
        request: controlplane.projects.v1.project_directory_pb2.UpdateProjectEntryRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_revision: int | None = None,
        name: str | None = None,
        state: controlplane.projects.v1.project_directory_pb2.Lifecycle.ValueType | str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.project_directory_pb2.ProjectSummary:
        'Renames, archives or reactivates a project. For an Owner or TenantAdmin. To end a suspension, the caller must also have the role and the token that `ResumeProject` needs. A WorkspaceAdmin ends an archive with that call.'
        return cast("controlplane.projects.v1.project_directory_pb2.ProjectSummary", self._call("UpdateProjectEntry", request, timeout, {"project_id": project_id, "expected_revision": expected_revision, "name": name, "state": state}))

    def resolve_scope(
        self,
        request: controlplane.projects.v1.scope_pb2.ResolveScopeRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.scope_pb2.Scope:
        "Returns a subject's roles and permissions in a project right now. Never cached: once a revocation has been answered, no later call shows that role. A caller with no role in the project gets NOT_FOUND, as for a missing one."
        return cast("controlplane.projects.v1.scope_pb2.Scope", self._call("ResolveScope", request, timeout, {"project_id": project_id, "subject_id": subject_id}))

    def batch_resolve_scopes(
        self,
        request: controlplane.projects.v1.scope_pb2.BatchResolveScopesRequest | None = None,
        /,
        *,
        requests: Iterable[controlplane.projects.v1.scope_pb2.ResolveScopeRequest | Mapping[str, Any]] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.scope_pb2.BatchResolveScopesResponse:
        'ResolveScope for up to 1,000 lookups, all read at one instant. One that fails does not fail the rest.'
        return cast("controlplane.projects.v1.scope_pb2.BatchResolveScopesResponse", self._call("BatchResolveScopes", request, timeout, {"requests": requests}))

    def create_project(
        self,
        request: controlplane.projects.v1.workspace_pb2.CreateProjectRequest | None = None,
        /,
        *,
        key: str | None = None,
        name: str | None = None,
        retention_days: int | None = None,
        template: str | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        "Creates a project in the caller's tenant, with the caller as WorkspaceAdmin. Any member may. A retry with the same `idempotency-key` header returns the first result."
        return cast("controlplane.projects.v1.workspace_pb2.Project", self._call("CreateProject", request, timeout, {"key": key, "name": name, "retention_days": retention_days, "template": template, "idempotency_key": idempotency_key}))

    def list_projects(
        self,
        request: controlplane.projects.v1.workspace_pb2.ListProjectsRequest | None = None,
        /,
        *,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.ListProjectsResponse:
        'Lists the projects that the caller may read, by key and in every state.'
        return cast("controlplane.projects.v1.workspace_pb2.ListProjectsResponse", self._call("ListProjects", request, timeout, {"page_size": page_size, "page_token": page_token}))

    def find_project(
        self,
        request: controlplane.projects.v1.workspace_pb2.FindProjectRequest | None = None,
        /,
        *,
        key: str | None = None,
        tenant_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.FindProjectResponse:
        'Gives the id of the project that has a key. For anyone with a role that bears on the project, ScopeResolver and Auditor included.'
        return cast("controlplane.projects.v1.workspace_pb2.FindProjectResponse", self._call("FindProject", request, timeout, {"key": key, "tenant_id": tenant_id}))

    def get_project(
        self,
        request: controlplane.projects.v1.workspace_pb2.GetProjectRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        'Reads a project with its memberships, delegations, source scope, environments and offboarding.'
        return cast("controlplane.projects.v1.workspace_pb2.Project", self._call("GetProject", request, timeout, {"project_id": project_id}))

    def set_membership(
        self,
        request: controlplane.projects.v1.workspace_pb2.SetMembershipRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        roles: Iterable[controlplane.projects.v1.roles_pb2.Role.ValueType | str] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.ProjectMember:
        "Replaces a subject's workspace roles. Delegations made from a role end with it. An active project keeps its last WorkspaceAdmin; any other takes removals only."
        return cast("controlplane.projects.v1.workspace_pb2.ProjectMember", self._call("SetMembership", request, timeout, {"project_id": project_id, "subject_id": subject_id, "roles": roles}))

    def add_role(
        self,
        request: controlplane.projects.v1.workspace_pb2.AddRoleRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        role: controlplane.projects.v1.roles_pb2.Role.ValueType | str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.ProjectMember:
        'Gives a subject one workspace role, and leaves the others. Safe to repeat.'
        return cast("controlplane.projects.v1.workspace_pb2.ProjectMember", self._call("AddRole", request, timeout, {"project_id": project_id, "subject_id": subject_id, "role": role}))

    def remove_role(
        self,
        request: controlplane.projects.v1.workspace_pb2.RemoveRoleRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        role: controlplane.projects.v1.roles_pb2.Role.ValueType | str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.ProjectMember:
        'Removes one workspace role from a subject, and leaves the others. Safe to repeat.'
        return cast("controlplane.projects.v1.workspace_pb2.ProjectMember", self._call("RemoveRole", request, timeout, {"project_id": project_id, "subject_id": subject_id, "role": role}))

    def delegate(
        self,
        request: controlplane.projects.v1.workspace_pb2.DelegateRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        grantee_id: str | None = None,
        role: controlplane.projects.v1.roles_pb2.Role.ValueType | str | None = None,
        expires_at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        reason: str | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Delegation:
        'Lends a role that the caller holds directly, or a lesser one, to another member of the tenant. The grantee can neither delegate on nor administer. A retry with the same `idempotency-key` header returns the first result.'
        return cast("controlplane.projects.v1.workspace_pb2.Delegation", self._call("Delegate", request, timeout, {"project_id": project_id, "grantee_id": grantee_id, "role": role, "expires_at": expires_at, "reason": reason, "idempotency_key": idempotency_key}))

    def revoke_delegation(
        self,
        request: controlplane.projects.v1.workspace_pb2.RevokeDelegationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        delegation_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Delegation:
        'Ends a delegation at once. For its grantor, its grantee or an administrator. One that has already ended is returned as it is.'
        return cast("controlplane.projects.v1.workspace_pb2.Delegation", self._call("RevokeDelegation", request, timeout, {"project_id": project_id, "delegation_id": delegation_id}))

    def set_source_scope(
        self,
        request: controlplane.projects.v1.workspace_pb2.SetSourceScopeRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        entries: Iterable[controlplane.projects.v1.scope_pb2.SourceScopeEntry | Mapping[str, Any]] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        'Replaces the repositories, document collections and tools that a run may touch. The shares of an entry that changes or leaves end with it. A change that only takes entries away works in any state.'
        return cast("controlplane.projects.v1.workspace_pb2.Project", self._call("SetSourceScope", request, timeout, {"project_id": project_id, "entries": entries}))

    def set_policy_override(
        self,
        request: controlplane.projects.v1.workspace_pb2.SetPolicyOverrideRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        revision: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        "Applies a policy revision, once the policy service confirms that it only tightens. Without a policy service the override is the project's own configuration, and no other can be set."
        return cast("controlplane.projects.v1.workspace_pb2.Project", self._call("SetPolicyOverride", request, timeout, {"project_id": project_id, "revision": revision}))

    def clear_policy_override(
        self,
        request: controlplane.projects.v1.workspace_pb2.ClearPolicyOverrideRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        'Removes the revision that SetPolicyOverride applied.'
        return cast("controlplane.projects.v1.workspace_pb2.Project", self._call("ClearPolicyOverride", request, timeout, {"project_id": project_id}))

    def set_retention(
        self,
        request: controlplane.projects.v1.workspace_pb2.SetRetentionRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        retention_days: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        "Sets how long the project's runs and artifacts are kept."
        return cast("controlplane.projects.v1.workspace_pb2.Project", self._call("SetRetention", request, timeout, {"project_id": project_id, "retention_days": retention_days}))

    def suspend_project(
        self,
        request: controlplane.projects.v1.workspace_pb2.SuspendProjectRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        'Stops new runs, configuration and grants until the project is resumed. Safe to repeat.'
        return cast("controlplane.projects.v1.workspace_pb2.Project", self._call("SuspendProject", request, timeout, {"project_id": project_id}))

    def resume_project(
        self,
        request: controlplane.projects.v1.workspace_pb2.ResumeProjectRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        'Makes a suspended or archived project active again. Safe to repeat. An Owner ends an archive with `UpdateProjectEntry`.'
        return cast("controlplane.projects.v1.workspace_pb2.Project", self._call("ResumeProject", request, timeout, {"project_id": project_id}))

    def close_project(
        self,
        request: controlplane.projects.v1.workspace_pb2.CloseProjectRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        'Closes a project for good. It is Closing, with no delegations, when this returns, and Closed once its artifacts are exported or deleted. GetProject shows the progress. Safe to repeat.'
        return cast("controlplane.projects.v1.workspace_pb2.Project", self._call("CloseProject", request, timeout, {"project_id": project_id}))

    def list_configuration_revisions(
        self,
        request: controlplane.projects.v1.revisions_pb2.ListConfigurationRevisionsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.revisions_pb2.RevisionList:
        "Lists a project's configuration revisions, newest first. For its readers and Auditors."
        return cast("controlplane.projects.v1.revisions_pb2.RevisionList", self._call("ListConfigurationRevisions", request, timeout, {"project_id": project_id, "page_size": page_size, "page_token": page_token}))

    def diff_configurations(
        self,
        request: controlplane.projects.v1.revisions_pb2.DiffConfigurationsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        from_revision: int | None = None,
        from_proposal_id: str | None = None,
        from_run_id: str | None = None,
        to_revision: int | None = None,
        to_proposal_id: str | None = None,
        to_run_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.revisions_pb2.Diff:
        "Compares two configurations field by field. Each is a revision, a proposal's draft, or the one that a run was accepted with. For the project's readers and Auditors."
        return cast("controlplane.projects.v1.revisions_pb2.Diff", self._call("DiffConfigurations", request, timeout, {"project_id": project_id, "from_revision": from_revision, "from_proposal_id": from_proposal_id, "from_run_id": from_run_id, "to_revision": to_revision, "to_proposal_id": to_proposal_id, "to_run_id": to_run_id, "page_size": page_size, "page_token": page_token}))

    def diff_runs(
        self,
        request: controlplane.projects.v1.revisions_pb2.DiffRunsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        from_run_id: str | None = None,
        to_run_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.revisions_pb2.Diff:
        "Compares the whole selections of two runs. For an Auditor, or the project's TenantAdmin, Owner or WorkspaceAdmin."
        return cast("controlplane.projects.v1.revisions_pb2.Diff", self._call("DiffRuns", request, timeout, {"project_id": project_id, "from_run_id": from_run_id, "to_run_id": to_run_id, "page_size": page_size, "page_token": page_token}))

    def roll_back_configuration(
        self,
        request: controlplane.projects.v1.revisions_pb2.RollBackConfigurationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        revision: int | None = None,
        expected_revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.configuration_pb2.ConfigurationRevision:
        "Saves an earlier configuration as a new revision, if it passes today's checks. For an Owner or TenantAdmin."
        return cast("controlplane.projects.v1.configuration_pb2.ConfigurationRevision", self._call("RollBackConfiguration", request, timeout, {"project_id": project_id, "revision": revision, "expected_revision": expected_revision}))

    def list_platform_revisions(
        self,
        request: controlplane.projects.v1.revisions_pb2.ListPlatformRevisionsRequest | None = None,
        /,
        *,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.revisions_pb2.RevisionList:
        'Lists the revisions of the platform defaults, newest first. For a platform Auditor, or a PlatformAdmin whose token also has the scope `projects.admin`.'
        return cast("controlplane.projects.v1.revisions_pb2.RevisionList", self._call("ListPlatformRevisions", request, timeout, {"page_size": page_size, "page_token": page_token}))

    def diff_platform_defaults(
        self,
        request: controlplane.projects.v1.revisions_pb2.DiffPlatformDefaultsRequest | None = None,
        /,
        *,
        from_revision: int | None = None,
        to_revision: int | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.revisions_pb2.Diff:
        'Compares two revisions of the platform defaults field by field. For a platform Auditor, or a PlatformAdmin whose token also has the scope `projects.admin`.'
        return cast("controlplane.projects.v1.revisions_pb2.Diff", self._call("DiffPlatformDefaults", request, timeout, {"from_revision": from_revision, "to_revision": to_revision, "page_size": page_size, "page_token": page_token}))

    def roll_back_platform_defaults(
        self,
        request: controlplane.projects.v1.revisions_pb2.RollBackPlatformDefaultsRequest | None = None,
        /,
        *,
        revision: int | None = None,
        expected_revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.platform_pb2.PlatformRevision:
        "Saves earlier platform defaults as a new revision, if they pass today's checks. For a PlatformAdmin."
        return cast("controlplane.projects.v1.platform_pb2.PlatformRevision", self._call("RollBackPlatformDefaults", request, timeout, {"revision": revision, "expected_revision": expected_revision}))

    def check_run(
        self,
        request: controlplane.projects.v1.run_checks_pb2.CheckRunRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        host: str | None = None,
        port: int | None = None,
        protocol: controlplane.projects.v1.egress_pb2.EgressProtocol.ValueType | str | None = None,
        model: str | None = None,
        repository: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.run_checks_pb2.RunCheck:
        "Tells whether a run may go on, and use the host, model and repository that are named. For the project's Orchestrator, with the scope `projects.orchestrator`, or for a ScopeResolver, with an unbound token and `projects.resolve`. A run that was not accepted in the project is NOT_FOUND."
        return cast("controlplane.projects.v1.run_checks_pb2.RunCheck", self._call("CheckRun", request, timeout, {"project_id": project_id, "run_id": run_id, "host": host, "port": port, "protocol": protocol, "model": model, "repository": repository}))

    def batch_check_runs(
        self,
        request: controlplane.projects.v1.run_checks_pb2.BatchCheckRunsRequest | None = None,
        /,
        *,
        requests: Iterable[controlplane.projects.v1.run_checks_pb2.CheckRunRequest | Mapping[str, Any]] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.run_checks_pb2.BatchCheckRunsResponse:
        'CheckRun for up to 1,000 checks, all read at one instant. One that fails does not fail the rest.'
        return cast("controlplane.projects.v1.run_checks_pb2.BatchCheckRunsResponse", self._call("BatchCheckRuns", request, timeout, {"requests": requests}))

    def list_runs(
        self,
        request: controlplane.projects.v1.run_directory_pb2.ListRunsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        model: str | None = None,
        host: str | None = None,
        skill_digest: str | None = None,
        requested_by: str | None = None,
        open: bool | None = None,
        since: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        until: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        tenant_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.run_directory_pb2.ListRunsResponse:
        'Lists accepted runs, newest first, in the projects that the caller oversees: as an Auditor, a TenantAdmin, an Owner or a WorkspaceAdmin.'
        return cast("controlplane.projects.v1.run_directory_pb2.ListRunsResponse", self._call("ListRuns", request, timeout, {"project_id": project_id, "model": model, "host": host, "skill_digest": skill_digest, "requested_by": requested_by, "open": open, "since": since, "until": until, "tenant_id": tenant_id, "page_size": page_size, "page_token": page_token}))

    def list_uses(
        self,
        request: controlplane.projects.v1.run_directory_pb2.ListUsesRequest | None = None,
        /,
        *,
        model: str | None = None,
        host: str | None = None,
        skill_digest: str | None = None,
        project_id: str | None = None,
        tenant_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.run_directory_pb2.ListUsesResponse:
        'Lists the projects whose next run would have a model, host or skill unless a block or revocation stopped it, among those that the caller oversees. A page may be short and still have a next one.'
        return cast("controlplane.projects.v1.run_directory_pb2.ListUsesResponse", self._call("ListUses", request, timeout, {"model": model, "host": host, "skill_digest": skill_digest, "project_id": project_id, "tenant_id": tenant_id, "page_size": page_size, "page_token": page_token}))

    def end_run(
        self,
        request: controlplane.projects.v1.run_directory_pb2.EndRunRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.run_directory_pb2.RunEntry:
        'Says that a run is over, so that its checks fail from now on. Its selection stays readable. It works in every state of the project, and a repeat changes nothing.'
        return cast("controlplane.projects.v1.run_directory_pb2.RunEntry", self._call("EndRun", request, timeout, {"project_id": project_id, "run_id": run_id}))

    def offer_source_share(
        self,
        request: controlplane.projects.v1.source_shares_pb2.OfferSourceShareRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        to_project_id: str | None = None,
        kind: str | None = None,
        reference: str | None = None,
        expires_at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.source_shares_pb2.SourceShare:
        "Offers one of the project's own sources to another project of the tenant. The answer is the same whether or not that project exists. Repeating an offer that stands returns it."
        return cast("controlplane.projects.v1.source_shares_pb2.SourceShare", self._call("OfferSourceShare", request, timeout, {"project_id": project_id, "to_project_id": to_project_id, "kind": kind, "reference": reference, "expires_at": expires_at, "idempotency_key": idempotency_key}))

    def accept_source_share(
        self,
        request: controlplane.projects.v1.source_shares_pb2.AcceptSourceShareRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        share_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.source_shares_pb2.SourceShare:
        'Accepts an offer to the project, whose source scope must be set. Its runs may then use the source.'
        return cast("controlplane.projects.v1.source_shares_pb2.SourceShare", self._call("AcceptSourceShare", request, timeout, {"project_id": project_id, "share_id": share_id}))

    def end_source_share(
        self,
        request: controlplane.projects.v1.source_shares_pb2.EndSourceShareRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        share_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.source_shares_pb2.EndSourceShareResponse:
        'Ends a share at once, or withdraws or declines an offer. Either project may, in any state.'
        return cast("controlplane.projects.v1.source_shares_pb2.EndSourceShareResponse", self._call("EndSourceShare", request, timeout, {"project_id": project_id, "share_id": share_id}))

    def list_source_shares(
        self,
        request: controlplane.projects.v1.source_shares_pb2.ListSourceSharesRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.source_shares_pb2.ListSourceSharesResponse:
        'Lists the offers and shares that stand, from the project and to it.'
        return cast("controlplane.projects.v1.source_shares_pb2.ListSourceSharesResponse", self._call("ListSourceShares", request, timeout, {"project_id": project_id, "page_size": page_size, "page_token": page_token}))

    def import_suite(
        self,
        request: controlplane.projects.v1.suites_pb2.ImportSuiteRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_configuration_revision: int | None = None,
        format: str | None = None,
        archive: bytes | None = None,
        tool_connections: Iterable[controlplane.projects.v1.suite_import_pb2.SuiteToolConnection | Mapping[str, Any]] | None = None,
        blueprint: controlplane.projects.v1.suite_import_pb2.SuiteBlueprint | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.suites_pb2.ImportSuiteResponse:
        'Stores a package and stages a proposal that appends its agents to the team. Nothing changes until the proposal is confirmed. Repeating a request returns the same proposal, as it is now.'
        return cast("controlplane.projects.v1.suites_pb2.ImportSuiteResponse", self._call("ImportSuite", request, timeout, {"project_id": project_id, "expected_configuration_revision": expected_configuration_revision, "format": format, "archive": archive, "tool_connections": tool_connections, "blueprint": blueprint}))

    def get_suite_import(
        self,
        request: controlplane.projects.v1.suites_pb2.GetSuiteImportRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        source_identity: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.suite_import_pb2.SuiteImport:
        'Reads the record of an import, whatever became of its proposal.'
        return cast("controlplane.projects.v1.suite_import_pb2.SuiteImport", self._call("GetSuiteImport", request, timeout, {"project_id": project_id, "source_identity": source_identity}))

    def get_suite_agent_policy(
        self,
        request: controlplane.projects.v1.suites_pb2.GetSuiteAgentPolicyRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        effective_agent_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.suites_pb2.SuiteAgentPolicy:
        'Reads the policy that an imported agent declares. This service enforces none.'
        return cast("controlplane.projects.v1.suites_pb2.SuiteAgentPolicy", self._call("GetSuiteAgentPolicy", request, timeout, {"project_id": project_id, "effective_agent_id": effective_agent_id}))


class AsyncCalls:
    async def _call(self, rpc: str, request: Any, timeout: float | None, fields: dict[str, Any]) -> Any:
        raise NotImplementedError

    async def request_access(
        self,
        request: controlplane.projects.v1.access_requests_pb2.RequestAccessRequest | None = None,
        /,
        *,
        entitlement_id: str | None = None,
        seconds: int | None = None,
        reason: str | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.access_requests_pb2.AccessRequest:
        "Asks for an entitlement's role. For those whom it makes eligible. Emergency access is granted at once."
        return cast("controlplane.projects.v1.access_requests_pb2.AccessRequest", await self._call("RequestAccess", request, timeout, {"entitlement_id": entitlement_id, "seconds": seconds, "reason": reason, "idempotency_key": idempotency_key}))

    async def get_access_request(
        self,
        request: controlplane.projects.v1.access_requests_pb2.GetAccessRequestRequest | None = None,
        /,
        *,
        request_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.access_requests_pb2.AccessRequest:
        'Reads one request.'
        return cast("controlplane.projects.v1.access_requests_pb2.AccessRequest", await self._call("GetAccessRequest", request, timeout, {"request_id": request_id}))

    async def list_access_requests(
        self,
        request: controlplane.projects.v1.access_requests_pb2.ListAccessRequestsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        state: controlplane.projects.v1.access_request_events_pb2.AccessRequestState.ValueType | str | None = None,
        awaiting_me: bool | None = None,
        in_force: bool | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.access_requests_pb2.ListAccessRequestsResponse:
        'Lists the requests that the caller sees, newest first.'
        return cast("controlplane.projects.v1.access_requests_pb2.ListAccessRequestsResponse", await self._call("ListAccessRequests", request, timeout, {"project_id": project_id, "subject_id": subject_id, "state": state, "awaiting_me": awaiting_me, "in_force": in_force, "page_size": page_size, "page_token": page_token}))

    async def approve_access_request(
        self,
        request: controlplane.projects.v1.access_requests_pb2.ApproveAccessRequestRequest | None = None,
        /,
        *,
        request_id: str | None = None,
        reason: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.access_requests_pb2.AccessRequest:
        "Approves another's request. For its approvers, each of whom counts once. The last approval gives the role, and starts its time."
        return cast("controlplane.projects.v1.access_requests_pb2.AccessRequest", await self._call("ApproveAccessRequest", request, timeout, {"request_id": request_id, "reason": reason}))

    async def deny_access_request(
        self,
        request: controlplane.projects.v1.access_requests_pb2.DenyAccessRequestRequest | None = None,
        /,
        *,
        request_id: str | None = None,
        reason: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.access_requests_pb2.AccessRequest:
        "Denies another's pending request, whatever approvals it has. For its approvers."
        return cast("controlplane.projects.v1.access_requests_pb2.AccessRequest", await self._call("DenyAccessRequest", request, timeout, {"request_id": request_id, "reason": reason}))

    async def cancel_access_request(
        self,
        request: controlplane.projects.v1.access_requests_pb2.CancelAccessRequestRequest | None = None,
        /,
        *,
        request_id: str | None = None,
        reason: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.access_requests_pb2.AccessRequest:
        "Withdraws a pending request, or ends a granted one's role at once, in any state of the project. For the requester, an approver, or whoever may give the role."
        return cast("controlplane.projects.v1.access_requests_pb2.AccessRequest", await self._call("CancelAccessRequest", request, timeout, {"request_id": request_id, "reason": reason}))

    async def authorization_context(
        self,
        request: controlplane.projects.v1.authorization_pb2.AuthorizationContextRequest | None = None,
        /,
        *,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authorization_pb2.AuthorizationContextResponse:
        "Returns the caller's permissions right now, narrowed by the token's scopes and binding. Never cached: ask once for each privileged operation."
        return cast("controlplane.projects.v1.authorization_pb2.AuthorizationContextResponse", await self._call("AuthorizationContext", request, timeout, {}))

    async def list_role_assignments(
        self,
        request: controlplane.projects.v1.authorization_pb2.ListRoleAssignmentsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authorization_pb2.ListRoleAssignmentsResponse:
        'Lists the roles held directly on a project, by role and then principal. For an Owner or TenantAdmin.'
        return cast("controlplane.projects.v1.authorization_pb2.ListRoleAssignmentsResponse", await self._call("ListRoleAssignments", request, timeout, {"project_id": project_id}))

    async def assign_role(
        self,
        request: controlplane.projects.v1.authorization_pb2.AssignRoleRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        principal_id: str | None = None,
        role: controlplane.projects.v1.roles_pb2.Role.ValueType | str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authorization_pb2.RoleAssignment:
        'Gives a member of the tenant Owner, Contributor, Viewer or Orchestrator. For a TenantAdmin.'
        return cast("controlplane.projects.v1.authorization_pb2.RoleAssignment", await self._call("AssignRole", request, timeout, {"project_id": project_id, "principal_id": principal_id, "role": role}))

    async def revoke_role(
        self,
        request: controlplane.projects.v1.authorization_pb2.RevokeRoleRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        assignment_id: str | None = None,
        expected_revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authorization_pb2.RoleAssignment:
        'Ends an assignment. It holds for every call that starts after this one returns, on every replica. An active project keeps its last Owner. For a TenantAdmin.'
        return cast("controlplane.projects.v1.authorization_pb2.RoleAssignment", await self._call("RevokeRole", request, timeout, {"project_id": project_id, "assignment_id": assignment_id, "expected_revision": expected_revision}))

    async def evaluate(
        self,
        request: controlplane.projects.v1.authzen_pb2.EvaluateRequest | None = None,
        /,
        *,
        subject: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        action: controlplane.projects.v1.authzen_pb2.AuthZenAction | Mapping[str, Any] | None = None,
        resource: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authzen_pb2.Evaluation:
        'Tells whether a subject has a permission in a project right now, or a run may do something. For a ScopeResolver.'
        return cast("controlplane.projects.v1.authzen_pb2.Evaluation", await self._call("Evaluate", request, timeout, {"subject": subject, "action": action, "resource": resource}))

    async def evaluate_batch(
        self,
        request: controlplane.projects.v1.authzen_pb2.EvaluateBatchRequest | None = None,
        /,
        *,
        subject: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        action: controlplane.projects.v1.authzen_pb2.AuthZenAction | Mapping[str, Any] | None = None,
        resource: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        evaluations: Iterable[controlplane.projects.v1.authzen_pb2.EvaluateRequest | Mapping[str, Any]] | None = None,
        options: controlplane.projects.v1.authzen_pb2.EvaluationOptions | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authzen_pb2.EvaluateBatchResponse:
        'Answers up to 1,000 such questions. For a ScopeResolver.'
        return cast("controlplane.projects.v1.authzen_pb2.EvaluateBatchResponse", await self._call("EvaluateBatch", request, timeout, {"subject": subject, "action": action, "resource": resource, "evaluations": evaluations, "options": options}))

    async def search_subjects(
        self,
        request: controlplane.projects.v1.authzen_pb2.SearchSubjectsRequest | None = None,
        /,
        *,
        subject: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        action: controlplane.projects.v1.authzen_pb2.AuthZenAction | Mapping[str, Any] | None = None,
        resource: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        page: controlplane.projects.v1.authzen_pb2.SearchPage | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authzen_pb2.EntitySearchResults:
        'Lists the subjects for whom Evaluate would say yes. For a ScopeResolver.'
        return cast("controlplane.projects.v1.authzen_pb2.EntitySearchResults", await self._call("SearchSubjects", request, timeout, {"subject": subject, "action": action, "resource": resource, "page": page}))

    async def search_resources(
        self,
        request: controlplane.projects.v1.authzen_pb2.SearchResourcesRequest | None = None,
        /,
        *,
        subject: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        action: controlplane.projects.v1.authzen_pb2.AuthZenAction | Mapping[str, Any] | None = None,
        resource: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        page: controlplane.projects.v1.authzen_pb2.SearchPage | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authzen_pb2.EntitySearchResults:
        'Lists the projects or runs for which Evaluate would say yes. For a ScopeResolver.'
        return cast("controlplane.projects.v1.authzen_pb2.EntitySearchResults", await self._call("SearchResources", request, timeout, {"subject": subject, "action": action, "resource": resource, "page": page}))

    async def search_actions(
        self,
        request: controlplane.projects.v1.authzen_pb2.SearchActionsRequest | None = None,
        /,
        *,
        subject: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        resource: controlplane.projects.v1.authzen_pb2.AuthZenEntity | Mapping[str, Any] | None = None,
        page: controlplane.projects.v1.authzen_pb2.SearchPage | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authzen_pb2.ActionSearchResults:
        'Lists the actions to which Evaluate would say yes. For a ScopeResolver.'
        return cast("controlplane.projects.v1.authzen_pb2.ActionSearchResults", await self._call("SearchActions", request, timeout, {"subject": subject, "resource": resource, "page": page}))

    async def get_auth_zen_metadata(
        self,
        request: controlplane.projects.v1.authzen_pb2.GetAuthZenMetadataRequest | None = None,
        /,
        *,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.authzen_pb2.AuthZenMetadata:
        'Gives the addresses of the other calls. It needs no token.'
        return cast("controlplane.projects.v1.authzen_pb2.AuthZenMetadata", await self._call("GetAuthZenMetadata", request, timeout, {}))

    async def place_block(
        self,
        request: controlplane.projects.v1.blocks_pb2.PlaceBlockRequest | None = None,
        /,
        *,
        target: controlplane.projects.v1.block_pb2.BlockTarget | Mapping[str, Any] | None = None,
        project_id: str | None = None,
        platform: bool | None = None,
        reason: str | None = None,
        expires_at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        validate_only: bool | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.blocks_pb2.Block:
        "Places a block: in one project, by its Owner or WorkspaceAdmin; in the caller's tenant, by a TenantAdmin; or in every tenant, by a PlatformAdmin. It works in every state of a project, and holds for every call that starts after this one returns. Nobody blocks themselves, and a TenantAdmin cannot block a holder of a platform role."
        return cast("controlplane.projects.v1.blocks_pb2.Block", await self._call("PlaceBlock", request, timeout, {"target": target, "project_id": project_id, "platform": platform, "reason": reason, "expires_at": expires_at, "validate_only": validate_only, "idempotency_key": idempotency_key}))

    async def list_blocks(
        self,
        request: controlplane.projects.v1.blocks_pb2.ListBlocksRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        tenant_id: str | None = None,
        at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        include_ended: bool | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.blocks_pb2.ListBlocksResponse:
        "Lists the blocks that the caller oversees, newest first: as an Auditor, TenantAdmin, Owner or WorkspaceAdmin, or the platform's as a PlatformAdmin. Wider blocks that act there are listed without their reason or author."
        return cast("controlplane.projects.v1.blocks_pb2.ListBlocksResponse", await self._call("ListBlocks", request, timeout, {"project_id": project_id, "tenant_id": tenant_id, "at": at, "include_ended": include_ended, "page_size": page_size, "page_token": page_token}))

    async def lift_block(
        self,
        request: controlplane.projects.v1.blocks_pb2.LiftBlockRequest | None = None,
        /,
        *,
        block_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.blocks_pb2.LiftBlockResponse:
        "Lifts one block; others on the same target still stand. For those who could have placed it, but only a TenantAdmin lifts a TenantAdmin's, and nobody here the directory's or an operator's. A repeat changes nothing."
        return cast("controlplane.projects.v1.blocks_pb2.LiftBlockResponse", await self._call("LiftBlock", request, timeout, {"block_id": block_id}))

    async def list_blueprints(
        self,
        request: controlplane.projects.v1.blueprints_pb2.ListBlueprintsRequest | None = None,
        /,
        *,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.blueprints_pb2.ListBlueprintsResponse:
        'Lists the built-in blueprints by id, also those that cannot be used here.'
        return cast("controlplane.projects.v1.blueprints_pb2.ListBlueprintsResponse", await self._call("ListBlueprints", request, timeout, {}))

    async def validate_blueprint(
        self,
        request: controlplane.projects.v1.blueprints_pb2.ValidateBlueprintRequest | None = None,
        /,
        *,
        blueprint: controlplane.projects.v1.casting_catalog_pb2.Blueprint | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.blueprints_pb2.ValidateBlueprintResponse:
        'Says what is wrong with a blueprint. Stores nothing.'
        return cast("controlplane.projects.v1.blueprints_pb2.ValidateBlueprintResponse", await self._call("ValidateBlueprint", request, timeout, {"blueprint": blueprint}))

    async def create_blueprint_proposal(
        self,
        request: controlplane.projects.v1.blueprints_pb2.CreateBlueprintProposalRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_configuration_revision: int | None = None,
        blueprint_id: str | None = None,
        blueprint: controlplane.projects.v1.casting_catalog_pb2.Blueprint | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.blueprints_pb2.CreateBlueprintProposalResponse:
        "Stages the current configuration with a blueprint's team, workflows, sandbox and skills."
        return cast("controlplane.projects.v1.blueprints_pb2.CreateBlueprintProposalResponse", await self._call("CreateBlueprintProposal", request, timeout, {"project_id": project_id, "expected_configuration_revision": expected_configuration_revision, "blueprint_id": blueprint_id, "blueprint": blueprint}))

    async def list_catalog_roles(
        self,
        request: controlplane.projects.v1.casting_pb2.ListCatalogRolesRequest | None = None,
        /,
        *,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.casting_pb2.ListCatalogRolesResponse:
        'Lists the roles that a team can be made of.'
        return cast("controlplane.projects.v1.casting_pb2.ListCatalogRolesResponse", await self._call("ListCatalogRoles", request, timeout, {}))

    async def list_casting_templates(
        self,
        request: controlplane.projects.v1.casting_pb2.ListCastingTemplatesRequest | None = None,
        /,
        *,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.casting_pb2.ListCastingTemplatesResponse:
        'Lists the ready-made teams.'
        return cast("controlplane.projects.v1.casting_pb2.ListCastingTemplatesResponse", await self._call("ListCastingTemplates", request, timeout, {}))

    async def list_casting_universes(
        self,
        request: controlplane.projects.v1.casting_pb2.ListCastingUniversesRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.casting_pb2.ListCastingUniversesResponse:
        'Lists the themes that a team can be given.'
        return cast("controlplane.projects.v1.casting_pb2.ListCastingUniversesResponse", await self._call("ListCastingUniverses", request, timeout, {"project_id": project_id}))

    async def create_proposal(
        self,
        request: controlplane.projects.v1.casting_pb2.CreateProposalRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_configuration_revision: int | None = None,
        draft: controlplane.projects.v1.project_configuration_pb2.ProjectConfiguration | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        'Stages a whole configuration for review.'
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", await self._call("CreateProposal", request, timeout, {"project_id": project_id, "expected_configuration_revision": expected_configuration_revision, "draft": draft}))

    async def create_scenario_proposal(
        self,
        request: controlplane.projects.v1.casting_pb2.CreateScenarioProposalRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_configuration_revision: int | None = None,
        template_id: str | None = None,
        universe: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        "Stages the current configuration with a template's team in place of the present one."
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", await self._call("CreateScenarioProposal", request, timeout, {"project_id": project_id, "expected_configuration_revision": expected_configuration_revision, "template_id": template_id, "universe": universe}))

    async def create_manual_proposal(
        self,
        request: controlplane.projects.v1.casting_pb2.CreateManualProposalRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_configuration_revision: int | None = None,
        role_ids: Iterable[str] | None = None,
        universe: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        'Stages the current configuration with one agent for each given role in place of the present team.'
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", await self._call("CreateManualProposal", request, timeout, {"project_id": project_id, "expected_configuration_revision": expected_configuration_revision, "role_ids": role_ids, "universe": universe}))

    async def list_proposals(
        self,
        request: controlplane.projects.v1.casting_pb2.ListProposalsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        limit: int | None = None,
        page_token: str | None = None,
        older_than: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.casting_pb2.ListProposalsResponse:
        'Lists the newest proposals, newest first. Large drafts come a few at a time: follow `next_page_token`.'
        return cast("controlplane.projects.v1.casting_pb2.ListProposalsResponse", await self._call("ListProposals", request, timeout, {"project_id": project_id, "limit": limit, "page_token": page_token, "older_than": older_than}))

    async def get_proposal(
        self,
        request: controlplane.projects.v1.casting_pb2.GetProposalRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        proposal_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        'Reads a proposal and its draft.'
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", await self._call("GetProposal", request, timeout, {"project_id": project_id, "proposal_id": proposal_id}))

    async def amend_proposal(
        self,
        request: controlplane.projects.v1.casting_pb2.AmendProposalRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        proposal_id: str | None = None,
        expected_draft_revision: int | None = None,
        draft: controlplane.projects.v1.project_configuration_pb2.ProjectConfiguration | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        "Replaces a pending proposal's draft."
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", await self._call("AmendProposal", request, timeout, {"project_id": project_id, "proposal_id": proposal_id, "expected_draft_revision": expected_draft_revision, "draft": draft}))

    async def change_member_role(
        self,
        request: controlplane.projects.v1.casting_pb2.ChangeMemberRoleRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        proposal_id: str | None = None,
        agent_id: str | None = None,
        expected_draft_revision: int | None = None,
        role_id: str | None = None,
        custom_role_title: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        "Changes one member's role or display title in a pending draft. A new role brings its catalog charter."
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", await self._call("ChangeMemberRole", request, timeout, {"project_id": project_id, "proposal_id": proposal_id, "agent_id": agent_id, "expected_draft_revision": expected_draft_revision, "role_id": role_id, "custom_role_title": custom_role_title}))

    async def confirm_proposal(
        self,
        request: controlplane.projects.v1.casting_pb2.ConfirmProposalRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        proposal_id: str | None = None,
        expected_draft_revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        "Makes the draft the project's next configuration revision, if neither has changed since it was reviewed. Repeating it changes nothing."
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", await self._call("ConfirmProposal", request, timeout, {"project_id": project_id, "proposal_id": proposal_id, "expected_draft_revision": expected_draft_revision}))

    async def reject_proposal(
        self,
        request: controlplane.projects.v1.casting_pb2.RejectProposalRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        proposal_id: str | None = None,
        expected_draft_revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        'Closes a proposal, and cancels its unfinished generation. Repeating it changes nothing.'
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", await self._call("RejectProposal", request, timeout, {"project_id": project_id, "proposal_id": proposal_id, "expected_draft_revision": expected_draft_revision}))

    async def start_generation(
        self,
        request: controlplane.projects.v1.casting_pb2.StartGenerationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_configuration_revision: int | None = None,
        mode: controlplane.projects.v1.proposal_pb2.GenerationMode.ValueType | str | None = None,
        run_id: str | None = None,
        idempotency_key: str | None = None,
        request_digest: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Generation:
        'Stages the current configuration as a proposal that a run will fill with a team. Repeating the idempotency key returns the same request.'
        return cast("controlplane.projects.v1.proposal_pb2.Generation", await self._call("StartGeneration", request, timeout, {"project_id": project_id, "expected_configuration_revision": expected_configuration_revision, "mode": mode, "run_id": run_id, "idempotency_key": idempotency_key, "request_digest": request_digest}))

    async def complete_generation(
        self,
        request: controlplane.projects.v1.casting_pb2.CompleteGenerationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        request_id: str | None = None,
        run_id: str | None = None,
        agent_charters: Iterable[controlplane.projects.v1.project_configuration_pb2.AgentCharter | Mapping[str, Any]] | None = None,
        casting: Iterable[controlplane.projects.v1.project_configuration_pb2.CastMember | Mapping[str, Any]] | None = None,
        casting_universe: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Generation:
        "Puts the generated team in the proposal's draft. Read the reply's state: after a configuration change it is stale, after a rejection cancelled, and in both cases the draft is untouched."
        return cast("controlplane.projects.v1.proposal_pb2.Generation", await self._call("CompleteGeneration", request, timeout, {"project_id": project_id, "request_id": request_id, "run_id": run_id, "agent_charters": agent_charters, "casting": casting, "casting_universe": casting_universe}))

    async def fail_generation(
        self,
        request: controlplane.projects.v1.casting_pb2.FailGenerationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        request_id: str | None = None,
        run_id: str | None = None,
        failure_code: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Generation:
        'Records that a pending generation request failed.'
        return cast("controlplane.projects.v1.proposal_pb2.Generation", await self._call("FailGeneration", request, timeout, {"project_id": project_id, "request_id": request_id, "run_id": run_id, "failure_code": failure_code}))

    async def export_casting(
        self,
        request: controlplane.projects.v1.casting_pb2.ExportCastingRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.casting_pb2.CastingTransfer:
        "Returns a revision's charters and cast, with a digest. Needs write authority."
        return cast("controlplane.projects.v1.casting_pb2.CastingTransfer", await self._call("ExportCasting", request, timeout, {"project_id": project_id, "revision": revision}))

    async def import_casting(
        self,
        request: controlplane.projects.v1.casting_pb2.ImportCastingRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_configuration_revision: int | None = None,
        transfer: controlplane.projects.v1.casting_pb2.CastingTransfer | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.proposal_pb2.Proposal:
        'Stages the current configuration with an exported team in place of the present one. At most 1 MiB.'
        return cast("controlplane.projects.v1.proposal_pb2.Proposal", await self._call("ImportCasting", request, timeout, {"project_id": project_id, "expected_configuration_revision": expected_configuration_revision, "transfer": transfer}))

    async def get_team_sync_projection(
        self,
        request: controlplane.projects.v1.casting_pb2.GetTeamSyncProjectionRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_configuration_revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.casting_pb2.TeamSyncProjection:
        'Returns the current team and the repository that it is written to. Only for an Owner.'
        return cast("controlplane.projects.v1.casting_pb2.TeamSyncProjection", await self._call("GetTeamSyncProjection", request, timeout, {"project_id": project_id, "expected_configuration_revision": expected_configuration_revision}))

    async def get_configuration(
        self,
        request: controlplane.projects.v1.configuration_pb2.GetConfigurationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.configuration_pb2.ConfigurationRevision:
        'Reads the current revision, or an earlier one.'
        return cast("controlplane.projects.v1.configuration_pb2.ConfigurationRevision", await self._call("GetConfiguration", request, timeout, {"project_id": project_id, "revision": revision}))

    async def update_configuration(
        self,
        request: controlplane.projects.v1.configuration_pb2.UpdateConfigurationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_revision: int | None = None,
        configuration: controlplane.projects.v1.project_configuration_pb2.ProjectConfiguration | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.configuration_pb2.ConfigurationRevision:
        'Replaces the whole configuration with a new revision. For an Owner or TenantAdmin. Whatever widens the platform defaults is refused, and the error lists every fault. Accepted runs do not change.'
        return cast("controlplane.projects.v1.configuration_pb2.ConfigurationRevision", await self._call("UpdateConfiguration", request, timeout, {"project_id": project_id, "expected_revision": expected_revision, "configuration": configuration}))

    async def get_configuration_choices(
        self,
        request: controlplane.projects.v1.configuration_pb2.GetConfigurationChoicesRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.choices_pb2.ConfigurationChoices:
        'Lists the models and providers that a settings page can show for the project.'
        return cast("controlplane.projects.v1.choices_pb2.ConfigurationChoices", await self._call("GetConfigurationChoices", request, timeout, {"project_id": project_id}))

    async def publish_hosted_reasoning(
        self,
        request: controlplane.projects.v1.configuration_pb2.PublishHostedReasoningRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        bindings_revision: str | None = None,
        reference: str | None = None,
        connection_id: str | None = None,
        supported_reasoning_efforts: Iterable[str] | None = None,
        verified_at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.configuration_pb2.PublishHostedReasoningResponse:
        "Stores the reasoning efforts that AgentHost verified for a hosted model, to be shown in this caller's choices for 24 hours. Needs AgentHost's client certificate and the user's token."
        return cast("controlplane.projects.v1.configuration_pb2.PublishHostedReasoningResponse", await self._call("PublishHostedReasoning", request, timeout, {"project_id": project_id, "bindings_revision": bindings_revision, "reference": reference, "connection_id": connection_id, "supported_reasoning_efforts": supported_reasoning_efforts, "verified_at": verified_at}))

    async def create_entitlement(
        self,
        request: controlplane.projects.v1.entitlements_pb2.CreateEntitlementRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        role: controlplane.projects.v1.roles_pb2.Role.ValueType | str | None = None,
        eligible_group_id: str | None = None,
        approver_group_id: str | None = None,
        approvals: int | None = None,
        max_seconds: int | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.entitlements_pb2.Entitlement:
        'Lets members ask for a role in a project. For whoever may give that role: a workspace role takes the scope `factory.projects.admin`, and any other `projects.admin`. Only a TenantAdmin sets up emergency access.'
        return cast("controlplane.projects.v1.entitlements_pb2.Entitlement", await self._call("CreateEntitlement", request, timeout, {"project_id": project_id, "role": role, "eligible_group_id": eligible_group_id, "approver_group_id": approver_group_id, "approvals": approvals, "max_seconds": max_seconds, "idempotency_key": idempotency_key}))

    async def list_entitlements(
        self,
        request: controlplane.projects.v1.entitlements_pb2.ListEntitlementsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.entitlements_pb2.ListEntitlementsResponse:
        "Lists a project's entitlements, by id. For an overseer."
        return cast("controlplane.projects.v1.entitlements_pb2.ListEntitlementsResponse", await self._call("ListEntitlements", request, timeout, {"project_id": project_id, "page_size": page_size, "page_token": page_token}))

    async def delete_entitlement(
        self,
        request: controlplane.projects.v1.entitlements_pb2.DeleteEntitlementRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        entitlement_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.entitlements_pb2.DeleteEntitlementResponse:
        'Ends an entitlement, the roles that it gave and its pending requests, in any state of the project. For whoever may give its role, with the same scopes as CreateEntitlement.'
        return cast("controlplane.projects.v1.entitlements_pb2.DeleteEntitlementResponse", await self._call("DeleteEntitlement", request, timeout, {"project_id": project_id, "entitlement_id": entitlement_id}))

    async def list_eligible_entitlements(
        self,
        request: controlplane.projects.v1.entitlements_pb2.ListEligibleEntitlementsRequest | None = None,
        /,
        *,
        page_size: int | None = None,
        page_token: str | None = None,
        project_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.entitlements_pb2.ListEntitlementsResponse:
        "Lists what the caller may ask for in the tenant's active projects, by project key. For any member."
        return cast("controlplane.projects.v1.entitlements_pb2.ListEntitlementsResponse", await self._call("ListEligibleEntitlements", request, timeout, {"page_size": page_size, "page_token": page_token, "project_key": project_key}))

    async def accept_run_selection(
        self,
        request: controlplane.projects.v1.runs_pb2.AcceptRunSelectionRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        expected_project_config_revision: int | None = None,
        expected_platform_runtime_revision: int | None = None,
        context: controlplane.projects.v1.runs_pb2.RunContext | Mapping[str, Any] | None = None,
        requested_by: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.runs_pb2.RunSelection:
        "Decides a run's selection from the project's configuration and the platform defaults, at the revisions that ResolveScope gives, and stores it for good. Safe to retry: the same request returns the stored selection, whatever has changed since; another is RUN_SELECTION_CONFLICT. A stale revision is REVISION_CONFLICT, whose metadata has both current revisions."
        return cast("controlplane.projects.v1.runs_pb2.RunSelection", await self._call("AcceptRunSelection", request, timeout, {"project_id": project_id, "run_id": run_id, "expected_project_config_revision": expected_project_config_revision, "expected_platform_runtime_revision": expected_platform_runtime_revision, "context": context, "requested_by": requested_by}))

    async def accept_interactive_run_selection(
        self,
        request: controlplane.projects.v1.runs_pb2.AcceptInteractiveRunSelectionRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        expected_project_config_revision: int | None = None,
        requested_by: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.runs_pb2.RunSelection:
        "Accepts a chat run, for a caller that does not know the platform's models and providers. It is AcceptRunSelection at the current platform revision, with a context that the server builds. Safe to retry: the same project, run and expected revision return the stored selection."
        return cast("controlplane.projects.v1.runs_pb2.RunSelection", await self._call("AcceptInteractiveRunSelection", request, timeout, {"project_id": project_id, "run_id": run_id, "expected_project_config_revision": expected_project_config_revision, "requested_by": requested_by}))

    async def get_run_selection(
        self,
        request: controlplane.projects.v1.runs_pb2.GetRunSelectionRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.runs_pb2.RunSelection:
        "Returns an accepted run's selection, in every state of the project."
        return cast("controlplane.projects.v1.runs_pb2.RunSelection", await self._call("GetRunSelection", request, timeout, {"project_id": project_id, "run_id": run_id}))

    async def get_cancellation_selection(
        self,
        request: controlplane.projects.v1.runs_pb2.GetCancellationSelectionRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.runs_pb2.RunSelection:
        "Returns an accepted run's selection to someone who may cancel the run: an Owner, Contributor or TenantAdmin. It answers in every state of the project."
        return cast("controlplane.projects.v1.runs_pb2.RunSelection", await self._call("GetCancellationSelection", request, timeout, {"project_id": project_id, "run_id": run_id}))

    async def get_spend_budgets(
        self,
        request: controlplane.projects.v1.runs_pb2.GetSpendBudgetsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.runs_pb2.ProjectSpendBudgets:
        'Returns the project-scope budgets as they are now, so that a change reaches running work. It answers in every state of the project, and is NOT_FOUND only for a run that was not accepted.'
        return cast("controlplane.projects.v1.runs_pb2.ProjectSpendBudgets", await self._call("GetSpendBudgets", request, timeout, {"project_id": project_id, "run_id": run_id}))

    async def prove_run_binding(
        self,
        request: controlplane.projects.v1.runs_pb2.ProveRunBindingRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.runs_pb2.RunBindingProof:
        'For the identity Broker alone: proves that the actor in its signed query is now an Orchestrator of the active project, and that the run was accepted there. Served only when BrokerRunBindingAudience is set.'
        return cast("controlplane.projects.v1.runs_pb2.RunBindingProof", await self._call("ProveRunBinding", request, timeout, {"project_id": project_id, "run_id": run_id}))

    async def who_am_i(
        self,
        request: controlplane.projects.v1.explanations_pb2.WhoAmIRequest | None = None,
        /,
        *,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.explanations_pb2.WhoAmIResponse:
        "Lists the caller's tenants, with its roles on each and on the platform. It needs no tenant selector. ListSubjectAccess gives the roles on projects."
        return cast("controlplane.projects.v1.explanations_pb2.WhoAmIResponse", await self._call("WhoAmI", request, timeout, {}))

    async def explain_permission(
        self,
        request: controlplane.projects.v1.explanations_pb2.ExplainPermissionRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        permission: controlplane.projects.v1.roles_pb2.Permission.ValueType | str | None = None,
        at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        at_run_id: str | None = None,
        tenant_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.explanations_pb2.PermissionExplanation:
        'Names the grants that give a permission, or what is missing, expired or revoked, by whom and when. For an overseer, and for anyone who asks about themselves in a project where they have or had a role.'
        return cast("controlplane.projects.v1.explanations_pb2.PermissionExplanation", await self._call("ExplainPermission", request, timeout, {"project_id": project_id, "subject_id": subject_id, "permission": permission, "at": at, "at_run_id": at_run_id, "tenant_id": tenant_id}))

    async def explain_run(
        self,
        request: controlplane.projects.v1.explanations_pb2.ExplainRunRequest | None = None,
        /,
        *,
        run_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.explanations_pb2.RunExplanation:
        'Explains a run from its id alone: what decided each value if it was accepted, and each refusal of the last 30 days. For an overseer of its project; to anyone else the run is NOT_FOUND.'
        return cast("controlplane.projects.v1.explanations_pb2.RunExplanation", await self._call("ExplainRun", request, timeout, {"run_id": run_id, "page_size": page_size, "page_token": page_token}))

    async def create_grant(
        self,
        request: controlplane.projects.v1.grants_pb2.CreateGrantRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        group_id: str | None = None,
        role: controlplane.projects.v1.roles_pb2.Role.ValueType | str | None = None,
        expires_at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        reason: str | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.grants_pb2.RoleGrant:
        'Gives a role. A TenantAdmin gives any. A WorkspaceAdmin gives the six workspace roles, to a person or to a group that they are in. A retry with the same `idempotency-key` header returns the first result.'
        return cast("controlplane.projects.v1.grants_pb2.RoleGrant", await self._call("CreateGrant", request, timeout, {"project_id": project_id, "subject_id": subject_id, "group_id": group_id, "role": role, "expires_at": expires_at, "reason": reason, "idempotency_key": idempotency_key}))

    async def delete_grant(
        self,
        request: controlplane.projects.v1.grants_pb2.DeleteGrantRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        grant_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.grants_pb2.DeleteGrantResponse:
        "Ends a person's or a group's grant, with the delegations that rest on it. For whoever may give the role, and for the holder of one that expires. Safe to repeat."
        return cast("controlplane.projects.v1.grants_pb2.DeleteGrantResponse", await self._call("DeleteGrant", request, timeout, {"project_id": project_id, "grant_id": grant_id}))

    async def list_grants(
        self,
        request: controlplane.projects.v1.grants_pb2.ListGrantsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        group_id: str | None = None,
        at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        unused_for_days: int | None = None,
        tenant_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        groups_only: bool | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.grants_pb2.ListGrantsResponse:
        "Lists grants, now or at a past instant: the caller's own, and those that it oversees. A TenantAdmin or an Auditor gets the whole tenant's, with its tenant and platform roles."
        return cast("controlplane.projects.v1.grants_pb2.ListGrantsResponse", await self._call("ListGrants", request, timeout, {"project_id": project_id, "subject_id": subject_id, "group_id": group_id, "at": at, "unused_for_days": unused_for_days, "tenant_id": tenant_id, "page_size": page_size, "page_token": page_token, "groups_only": groups_only}))

    async def create_group(
        self,
        request: controlplane.projects.v1.groups_pb2.CreateGroupRequest | None = None,
        /,
        *,
        name: str | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.Group:
        'Creates an empty group. For a TenantAdmin. A retry with the same `idempotency-key` header returns the first result.'
        return cast("controlplane.projects.v1.groups_pb2.Group", await self._call("CreateGroup", request, timeout, {"name": name, "idempotency_key": idempotency_key}))

    async def list_groups(
        self,
        request: controlplane.projects.v1.groups_pb2.ListGroupsRequest | None = None,
        /,
        *,
        name: str | None = None,
        subject_id: str | None = None,
        tenant_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.ListGroupsResponse:
        'Lists groups by name. Any member gets their ids and names, and a TenantAdmin or an Auditor the rest.'
        return cast("controlplane.projects.v1.groups_pb2.ListGroupsResponse", await self._call("ListGroups", request, timeout, {"name": name, "subject_id": subject_id, "tenant_id": tenant_id, "page_size": page_size, "page_token": page_token}))

    async def get_group(
        self,
        request: controlplane.projects.v1.groups_pb2.GetGroupRequest | None = None,
        /,
        *,
        group_id: str | None = None,
        tenant_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.Group:
        'Reads one group, as `ListGroups` shows it.'
        return cast("controlplane.projects.v1.groups_pb2.Group", await self._call("GetGroup", request, timeout, {"group_id": group_id, "tenant_id": tenant_id}))

    async def update_group(
        self,
        request: controlplane.projects.v1.groups_pb2.UpdateGroupRequest | None = None,
        /,
        *,
        group_id: str | None = None,
        name: str | None = None,
        take_over: bool | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.Group:
        'Renames a group, or takes it over from its owner. Its members and roles stay. For a TenantAdmin.'
        return cast("controlplane.projects.v1.groups_pb2.Group", await self._call("UpdateGroup", request, timeout, {"group_id": group_id, "name": name, "take_over": take_over}))

    async def delete_group(
        self,
        request: controlplane.projects.v1.groups_pb2.DeleteGroupRequest | None = None,
        /,
        *,
        group_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.DeleteGroupResponse:
        'Deletes a group, and ends every role that came from it. For a TenantAdmin. Safe to repeat.'
        return cast("controlplane.projects.v1.groups_pb2.DeleteGroupResponse", await self._call("DeleteGroup", request, timeout, {"group_id": group_id}))

    async def list_group_members(
        self,
        request: controlplane.projects.v1.groups_pb2.ListGroupMembersRequest | None = None,
        /,
        *,
        group_id: str | None = None,
        at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        tenant_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.ListGroupMembersResponse:
        "Lists a group's members by subject, now or at a past instant. For a TenantAdmin or an Auditor."
        return cast("controlplane.projects.v1.groups_pb2.ListGroupMembersResponse", await self._call("ListGroupMembers", request, timeout, {"group_id": group_id, "at": at, "tenant_id": tenant_id, "page_size": page_size, "page_token": page_token}))

    async def add_group_member(
        self,
        request: controlplane.projects.v1.groups_pb2.AddGroupMemberRequest | None = None,
        /,
        *,
        group_id: str | None = None,
        subject_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.GroupMember:
        'Puts a member of the tenant in a group, which gives them its roles. For a TenantAdmin. Safe to repeat.'
        return cast("controlplane.projects.v1.groups_pb2.GroupMember", await self._call("AddGroupMember", request, timeout, {"group_id": group_id, "subject_id": subject_id}))

    async def remove_group_member(
        self,
        request: controlplane.projects.v1.groups_pb2.RemoveGroupMemberRequest | None = None,
        /,
        *,
        group_id: str | None = None,
        subject_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.GroupMemberChanges:
        "Takes a member out of a group, which ends the roles that came from it, even a project's last Owner's. For a TenantAdmin. Safe to repeat. A subject that was never in the tenant is refused, as a likely typing error."
        return cast("controlplane.projects.v1.groups_pb2.GroupMemberChanges", await self._call("RemoveGroupMember", request, timeout, {"group_id": group_id, "subject_id": subject_id}))

    async def change_group_members(
        self,
        request: controlplane.projects.v1.groups_pb2.ChangeGroupMembersRequest | None = None,
        /,
        *,
        group_id: str | None = None,
        add: Iterable[str] | None = None,
        remove: Iterable[str] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.GroupMemberChanges:
        'Adds and removes many members, all or none. For a TenantAdmin. Safe to repeat.'
        return cast("controlplane.projects.v1.groups_pb2.GroupMemberChanges", await self._call("ChangeGroupMembers", request, timeout, {"group_id": group_id, "add": add, "remove": remove}))

    async def move_group_member(
        self,
        request: controlplane.projects.v1.groups_pb2.MoveGroupMemberRequest | None = None,
        /,
        *,
        group_id: str | None = None,
        subject_id: str | None = None,
        to_group_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.groups_pb2.GroupMemberChanges:
        'Moves a member to another group in one transaction. A role that both groups hold never lapses. For a TenantAdmin. Safe to repeat.'
        return cast("controlplane.projects.v1.groups_pb2.GroupMemberChanges", await self._call("MoveGroupMember", request, timeout, {"group_id": group_id, "subject_id": subject_id, "to_group_id": to_group_id}))

    async def get_past_scope(
        self,
        request: controlplane.projects.v1.history_pb2.GetPastScopeRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        at_run_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.history_pb2.PastScope:
        'Gives what ResolveScope would have said of a subject at a past instant. For an overseer.'
        return cast("controlplane.projects.v1.history_pb2.PastScope", await self._call("GetPastScope", request, timeout, {"project_id": project_id, "subject_id": subject_id, "at": at, "at_run_id": at_run_id}))

    async def list_past_access(
        self,
        request: controlplane.projects.v1.history_pb2.ListPastAccessRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        at_run_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.history_pb2.ListPastAccessResponse:
        'Lists everyone who had a role in a project at a past instant, by subject. For an overseer.'
        return cast("controlplane.projects.v1.history_pb2.ListPastAccessResponse", await self._call("ListPastAccess", request, timeout, {"project_id": project_id, "at": at, "at_run_id": at_run_id, "page_size": page_size, "page_token": page_token}))

    async def list_project_access(
        self,
        request: controlplane.projects.v1.history_pb2.ListProjectAccessRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.history_pb2.ListProjectAccessResponse:
        'Lists everyone who has a role in a project now, TenantAdmins included, by subject. For an overseer.'
        return cast("controlplane.projects.v1.history_pb2.ListProjectAccessResponse", await self._call("ListProjectAccess", request, timeout, {"project_id": project_id, "page_size": page_size, "page_token": page_token}))

    async def list_subject_access(
        self,
        request: controlplane.projects.v1.history_pb2.ListSubjectAccessRequest | None = None,
        /,
        *,
        subject_id: str | None = None,
        tenant_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.history_pb2.ListSubjectAccessResponse:
        'Lists the projects in which a subject has a role now, by key. For an Auditor, a TenantAdmin or the subject.'
        return cast("controlplane.projects.v1.history_pb2.ListSubjectAccessResponse", await self._call("ListSubjectAccess", request, timeout, {"subject_id": subject_id, "tenant_id": tenant_id, "page_size": page_size, "page_token": page_token}))

    async def list_audit_records(
        self,
        request: controlplane.projects.v1.history_pb2.ListAuditRecordsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        tenant_id: str | None = None,
        platform: bool | None = None,
        subject_id: str | None = None,
        actor_id: str | None = None,
        action: str | None = None,
        request_id: str | None = None,
        since: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        until: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.history_pb2.ListAuditRecordsResponse:
        'Lists audit records, newest first. For an Auditor or TenantAdmin, or with a project for its overseers.'
        return cast("controlplane.projects.v1.history_pb2.ListAuditRecordsResponse", await self._call("ListAuditRecords", request, timeout, {"project_id": project_id, "tenant_id": tenant_id, "platform": platform, "subject_id": subject_id, "actor_id": actor_id, "action": action, "request_id": request_id, "since": since, "until": until, "page_size": page_size, "page_token": page_token}))

    async def get_issue_sync_authority(
        self,
        request: controlplane.projects.v1.issue_sync_pb2.GetIssueSyncAuthorityRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.casting_pb2.TeamSyncAuthority:
        'Returns the repository that the caller may sync with, as GetTeamSyncProjection does. Only for an Owner of an active project whose `sourceControl` is in `githubApp` mode.'
        return cast("controlplane.projects.v1.casting_pb2.TeamSyncAuthority", await self._call("GetIssueSyncAuthority", request, timeout, {"project_id": project_id}))

    async def get_issue_sync_owner(
        self,
        request: controlplane.projects.v1.issue_sync_pb2.GetIssueSyncOwnerRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.issue_sync_pb2.IssueSyncOwner:
        'Confirms that the caller is an Owner, in every state of the project and with or without a repository.'
        return cast("controlplane.projects.v1.issue_sync_pb2.IssueSyncOwner", await self._call("GetIssueSyncOwner", request, timeout, {"project_id": project_id}))

    async def get_issue_sync_grant_revocation(
        self,
        request: controlplane.projects.v1.issue_sync_pb2.GetIssueSyncGrantRevocationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.issue_sync_pb2.IssueSyncGrantRevocation:
        "Confirms that the caller is an Owner or TenantAdmin, in every state of the project. Identity lets an Owner revoke their own issue-sync grants, and a TenantAdmin anyone's."
        return cast("controlplane.projects.v1.issue_sync_pb2.IssueSyncGrantRevocation", await self._call("GetIssueSyncGrantRevocation", request, timeout, {"project_id": project_id}))

    async def prove_issue_sync_authority(
        self,
        request: controlplane.projects.v1.issue_sync_pb2.ProveIssueSyncAuthorityRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        tenant_id: str | None = None,
        creator_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.casting_pb2.TeamSyncAuthority:
        'For Identity alone, which sends no token: returns what GetIssueSyncAuthority would tell the creator now. Served only when IssueSync__IdentityCertificateSha256 is set. Over REST every refusal is 403.'
        return cast("controlplane.projects.v1.casting_pb2.TeamSyncAuthority", await self._call("ProveIssueSyncAuthority", request, timeout, {"project_id": project_id, "tenant_id": tenant_id, "creator_id": creator_id}))

    async def preview_skill(
        self,
        request: controlplane.projects.v1.skills_pb2.PreviewSkillRequest | None = None,
        /,
        *,
        candidate: controlplane.projects.v1.skills_pb2.SkillCandidate | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.SkillPreview:
        'Checks one skill and returns the digest that ImportSkill expects. Stores nothing.'
        return cast("controlplane.projects.v1.skills_pb2.SkillPreview", await self._call("PreviewSkill", request, timeout, {"candidate": candidate}))

    async def package_skills(
        self,
        request: controlplane.projects.v1.skills_pb2.PackageSkillsRequest | None = None,
        /,
        *,
        files: Iterable[controlplane.projects.v1.skills_pb2.SkillFile | Mapping[str, Any]] | None = None,
        archive: bytes | None = None,
        draft: controlplane.projects.v1.skills_pb2.SkillDraft | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.PackageSkillsResponse:
        'Turns files, a ZIP archive or a draft into checked candidates, one for each SKILL.md. Stores nothing.'
        return cast("controlplane.projects.v1.skills_pb2.PackageSkillsResponse", await self._call("PackageSkills", request, timeout, {"files": files, "archive": archive, "draft": draft}))

    async def import_skill(
        self,
        request: controlplane.projects.v1.skills_pb2.ImportSkillRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        idempotency_key: str | None = None,
        expected_content_digest: str | None = None,
        candidate: controlplane.projects.v1.skills_pb2.SkillCandidate | Mapping[str, Any] | None = None,
        skill_id: str | None = None,
        expected_revision: int | None = None,
        source: controlplane.projects.v1.skills_pb2.SkillProvenance | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.SkillReceipt:
        'Stores a new skill, or the next revision of one. Safe to retry with the same idempotency key.'
        return cast("controlplane.projects.v1.skills_pb2.SkillReceipt", await self._call("ImportSkill", request, timeout, {"project_id": project_id, "idempotency_key": idempotency_key, "expected_content_digest": expected_content_digest, "candidate": candidate, "skill_id": skill_id, "expected_revision": expected_revision, "source": source}))

    async def assign_skill(
        self,
        request: controlplane.projects.v1.skills_pb2.AssignSkillRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        skill_id: str | None = None,
        expected_project_configuration_revision: int | None = None,
        revision: int | None = None,
        content_digest: str | None = None,
        enabled: bool | None = None,
        order: int | None = None,
        agent_ids: Iterable[str] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.configuration_pb2.ConfigurationRevision:
        'Pins a revision to agents of the cast, or disables it, in a new configuration revision. If that changes nothing, it returns the current revision.'
        return cast("controlplane.projects.v1.configuration_pb2.ConfigurationRevision", await self._call("AssignSkill", request, timeout, {"project_id": project_id, "skill_id": skill_id, "expected_project_configuration_revision": expected_project_configuration_revision, "revision": revision, "content_digest": content_digest, "enabled": enabled, "order": order, "agent_ids": agent_ids}))

    async def revoke_skill_revision(
        self,
        request: controlplane.projects.v1.skills_pb2.RevokeSkillRevisionRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        skill_id: str | None = None,
        revision: int | None = None,
        reason: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.RevokeSkillRevisionResponse:
        'Withdraws a revision for good, from runs already accepted too. Until ReinstateSkillDigest, the project can neither import its digest nor use another revision that has it. Safe to repeat.'
        return cast("controlplane.projects.v1.skills_pb2.RevokeSkillRevisionResponse", await self._call("RevokeSkillRevision", request, timeout, {"project_id": project_id, "skill_id": skill_id, "revision": revision, "reason": reason}))

    async def reinstate_skill_digest(
        self,
        request: controlplane.projects.v1.skills_pb2.ReinstateSkillDigestRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        content_digest: str | None = None,
        reason: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.ReinstateSkillDigestResponse:
        'Lets the project import and use a revoked digest again. The revoked revisions stay revoked. Safe to repeat.'
        return cast("controlplane.projects.v1.skills_pb2.ReinstateSkillDigestResponse", await self._call("ReinstateSkillDigest", request, timeout, {"project_id": project_id, "content_digest": content_digest, "reason": reason}))

    async def list_skills(
        self,
        request: controlplane.projects.v1.skills_pb2.ListSkillsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        cursor: str | None = None,
        page_size: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.SkillInventory:
        'Lists the stored revisions, by skill id and then newest first, with the current assignments.'
        return cast("controlplane.projects.v1.skills_pb2.SkillInventory", await self._call("ListSkills", request, timeout, {"project_id": project_id, "cursor": cursor, "page_size": page_size}))

    async def get_agent_skills(
        self,
        request: controlplane.projects.v1.skills_pb2.GetAgentSkillsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        agent_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.GetAgentSkillsResponse:
        "Reads the content that an accepted run pins for one agent: all of it, or an error. The reply may pass a gRPC client's default limit of 4 MiB."
        return cast("controlplane.projects.v1.skills_pb2.GetAgentSkillsResponse", await self._call("GetAgentSkills", request, timeout, {"project_id": project_id, "run_id": run_id, "agent_id": agent_id}))

    async def plan_manifest(
        self,
        request: controlplane.projects.v1.manifests_pb2.PlanManifestRequest | None = None,
        /,
        *,
        manifest: controlplane.projects.v1.manifest_documents_pb2.Manifest | Mapping[str, Any] | None = None,
        set: str | None = None,
        prune: bool | None = None,
        origin: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.manifests_pb2.Plan:
        "Says what applying a manifest would change, who would gain or lose which permission, and whose runs would be refused. For a TenantAdmin or an Auditor. It changes nothing, and lists a manifest's faults in its reply."
        return cast("controlplane.projects.v1.manifests_pb2.Plan", await self._call("PlanManifest", request, timeout, {"manifest": manifest, "set": set, "prune": prune, "origin": origin}))

    async def apply_manifest(
        self,
        request: controlplane.projects.v1.manifests_pb2.ApplyManifestRequest | None = None,
        /,
        *,
        manifest: controlplane.projects.v1.manifest_documents_pb2.Manifest | Mapping[str, Any] | None = None,
        set: str | None = None,
        prune: bool | None = None,
        plan_digest: str | None = None,
        message: str | None = None,
        origin: str | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.manifests_pb2.ApplyManifestResponse:
        'Does exactly what a plan said, in one transaction, or nothing. For a TenantAdmin. A plan that changes workspace roles, sources or retention also needs the scope `factory.projects.admin`.'
        return cast("controlplane.projects.v1.manifests_pb2.ApplyManifestResponse", await self._call("ApplyManifest", request, timeout, {"manifest": manifest, "set": set, "prune": prune, "plan_digest": plan_digest, "message": message, "origin": origin, "idempotency_key": idempotency_key}))

    async def export_manifest(
        self,
        request: controlplane.projects.v1.manifests_pb2.ExportManifestRequest | None = None,
        /,
        *,
        set: str | None = None,
        no_ids: bool | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.manifests_pb2.ExportManifestResponse:
        'Describes the tenant as documents, whose plan changes nothing. For a TenantAdmin or an Auditor. It leaves out closed projects, and what the directory or another manifest set owns.'
        return cast("controlplane.projects.v1.manifests_pb2.ExportManifestResponse", await self._call("ExportManifest", request, timeout, {"set": set, "no_ids": no_ids, "page_size": page_size, "page_token": page_token}))

    async def export_skill(
        self,
        request: controlplane.projects.v1.manifests_pb2.ExportSkillRequest | None = None,
        /,
        *,
        fingerprint: str | None = None,
        project_key: str | None = None,
        template: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.SkillCandidate:
        'Reads the files of a skill that an export names. For a TenantAdmin.'
        return cast("controlplane.projects.v1.skills_pb2.SkillCandidate", await self._call("ExportSkill", request, timeout, {"fingerprint": fingerprint, "project_key": project_key, "template": template}))

    async def list_project_templates(
        self,
        request: controlplane.projects.v1.manifests_pb2.ListProjectTemplatesRequest | None = None,
        /,
        *,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.manifests_pb2.ListProjectTemplatesResponse:
        'Lists the project templates by name. Who is no TenantAdmin or Auditor sees only those marked `selfService`.'
        return cast("controlplane.projects.v1.manifests_pb2.ListProjectTemplatesResponse", await self._call("ListProjectTemplates", request, timeout, {"page_size": page_size, "page_token": page_token}))

    async def list_marketplace_definitions(
        self,
        request: controlplane.projects.v1.marketplaces_pb2.ListMarketplaceDefinitionsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.marketplaces_pb2.ListMarketplaceDefinitionsResponse:
        'Lists the marketplaces that this installation suggests.'
        return cast("controlplane.projects.v1.marketplaces_pb2.ListMarketplaceDefinitionsResponse", await self._call("ListMarketplaceDefinitions", request, timeout, {"project_id": project_id}))

    async def list_marketplace_sources(
        self,
        request: controlplane.projects.v1.marketplaces_pb2.ListMarketplaceSourcesRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        include_removed: bool | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.marketplaces_pb2.ListMarketplaceSourcesResponse:
        "Lists the project's sources, by name."
        return cast("controlplane.projects.v1.marketplaces_pb2.ListMarketplaceSourcesResponse", await self._call("ListMarketplaceSources", request, timeout, {"project_id": project_id, "include_removed": include_removed}))

    async def add_marketplace_source(
        self,
        request: controlplane.projects.v1.marketplaces_pb2.AddMarketplaceSourceRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        repository: str | None = None,
        name: str | None = None,
        requested_ref: str | None = None,
        subpath: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.marketplaces_pb2.MarketplaceSource:
        'Adds a source. The repository is not contacted until it is browsed.'
        return cast("controlplane.projects.v1.marketplaces_pb2.MarketplaceSource", await self._call("AddMarketplaceSource", request, timeout, {"project_id": project_id, "repository": repository, "name": name, "requested_ref": requested_ref, "subpath": subpath}))

    async def update_marketplace_source(
        self,
        request: controlplane.projects.v1.marketplaces_pb2.UpdateMarketplaceSourceRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        source_id: str | None = None,
        expected_revision: int | None = None,
        repository: str | None = None,
        name: str | None = None,
        requested_ref: str | None = None,
        subpath: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.marketplaces_pb2.MarketplaceSource:
        'Replaces every field of a source. What is left out takes its default.'
        return cast("controlplane.projects.v1.marketplaces_pb2.MarketplaceSource", await self._call("UpdateMarketplaceSource", request, timeout, {"project_id": project_id, "source_id": source_id, "expected_revision": expected_revision, "repository": repository, "name": name, "requested_ref": requested_ref, "subpath": subpath}))

    async def remove_marketplace_source(
        self,
        request: controlplane.projects.v1.marketplaces_pb2.RemoveMarketplaceSourceRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        source_id: str | None = None,
        expected_revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.marketplaces_pb2.MarketplaceSource:
        'Removes a source for good. Skills imported from it stay.'
        return cast("controlplane.projects.v1.marketplaces_pb2.MarketplaceSource", await self._call("RemoveMarketplaceSource", request, timeout, {"project_id": project_id, "source_id": source_id, "expected_revision": expected_revision}))

    async def browse_marketplace(
        self,
        request: controlplane.projects.v1.marketplaces_pb2.BrowseMarketplaceRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        source_id: str | None = None,
        expected_source_revision: int | None = None,
        query: str | None = None,
        page: int | None = None,
        page_size: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.marketplaces_pb2.MarketplacePage:
        "Resolves the source's ref to a commit, and lists one page of the skills in it."
        return cast("controlplane.projects.v1.marketplaces_pb2.MarketplacePage", await self._call("BrowseMarketplace", request, timeout, {"project_id": project_id, "source_id": source_id, "expected_source_revision": expected_source_revision, "query": query, "page": page, "page_size": page_size}))

    async def preview_marketplace_skill(
        self,
        request: controlplane.projects.v1.marketplaces_pb2.PreviewMarketplaceSkillRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        source_id: str | None = None,
        expected_source_revision: int | None = None,
        resolved_commit_sha: str | None = None,
        selected_path: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.SkillPreview:
        'Checks one skill at an exact commit, and returns the digest that the import expects.'
        return cast("controlplane.projects.v1.skills_pb2.SkillPreview", await self._call("PreviewMarketplaceSkill", request, timeout, {"project_id": project_id, "source_id": source_id, "expected_source_revision": expected_source_revision, "resolved_commit_sha": resolved_commit_sha, "selected_path": selected_path}))

    async def import_marketplace_skill(
        self,
        request: controlplane.projects.v1.marketplaces_pb2.ImportMarketplaceSkillRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        source_id: str | None = None,
        expected_source_revision: int | None = None,
        resolved_commit_sha: str | None = None,
        selected_path: str | None = None,
        idempotency_key: str | None = None,
        expected_content_digest: str | None = None,
        skill_id: str | None = None,
        expected_revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.skills_pb2.SkillReceipt:
        'Imports one skill at an exact commit, as Skills.ImportSkill does, and records where it came from.'
        return cast("controlplane.projects.v1.skills_pb2.SkillReceipt", await self._call("ImportMarketplaceSkill", request, timeout, {"project_id": project_id, "source_id": source_id, "expected_source_revision": expected_source_revision, "resolved_commit_sha": resolved_commit_sha, "selected_path": selected_path, "idempotency_key": idempotency_key, "expected_content_digest": expected_content_digest, "skill_id": skill_id, "expected_revision": expected_revision}))

    async def list_members(
        self,
        request: controlplane.projects.v1.members_pb2.ListMembersRequest | None = None,
        /,
        *,
        tenant_id: str | None = None,
        subject_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.members_pb2.ListMembersResponse:
        "Lists a tenant's active members, by subject. For a TenantAdmin or an Auditor."
        return cast("controlplane.projects.v1.members_pb2.ListMembersResponse", await self._call("ListMembers", request, timeout, {"tenant_id": tenant_id, "subject_id": subject_id, "page_size": page_size, "page_token": page_token}))

    async def put_member(
        self,
        request: controlplane.projects.v1.members_pb2.PutMemberRequest | None = None,
        /,
        *,
        subject_id: str | None = None,
        roles: Iterable[controlplane.projects.v1.roles_pb2.Role.ValueType | str] | None = None,
        service_account: bool | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.members_pb2.TenantMember:
        'Enrols a subject if need be, and sets their tenant roles. For a TenantAdmin.'
        return cast("controlplane.projects.v1.members_pb2.TenantMember", await self._call("PutMember", request, timeout, {"subject_id": subject_id, "roles": roles, "service_account": service_account}))

    async def remove_member(
        self,
        request: controlplane.projects.v1.members_pb2.RemoveMemberRequest | None = None,
        /,
        *,
        subject_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.members_pb2.RemoveMemberResponse:
        'Ends a membership with all its roles, delegations and places in groups, for good. For a TenantAdmin.'
        return cast("controlplane.projects.v1.members_pb2.RemoveMemberResponse", await self._call("RemoveMember", request, timeout, {"subject_id": subject_id}))

    async def get_platform_defaults(
        self,
        request: controlplane.projects.v1.platform_pb2.GetPlatformDefaultsRequest | None = None,
        /,
        *,
        revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.platform_pb2.PlatformRevision:
        'Reads the current defaults, or an earlier revision. For a PlatformAdmin.'
        return cast("controlplane.projects.v1.platform_pb2.PlatformRevision", await self._call("GetPlatformDefaults", request, timeout, {"revision": revision}))

    async def update_platform_defaults(
        self,
        request: controlplane.projects.v1.platform_pb2.UpdatePlatformDefaultsRequest | None = None,
        /,
        *,
        expected_revision: int | None = None,
        defaults: controlplane.projects.v1.platform_pb2.PlatformDefaults | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.platform_pb2.PlatformRevision:
        'Replaces the defaults with a new revision. For a PlatformAdmin. A project that now exceeds them keeps its configuration, and gets no new run until it fits.'
        return cast("controlplane.projects.v1.platform_pb2.PlatformRevision", await self._call("UpdatePlatformDefaults", request, timeout, {"expected_revision": expected_revision, "defaults": defaults}))

    async def get_platform_components(
        self,
        request: controlplane.projects.v1.components_pb2.GetPlatformComponentsRequest | None = None,
        /,
        *,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.components_pb2.PlatformComponents:
        'Reports the implementations and readiness of every area of the platform. It asks their owners in parallel, and one that fails or takes over 3 seconds leaves only its own areas unknown. For a TenantAdmin or PlatformAdmin.'
        return cast("controlplane.projects.v1.components_pb2.PlatformComponents", await self._call("GetPlatformComponents", request, timeout, {}))

    async def preview_configuration(
        self,
        request: controlplane.projects.v1.previews_pb2.PreviewConfigurationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_revision: int | None = None,
        configuration: controlplane.projects.v1.project_configuration_pb2.ProjectConfiguration | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.previews_pb2.ConfigurationPreview:
        'Tells what UpdateConfiguration would refuse and change. For an Owner or TenantAdmin.'
        return cast("controlplane.projects.v1.previews_pb2.ConfigurationPreview", await self._call("PreviewConfiguration", request, timeout, {"project_id": project_id, "expected_revision": expected_revision, "configuration": configuration}))

    async def preview_run(
        self,
        request: controlplane.projects.v1.previews_pb2.PreviewRunRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        expected_project_config_revision: int | None = None,
        expected_platform_runtime_revision: int | None = None,
        context: controlplane.projects.v1.runs_pb2.RunContext | Mapping[str, Any] | None = None,
        requested_by: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.previews_pb2.RunPreview:
        "Tells what AcceptRunSelection would refuse or decide. For an Auditor, the project's TenantAdmin, Owner or WorkspaceAdmin, or its Orchestrator with the scope `projects.orchestrator`."
        return cast("controlplane.projects.v1.previews_pb2.RunPreview", await self._call("PreviewRun", request, timeout, {"project_id": project_id, "run_id": run_id, "expected_project_config_revision": expected_project_config_revision, "expected_platform_runtime_revision": expected_platform_runtime_revision, "context": context, "requested_by": requested_by}))

    async def preview_platform_defaults(
        self,
        request: controlplane.projects.v1.previews_pb2.PreviewPlatformDefaultsRequest | None = None,
        /,
        *,
        expected_revision: int | None = None,
        defaults: controlplane.projects.v1.platform_pb2.PlatformDefaults | Mapping[str, Any] | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.previews_pb2.PlatformDefaultsPreview:
        'Tells what UpdatePlatformDefaults would refuse and change, and which projects of any tenant would stop running. A page may list none and still have a next one. For a PlatformAdmin.'
        return cast("controlplane.projects.v1.previews_pb2.PlatformDefaultsPreview", await self._call("PreviewPlatformDefaults", request, timeout, {"expected_revision": expected_revision, "defaults": defaults, "page_size": page_size, "page_token": page_token}))

    async def create_project_entry(
        self,
        request: controlplane.projects.v1.project_directory_pb2.CreateProjectEntryRequest | None = None,
        /,
        *,
        name: str | None = None,
        template: str | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.project_directory_pb2.ProjectSummary:
        'Creates an active project with an empty configuration. For a TenantAdmin; assigns no Owner. A retry with the same `idempotency-key` header returns the first result.'
        return cast("controlplane.projects.v1.project_directory_pb2.ProjectSummary", await self._call("CreateProjectEntry", request, timeout, {"name": name, "template": template, "idempotency_key": idempotency_key}))

    async def list_project_entries(
        self,
        request: controlplane.projects.v1.project_directory_pb2.ListProjectEntriesRequest | None = None,
        /,
        *,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.project_directory_pb2.ListProjectEntriesResponse:
        'Lists every project that the caller may read, oldest first, archived ones included.'
        return cast("controlplane.projects.v1.project_directory_pb2.ListProjectEntriesResponse", await self._call("ListProjectEntries", request, timeout, {}))

    async def get_project_entry(
        self,
        request: controlplane.projects.v1.project_directory_pb2.GetProjectEntryRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.project_directory_pb2.ProjectSummary:
        'Reads one project. With `run_id`, the token must be bound to exactly that project and run.'
        return cast("controlplane.projects.v1.project_directory_pb2.ProjectSummary", await self._call("GetProjectEntry", request, timeout, {"project_id": project_id, "run_id": run_id}))

    async def update_project_entry(
        self,
        request: controlplane.projects.v1.project_directory_pb2.UpdateProjectEntryRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_revision: int | None = None,
        name: str | None = None,
        state: controlplane.projects.v1.project_directory_pb2.Lifecycle.ValueType | str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.project_directory_pb2.ProjectSummary:
        'Renames, archives or reactivates a project. For an Owner or TenantAdmin. To end a suspension, the caller must also have the role and the token that `ResumeProject` needs. A WorkspaceAdmin ends an archive with that call.'
        return cast("controlplane.projects.v1.project_directory_pb2.ProjectSummary", await self._call("UpdateProjectEntry", request, timeout, {"project_id": project_id, "expected_revision": expected_revision, "name": name, "state": state}))

    async def resolve_scope(
        self,
        request: controlplane.projects.v1.scope_pb2.ResolveScopeRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.scope_pb2.Scope:
        "Returns a subject's roles and permissions in a project right now. Never cached: once a revocation has been answered, no later call shows that role. A caller with no role in the project gets NOT_FOUND, as for a missing one."
        return cast("controlplane.projects.v1.scope_pb2.Scope", await self._call("ResolveScope", request, timeout, {"project_id": project_id, "subject_id": subject_id}))

    async def batch_resolve_scopes(
        self,
        request: controlplane.projects.v1.scope_pb2.BatchResolveScopesRequest | None = None,
        /,
        *,
        requests: Iterable[controlplane.projects.v1.scope_pb2.ResolveScopeRequest | Mapping[str, Any]] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.scope_pb2.BatchResolveScopesResponse:
        'ResolveScope for up to 1,000 lookups, all read at one instant. One that fails does not fail the rest.'
        return cast("controlplane.projects.v1.scope_pb2.BatchResolveScopesResponse", await self._call("BatchResolveScopes", request, timeout, {"requests": requests}))

    async def create_project(
        self,
        request: controlplane.projects.v1.workspace_pb2.CreateProjectRequest | None = None,
        /,
        *,
        key: str | None = None,
        name: str | None = None,
        retention_days: int | None = None,
        template: str | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        "Creates a project in the caller's tenant, with the caller as WorkspaceAdmin. Any member may. A retry with the same `idempotency-key` header returns the first result."
        return cast("controlplane.projects.v1.workspace_pb2.Project", await self._call("CreateProject", request, timeout, {"key": key, "name": name, "retention_days": retention_days, "template": template, "idempotency_key": idempotency_key}))

    async def list_projects(
        self,
        request: controlplane.projects.v1.workspace_pb2.ListProjectsRequest | None = None,
        /,
        *,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.ListProjectsResponse:
        'Lists the projects that the caller may read, by key and in every state.'
        return cast("controlplane.projects.v1.workspace_pb2.ListProjectsResponse", await self._call("ListProjects", request, timeout, {"page_size": page_size, "page_token": page_token}))

    async def find_project(
        self,
        request: controlplane.projects.v1.workspace_pb2.FindProjectRequest | None = None,
        /,
        *,
        key: str | None = None,
        tenant_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.FindProjectResponse:
        'Gives the id of the project that has a key. For anyone with a role that bears on the project, ScopeResolver and Auditor included.'
        return cast("controlplane.projects.v1.workspace_pb2.FindProjectResponse", await self._call("FindProject", request, timeout, {"key": key, "tenant_id": tenant_id}))

    async def get_project(
        self,
        request: controlplane.projects.v1.workspace_pb2.GetProjectRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        'Reads a project with its memberships, delegations, source scope, environments and offboarding.'
        return cast("controlplane.projects.v1.workspace_pb2.Project", await self._call("GetProject", request, timeout, {"project_id": project_id}))

    async def set_membership(
        self,
        request: controlplane.projects.v1.workspace_pb2.SetMembershipRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        roles: Iterable[controlplane.projects.v1.roles_pb2.Role.ValueType | str] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.ProjectMember:
        "Replaces a subject's workspace roles. Delegations made from a role end with it. An active project keeps its last WorkspaceAdmin; any other takes removals only."
        return cast("controlplane.projects.v1.workspace_pb2.ProjectMember", await self._call("SetMembership", request, timeout, {"project_id": project_id, "subject_id": subject_id, "roles": roles}))

    async def add_role(
        self,
        request: controlplane.projects.v1.workspace_pb2.AddRoleRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        role: controlplane.projects.v1.roles_pb2.Role.ValueType | str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.ProjectMember:
        'Gives a subject one workspace role, and leaves the others. Safe to repeat.'
        return cast("controlplane.projects.v1.workspace_pb2.ProjectMember", await self._call("AddRole", request, timeout, {"project_id": project_id, "subject_id": subject_id, "role": role}))

    async def remove_role(
        self,
        request: controlplane.projects.v1.workspace_pb2.RemoveRoleRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        subject_id: str | None = None,
        role: controlplane.projects.v1.roles_pb2.Role.ValueType | str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.ProjectMember:
        'Removes one workspace role from a subject, and leaves the others. Safe to repeat.'
        return cast("controlplane.projects.v1.workspace_pb2.ProjectMember", await self._call("RemoveRole", request, timeout, {"project_id": project_id, "subject_id": subject_id, "role": role}))

    async def delegate(
        self,
        request: controlplane.projects.v1.workspace_pb2.DelegateRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        grantee_id: str | None = None,
        role: controlplane.projects.v1.roles_pb2.Role.ValueType | str | None = None,
        expires_at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        reason: str | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Delegation:
        'Lends a role that the caller holds directly, or a lesser one, to another member of the tenant. The grantee can neither delegate on nor administer. A retry with the same `idempotency-key` header returns the first result.'
        return cast("controlplane.projects.v1.workspace_pb2.Delegation", await self._call("Delegate", request, timeout, {"project_id": project_id, "grantee_id": grantee_id, "role": role, "expires_at": expires_at, "reason": reason, "idempotency_key": idempotency_key}))

    async def revoke_delegation(
        self,
        request: controlplane.projects.v1.workspace_pb2.RevokeDelegationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        delegation_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Delegation:
        'Ends a delegation at once. For its grantor, its grantee or an administrator. One that has already ended is returned as it is.'
        return cast("controlplane.projects.v1.workspace_pb2.Delegation", await self._call("RevokeDelegation", request, timeout, {"project_id": project_id, "delegation_id": delegation_id}))

    async def set_source_scope(
        self,
        request: controlplane.projects.v1.workspace_pb2.SetSourceScopeRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        entries: Iterable[controlplane.projects.v1.scope_pb2.SourceScopeEntry | Mapping[str, Any]] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        'Replaces the repositories, document collections and tools that a run may touch. The shares of an entry that changes or leaves end with it. A change that only takes entries away works in any state.'
        return cast("controlplane.projects.v1.workspace_pb2.Project", await self._call("SetSourceScope", request, timeout, {"project_id": project_id, "entries": entries}))

    async def set_policy_override(
        self,
        request: controlplane.projects.v1.workspace_pb2.SetPolicyOverrideRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        revision: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        "Applies a policy revision, once the policy service confirms that it only tightens. Without a policy service the override is the project's own configuration, and no other can be set."
        return cast("controlplane.projects.v1.workspace_pb2.Project", await self._call("SetPolicyOverride", request, timeout, {"project_id": project_id, "revision": revision}))

    async def clear_policy_override(
        self,
        request: controlplane.projects.v1.workspace_pb2.ClearPolicyOverrideRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        'Removes the revision that SetPolicyOverride applied.'
        return cast("controlplane.projects.v1.workspace_pb2.Project", await self._call("ClearPolicyOverride", request, timeout, {"project_id": project_id}))

    async def set_retention(
        self,
        request: controlplane.projects.v1.workspace_pb2.SetRetentionRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        retention_days: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        "Sets how long the project's runs and artifacts are kept."
        return cast("controlplane.projects.v1.workspace_pb2.Project", await self._call("SetRetention", request, timeout, {"project_id": project_id, "retention_days": retention_days}))

    async def suspend_project(
        self,
        request: controlplane.projects.v1.workspace_pb2.SuspendProjectRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        'Stops new runs, configuration and grants until the project is resumed. Safe to repeat.'
        return cast("controlplane.projects.v1.workspace_pb2.Project", await self._call("SuspendProject", request, timeout, {"project_id": project_id}))

    async def resume_project(
        self,
        request: controlplane.projects.v1.workspace_pb2.ResumeProjectRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        'Makes a suspended or archived project active again. Safe to repeat. An Owner ends an archive with `UpdateProjectEntry`.'
        return cast("controlplane.projects.v1.workspace_pb2.Project", await self._call("ResumeProject", request, timeout, {"project_id": project_id}))

    async def close_project(
        self,
        request: controlplane.projects.v1.workspace_pb2.CloseProjectRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.workspace_pb2.Project:
        'Closes a project for good. It is Closing, with no delegations, when this returns, and Closed once its artifacts are exported or deleted. GetProject shows the progress. Safe to repeat.'
        return cast("controlplane.projects.v1.workspace_pb2.Project", await self._call("CloseProject", request, timeout, {"project_id": project_id}))

    async def list_configuration_revisions(
        self,
        request: controlplane.projects.v1.revisions_pb2.ListConfigurationRevisionsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.revisions_pb2.RevisionList:
        "Lists a project's configuration revisions, newest first. For its readers and Auditors."
        return cast("controlplane.projects.v1.revisions_pb2.RevisionList", await self._call("ListConfigurationRevisions", request, timeout, {"project_id": project_id, "page_size": page_size, "page_token": page_token}))

    async def diff_configurations(
        self,
        request: controlplane.projects.v1.revisions_pb2.DiffConfigurationsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        from_revision: int | None = None,
        from_proposal_id: str | None = None,
        from_run_id: str | None = None,
        to_revision: int | None = None,
        to_proposal_id: str | None = None,
        to_run_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.revisions_pb2.Diff:
        "Compares two configurations field by field. Each is a revision, a proposal's draft, or the one that a run was accepted with. For the project's readers and Auditors."
        return cast("controlplane.projects.v1.revisions_pb2.Diff", await self._call("DiffConfigurations", request, timeout, {"project_id": project_id, "from_revision": from_revision, "from_proposal_id": from_proposal_id, "from_run_id": from_run_id, "to_revision": to_revision, "to_proposal_id": to_proposal_id, "to_run_id": to_run_id, "page_size": page_size, "page_token": page_token}))

    async def diff_runs(
        self,
        request: controlplane.projects.v1.revisions_pb2.DiffRunsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        from_run_id: str | None = None,
        to_run_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.revisions_pb2.Diff:
        "Compares the whole selections of two runs. For an Auditor, or the project's TenantAdmin, Owner or WorkspaceAdmin."
        return cast("controlplane.projects.v1.revisions_pb2.Diff", await self._call("DiffRuns", request, timeout, {"project_id": project_id, "from_run_id": from_run_id, "to_run_id": to_run_id, "page_size": page_size, "page_token": page_token}))

    async def roll_back_configuration(
        self,
        request: controlplane.projects.v1.revisions_pb2.RollBackConfigurationRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        revision: int | None = None,
        expected_revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.configuration_pb2.ConfigurationRevision:
        "Saves an earlier configuration as a new revision, if it passes today's checks. For an Owner or TenantAdmin."
        return cast("controlplane.projects.v1.configuration_pb2.ConfigurationRevision", await self._call("RollBackConfiguration", request, timeout, {"project_id": project_id, "revision": revision, "expected_revision": expected_revision}))

    async def list_platform_revisions(
        self,
        request: controlplane.projects.v1.revisions_pb2.ListPlatformRevisionsRequest | None = None,
        /,
        *,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.revisions_pb2.RevisionList:
        'Lists the revisions of the platform defaults, newest first. For a platform Auditor, or a PlatformAdmin whose token also has the scope `projects.admin`.'
        return cast("controlplane.projects.v1.revisions_pb2.RevisionList", await self._call("ListPlatformRevisions", request, timeout, {"page_size": page_size, "page_token": page_token}))

    async def diff_platform_defaults(
        self,
        request: controlplane.projects.v1.revisions_pb2.DiffPlatformDefaultsRequest | None = None,
        /,
        *,
        from_revision: int | None = None,
        to_revision: int | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.revisions_pb2.Diff:
        'Compares two revisions of the platform defaults field by field. For a platform Auditor, or a PlatformAdmin whose token also has the scope `projects.admin`.'
        return cast("controlplane.projects.v1.revisions_pb2.Diff", await self._call("DiffPlatformDefaults", request, timeout, {"from_revision": from_revision, "to_revision": to_revision, "page_size": page_size, "page_token": page_token}))

    async def roll_back_platform_defaults(
        self,
        request: controlplane.projects.v1.revisions_pb2.RollBackPlatformDefaultsRequest | None = None,
        /,
        *,
        revision: int | None = None,
        expected_revision: int | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.platform_pb2.PlatformRevision:
        "Saves earlier platform defaults as a new revision, if they pass today's checks. For a PlatformAdmin."
        return cast("controlplane.projects.v1.platform_pb2.PlatformRevision", await self._call("RollBackPlatformDefaults", request, timeout, {"revision": revision, "expected_revision": expected_revision}))

    async def check_run(
        self,
        request: controlplane.projects.v1.run_checks_pb2.CheckRunRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        host: str | None = None,
        port: int | None = None,
        protocol: controlplane.projects.v1.egress_pb2.EgressProtocol.ValueType | str | None = None,
        model: str | None = None,
        repository: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.run_checks_pb2.RunCheck:
        "Tells whether a run may go on, and use the host, model and repository that are named. For the project's Orchestrator, with the scope `projects.orchestrator`, or for a ScopeResolver, with an unbound token and `projects.resolve`. A run that was not accepted in the project is NOT_FOUND."
        return cast("controlplane.projects.v1.run_checks_pb2.RunCheck", await self._call("CheckRun", request, timeout, {"project_id": project_id, "run_id": run_id, "host": host, "port": port, "protocol": protocol, "model": model, "repository": repository}))

    async def batch_check_runs(
        self,
        request: controlplane.projects.v1.run_checks_pb2.BatchCheckRunsRequest | None = None,
        /,
        *,
        requests: Iterable[controlplane.projects.v1.run_checks_pb2.CheckRunRequest | Mapping[str, Any]] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.run_checks_pb2.BatchCheckRunsResponse:
        'CheckRun for up to 1,000 checks, all read at one instant. One that fails does not fail the rest.'
        return cast("controlplane.projects.v1.run_checks_pb2.BatchCheckRunsResponse", await self._call("BatchCheckRuns", request, timeout, {"requests": requests}))

    async def list_runs(
        self,
        request: controlplane.projects.v1.run_directory_pb2.ListRunsRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        model: str | None = None,
        host: str | None = None,
        skill_digest: str | None = None,
        requested_by: str | None = None,
        open: bool | None = None,
        since: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        until: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        tenant_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.run_directory_pb2.ListRunsResponse:
        'Lists accepted runs, newest first, in the projects that the caller oversees: as an Auditor, a TenantAdmin, an Owner or a WorkspaceAdmin.'
        return cast("controlplane.projects.v1.run_directory_pb2.ListRunsResponse", await self._call("ListRuns", request, timeout, {"project_id": project_id, "model": model, "host": host, "skill_digest": skill_digest, "requested_by": requested_by, "open": open, "since": since, "until": until, "tenant_id": tenant_id, "page_size": page_size, "page_token": page_token}))

    async def list_uses(
        self,
        request: controlplane.projects.v1.run_directory_pb2.ListUsesRequest | None = None,
        /,
        *,
        model: str | None = None,
        host: str | None = None,
        skill_digest: str | None = None,
        project_id: str | None = None,
        tenant_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.run_directory_pb2.ListUsesResponse:
        'Lists the projects whose next run would have a model, host or skill unless a block or revocation stopped it, among those that the caller oversees. A page may be short and still have a next one.'
        return cast("controlplane.projects.v1.run_directory_pb2.ListUsesResponse", await self._call("ListUses", request, timeout, {"model": model, "host": host, "skill_digest": skill_digest, "project_id": project_id, "tenant_id": tenant_id, "page_size": page_size, "page_token": page_token}))

    async def end_run(
        self,
        request: controlplane.projects.v1.run_directory_pb2.EndRunRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        run_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.run_directory_pb2.RunEntry:
        'Says that a run is over, so that its checks fail from now on. Its selection stays readable. It works in every state of the project, and a repeat changes nothing.'
        return cast("controlplane.projects.v1.run_directory_pb2.RunEntry", await self._call("EndRun", request, timeout, {"project_id": project_id, "run_id": run_id}))

    async def offer_source_share(
        self,
        request: controlplane.projects.v1.source_shares_pb2.OfferSourceShareRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        to_project_id: str | None = None,
        kind: str | None = None,
        reference: str | None = None,
        expires_at: google.protobuf.timestamp_pb2.Timestamp | datetime | None = None,
        idempotency_key: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.source_shares_pb2.SourceShare:
        "Offers one of the project's own sources to another project of the tenant. The answer is the same whether or not that project exists. Repeating an offer that stands returns it."
        return cast("controlplane.projects.v1.source_shares_pb2.SourceShare", await self._call("OfferSourceShare", request, timeout, {"project_id": project_id, "to_project_id": to_project_id, "kind": kind, "reference": reference, "expires_at": expires_at, "idempotency_key": idempotency_key}))

    async def accept_source_share(
        self,
        request: controlplane.projects.v1.source_shares_pb2.AcceptSourceShareRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        share_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.source_shares_pb2.SourceShare:
        'Accepts an offer to the project, whose source scope must be set. Its runs may then use the source.'
        return cast("controlplane.projects.v1.source_shares_pb2.SourceShare", await self._call("AcceptSourceShare", request, timeout, {"project_id": project_id, "share_id": share_id}))

    async def end_source_share(
        self,
        request: controlplane.projects.v1.source_shares_pb2.EndSourceShareRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        share_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.source_shares_pb2.EndSourceShareResponse:
        'Ends a share at once, or withdraws or declines an offer. Either project may, in any state.'
        return cast("controlplane.projects.v1.source_shares_pb2.EndSourceShareResponse", await self._call("EndSourceShare", request, timeout, {"project_id": project_id, "share_id": share_id}))

    async def list_source_shares(
        self,
        request: controlplane.projects.v1.source_shares_pb2.ListSourceSharesRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        page_size: int | None = None,
        page_token: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.source_shares_pb2.ListSourceSharesResponse:
        'Lists the offers and shares that stand, from the project and to it.'
        return cast("controlplane.projects.v1.source_shares_pb2.ListSourceSharesResponse", await self._call("ListSourceShares", request, timeout, {"project_id": project_id, "page_size": page_size, "page_token": page_token}))

    async def import_suite(
        self,
        request: controlplane.projects.v1.suites_pb2.ImportSuiteRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        expected_configuration_revision: int | None = None,
        format: str | None = None,
        archive: bytes | None = None,
        tool_connections: Iterable[controlplane.projects.v1.suite_import_pb2.SuiteToolConnection | Mapping[str, Any]] | None = None,
        blueprint: controlplane.projects.v1.suite_import_pb2.SuiteBlueprint | Mapping[str, Any] | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.suites_pb2.ImportSuiteResponse:
        'Stores a package and stages a proposal that appends its agents to the team. Nothing changes until the proposal is confirmed. Repeating a request returns the same proposal, as it is now.'
        return cast("controlplane.projects.v1.suites_pb2.ImportSuiteResponse", await self._call("ImportSuite", request, timeout, {"project_id": project_id, "expected_configuration_revision": expected_configuration_revision, "format": format, "archive": archive, "tool_connections": tool_connections, "blueprint": blueprint}))

    async def get_suite_import(
        self,
        request: controlplane.projects.v1.suites_pb2.GetSuiteImportRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        source_identity: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.suite_import_pb2.SuiteImport:
        'Reads the record of an import, whatever became of its proposal.'
        return cast("controlplane.projects.v1.suite_import_pb2.SuiteImport", await self._call("GetSuiteImport", request, timeout, {"project_id": project_id, "source_identity": source_identity}))

    async def get_suite_agent_policy(
        self,
        request: controlplane.projects.v1.suites_pb2.GetSuiteAgentPolicyRequest | None = None,
        /,
        *,
        project_id: str | None = None,
        effective_agent_id: str | None = None,
        timeout: float | None = None,
    ) -> controlplane.projects.v1.suites_pb2.SuiteAgentPolicy:
        'Reads the policy that an imported agent declares. This service enforces none.'
        return cast("controlplane.projects.v1.suites_pb2.SuiteAgentPolicy", await self._call("GetSuiteAgentPolicy", request, timeout, {"project_id": project_id, "effective_agent_id": effective_agent_id}))
