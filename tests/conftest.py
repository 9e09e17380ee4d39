import gc

gc.set_threshold(100_000)  # searches make many tuples and no cycles, so collecting often is waste


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that the other workers get through the rest meanwhile."""
    items.sort(key=lambda item: "150_mb" not in item.name)
