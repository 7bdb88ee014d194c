"""A page gives the same record however it was typed or saved."""

import re
from urllib.parse import urljoin

import pytest

from siftline.services.cataloguer.catalogue import catalogue
from tests.support.catalogues import NO_RULES, SITE, company_page, each, names_in, page_of, read

URL = f"{SITE}/cn/start.html"
DETAIL = company_page(
    """<h1>QH-200球阀</h1><a href="#"><img src="/u/1.jpg"></a><img src="/u/2.jpg">
    <p class="price hidden">¥99</p><p style="display:none">售罄</p><input type="submit" value="加入购物车">
    <table><tr><td>材质：</td><td>304</td></tr><tr><td>口径：</td><td>DN50</td></tr></table>"""
)
LISTING = company_page(
    each('<div><a href="{n}.html"><img src="/u/{n}.jpg"></a><p>型号：QH-{n}</p><p>{name}</p></div>')
)
BY_ADDRESS = '<a href="about.html">青禾</a> <a href="cpzs.html">球阀</a>'
BY_SUBMENU = '<ul><li><a href="#">产品中心</a><ul><li><a href="7.html">球阀</a></li></ul></li></ul>'


def in_capitals(html):
    return re.sub(r'</?\w+| \w+=|"submit"|"display:none"', lambda found: found[0].upper(), html)


def with_absolute_links(html):
    def absolute(link):
        return f'href="{URL}#"' if link[1] == "#" else f'href="{urljoin(URL, link[1])}"'

    return re.sub('href="(.*?)"', absolute, html)


FORMS = {
    "capitals": in_capitals,
    "absolute links": with_absolute_links,
    "narrow colons": lambda html: html.replace("：", ":"),
    "tbody": lambda html: html.replace("<table>", "<table><tbody>"),
    "indented": lambda html: html.replace("><", ">\r\n\t<").replace("price hidden", "price\r\n\thidden"),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "html", [DETAIL, LISTING, BY_ADDRESS, BY_SUBMENU], ids=["detail", "listing", "address", "submenu"]
)
def test_the_record_is_that_of_the_clean_page(html, form):
    clean, saved = read(html, url=URL), read(FORMS[form](html), url=URL)
    assert clean.products or clean.product_links
    assert (saved.products, saved.product_links) == (clean.products, clean.product_links)


@pytest.mark.parametrize("colon", ":：")
def test_a_colon_inside_a_code_ends_no_label(colon):
    names = [f"Nd{colon}YAG", f"Er{colon}YAG"]
    cards = each('<li><a href="/{n}.html"><img src="/u/{n}.jpg"><p>{name}</p></a></li>', names)
    assert names_in(company_page(f"<ul>{cards}</ul>")) == names


def test_a_saved_product_has_the_address_that_it_was_saved_from():
    page = page_of(DETAIL, url="file:///pages/valve.html").model_copy(update={"url": URL})
    assert catalogue(page, NO_RULES)[0].products[0].url == URL
