"""A base for small typed values: commands, cues, jobs and dialogs."""

from typing import Any, ClassVar, Self, dataclass_transform, get_origin


def _is_class_variable(annotation: object) -> bool:
    origin: object = get_origin(annotation)
    return origin is ClassVar


@dataclass_transform(frozen_default=True)
class Value:
    """Declare fields as in a frozen dataclass, and mypy checks them in the same way.

    A dataclass compiles code for each class, which slows a first visit: docs/startup.md has the
    figure. A named tuple with no fields is false, and equal to every other such tuple.
    """

    _fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        declared = cls.__annotations__.items()
        cls._fields += tuple(name for name, kind in declared if not _is_class_variable(kind))

    def __init__(self, *values: object, **named: object) -> None:
        given = dict(zip(self._fields, values, strict=False))
        unknown = [name for name in named if name in given or name not in self._fields]
        if unknown or len(values) > len(given):
            extra = [*values[len(given) :], *unknown]
            raise TypeError(f"{type(self).__name__} has no field left for {extra}")
        vars(self).update(given, **named)
        if missing := [name for name in self._fields if not hasattr(self, name)]:
            raise TypeError(f"{type(self).__name__} needs {missing}")

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} cannot be changed; use `but` for a copy")

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed."""
        return type(self)(**(vars(self) | changes))

    def _values(self) -> list[object]:
        return [getattr(self, name) for name in self._fields]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Value) or type(other) is not type(self):
            return False
        return self._values() == other._values()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self._values()))})"
