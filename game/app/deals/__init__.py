"""Which game and which deal: new deals, levels, the deals of the day and house rules."""
