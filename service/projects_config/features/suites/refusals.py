"""How a package is refused: as lines, each of which names a file and its fault."""

from projects_config.errors import ErrorReason, ServiceError, problem_at

MAX_LINES = 32


def invalid_suite(*lines: str) -> ServiceError:
    more = f" And {len(lines) - 1} more." if len(lines) > 1 else ""
    violations = (problem_at("archive", line) for line in lines[:MAX_LINES])
    return ServiceError(ErrorReason.AGENTSUITE_INVALID, f"The package is not valid: {lines[0]}.{more}", *violations)


def bad_archive(fault: str) -> ServiceError:
    return invalid_suite(f"agentsuite_archive_invalid: {fault}")


def over_limit(fault: str) -> ServiceError:
    return invalid_suite(f"agentsuite_content_limit: {fault}")
