"""Beam search: go one move deeper from every position kept, and keep only the cheapest few."""

from collections.abc import Callable, Hashable
from heapq import nsmallest
from operator import attrgetter
from typing import Generic, NamedTuple, Protocol, TypeVar

from game.solver.work import Work


class Costed(Protocol):
    @property
    def cost(self) -> float:
        """A guess: the lower, the likelier this is to lead to a win."""


Node = TypeVar("Node", bound=Costed)


class Reached(NamedTuple, Generic[Node]):
    nodes: list[Node]  # at the full depth, cheapest first; none if every line died on the way
    depth: int
    dropped_any: bool  # for lack of width


def beam_search(
    nodes: list[Node],
    expand: Callable[[Node, dict[Hashable, Node]], int],
    *,
    depth: int,
    width: int,
) -> Work[Reached[Node]]:
    """`expand` files a node's children, like ones under one key, and returns the steps it spent."""
    dropped_any = False
    for level in range(depth):
        children: dict[Hashable, Node] = {}
        for node in nodes:
            yield expand(node, children)
        if not children:
            return Reached([], level, dropped_any)
        dropped_any |= len(children) > width
        nodes = nsmallest(width, children.values(), key=attrgetter("cost"))
    return Reached(nodes, depth, dropped_any)
