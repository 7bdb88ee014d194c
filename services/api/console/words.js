// What things are called and how values are written. The names of record fields come from the ontology.

import { get } from "./api.js";
import { h } from "./dom.js";

const inChinese = (localStorage.getItem("language") ?? navigator.language).startsWith("zh");

export function t(chinese, english) {
  return inChinese ? chinese : english;
}

export const TYPES = {
  tender: t("招标", "tender"),
  prequalification: t("资格预审", "prequalification"),
  single_source: t("单一来源", "single source"),
  correction: t("更正", "correction"),
  candidate: t("候选人公示", "candidates"),
  award: t("中标", "award"),
  contract: t("合同", "contract"),
  termination: t("终止", "termination"),
  intention: t("采购意向", "intention"),
  other: t("其他", "other"),
};
export const STATUSES = {
  planned: t("计划中", "planned"),
  open: t("尚无结果", "open"),
  candidates: t("候选人公示", "candidates"),
  awarded: t("已定标", "awarded"),
  contracted: t("已签约", "contracted"),
  terminated: t("已终止", "terminated"),
  unknown: t("未知", "unknown"),
};
export const CATEGORIES = {
  goods: t("货物", "goods"),
  works: t("工程", "works"),
  services: t("服务", "services"),
};

// For what a record holds and the ontology has no field for.
const OTHER_NAMES = {
  notice_type: t("公告类型", "Type"),
  region: t("地区", "Region"),
  category: t("类别", "Category"),
  currency: t("币种", "Currency"),
  award_total: t("中标总额", "Award total"),
  awards: t("中标人", "Winner"),
  candidates: t("候选人", "Candidate"),
  items: t("标的", "Item"),
  changes: t("更正事项", "Change"),
  planned: t("计划项目", "Planned project"),
  attachments: t("附件", "Attachment"),
  conflicts: t("原文不一致", "Conflict"),
  amount: t("金额", "Amount"),
  lot: t("标段", "Lot"),
  rank: t("名次", "Rank"),
  rate: t("费率", "Rate"),
  members: t("联合体成员", "Members"),
  address: t("地址", "Address"),
  credit_code: t("信用代码", "Credit code"),
  quantity: t("数量", "Quantity"),
  brand: t("品牌", "Brand"),
  model: t("型号", "Model"),
  unit_price: t("单价", "Unit price"),
  month: t("月份", "Month"),
  old: t("原为", "Was"),
  new: t("现为", "Now"),
  values: t("各处写法", "Stated as"),
  url: t("链接", "Link"),
};

/** Gives the function that names a field, by its path without list positions. */
export async function labeller(version) {
  const labels = new Map(
    Object.entries({ ...OTHER_NAMES, ...(await get("api/labels", version ? { version } : {})) }),
  );
  return (field) => labels.get(field) ?? labels.get(field.split(".").at(-1)) ?? field.replace(/^extra\./, "");
}

export function badge(names, value) {
  return h("span.badge", { "data-value": value }, names[value] ?? value);
}

/** On the digits, since a float would round a large amount. */
export function money(amount, currency) {
  if (!amount) return null;
  const [whole, fraction] = amount.split(".");
  const sign = { CNY: "¥" }[currency] ?? (currency ? `${currency} ` : "");
  return `${sign}${BigInt(whole).toLocaleString("en")}.${fraction}`;
}

/** In the page's own wall clock. */
export function moment(iso) {
  return iso?.slice(0, 16).replace("T", " ");
}

export function place(region) {
  return [...new Set([region.province, region.city])].filter(Boolean).join(" ");
}
