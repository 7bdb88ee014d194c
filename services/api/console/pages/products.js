// Pictures are linked and never shown: loading one would tell its site who is looking.

import { get } from "../api.js";
import { card, facts, h, link, note, outside, table } from "../dom.js";
import { listing } from "../listing.js";
import { badge, money, t } from "../words.js";

const AVAILABILITY = { InStock: t("有货", "in stock"), OutOfStock: t("缺货", "sold out") };
const COLUMNS = [
  [t("型号", "Model"), (product) => product.model],
  [t("品牌", "Brand"), (product) => product.brand],
  [
    t("库存", "Stock"),
    (product) => product.availability && badge(AVAILABILITY, product.availability),
    "tight",
  ],
  [t("价格", "Price"), (product) => money(product.price, product.currency), "number"],
  [
    t("公司网站", "Company site"),
    ({ site }) => site && h("a", { href: `#/products?${new URLSearchParams({ site })}` }, site),
  ],
];

export function products(query) {
  return listing({
    path: "api/products",
    query,
    fields: ["site", "keyword", "exclude", "min_amount", "max_amount"],
    formats: ["xlsx", "csv", "jsonl"],
    columns: [[t("产品", "Product"), (product) => link("products", product.id, product.name)], ...COLUMNS],
  });
}

function priceHistory(changes) {
  const columns = [
    [t("时间", "Seen"), (change) => new Date(change.seen_at).toLocaleString("sv").slice(0, 16), "tight"],
    [
      t("来源", "On"),
      (change) => (change.is_detail ? t("详情页", "its own page") : t("列表页", "a listing")),
    ],
    [t("价格", "Price"), (change) => money(change.price, change.currency), "number"],
  ];
  return changes.length > 0 && card(t("价格变化", "Price changes"), table(columns, changes));
}

export async function product(id) {
  const found = await get(`api/products/${id}`);
  const specs = Object.entries(found.specs);
  const about = [
    ...COLUMNS.map(([name, cell]) => [name, cell(found)]),
    ["SKU", found.sku],
    [t("图片", "Picture"), found.image && outside(found.image)],
    [t("说明", "Description"), found.description],
  ];
  return [
    h("h1", found.name),
    note(found.url && outside(found.url)),
    h(
      "div.columns",
      h("div.page", card(t("概况", "About"), facts(about)), priceHistory(found.price_changes)),
      specs.length > 0 && card(t("规格", "Specifications"), facts(specs)),
    ),
  ];
}
