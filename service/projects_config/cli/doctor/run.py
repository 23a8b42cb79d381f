"""Runs the checks in order. One that rests on a failed one is skipped."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

from projects_config.cli.doctor import database_checks, environment_checks
from projects_config.cli.doctor.results import CheckResult, Verdict, ok, skipped, trying
from projects_config.infra.database.connection import Connection, connect, explained
from projects_config.infra.telemetry import export, otlp_metrics, otlp_traces
from projects_config.server.supervisor import require_free
from projects_config.settings import Settings, load

STATEMENT_SECONDS = 30

Report = tuple[str, list[CheckResult]]


async def examine(config_file: Path | None) -> AsyncIterator[Report]:
    found: list[CheckResult] = []
    fix = "Change that in the --config file, or in the environment, which wins over the file."
    settings = None
    with trying(found, fix):
        settings = load(config_file)
    for needed in ("authentication", "tls", "runtime_login") if settings else ():
        with trying(found, fix):
            getattr(settings, needed)
    if settings:
        with trying(found, "Set ProjectsConfig__Server__Host to an address of this host, or to 0.0.0.0."):
            # Any port, since the server may be running on its own.
            require_free(settings.projects_config.server.host, 0)
    with trying(found, "Change or unset that variable in the environment."):
        wanted = export.from_environment()
        if wanted.traces:
            otlp_traces.require_usable(wanted)
        if wanted.metrics:
            otlp_metrics.require_usable(wanted)
    yield "settings", found or [ok("All that `serve` needs is set.")]
    if not settings:
        yield "all else", [skipped("the settings")]
        return
    yield "certificates", environment_checks.certificates(settings)
    yield "issuer", await environment_checks.issuer(settings)
    yield "catalog", environment_checks.catalog(settings)
    yield "object store", await environment_checks.object_store(settings)
    async for result in _examine_database(settings):
        yield result


async def _examine_database(settings: Settings) -> AsyncIterator[Report]:
    async with AsyncExitStack() as resources:
        found = (
            []
            if settings.projects_config.database.url or settings.provisioner_login
            else [skipped("the Database settings")]
        )
        if not found:
            fix = "Point ProjectsConfig__Database__Url at the running primary, with the runtime role's credentials."
            with trying(found, fix):
                db = await resources.enter_async_context(connect(settings.runtime_login))
                found += database_checks.connection(db)
                found += await _ask(partial(database_checks.failover, settings=settings), db)
        yield "database", found
        lacking = "" if found[0].verdict == Verdict.OK else "the database"
        checks: dict[str, Callable[[Connection], Awaitable[list[CheckResult]]]] = {
            "schema": database_checks.schema,
            "grants": partial(database_checks.grants, settings=settings),
            "administrators": partial(database_checks.administrators, settings=settings),
            "platform defaults": partial(database_checks.platform_defaults, settings=settings),
        }
        for name, check in checks.items():
            found = [skipped(lacking)] if lacking else await _ask(check, db)
            yield name, found
            if name in ("schema", "grants") and found[0].verdict == Verdict.FAULT:
                lacking = f"the {name}"


async def _ask(check: Callable[[Connection], Awaitable[list[CheckResult]]], db: Connection) -> list[CheckResult]:
    found: list[CheckResult] = []
    with trying(found, "See that the database is healthy, and run this again."), explained():
        found += await asyncio.wait_for(check(db), STATEMENT_SECONDS)
    return found
