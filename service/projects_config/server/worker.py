"""One worker process: both listeners and the background jobs, on one event loop."""

import asyncio
import gc
import logging
import signal
import sys
from multiprocessing.connection import Connection as Pipe
from pathlib import Path

import structlog
import uvloop

from projects_config.errors import SetupError
from projects_config.infra import memory
from projects_config.infra.database import migrate
from projects_config.infra.database.connection import connect, explained
from projects_config.infra.failures import is_outage, outage_log
from projects_config.infra.process_pool import exit_with_parent
from projects_config.infra.telemetry.metrics import report_alive, report_ready
from projects_config.server.admission import Admission
from projects_config.server.app import Job, open_app
from projects_config.server.grpc_server import GrpcServer
from projects_config.server.https_server import HttpsServer
from projects_config.server.tls import Certificates
from projects_config.settings import Settings

PROBE_SECONDS = 0.5
CLEAN_UP_SECONDS = 1
TRIM_SECONDS = 1
# The calls in flight hold thousands of objects, which the default would have the collector walk every few calls.
# The second generation stays small, because no call runs while it is walked.
GC_THRESHOLDS = (10_000, 0, 50)
# While a thread computes, the event loop waits this long for the interpreter's lock each time it wakes.
THREAD_SWITCH_SECONDS = 0.0005

log = structlog.get_logger()


def main(settings: Settings, config_file: Path | None, supervisor: Pipe) -> None:
    """Sends the supervisor None once it listens, or the reason why it cannot."""
    exit_with_parent()
    # A terminal interrupts the whole process group; the supervisor decides when this one stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.getLogger("psycopg.pool").addFilter(_to_outage_log)
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    try:
        uvloop.run(_serve(settings, config_file, supervisor))
    except SetupError as error:
        supervisor.send(str(error))
        sys.exit(1)


async def _serve(settings: Settings, config_file: Path | None, supervisor: Pipe) -> None:
    stopping = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopping.set)
    server = settings.projects_config.server
    certificates, admission = Certificates(settings), Admission(server)
    with explained():
        async with connect(settings.runtime_login) as connection:
            await migrate.require_logins_ready(connection, settings)
    async with open_app(settings, config_file) as app:
        await app.keys.load()
        ready = app.keys.available
        grpc_server = GrpcServer(settings, app.guard, app.operations, admission, certificates)
        https_server = HttpsServer(settings, app.operations, admission, lambda: ready, app.scim.routes(admission))

        async def watch_readiness() -> None:
            nonlocal ready
            while True:
                ready = app.keys.available and await app.db.reaches_primary()
                report_ready(ready)
                await grpc_server.set_ready(ready)
                await asyncio.sleep(PROBE_SECONDS)

        async def rotate_certificates() -> None:
            await certificates.follow_files(https_server.accept_with)

        await grpc_server.set_ready(ready)
        await grpc_server.start()
        await https_server.start(certificates.https_context)
        readiness = asyncio.create_task(_keep_running(watch_readiness))
        jobs = [
            asyncio.create_task(_keep_running(job)) for job in (_beat, _trim_memory, rotate_certificates, *app.jobs)
        ]
        # What start-up made lives for ever, so the collector need not walk it again and again.
        gc.freeze()
        gc.set_threshold(*GC_THRESHOLDS)
        report_ready(ready)
        supervisor.send(None)

        await stopping.wait()
        readiness.cancel()
        ready = False
        report_ready(False)
        await grpc_server.set_ready(False)
        await asyncio.sleep(server.shutdown_delay_seconds)
        for job in jobs:
            job.cancel()
        await _drain(grpc_server, https_server, admission, server.shutdown_grace_seconds)
        await asyncio.wait([readiness, *jobs], timeout=CLEAN_UP_SECONDS)


async def _drain(grpc_server: GrpcServer, https_server: HttpsServer, admission: Admission, grace: float) -> None:
    """Takes no more calls, lets those under way finish, and cancels what is left after the grace."""
    admission.end_streams()
    await asyncio.gather(grpc_server.stop(grace, once=admission.idle(grace)), https_server.stop())
    # gRPC does not wait for the handlers of the calls that it cancelled, and they need the pool to roll back.
    await admission.idle(CLEAN_UP_SECONDS)


async def _beat() -> None:
    """Shows the supervisor that the event loop turns, whatever the database does."""
    while True:
        report_alive()
        await asyncio.sleep(PROBE_SECONDS)


async def _trim_memory() -> None:
    while True:
        await asyncio.sleep(TRIM_SECONDS)
        await asyncio.to_thread(memory.trim)


async def _keep_running(job: Job) -> None:
    while True:
        try:
            return await job()
        except Exception as error:
            if is_outage(error):
                outage_log.report("background jobs", f"{type(error).__name__}: {error}", job=job.__qualname__)
            else:
                log.exception("background job failed", job=job.__qualname__)
            await asyncio.sleep(1)


def _to_outage_log(record: logging.LogRecord) -> bool:
    """The pool warns of each try to connect, and tries several times a second."""
    message = record.getMessage()
    if is_about_connecting := message.startswith(("error connecting", "reconnection attempt")):
        outage_log.report("connection pool", message)
    return not is_about_connecting
