import pytest

from harness import BUILD
from harness.browser import browser


@pytest.fixture(scope="session")
def site():
    return BUILD / "web" / "site"


@pytest.fixture
def page(site):
    """A new browser, which has not opened the page yet."""
    with browser(site) as opened:
        yield opened
