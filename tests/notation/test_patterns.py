import importlib
import pkgutil
import re
from re import _constants as codes
from re import _parser as parser

import pytest

from solitaire import notation
from solitaire.notation.lexer import furniture

RULES = [*furniture.ASIDES, furniture.END_COMMENT, furniture.SPACED_RANGE, *furniture.RULES]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_each_rule_rewrites_its_example_and_keeps_the_lines(rule):
    before, after = rule.example
    assert rule.apply(before) == after
    assert after.count("\n") == before.count("\n")


def every_pattern():
    yield from (re.compile(rule.pattern) for rule in RULES)
    for module in pkgutil.walk_packages(notation.__path__, "solitaire.notation."):
        for value in vars(importlib.import_module(module.name)).values():
            yield from (it for it in flattened(value) if isinstance(it, re.Pattern))


def flattened(value):
    if isinstance(value, dict) and len(value) < 20:
        value = list(value.items())
    if isinstance(value, list | tuple | parser.SubPattern):
        return [it for part in value for it in (part, *flattened(part))]
    return [value]


def backtracks(pattern):
    """Whether some repeat is neither possessive nor short."""
    nodes = [
        it for it in flattened(parser.parse(pattern.pattern, pattern.flags)) if type(it) is tuple
    ]
    repeats = [it[1] for it in nodes if it[0] is codes.MAX_REPEAT or it[0] is codes.MIN_REPEAT]
    return any(most > 60 for _, most, _ in repeats)


def test_no_pattern_can_backtrack_far():
    assert backtracks(re.compile("a(?:b|(c+))"))
    patterns = set(every_pattern())
    assert len(patterns) > len(RULES)
    assert [it.pattern for it in patterns if backtracks(it)] == []
