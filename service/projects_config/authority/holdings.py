"""Evaluates many grants project by project, without reading them all for each."""

from collections import defaultdict
from collections.abc import Iterable

from projects_config.authn.tokens import Token
from projects_config.authority.evaluation import NO_BLOCKS, Blocks, Evaluation, evaluate
from projects_config.authority.model import Grant, ProjectRef


class Holdings:
    """The grants that some subjects hold at one instant, and the blocks that stand then."""

    def __init__(self, held: Iterable[Grant], blocks: Blocks = NO_BLOCKS) -> None:
        self.blocks = blocks
        self._by_holder = defaultdict[tuple[str, str | None], list[Grant]](list)
        self.add(held)

    def add(self, held: Iterable[Grant]) -> None:
        for grant in held:
            self._by_holder[grant.subject, grant.project_id].append(grant)

    def evaluate(self, subject: str, project: ProjectRef | None, token: Token | None = None) -> Evaluation:
        held = self._by_holder[subject, None] + (self._by_holder[subject, project.uuid] if project else [])
        return evaluate(held, self.blocks, project, token)
