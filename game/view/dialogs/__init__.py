"""The dialogs. Each is a typed value that holds all that it shows, and draws itself."""
