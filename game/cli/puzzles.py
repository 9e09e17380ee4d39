"""`puzzles`: the list of those that are shipped."""

import json

from game.play.puzzles import shipped_puzzles
from game.play.record import write_record


def list_puzzles(*, as_json: bool) -> None:
    for puzzle in shipped_puzzles().values():
        if as_json:
            fields = {
                "id": puzzle.id,
                "kind": puzzle.kind,
                "level": puzzle.level,
                "idea": puzzle.idea,
                "record": write_record(puzzle.start()),
                "target": puzzle.target,
                "line": [str(move) for move in puzzle.line()],
            }
            print(json.dumps(fields))
        else:
            print(f"{puzzle.id}  {puzzle.game.id:8}{puzzle.kind:8}{puzzle.level:8}{puzzle.idea}")
