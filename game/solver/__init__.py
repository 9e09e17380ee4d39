"""Search that sees every card."""
