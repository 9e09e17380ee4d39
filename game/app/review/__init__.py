"""Going through a game: its grades, its mistakes again, and the view in hindsight."""
