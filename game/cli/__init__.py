"""The command line. Standard library only; never sent to the browser."""
