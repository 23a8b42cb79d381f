"""The forms of text that many fields share."""

import re
from uuid import UUID

ID_RULE = "1 to 256 letters, digits, '.', '_', ':' or '-'"
SUBJECT_RULE = "1 to 255 printable ASCII characters, with no space at either end"
MISSING_IDEMPOTENCY_KEY = "is missing; put it in the body, as this call does not read the Idempotency-Key header"
# The reasoning efforts of a model, from the least to the most.
EFFORTS = ("low", "medium", "high", "xhigh")

is_id = re.compile(r"[A-Za-z0-9._:-]{1,256}").fullmatch
is_subject = re.compile(r"(?! )[ -~]{1,255}(?<! )").fullmatch
is_sha256 = re.compile(r"[0-9a-f]{64}").fullmatch
has_control = re.compile(r"[\x00-\x1f\x7f-\x9f]").search
is_uuid = re.compile(r"X{8}-X{4}-X{4}-X{4}-X{12}|X{32}".replace("X", "[0-9a-fA-F]")).fullmatch

_GIT_SUFFIX = re.compile(r"(\.git)+\Z", re.IGNORECASE | re.ASCII)
_WHITE_SPACE = "\t\n\v\f\r \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))

# No project or grant has this id, so a malformed id is looked up like any missing one.
NIL = UUID(int=0).hex


def length(text: str) -> int:
    """In UTF-16 units, as every documented limit counts."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2


def ordinal(text: str) -> bytes:
    """A sort key by UTF-16 units, as every documented order is."""
    return text.encode("utf-16-be")


def trim(text: str) -> str:
    """By Unicode's White_Space, as documented digests do. `str.strip` would take four separators too."""
    return text.strip(_WHITE_SPACE)


def without_git_suffix(repository: str) -> str:
    return _GIT_SUFFIX.sub("", repository)


def repository_key(repository: str) -> str:
    """Returns the form in which two spellings of one repository's `owner/name` are equal."""
    # Only ASCII is lowered, because Unicode lowers some other letters, such as the Kelvin sign, to ASCII ones.
    return without_git_suffix(repository.lower() if repository.isascii() else repository)


def compact(uuid: str) -> str:
    """A UUID in either spelling as 32 lower-case hex digits; anything else as NIL."""
    return uuid.replace("-", "").lower() if is_uuid(uuid) else NIL


def bare_digest(text: str) -> str:
    """A SHA-256 digest as people paste it, without spaces around it, capitals or `sha256:`."""
    return text.strip().lower().removeprefix("sha256:")


def hyphenated(digits: str) -> str:
    return f"{digits[:8]}-{digits[8:12]}-{digits[12:16]}-{digits[16:20]}-{digits[20:]}"
