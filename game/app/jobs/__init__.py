"""Work that is done later, or in the background: timers, and the worker's jobs."""
