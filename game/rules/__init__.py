"""The thirteen games: cards, deals, moves and what is legal."""
