import pytest

from tests.support.catalogues import SITE, company_page, each, followed, read

ABOUT = '<a href="/1">公司简介</a><a href="/9">联系我们</a>'
CARDS = each('<li><a href="/a/2/{n}.html"><img src="/u/{n}.jpg"><p>{name}</p></a></li>')


def links_of(body, title="青禾阀门厂"):
    return read(f"<title>{title}</title>{body}", url=f"{SITE}/").product_links


@pytest.mark.parametrize(
    ("menu", "path"),
    [
        ('<a href="/2">产品优势</a><a href="/3">产品中心</a>', "/3"),
        ('<a href="/2">产品知识</a><a href="/3">阀门产品</a>', "/3"),
        ('<a href="/3">产 品 展 示<i>PRODUCTS</i></a>', "/3"),
        ('<a href="/2">Production</a><a href="/3">Our Products</a>', "/3"),
        (
            '<a href="/2"><img src="/m2.gif" alt="新闻"></a><a href="/3">'
            '<img src="/m3.gif" alt="产品展示"></a>',
            "/3",
        ),
        ('<a href="/2"><img src="/nav_news.gif"></a><a href="/3"><img src="/nav_product.gif"></a>', "/3"),
        ('<map><area href="/news.asp"><area href="/cpzs.asp"></map>', "/cpzs.asp"),
        ("""<table><tr><td onclick="location.href='/3'">产品介绍</td></tr></table>""", "/3"),
        (
            '<ul><li><a href="javascript:;">产品中心</a><ul><li><a href="/3">球阀</a></li><li>'
            '<a href="/4">闸阀</a></li></ul></li></ul>',
            "/3",
        ),
        ('<a href="/2">生产车间</a><a href="/3">阀门</a>', "/3"),
        ('<div><h2>产品展示</h2><a href="/3">更多</a><p>球阀</p><p>闸阀</p><p>蝶阀</p></div>', "/3"),
        ('<a href="/product/12.html">某球阀</a><a href="/product/">阀门世界</a>', "/product/"),
    ],
)
def test_the_product_section_comes_first(menu, path):
    assert links_of(ABOUT + menu)[0] == SITE + path


@pytest.mark.parametrize("scheme", ["https:", ""])
def test_another_sites_products_are_not_this_ones(scheme):
    links = f'<a href="{scheme}//partner.example/list">产品中心</a> <a href="/cpzs/">阀门系列</a>'
    assert read(links).product_links[0] == f"{SITE}/cpzs/"


def test_a_site_with_no_product_section_has_no_links():
    elsewhere = '<p><a href="https://other.example/products/">友商</a></p>'
    assert (
        links_of(f'<a href="/">首页</a>{ABOUT}<a href="/2">服务项目</a><a href="/3">成功案例</a>{elsewhere}')
        == []
    )


@pytest.mark.parametrize(
    "splash",
    [
        '<a href="/en/">English</a> <a href="/in/">中文版</a>',
        '<a href="/in/"><img src="/cover.jpg"></a><a href="https://beian.example/">备案</a>',
        '<a href="/in/">点击进入</a><a href="mailto:a@qinghe.example">写信</a>',
        '<meta http-equiv="refresh" content="0; URL=/in/">',
        '<script>window.location.href = "/in/";</script>',
        '<frameset><frame src="/in/"></frameset>',
    ],
)
def test_a_splash_page_gives_the_way_in(splash):
    assert links_of(splash)[0] == f"{SITE}/in/"


def test_a_home_page_leads_to_its_section_and_hands_the_keywords_on():
    (link,) = followed(company_page(""), url=f"{SITE}/", keywords=["球阀"])
    assert (link.url, link.kind, link.keywords) == (f"{SITE}/a/2/", "catalog", ["球阀"])


@pytest.mark.parametrize(
    "pager", ['<a href="p2.html">下一页</a>', '<b>1</b> <a href="p2.html">2</a> <a href="p3.html">3</a>']
)
def test_a_listing_leads_to_its_products_then_its_next_page_then_its_categories(pager):
    side = "<div><h3>产品分类</h3><ul>{}</ul></div>".format(
        each('<li><a href="/c/{n}">{name}</a></li>', ["手动", "电动", "气动"])
    )
    links = followed(company_page(f"{side}<ul>{CARDS}</ul><div>{pager}</div>"), url=f"{SITE}/a/2/")
    paths = [*(f"/a/2/{n}.html" for n in (1, 2, 3, 4)), "/a/2/p2.html", "/c/1", "/c/2", "/c/3"]
    assert [link.url for link in links] == [SITE + path for path in paths]


def test_a_detail_page_leads_nowhere():
    assert followed(company_page('<h1>球阀</h1><img src="/u/1.jpg"><p>材质：304</p><p>口径：DN50</p>')) == []


def test_on_a_site_of_one_page_the_section_is_a_place_in_it():
    assert links_of('<a href="#us">公司简介</a><a href="#goods">产品介绍</a>') == [f"{SITE}/#goods"]
