"""Self-play that makes the coach's networks. For developers; never sent to the browser."""
