"""Asking the coach and the solver: hints, verdicts, par, and watching the coach play."""
