"""Reads the cells of a members file that could make a wrong member: the subject, and whether the person is active."""

import re

from controlplane.projects.v1.roles_pb2 import Role
from projects_config.contract.fields import Malformed
from projects_config.contract.spelling import spellings
from projects_config.contract.text import SUBJECT_RULE, is_subject
from projects_config.errors import quoted


def fold(words: str) -> str:
    """Returns `Workspace Admin` and `workspace_admin` as `workspaceadmin`."""
    return re.sub(r"[\W_]", "", words).lower()


# A spreadsheet's way to keep a value as text. Here it also says that an odd subject is meant.
_literal = re.compile(r'="((?:[^"]|"")*)"').fullmatch
is_spreadsheet_error = re.compile(r"#([\w/¡¿]+[!?]|N/[AVD]|NV|#+)|Err:\d+").fullmatch

_ROLES = "|".join(spellings(Role.DESCRIPTOR).values())
_is_distinguished_name = re.compile(r"[A-Za-z]+=[^,]+(, ?[A-Za-z]+=[^,]+)+").fullmatch
# What is more likely damage than a subject, and how to say so. The first that matches counts.
_SUSPECT = [
    (re.compile(pattern, re.IGNORECASE).search, fault)
    for pattern, fault in {
        r"^\d([.,]\d+E[+-]?|E\+)\d+$|^[1-9]\d{14}0{3,}$": "was rounded by a spreadsheet; format the column as text",
        r"^(\d+\.0+|\d{1,3}([,.' ]\d{3})+)$": "was formatted as a number; format it as text",
        r"^(\d{1,4}([-/.])\d\d?\2\d{1,4}|\d\d?-(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)(-\d+)?)$": (
            "was formatted as a date; format the column as text"
        ),
        r"^(=|[+@-]\w+\()": "is a formula; save its value",
        r"^(null|nil|none|nan|n/?a|\\N|undefined|unknown|tb[ad]|todo|true|false|(sub)?totals?|sum|\W+)$": (
            "stands for no value, or for a total; remove the row"
        ),
        rf"[,;]|\|\||\|({_ROLES})?$": "holds a separator, as a whole row in one cell does; give each value a cell",
        r"""^['`*~]|['`*]$|["<>()[\]{}]|^mailto:|\.\.\.$""": "has quotes or other marks around it; remove them",
        r" ": "has a space, as a name or a note does; give the person's subject, or remove the row",
    }.items()
]

_YES = {"true", "t", "yes", "y", "1", "x", "on", "wahr", "ja", "vrai", "oui"}
_NO = {"false", "f", "no", "n", "0", "off", "falsch", "nein", "faux", "non"}
_ACTIVE = {"active", "enabled", "current", "add", "keep"}
_INACTIVE = {
    *("inactive", "disabled", "deactivated", "deprovisioned", "suspended", "blocked", "locked", "lockedout"),
    *("deleted", "removed", "revoked", "archived", "terminated", "offboarded", "left", "remove", "delete"),
}
_status_title = re.compile(r"(?:is|account|user|membership|member|employee|employment|signin)*(\w+?)(at|on)?").fullmatch
_is_expiry_title = re.compile(r"(access|role)?(expir(es|y|ation)(at|on|date)?|(valid)?until|validto|enddate)").fullmatch


def unwrapped(cell: str) -> str:
    """Returns `="007"` as `007`, and any other cell as it is."""
    return found[1].replace('""', '"') if (found := _literal(cell)) else cell


def read_subject(cell: str) -> str:
    """Returns the subject that a cell is meant to hold. Raises where it may be something else."""
    subject = unwrapped(cell)
    if is_spreadsheet_error(cell):
        raise Malformed(f"the subject {quoted(cell)} is a spreadsheet's error; mend its formula")
    if not is_subject(subject):
        raise Malformed(f"the subject {quoted(subject)} must be {SUBJECT_RULE}")
    if subject == cell and not _is_distinguished_name(subject):
        for matches, fault in _SUSPECT:
            if matches(subject):
                raise Malformed(f'the subject {quoted(subject)} {fault}. If it is right as it is, write it as ="…"')
    return subject


def status_kind(title: str) -> str | None:
    """Returns what a column says of a person's account, such as `enabled` for `accountEnabled`. None if nothing."""
    if _is_expiry_title(folded := fold(title)):
        return "expiry"
    if not (found := _status_title(folded)):
        return None
    if folded == "action":
        return "status"
    return found[1] if found[1] in {"status", "state", "active", "enabled"} | _INACTIVE else None


def is_active(title: str, kind: str, cell: str) -> bool:
    """Whether this cell of a status column lets the person in. One that could mean either is a fault."""
    word = fold(cell)
    if kind == "expiry":
        if cell and word != "never":
            raise Malformed(f"{quoted(title)} is {quoted(cell)}, but imported roles do not expire; remove the column")
        return True
    if kind in _INACTIVE:
        # Anything else, such as the date of a deletion, marks the person as gone.
        return not cell or word in _NO | {"null"}
    if word in _INACTIVE | _NO:
        return False
    # `State` is as often part of an address.
    if word in _ACTIVE | _YES or fold(title) == "state":
        return True
    raise Malformed(f"{quoted(title)} is {quoted(cell)}; write `active` or `disabled`, or remove the column")
