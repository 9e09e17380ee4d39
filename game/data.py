"""Reading the data files that ship with the game."""

from pathlib import Path
from pkgutil import get_data


def read_data(path: Path) -> str:
    """The text of a file under game/. `open` will not do: in a built site the file is in a zip."""
    data = get_data("game", path.relative_to(Path(__file__).parent).as_posix())
    assert data is not None
    return data.decode()
