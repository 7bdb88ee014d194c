import pytest

from siftline.shared.addresses import page_id, resolve_link, site_of, without_credentials


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("http://Example.ORG/a", "http://example.org/a"),
        ("https://example.org:443", "https://example.org/"),
        ("http://example.org/a?id=1&utm_source=mail&spm=2.3", "http://example.org/a?id=1"),
        ("http://example.org/a;jsessionid=AB12?id=1", "http://example.org/a?id=1"),
        (f"http://example.org/t?t=5&sid={'0f' * 16}", "http://example.org/t?t=5"),
        ("http://example.org/a#top", "http://example.org/a"),
        ("http://example.org/公告?q=%e4%b8%ad", "http://example.org/%E5%85%AC%E5%91%8A?q=中"),
        ("http://reader:secret@example.org/a", "http://example.org/a"),
    ],
)
def test_two_spellings_of_an_address_are_one_page(one, other):
    assert page_id(one) == page_id(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("http://example.org/#/notice/1", "http://example.org/#/notice/2"),
        ("http://example.org/#!1", "http://example.org/#!2"),
        ("http://example.org/list?sid=1", "http://example.org/list?sid=2"),
        ("http://example.org/A", "http://example.org/a"),
        ("http://example.org:8080/", "http://example.org/"),
    ],
)
def test_addresses_that_can_name_different_pages_stay_apart(one, other):
    assert page_id(one) != page_id(other)


def test_credentials_are_taken_out_of_any_text():
    text = "failed: http://me:p@ss@example.org/a?to=b@example.org"
    assert without_credentials(text) == "failed: http://example.org/a?to=b@example.org"


@pytest.mark.parametrize(
    "href", ["javascript:go(1)", " JavaScript:x", "mailto:a@example.org", "#top", "", "http://["]
)
def test_what_is_no_page_is_no_link(href):
    assert resolve_link("http://example.org/a/", href) is None


def test_links_resolve_against_a_site_but_never_against_the_disk():
    assert resolve_link("http://example.org/a/b", "../c") == "http://example.org/c"
    assert resolve_link("file:///home/me/a.html", "../c") == "../c"


@pytest.mark.parametrize(
    ("href", "link"),
    [("/c/d.html?x=1", "/c/d.html?x=1"), ("/c/../d", "/d"), ("img/e f.jpg", "/a/img/e%20f.jpg")],
)
def test_a_link_leads_where_a_browser_would_go(href, link):
    assert resolve_link("http://example.org/a/b?q", href) == f"http://example.org{link}"


def test_a_site_is_the_host_without_www():
    assert [site_of("https://WWW.example.org:8/a"), site_of("file:///a")] == ["example.org", ""]
