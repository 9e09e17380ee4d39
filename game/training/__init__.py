"""Self-play that trains the corner-family networks. For developers; never sent to the browser."""
