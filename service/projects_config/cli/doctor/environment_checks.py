"""The checks that need no database: files, the issuer and the object store."""

import asyncio
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509

from controlplane.projects.v1.seams_pb2 import Seam
from projects_config.authn.keys import SigningKeys
from projects_config.cli.doctor.results import CheckResult, fault, ok, skipped, trying, warning
from projects_config.contract.spelling import spell
from projects_config.errors import ErrorReason
from projects_config.features.providers.catalog import CARDINALITIES, load_catalog
from projects_config.infra.object_store import Objects, open_bucket
from projects_config.integrations.grpc_channel import ClientTls
from projects_config.server.tls import Certificates
from projects_config.settings import Settings
from projects_config.settings.authentication import Issuer

RENEW_WITHIN = timedelta(days=14)
PROBE = b"Written by projects-config doctor. It may be deleted.\n"


def certificates(settings: Settings) -> list[CheckResult]:
    section = settings.projects_config
    if not section.tls or not section.authentication:
        return [skipped("the Tls and Authentication settings")]
    found: list[CheckResult] = []
    with trying(
        found, "Put a current certificate, its key and the client CA where the ProjectsConfig__Tls__ keys say."
    ):
        Certificates(settings)
        found += [
            _validity("The server's certificate", section.tls.certificate_path),
            _validity("The client CA", section.tls.client_ca_path),
        ]
        if not any(map(_can_vouch, x509.load_pem_x509_certificates(section.tls.client_ca_path.read_bytes()))):
            fix = "Name the certificate that signed your clients' in ProjectsConfig__Tls__ClientCaPath."
            found.append(fault(f"{section.tls.client_ca_path} holds no CA's certificate.", fix))
    clients = {f"Neighbours__{name.title()}": trust for name, trust in section.neighbours}
    for name, trust in (clients | {"Events__Nats": section.events.nats}).items():
        with trying(found, f"Correct the files that the ProjectsConfig__{name}__ keys name."):
            if trust and ClientTls(name, trust) and trust.certificate_path:
                found.append(_validity(f"The certificate for {name}", trust.certificate_path))
    return found


def _can_vouch(certificate: x509.Certificate) -> bool:
    """Whether it can be a trust root: a CA, or a self-signed certificate."""
    is_ca = any(isinstance(each.value, x509.BasicConstraints) and each.value.ca for each in certificate.extensions)
    return is_ca or certificate.issuer == certificate.subject


def _validity(name: str, path: Path) -> CheckResult:
    """Judges the file's certificate that expires first."""
    expiry = min(each.not_valid_after_utc for each in x509.load_pem_x509_certificates(path.read_bytes()))
    left, when = expiry - datetime.now(UTC), f"{expiry:%Y-%m-%d %H:%M} UTC"
    fix = f"Renew it, and take the old one out of {path}."
    if left < timedelta(0):
        return fault(f"{name} expired on {when}.", fix)
    if left < RENEW_WITHIN:
        return warning(f"{name} expires on {when}.", fix)
    return ok(f"{name} is valid until {when}.")


async def issuer(settings: Settings) -> list[CheckResult]:
    if not (section := settings.projects_config.authentication):
        return [skipped("the Authentication settings")]
    further = (_keys(each, f"Authentication__FurtherIssuers__{n}") for n, each in enumerate(section.further_issuers))
    return list(await asyncio.gather(_keys(section, "Authentication"), *further))


async def _keys(section: Issuer, name: str) -> CheckResult:
    source = section.jwks_path or section.jwks_url or section.authority
    try:
        await SigningKeys(section).load()
    except Exception as error:
        if section.jwks_path:
            fix = f"Put the issuer's public JSON Web Key Set in the file that ProjectsConfig__{name}__JwksPath names."
        elif section.jwks_url:
            fix = f"This host must reach ProjectsConfig__{name}__JwksUrl; for a private CA, set __AuthorityCaPath."
        else:
            fix = (
                f"Set ProjectsConfig__{name}__Authority to the `iss` of your tokens. This host must reach its"
                " /.well-known/openid-configuration; for a private CA, set __AuthorityCaPath."
            )
        cause = f"{type(error).__name__}: {error}".removesuffix(": ")
        return fault(f"Cannot read signing keys from {source}: {cause}", fix)
    return ok(f"Signing keys were read from {source}.")


def catalog(settings: Settings) -> list[CheckResult]:
    found: list[CheckResult] = []
    with trying(found, "Correct the snapshot in ProjectsConfig__ProviderCatalogPath, or the __ProviderCatalog__ keys."):
        loaded = load_catalog(settings)
        found += [
            warning(
                f"The {spell(Seam, seam)} seam uses {provider.id}, which is disabled: runs that need it are refused.",
                "Enable it in the catalog, or make another provider the default.",
            )
            for seam in CARDINALITIES
            for provider in loaded.selected(seam)
            if not provider.enabled
        ]
        return found or [ok(f"Providers registered: {len(loaded.registrations)}.")]
    return found


async def object_store(settings: Settings) -> list[CheckResult]:
    section, setting = settings.projects_config.skill_content, "ProjectsConfig__SkillContent__ContainerUri"
    if not section.container_uri:
        return [warning("None is configured, so skills and suites cannot be imported.", f"Set {setting}.")]
    found: list[CheckResult] = []
    with trying(
        found, f"Create the container that {setting} names, and let this service's identity read and write it."
    ):
        objects = Objects(open_bucket(section), unavailable=ErrorReason.UNAVAILABLE, corrupt=ErrorReason.INTERNAL)
        await objects.get("doctor", *await objects.put("doctor", PROBE))
        found.append(ok("An object was written and read back."))
    return found
