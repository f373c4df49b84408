"""Prints Markdown."""

from collections.abc import Iterable, Sequence

# Linear work costs the same for each item at any size. This allows for caches and noise, and at four times the size
# it still catches anything near quadratic.
LINEAR_SLACK = 1.5


def heading(text: str, level: int = 2) -> None:
    note(f"{'#' * level} {text}")


def note(text: str) -> None:
    print(text, end="\n\n", flush=True)


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [columns, ["---"] * len(columns), *rows]
    note("\n".join(f"| {' | '.join(str(cell) for cell in line)} |" for line in lines))


def verdict(target: str, is_met: bool) -> str:
    return f"{target}: {'met' if is_met else '**MISSED**'}"


def figure(value: float) -> str:
    """About three significant digits, never with an exponent."""
    decimals = 0 if value >= 100 else 1 if value >= 10 else 2 if value >= 0.1 else 3
    return f"{value:,.{decimals}f}"


def speedup(ours: float, theirs: float, target: int | None = None) -> str:
    ratio = f"{figure(theirs / ours)}×"
    return ratio if target is None else f"{ratio} ({verdict(f'{target}×', theirs / ours >= target)})"


def linear(what: str, unit_costs: Sequence[float]) -> None:
    """Judge growth from the cost of one item at each size, smallest size first."""
    growth = unit_costs[-1] / unit_costs[0]
    target = verdict(f"Linear, at most {LINEAR_SLACK}×", growth <= LINEAR_SLACK)
    note(f"{what} at the largest size is {growth:.2f}× that at the smallest. {target}.")
