def pytest_collection_modifyitems(items):
    """The longest test goes first, so that the other workers get through the rest meanwhile."""
    items.sort(key=lambda item: "five_thousand" not in item.name)
