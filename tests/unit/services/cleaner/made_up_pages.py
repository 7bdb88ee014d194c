"""Parts from which the routing tests build their pages."""

from siftline.shared.schemas.pages import Page
from siftline.shared.schemas.records import Origin, Source

URL = "https://tenders.example/cggg/index.html"
TITLES = [f"青禾县{thing}采购项目公开招标公告" for thing in ("电梯", "课桌椅", "救护车", "路灯", "服务器")]
MENU = "".join(
    f'<a href="/{i}/">{name}</a>'
    for i, name in enumerate(["首页", "招标公告", "中标公告", "政府采购意向公开"])
)
FOOTER = "<div>主办单位：青禾县公共资源交易中心 联系电话：0571-55550100 版权所有</div>"
PAGER = '<div>共45条 <a href="index_1.html">下一页</a></div>'
FIELDS = "<p>项目编号：QH-1<p>采购人：青禾县医院<p>预算金额：80万元<p>开标时间：2027年1月19日9:30</p>"


def page(html, url=URL, title=None, **fields):
    origin = Origin(id="page", revision="1", title=title, source=Source(uri=url))
    return Page(origin=origin, url=url, html=html, **fields)


def framed(title, body):
    return f"<title>{title}</title><body><div>{MENU}</div><div>{body}</div>{FOOTER}</body>"


def rows(layout='<li><a href="{i}.html">{title}</a><span>2027-01-05</span></li>', titles=TITLES, within="ul"):
    return (
        f"<{within}>{''.join(layout.format(i=i, title=title) for i, title in enumerate(titles))}</{within}>"
    )
