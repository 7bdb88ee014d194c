import { get } from "../api.js";
import { card, h, link, note, outside } from "../dom.js";
import { highlight, sourceText } from "../evidence.js";
import { listing } from "../listing.js";
import { CATEGORIES, TYPES, badge, labeller, moment, money, place, t } from "../words.js";

const PLAIN = [
  ...["project_name", "project_number", "procurement_method", "category", "budget", "price_ceiling"],
  ...["award_total", "published_date", "bid_deadline", "opening_time", "opening_place"],
];
const GROUPS = ["purchaser", "agency", "project_contact", "extra"];
const LISTS = ["awards", "candidates", "items", "changes", "planned", "attachments", "conflicts"];

function nameOf(notice) {
  return notice.title ?? notice.project_name ?? notice.source.uri;
}

function repostMark(notice) {
  return notice.duplicate_of && h("span.badge", t("转载", "repost"));
}

export async function notices(query) {
  const label = await labeller();
  return listing({
    path: "api/notices",
    query,
    fields: [
      ...["keyword", "exclude", "region", "type", "category"],
      ...["min_amount", "max_amount", "deadline_from", "deadline_to", "order"],
    ],
    formats: ["xlsx", "csv", "jsonl", "ocds"],
    columns: [
      [label("published_date"), (n) => n.published_date, "tight"],
      [label("notice_type"), (n) => [badge(TYPES, n.notice_type), repostMark(n)], "tight"],
      [
        t("公告", "Notice"),
        (n) => [link("notices", n.id, nameOf(n)), note(n.purchaser.name, place(n.region))],
      ],
      [label("budget"), (n) => money(n.budget, n.currency), "number"],
      [label("award_total"), (n) => money(n.award_total, n.currency), "number"],
      [label("bid_deadline"), (n) => moment(n.bid_deadline), "tight"],
    ],
  });
}

/** Every stated value as `{ path, field, key, value, isPart }`. An entry's first value names the entry. */
function valuesOf(notice) {
  const stated = ([, value]) => value !== null && value.length !== 0;
  const plain = [...PLAIN.map((key) => [key, notice[key]]), ["region", place(notice.region)]];
  return [
    ...plain.filter(stated).map(([key, value]) => ({ path: key, field: key, key, value })),
    ...GROUPS.flatMap((group) =>
      Object.entries(notice[group])
        .filter(stated)
        .map(([key, value]) => ({ path: `${group}.${key}`, field: `${group}.${key}`, value })),
    ),
    ...LISTS.flatMap((list) =>
      notice[list].flatMap((entry, position) =>
        Object.entries(entry)
          .filter(stated)
          .map(([key, value], index) => {
            const field = index ? `${list}.${key}` : list;
            return { path: `${list}.${position}.${key}`, field, key, value, isPart: index > 0 };
          }),
      ),
    ),
  ];
}

function written({ field, key, value }, notice, label) {
  if (Array.isArray(value)) return value.join("、");
  if (["budget", "price_ceiling", "award_total", "amount"].includes(key) || field === "items.unit_price") {
    return money(value, notice.currency);
  }
  if (key === "bid_deadline" || key === "opening_time" || /^\d{4}-\d\d-\d\dT/.test(value))
    return moment(value);
  if (key === "category") return CATEGORIES[value];
  if (key === "field") return label(value);
  return key === "url" ? outside(value) : value;
}

function valueRow(stated, notice, label, choose) {
  const path = [stated.path, stated.path.replace(/\.[^.]*$/, "")].find((each) => each in notice.evidence);
  const evidence = notice.evidence[path];
  return h(
    `${evidence ? "button" : "div"}.value${stated.isPart ? ".part" : ""}`,
    evidence ? { "data-paths": path, click: () => choose(path) } : {},
    h("span.name", label(stated.field)),
    h(
      "span",
      written(stated, notice, label),
      evidence && note(evidence.concept, evidence.rule, evidence.score.toFixed(2)),
    ),
  );
}

export async function notice(id) {
  const notice = await get(`api/notices/${id}`);
  const label = await labeller(notice.ontology_version);
  const choose = (path) => highlight(panes, path);
  const panes = h(
    "div.panes",
    card(
      t("字段", "Fields"),
      valuesOf(notice).map((stated) => valueRow(stated, notice, label, choose)),
    ),
    card(t("原文", "Source text"), sourceText(notice, choose)),
  );
  return [
    h("h1", nameOf(notice)),
    note(
      badge(TYPES, notice.notice_type),
      notice.procurement_id && link("procurements", notice.procurement_id, t("项目时间线", "Timeline")),
      notice.duplicate_of &&
        link("notices", notice.duplicate_of, t("转载：查看原公告", "A repost: see the original")),
      outside(notice.source.uri),
    ),
    panes,
  ];
}
