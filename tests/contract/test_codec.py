import json
from random import Random

import pytest
from google.protobuf.message_factory import GetMessageClass
from jsonschema import Draft202012Validator

from controlplane.projects.v1.authorization_pb2 import ActiveAssignment, RoleAssignment
from controlplane.projects.v1.roles_pb2 import ROLE_OWNER
from controlplane.projects.v1.scope_pb2 import Scope, ScopeResult
from projects_config.contract import checks, decode, encode
from projects_config.contract.fields import Malformed, is_unwrapped
from projects_config.contract.schemas import Schemas
from tests.support.messages import all_messages, is_verbatim, random_message

MESSAGES = [descriptor for descriptor in all_messages() if not is_verbatim(descriptor)]
JUNK = [None, True, -1, 2**70, "", "x", "\ud800", "1e999", [], [None], [[]], {}, {"": None}]


def samples(descriptor, count):
    random = Random(descriptor.name)
    return [random_message(descriptor, random) for _ in range(count)]


def test_every_message_comes_back_from_its_json_unchanged():
    for descriptor in MESSAGES:
        for message in samples(descriptor, 10):
            checks.check(message)
            assert decode.from_json(type(message), encode.to_json(message)) == message, descriptor.name


@pytest.mark.parametrize("of_requests", [False, True])
def test_every_message_fits_its_schema(of_requests):
    schemas = Schemas(of_requests=of_requests)
    references = {descriptor: schemas.message(descriptor) for descriptor in MESSAGES}
    closed = {
        name: schema | {"additionalProperties": False} if "properties" in schema else schema
        for name, schema in schemas.named.items()
    }
    for descriptor, reference in references.items():
        validator = Draft202012Validator(reference | {"components": {"schemas": closed}})
        empty = [] if of_requests else [GetMessageClass(descriptor)()]
        for message in [*empty, *samples(descriptor, 2)]:
            validator.validate(json.loads(encode.to_json(message)))


def test_a_wrong_value_in_any_field_is_read_or_blamed_on_that_field():
    for descriptor in MESSAGES:
        (message,) = samples(descriptor, 1)
        plain = decode.load(encode.to_json(message))
        for name in () if is_unwrapped(descriptor) else plain:
            for junk in JUNK:
                fault = fault_of(type(message), plain | {name: junk})
                assert not fault or fault.violations[0].field.startswith(name) or "together" in str(fault), (
                    descriptor.name,
                    name,
                )


def fault_of(message_type, plain):
    try:
        checks.check(decode.from_plain(message_type, plain))
    except Malformed as fault:
        return fault
    return None


@pytest.mark.parametrize("role", ['"owner"', '"OWNER"', "2"])
def test_input_is_lenient_in_spelling(role):
    text = f'\ufeff{{"ROLE": {role}, "Revision": "7", "createdat": "2030-01-01T01:00:00.1234567+01:00"}}'
    assert decode.from_json(ActiveAssignment, text.encode()) == ActiveAssignment(
        role=ROLE_OWNER, revision=7, created_at={"seconds": 1893456000, "nanos": 123456700}
    )


@pytest.mark.parametrize(
    ("message_type", "plain", "path", "words"),
    [
        (RoleAssignment, {"revision": 2**63}, "revision", "out of range"),
        (RoleAssignment, {"revision": True}, "revision", "whole number"),
        (RoleAssignment, {"role": "boss"}, "role", "must be one of: platformAdmin"),
        (RoleAssignment, {"role": 1, "Role": 2}, "Role", "given twice"),
        (RoleAssignment, {"grantedAt": "2030-01-01T00:00:00"}, "grantedAt", "no time zone"),
        (RoleAssignment, {"grantedAt": "0001-01-01T00:00:00+01:00"}, "grantedAt", "years 1 and 9999"),
        (Scope, {"roles": None}, "roles", "cannot be null"),
        (Scope, {"grants": [{}, {"colour": 1}]}, "grants[1]", "unknown field 'colour'"),
        (Scope, {"sourceScope": [{"kind": "a\0"}]}, "sourceScope[0].kind", "NUL"),
        (Scope, {"region": "\udc80"}, "region", "lone surrogate"),
        (ScopeResult, {"scope": {}, "error": {}}, "error", "together with scope"),
    ],
)
def test_input_is_strict_in_meaning(message_type, plain, path, words):
    fault = fault_of(message_type, plain)
    assert fault.violations[0].field == path
    assert words in str(fault)


def test_an_absent_list_differs_from_an_empty_one():
    assert encode.to_plain(Scope())["sourceScope"] is None
    assert encode.to_plain(Scope(source_scope={}))["sourceScope"] == []
    assert not decode.from_plain(Scope, {"sourceScope": None}).HasField("source_scope")
    assert decode.from_plain(Scope, {"sourceScope": []}).HasField("source_scope")
