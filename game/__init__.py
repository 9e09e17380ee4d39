"""Puss & Pigtail. The Python modules are internal: docs/records.md lists what is public."""
