"""A project's sources, and the suggested marketplaces. Nothing here contacts a host."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from yarl import URL

from controlplane.projects.v1 import marketplaces_pb2 as pb
from projects_config.contract.fields import Malformed
from projects_config.errors import SetupError
from projects_config.features.skills.marketplaces import sources
from projects_config.settings.skills import SkillMarketplaces
from tests.support.apis import bearer, refusal
from tests.support.server import NO_HOST

HOSTS = ("github.com", "git.example:8443")
REPOSITORY = f"https://{NO_HOST}/acme/skills"


def clean(**fields):
    return sources.clean(pb.AddMarketplaceSourceRequest(**{"repository": "a/b"} | fields), HOSTS)


@pytest.mark.parametrize("typed", [" Acme/Skills ", "acme/skills.git", "HTTPS://GitHub.com:443/acme/skills.git/"])
def test_a_repository_has_one_stored_form(typed):
    assert clean(repository=typed) == pb.MarketplaceSource(
        name="skills", repository="acme/skills", requested_ref="main"
    )


def test_another_host_keeps_its_url_and_case():
    source = clean(repository="https://Git.example:8443/Acme/.Skills.git", subpath=" /a/b/ ")
    assert (source.name, source.subpath) == ("Skills", "a/b")
    assert sources.url(source, HOSTS) == "https://git.example:8443/Acme/.Skills.git"
    with pytest.raises(Malformed):
        sources.url(source, HOSTS[:1])


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("repository", ["", "a", "a/b/c", "../b", "a/..", "a/...git", "http://github.com/a/b", "git@github.com:a/b"]),
        (
            "repository",
            [f"https://{host}/a/b" for host in ("git.example", "github.com:8443", "u@github.com", "x.test")],
        ),
        ("repository", ["https://github.com/a/b?x", "https://github.com/a/b#x", "a/" + "b" * 101]),
        ("name", ["-a", "a/b", "a" * 65]),
        ("requested_ref", ["a..b", "a//b", "/a", "a/", ".a", "a/.b", "a.lock", "a b", "a*", "a" * 256]),
        ("requested_ref", ["a@{1}", "@", "a.", "a^", "a~1", "a:b", "a?", "a[", "a\\b", "a\nb"]),
        ("repository", ["https://github.com/a/b/tree/main", "https://git.example:8443/a/b/-/tree/main"]),
        ("subpath", ["a/../b", "a//b", ".", "a\\b", "a\nb", "a" * 1025]),
    ],
)
def test_a_bad_field_is_named(field, values):
    for value in values:
        with pytest.raises(Malformed) as raised:
            clean(**{field: value})
        assert raised.value.violations[0].field.lower() == field.replace("_", ""), value


@given(st.lists(st.sampled_from(["https://github.com", "/a", "/b", "a", "/", ".", "@", ":443", ".git", "\\", "#"])))
def test_whatever_is_accepted_is_two_parts_on_an_allowed_host(parts):
    try:
        url = URL(sources.url(clean(repository="".join(parts), name="n"), HOSTS))
    except Malformed:
        return
    assert (url.scheme, url.raw_authority, len(url.parts)) == ("https", "github.com:443"[: len(url.raw_authority)], 3)


def test_definitions_come_from_the_settings():
    built_in = sources.definitions(SkillMarketplaces())
    assert [definition.repository for definition in built_in] == ["microsoft/skills", "github/awesome-copilot"]
    assert sources.definitions(SkillMarketplaces(AllowedHosts=["git.example"])) == []
    given = [{"Name": "A", "Repository": "A/B"}, {"Name": "Off", "Repository": "bad", "Enabled": False}]
    expected = pb.MarketplaceDefinition(name="A", repository="a/b", requested_ref="main")
    assert sources.definitions(SkillMarketplaces(Definitions=given)) == [expected]
    with pytest.raises(SetupError, match="Definitions__0: repository"):
        sources.definitions(SkillMarketplaces(Definitions=given, AllowedHosts=[]))


def test_a_source_is_added_replaced_and_removed_by_revision(api, tenant, project_id):
    def call(rpc, **fields):
        return getattr(api, f"{rpc}MarketplaceSource")(tenant.admin, project_id=project_id, **fields)

    def listed(**fields):
        found = api.ListMarketplaceSources(tenant.admin, project_id=project_id, **fields).sources
        return [(source.name, source.revision) for source in found]

    first = {"source_id": call("Add", repository=REPOSITORY, name="Zed", subpath="a").source_id}
    call("Add", repository=REPOSITORY, name="alpha")
    assert listed() == [("alpha", 1), ("Zed", 1)]
    assert refusal(call, "Add", repository=REPOSITORY, name="ZED").code == "marketplace_source_name_conflict"
    update = first | {"repository": REPOSITORY, "expected_revision": 1}
    assert refusal(call, "Update", **update, name="Alpha").code == "marketplace_source_name_conflict"
    replaced = call("Update", **update)
    assert (replaced.name, replaced.HasField("subpath"), replaced.revision) == ("skills", False, 2)
    assert refusal(call, "Update", **update).code == "marketplace_source_revision_conflict"
    elsewhere = refusal(
        api.RemoveMarketplaceSource, tenant.admin, project_id=tenant.project(), **first, expected_revision=2
    )
    assert elsewhere.code == "marketplace_source_not_found"
    assert call("Remove", **first, expected_revision=2).state == pb.MARKETPLACE_SOURCE_STATE_REMOVED
    assert refusal(call, "Remove", **first, expected_revision=2).code == "marketplace_source_revision_conflict"
    assert refusal(call, "Remove", **first, expected_revision=3).code == "marketplace_source_not_found"
    assert listed(include_removed=True) == [("alpha", 1), ("skills", 3)]
    call("Add", repository=REPOSITORY)
    assert listed() == [("alpha", 1), ("skills", 1)]


def test_the_json_of_existing_clients(rest_api, tenant, project_id):
    path, headers = f"/api/projects/{project_id}/skill-marketplaces/sources", bearer(tenant.admin)
    added = rest_api.http.post(path, headers=headers, json={"repository": REPOSITORY, "name": None})
    source = added.json()
    assert (added.status_code, added.headers["location"]) == (201, f"{path}/{source['sourceId']}")
    assert rest_api.http.get(path, headers=headers).json() == [source]
    expected = {"name": "skills", "repository": REPOSITORY, "requestedRef": "main", "subpath": None, "revision": 1}
    assert source == expected | {"sourceId": source["sourceId"], "state": "active"}
    assert (
        rest_api.http.delete(added.headers["location"], headers=headers).json()["code"] == "invalid_marketplace_request"
    )
