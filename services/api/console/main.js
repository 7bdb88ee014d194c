// Shows the page that the address's fragment names: #/PAGE?QUERY, or #/PAGE/ID.

import { TokenWanted, token } from "./api.js";
import { card, h } from "./dom.js";
import { notice, notices } from "./pages/notices.js";
import { organisation, organisations } from "./pages/organisations.js";
import { awards, closing, procurement, procurements } from "./pages/procurements.js";
import { product, products } from "./pages/products.js";
import { reference } from "./pages/reference.js";
import { thread, threads } from "./pages/threads.js";
import { t } from "./words.js";

const PAGES = new Map([
  ["notices", { name: t("公告", "Notices"), list: notices, one: notice }],
  ["closing", { name: t("即将截止", "Closing soon"), list: closing }],
  ["awards", { name: t("谁向谁买了什么", "Who bought what"), list: awards }],
  ["procurements", { name: t("采购项目", "Procurements"), list: procurements, one: procurement }],
  ["organisations", { name: t("机构", "Organisations"), list: organisations, one: organisation }],
  ["threads", { name: t("论坛主题", "Threads"), list: threads, one: thread }],
  ["products", { name: t("产品", "Products"), list: products, one: product }],
  ["api", { name: "API", list: reference }],
]);

const main = document.querySelector("main");
let latestVisit;

function switchLanguage() {
  localStorage.setItem("language", t("en", "zh"));
  location.reload();
}

function navigation(current) {
  const links = [...PAGES].map(([key, { name }]) =>
    h("a", { href: `#/${key}`, "aria-current": key === current && "page" }, name),
  );
  return [...links, h("button", { click: switchLanguage }, t("English", "中文"))];
}

function tokenForm() {
  function submit(event) {
    event.preventDefault();
    token.set(event.target.token.value.trim());
    show();
  }
  const field = h("input", { name: "token", type: "password", required: true, autofocus: true });
  return card(
    t("需要访问令牌", "A token is needed"),
    token.get() && h("p.fault", t("令牌不正确。", "That token was refused.")),
    h(
      "form.filters",
      { submit },
      h("label", h("span", "SIFTLINE_API_TOKEN"), field),
      h("button.main", t("进入", "Enter")),
    ),
  );
}

async function content(key, id, query) {
  const page = PAGES.get(key);
  if (!(id ? page?.one : page)) throw new Error(t("没有这个页面。", "There is no such page."));
  if (id) return page.one(encodeURIComponent(decodeURIComponent(id)), query);
  return [h("h1", page.name), await page.list(query)];
}

async function show() {
  const visit = (latestVisit = Symbol());
  const [, key, id, search] = location.hash.match(/^#?\/?([^/?]*)\/?([^?]*)\??(.*)/);
  document.querySelector("nav").replaceChildren(...navigation(key || "notices"));
  main.ariaBusy = "true";
  const shown = await content(key || "notices", id, new URLSearchParams(search)).catch((error) =>
    error instanceof TokenWanted ? tokenForm() : card(null, h("p.fault", error.message)),
  );
  if (visit !== latestVisit) return;
  main.replaceChildren(h("div.page", [shown]));
  main.ariaBusy = "false";
  document.title = [main.querySelector("h1")?.textContent, "siftline"].filter(Boolean).join(" · ");
  scrollTo(0, 0);
}

document.documentElement.lang = t("zh-CN", "en");
addEventListener("hashchange", show);
show();
