from tests.support.fetching import site  # noqa: F401
