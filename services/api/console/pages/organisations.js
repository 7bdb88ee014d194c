import { get } from "../api.js";
import { h, link } from "../dom.js";
import { listing } from "../listing.js";
import { money, t } from "../words.js";
import { procurements } from "./procurements.js";

const ROLE = {
  name: "role",
  label: t("角色", "Role"),
  options: {
    "": t("不限", "any"),
    purchaser: t("采购人", "purchaser"),
    supplier: t("中标人", "supplier"),
    agency: t("代理机构", "agency"),
  },
};
const TOTALS = [
  [t("采购项目", "Purchases"), (o) => o.purchases || null, "number"],
  [t("采购金额", "Spent"), (o) => money(o.spent, "CNY"), "number"],
  [t("中标项目", "Wins"), (o) => o.wins || null, "number"],
  [t("中标金额", "Won"), (o) => money(o.won, "CNY"), "number"],
  [t("代理项目", "As agency"), (o) => o.agency_jobs || null, "number"],
];

export function organisations(query) {
  return listing({
    path: "api/organisations",
    query,
    fields: ["keyword", "exclude", ROLE, "region", "category"],
    columns: [[t("名称", "Name"), (o) => link("organisations", o.id, o.name)], ...TOTALS],
  });
}

export async function organisation(id, query) {
  const found = await get(`api/organisations/${id}`);
  const totals = TOTALS.filter(([, total]) => total(found));
  return [
    h("h1", found.name),
    h(
      "div.totals",
      totals.map(([name, total]) => h("div.card", h("b", total(found)), h("div.note", name))),
    ),
    await procurements(query, new URLSearchParams([...query, ["organisation", found.id]])),
  ];
}
