"""How alike the puzzles made from one list are."""

from collections.abc import Hashable, Sequence
from collections.abc import Set as AbstractSet
from itertools import combinations


def pairwise(puzzles: Sequence[AbstractSet[Hashable]]) -> list[float]:
    """For each two puzzles, the share of features in common. Of the smaller set, so a part of another counts as 1."""
    return [len(a & b) / min(len(a), len(b)) for a, b in combinations(puzzles, 2)]
