"""What the browser keeps: saves, results, settings and backups."""
