"""`puzzles`: the list of those that are shipped."""

import json

from game.play.puzzles import PUZZLES_FILE, read_puzzles
from game.play.record import write_record
from game.site.files import ROOT


def list_puzzles(*, as_json: bool) -> None:
    for puzzle in read_puzzles((ROOT / PUZZLES_FILE).read_text("utf-8")):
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
