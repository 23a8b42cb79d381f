"""The one place that wires the features together."""

from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from controlplane.projects.v1 import options_pb2
from projects_config.authn.keys import KeyRing
from projects_config.authn.tokens import Tokens
from projects_config.authority.call import Backend
from projects_config.authority.expiry import ExpiryReconciler
from projects_config.authority.guard import Guard
from projects_config.features.access.entitlements_rpc import EntitlementsServicer
from projects_config.features.access.explanations_rpc import ExplanationsServicer
from projects_config.features.access.grants_rpc import GrantsServicer
from projects_config.features.access.history_rpc import HistoryServicer
from projects_config.features.access.requests_rpc import AccessRequestsServicer
from projects_config.features.access.reviews_rpc import ReviewsServicer
from projects_config.features.access.rpc import AuthorizationServicer
from projects_config.features.access.scopes_rpc import ScopesServicer
from projects_config.features.access.workspace_roles_rpc import WorkspaceRolesServicer
from projects_config.features.authzen.rpc import AuthZenServicer
from projects_config.features.blocks.rpc import BlocksServicer
from projects_config.features.casting import store as proposals
from projects_config.features.casting.blueprints_rpc import BlueprintsServicer
from projects_config.features.casting.generation_rpc import GenerationServicer
from projects_config.features.casting.proposals_rpc import ProposalsServicer
from projects_config.features.casting.transfer_rpc import TransferServicer
from projects_config.features.configuration.choices_rpc import ChoicesServicer
from projects_config.features.configuration.history_rpc import RevisionsServicer
from projects_config.features.configuration.issue_sync_rpc import IssueSyncServicer
from projects_config.features.configuration.large_reads import LargeReadLimiter
from projects_config.features.configuration.rpc import ConfigurationServicer, PlatformDefaultsServicer
from projects_config.features.events.feed import Feed
from projects_config.features.events.retention import Retention
from projects_config.features.events.rpc import EventsServicer
from projects_config.features.manifests.rpc import ManifestsServicer
from projects_config.features.manifests.steps import Limits
from projects_config.features.manifests.templates import Templates
from projects_config.features.projects.budgets import BudgetWorker
from projects_config.features.projects.creation import Creator
from projects_config.features.projects.directory_rpc import ProjectDirectoryServicer
from projects_config.features.projects.offboarding import OffboardingWorker
from projects_config.features.projects.source_share_expiry import ShareExpiryReconciler
from projects_config.features.projects.source_shares_rpc import SourceSharesServicer
from projects_config.features.projects.usable_sources import SourceScopeCache
from projects_config.features.projects.workspace_rpc import WorkspaceServicer
from projects_config.features.providers.catalog import load_catalog
from projects_config.features.providers.components_rpc import ComponentsServicer
from projects_config.features.runs.checker import Checker
from projects_config.features.runs.checks_rpc import RunChecksServicer
from projects_config.features.runs.diff_rpc import RunDiffServicer
from projects_config.features.runs.directory_rpc import RunDirectoryServicer
from projects_config.features.runs.envoy_rpc import EnvoyServicer
from projects_config.features.runs.previews_rpc import PreviewsServicer
from projects_config.features.runs.provenance_rpc import ProvenanceServicer
from projects_config.features.runs.refusals import Refusals
from projects_config.features.runs.rpc import RunsServicer
from projects_config.features.runs.stored import StoredRuns
from projects_config.features.skills.library import Library
from projects_config.features.skills.marketplaces.rpc import MarketplacesServicer
from projects_config.features.skills.rpc import SkillsServicer
from projects_config.features.suites.rpc import SuitesServicer
from projects_config.features.tenants.groups_rpc import GroupsServicer
from projects_config.features.tenants.members_rpc import MembersServicer
from projects_config.infra.database.pool import Database
from projects_config.infra.database.statistics import GrowthWatcher
from projects_config.infra.object_store import open_bucket
from projects_config.infra.process_pool import ProcessPool
from projects_config.integrations import open_neighbours
from projects_config.server.operations import ForeignOperation, Operation, Servicer, bind
from projects_config.server.scim_routes import ScimServer
from projects_config.settings import Settings
from projects_config.settings.reloading import ReloadingSettings

MIB = 1 << 20

# Runs for as long as the worker does, and is started again if it fails.
Job = Callable[[], Coroutine[None, None, None]]


@dataclass(frozen=True)
class App:
    db: Database
    keys: KeyRing
    guard: Guard
    operations: list[Operation]
    jobs: list[Job]
    scim: ScimServer


@asynccontextmanager
async def open_app(settings: Settings, config_file: Path | None) -> AsyncIterator[App]:
    """Raises SetupError for whatever in the settings a feature cannot work with."""
    catalog = load_catalog(settings)
    async with AsyncExitStack() as resources:
        db = Database(settings.runtime_login, settings.projects_config.database)
        await resources.enter_async_context(db)
        provisioner = None
        if login := settings.provisioner_login:
            provisioner = Database(login, settings.projects_config.database)
            await resources.enter_async_context(provisioner)
        process_pool = ProcessPool(settings.projects_config.server.hung_helper_seconds)
        resources.callback(process_pool.close)
        neighbours = await resources.enter_async_context(open_neighbours(settings.projects_config.neighbours))
        bucket = open_bucket(settings.projects_config.skill_content)
        skills = Library(bucket, process_pool, settings.projects_config.skill_limits)
        events = settings.projects_config.events
        feed = Feed(db, events.poll_milliseconds / 1000)
        keys = KeyRing(settings.authentication)
        backend = Backend(
            db,
            settings.authentication.authority,
            skills.limits,
            settings.projects.member_limits,
            settings.projects.platform_admin_claim,
            bool(neighbours.policy),
            neighbours.directory.require_person if neighbours.directory else None,
        )
        guard = Guard(settings, Tokens(settings.authentication, keys), backend)
        reloading = ReloadingSettings(settings.projects, config_file)
        manifest_limits = partial(Limits.of, settings.projects, reloading)
        creator = Creator(settings.projects.default_region, reloading, Templates(manifest_limits).prepare)
        large_reads = LargeReadLimiter(db)
        source_scopes = SourceScopeCache(db)
        runs = StoredRuns(db, large_reads)
        checker = Checker(backend)
        refusals = Refusals(backend)
        resources.push_async_callback(refusals.close)

        servicers: list[Servicer] = [
            AccessRequestsServicer(reloading),
            AuthorizationServicer(),
            AuthZenServicer(settings.projects_config.server, checker),
            BlocksServicer(process_pool),
            BlueprintsServicer(settings.projects_config.blueprints),
            ChoicesServicer(settings.agent_host, catalog, large_reads),
            ComponentsServicer(settings.platform_components),
            ConfigurationServicer(large_reads),
            EntitlementsServicer(reloading),
            EventsServicer(feed, events.max_watches_per_caller),
            ExplanationsServicer(),
            GenerationServicer(),
            GrantsServicer(settings.projects.groups),
            GroupsServicer(settings.projects.groups),
            HistoryServicer(source_scopes),
            IssueSyncServicer(large_reads),
            ManifestsServicer(manifest_limits, creator, skills, catalog),
            MarketplacesServicer(settings.projects_config.skill_marketplaces, skills),
            MembersServicer(provisioner, settings.projects.max_members),
            WorkspaceRolesServicer(reloading),
            PlatformDefaultsServicer(),
            PreviewsServicer(catalog, process_pool, large_reads, settings.agent_host),
            ProjectDirectoryServicer(creator),
            ProposalsServicer(),
            ProvenanceServicer(catalog, process_pool, large_reads),
            ReviewsServicer(),
            RevisionsServicer(process_pool, large_reads, proposals.get, runs.configuration_revision),
            RunChecksServicer(checker),
            RunDiffServicer(runs, process_pool),
            RunDirectoryServicer(process_pool),
            RunsServicer(backend, catalog, process_pool, runs, large_reads),
            ScopesServicer(source_scopes),
            SourceSharesServicer(),
            SuitesServicer(settings.projects_config.blueprints, bucket, process_pool),
            TransferServicer(process_pool),
            WorkspaceServicer(creator, neighbours),
            SkillsServicer(skills),
        ]
        jobs: list[Job] = [
            backend.usage.run,
            BudgetWorker(db, neighbours.cost).run,
            ExpiryReconciler(db, settings.projects.delegation.reconcile_seconds).run,
            feed.run,
            keys.keep_fresh,
            Retention(db, events).run,
            OffboardingWorker(db, neighbours.artifacts).run,
            refusals.keep_expiring,
            refusals.keep_writing,
            reloading.follow_file,
            ShareExpiryReconciler(db, settings.projects.delegation.reconcile_seconds).run,
            GrowthWatcher(db).run,
        ]
        if provisioner:
            jobs.append(provisioner.follow_primary)
        if events.nats:
            from projects_config.features.events.relay import Relay  # Spares other installations the client's import.

            jobs.append(Relay(db, feed, events.nats, events.retention_days).run)
        size_limits = {
            options_pb2.REQUEST_CLASS_UNSPECIFIED: MIB,
            options_pb2.REQUEST_CLASS_LOOKUP: MIB,
            options_pb2.REQUEST_CLASS_DOCUMENT: settings.projects_config.server.max_document_bytes,
            options_pb2.REQUEST_CLASS_UPLOAD: max(24 * MIB, settings.projects_config.skill_limits.max_request_bytes),
        }
        operations = bind(servicers, guard, size_limits, process_pool)
        for operation in operations:
            if operation.method.name in ("AcceptRunSelection", "AcceptInteractiveRunSelection"):
                operation.on_failure = refusals.note
        envoy = ForeignOperation(EnvoyServicer.method, EnvoyServicer(checker).Check, guard, size_limits, process_pool)
        if guard.serves(envoy.rule):
            operations.append(envoy)
        scim = ScimServer(provisioner, backend.issuer, settings.projects)
        yield App(db, keys, guard, operations, jobs, scim)
