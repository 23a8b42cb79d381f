"""`Platform.GetPlatformComponents`: asks every owner at once."""

import asyncio

import aiohttp
import structlog
from yarl import URL

from controlplane.projects.v1 import components_pb2 as pb
from projects_config.authority.call import Call
from projects_config.contract.fields import Malformed
from projects_config.contract.spelling import spell
from projects_config.features.providers import areas
from projects_config.infra import http_client
from projects_config.integrations.grpc_channel import ClientTls
from projects_config.settings.components import PlatformComponents

REPORT_PATH = "/internal/platform/components"
REPORT_SECONDS = 3
MAX_REPORT_BYTES = 64 * 1024

log = structlog.get_logger()


class ComponentsServicer:
    service = "Platform"

    def __init__(self, settings: PlatformComponents) -> None:
        self._urls = {
            pb.ComponentOwner.Value(f"COMPONENT_OWNER_{name.upper()}"): URL(owner.base_address).with_path(REPORT_PATH)
            for name, owner in settings.owners
            if owner
        }
        self._token = settings.service_token
        self._trust = ClientTls("component owners", settings) if self._urls else None

    async def GetPlatformComponents(
        self, request: pb.GetPlatformComponentsRequest, call: Call
    ) -> pb.PlatformComponents:
        found = areas.unreported()
        await asyncio.gather(*(self._collect(owner, found, call.request_id) for owner in self._urls))
        await call.check()
        components = pb.PlatformComponents(areas=found)
        components.observed_at.GetCurrentTime()
        return components

    async def _collect(self, owner: areas.Owner, found: list[pb.ComponentArea], request_id: str) -> None:
        report_log = log.bind(owner=spell(pb.ComponentOwner, owner), request_id=request_id)
        try:
            async with asyncio.timeout(REPORT_SECONDS):
                entries = areas.entries_of(owner, await self._fetch(self._urls[owner]))
        except (aiohttp.ClientError, OSError, ValueError, Malformed) as error:
            report_log.warning("component owner unavailable", cause=_cause(error))
            return
        for area in found:
            if area.owner == owner:
                try:
                    areas.fill(area, entries)
                except Malformed as error:
                    report_log.warning("component area invalid", area=area.area, cause=_cause(error))

    async def _fetch(self, url: URL) -> bytes:
        headers = {"Accept": "application/json"}
        if self._token:
            # Read for each call, because Kubernetes rotates the file.
            token = await asyncio.to_thread(self._token.token_file.read_text, "utf-8-sig")
            headers["Authorization"] = f"Bearer {token.strip()}"
        trust = self._trust.context() if self._trust else True
        async with (
            aiohttp.ClientSession() as session,
            http_client.request(session, "GET", url, headers=headers, ssl=trust) as response,
        ):
            if response.status != 200:
                raise Malformed(f"has the status {response.status}")
            too_large = Malformed(f"is larger than {MAX_REPORT_BYTES >> 10} KiB")
            return await http_client.read_at_most(response, MAX_REPORT_BYTES, too_large)


def _cause(error: Exception) -> str:
    if isinstance(error, Malformed):
        return error.sentence("The report")
    # Only the operating system's words are safe: the others can quote the request, token and all.
    return f"{type(error).__name__}: {error}" if isinstance(error, OSError) else type(error).__name__
