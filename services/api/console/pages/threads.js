import { get } from "../api.js";
import { card, h, link, note, outside, svg } from "../dom.js";
import { listing } from "../listing.js";
import { moment, t } from "../words.js";

const DEEPEST_INDENT = 12;
const SURE = 0.8;

export function threads(query) {
  return listing({
    path: "api/threads",
    query,
    fields: ["keyword", "exclude", "site"],
    formats: ["xlsx", "csv", "jsonl"],
    columns: [
      [
        t("主题", "Thread"),
        (thread) => [link("threads", thread.id, thread.title ?? thread.uri), note(thread.site)],
      ],
      [t("帖子", "Posts"), (thread) => thread.posts, "number"],
      [t("作者", "Authors"), (thread) => thread.authors, "number"],
      [t("最后发帖", "Last post"), (thread) => moment(thread.last_posted_at), "tight"],
    ],
  });
}

async function allPosts(id) {
  const posts = [];
  for (let after = ""; after !== null;) {
    const page = await get(`api/threads/${id}/posts`, { limit: 500, after });
    posts.push(...page.items);
    after = page.next;
  }
  return posts;
}

/** `[post, depth]`, each after its parent. A post whose parent is not among the earlier ones starts a tree. */
function inTreeOrder(posts) {
  const roots = [];
  const replies = new Map();
  for (const post of posts) {
    (replies.get(post.reply_to) ?? roots).push(post);
    replies.set(post.floor, []);
  }
  const ordered = [];
  const waiting = roots.reverse().map((post) => [post, 0]);
  while (waiting.length) {
    const [post, depth] = waiting.pop();
    ordered.push([post, depth]);
    for (const reply of replies.get(post.floor).reverse()) waiting.push([reply, depth + 1]);
  }
  return ordered;
}

function postItem([post, depth]) {
  const answers = post.reply_to !== null && `↳ #${post.reply_to}`;
  const item = h(
    "li",
    { id: `floor-${post.floor}`, "aria-level": depth + 1 },
    note(
      `#${post.floor}`,
      h("b", post.author),
      moment(post.posted_at),
      answers,
      post.reply_rule,
      post.reply_confidence?.toFixed(2),
    ),
    post.quotes.map((quote) => h("blockquote", quote.author && `${quote.author}: `, quote.text)),
    h("p", post.text),
  );
  item.style.setProperty("--depth", Math.min(depth, DEEPEST_INDENT));
  return item;
}

function goTo(floor) {
  document.querySelector(".tree .chosen")?.classList.remove("chosen");
  const item = document.getElementById(`floor-${floor}`);
  item.classList.add("chosen");
  item.scrollIntoView({ block: "center" });
}

/** Replies to the opening post lie along the bottom, and replies to the post above along the diagonal. */
function plot(posts) {
  const replies = posts.filter((post) => post.reply_to !== null);
  const first = replies.reduce((least, post) => Math.min(least, post.reply_to), posts[0]?.floor ?? 0);
  const last = posts.at(-1)?.floor ?? 0;
  const along = (floor) => (250 * (floor - first)) / Math.max(last - first, 1);
  const text = (x, y, content, more = {}) => svg("text", { x, y, ...more }, content);
  const dots = replies.map((post) =>
    svg(
      "circle",
      {
        cx: along(post.floor),
        cy: -along(post.reply_to),
        r: replies.length > 200 ? 1.5 : 3.5,
        class: (post.reply_confidence ?? 1) < SURE && "unsure",
        click: () => goTo(post.floor),
      },
      svg("title", {}, `#${post.floor} → #${post.reply_to}`),
    ),
  );
  return svg(
    "svg",
    { class: "plot", viewBox: "-44 -262 314 304", role: "img" },
    svg("path", { d: "M-8 -250V8H250" }),
    svg("path", { d: "M0 0L250 -250", class: "diagonal" }),
    [first, last].map((floor) => [text(along(floor), 22, floor), text(-24, 4 - along(floor), floor)]),
    text(125, 34, t("楼层", "floor")),
    text(125, -24, t("所回复的楼层", "parent floor"), { transform: "rotate(-90)" }),
    dots,
  );
}

function authorBars(authors) {
  return authors.map(({ author, replies_from_others: value }) =>
    h(
      "div.bar",
      h("span", author),
      h("progress", { value, max: authors[0].replies_from_others }),
      h("b", value),
    ),
  );
}

export async function thread(id) {
  const [found, posts] = await Promise.all([get(`api/threads/${id}`), allPosts(id)]);
  return [
    h("h1", found.title ?? found.uri),
    note(
      t(`${found.posts} 帖，${found.authors} 位作者`, `${found.posts} posts by ${found.authors} authors`),
      outside(found.uri),
    ),
    h(
      "div.columns.with-aside",
      card(t("回复树", "Reply tree"), h("ol.tree", inTreeOrder(posts).map(postItem))),
      h(
        "aside.page",
        card(
          t("谁回复了哪一楼", "Floor against parent floor"),
          plot(posts),
          note(t("空心点：把握较低", "Hollow: a less sure link")),
        ),
        card(t("被回复最多的作者", "Most answered authors"), authorBars(found.most_answered)),
      ),
    ),
  ];
}
