from decimal import Decimal
from pathlib import Path

from deploy.local.waiting import wait_until
from siftline.shared.schemas.topics import Topic
from tests.support.catalogues import SITE

PAGES = Path(__file__).parents[4] / "examples" / "pages"


def test_a_listing_and_its_detail_page_become_one_stored_product_with_its_prices(stack):
    listing, detail = ((PAGES / f"valve-{kind}.html").read_text("utf-8") for kind in ("listing", "product"))
    valve = f"{SITE}/valves/1.html"
    stack.publish(
        {"url": f"{SITE}/valves/", "html": listing, "kind": "catalog", "keywords": ["球阀"]},
        {"url": valve, "html": detail, "fetched_at": "2025-03-01T00:00:00Z"},
        {"url": valve, "html": detail.replace("1,280", "1,180"), "fetched_at": "2025-04-01T00:00:00Z"},
    )
    stack.start_all("fetcher", "cleaner", "cataloguer", "sink")

    def stored():
        return {
            tuple(row.values()) for row in stack.query("SELECT name, model, price, has_detail FROM products")
        }

    expected = {
        ("不锈钢球阀", "Q41F-16P", Decimal(1180), True),
        ("法兰闸阀", None, None, False),
        ("对夹蝶阀", None, None, False),
    }
    wait_until(lambda: stored() == expected, "the products")
    stack.wait_idle()
    changes = stack.query("SELECT old_price, price FROM price_changes ORDER BY seen_at")
    assert [tuple(change.values()) for change in changes] == [(None, 1280), (1280, 1180)]
    assert stack.count(Topic.DEAD_LETTERS) == 0


def test_a_broken_rule_stops_the_service_at_start(stack, tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text('[[site]]\nhost = "qinghe.example"\ndetail.price = "b["', encoding="utf-8")
    cataloguer = stack.launch("cataloguer", site_rules_file=rules)
    wait_until(lambda: cataloguer.exit_status, "a failing exit")
    assert "rules.toml: site[1].detail.price" in cataloguer.log()
