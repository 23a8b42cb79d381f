import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from controlplane.projects.v1.configuration_pb2 import UpdateConfigurationRequest
from controlplane.projects.v1.scope_pb2 import Scope
from projects_config.contract import checks, decode, limits
from projects_config.contract.fields import MAX_VIOLATIONS, Malformed
from projects_config.errors import ServiceError, problem_at


def test_protobuf_values_are_counted_at_any_depth_and_text_is_not():
    def request(agents, charter):
        configuration = {"agent_charters": [{"charter": charter}] * agents}
        return UpdateConfigurationRequest(configuration=configuration).SerializeToString()

    assert checks.parse(UpdateConfigurationRequest, request(49, "\n\x01" * 500), 100)
    with pytest.raises(ServiceError, match="more than 100 fields"):
        checks.parse(UpdateConfigurationRequest, request(50, "x"), 100)
    with pytest.raises(ServiceError, match="more than 100 fields"):
        checks.parse(Scope, Scope(roles=[1] * 300).SerializeToString(), 100)


@given(st.binary(min_size=21, max_size=200))
def test_any_bytes_are_read_or_refused(data):
    try:
        checks.parse(UpdateConfigurationRequest, data, 10)
    except (Malformed, ServiceError):
        return
    UpdateConfigurationRequest.FromString(data)


def test_json_values_are_counted_outside_strings():
    limits.require_few_json_values(json.dumps({"a": ['\\",[{' * 500] * 90}).encode(), 100)
    for many in ([{}] * 101, [""] * 300, {"a": [[0] * 101]}):
        with pytest.raises(ServiceError, match="more than 100 fields"):
            limits.require_few_json_values(json.dumps(many).encode(), 100)


@pytest.mark.parametrize(
    "text",
    [
        '{"name": "a", "name": "b"}',
        '[{"x": {"name": 1, "y": {"name": "}"}, "n\\u0061me" : 1}}]',
        '{"name": 1, "name": "\\u003a"}',
    ],
)
def test_a_repeated_key_is_named(text):
    with pytest.raises(Malformed) as raised:
        decode.load(text.encode())
    assert "key 'name' twice" in str(raised.value)


def test_equal_keys_of_different_objects_are_no_repeat():
    text = '{"a": {"a": "\\u003A", "b": "\\"a\\":"}, "b": [{"a": 1}, {"a": "a"}]}'
    assert decode.load(text.encode()) == json.loads(text)


def test_every_unknown_field_and_wrong_type_is_reported_up_to_a_limit():
    def violations(plain):
        with pytest.raises(Malformed) as raised:
            decode.from_plain(Scope, plain)
        return [violation.field for violation in raised.value.violations]

    plain = {"colour": 1, "region": 5, "grants": [{}, {"role": "boss", "size": 1}, 7], "roles": None}
    assert violations(plain) == ["", "region", "grants[1].role", "grants[1]", "grants[2]", "roles"]
    many = violations({"region": 5, "grants": [7] * 10_000})
    assert (len(many), many[:2]) == (MAX_VIOLATIONS, ["region", "grants[0]"])


def test_a_problem_may_quote_a_file_name_that_is_not_utf_8():
    assert problem_at("path", "holds caf\udce9").description == "holds caf\\udce9"
