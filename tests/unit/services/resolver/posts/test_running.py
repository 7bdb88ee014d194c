"""Pages on which no element holds a post."""

import pytest

from tests.support.forums import CHINESE, engine_page, posted, posts_on

ARCHIVE = '<p class="author"><strong>{author}</strong> 发表于 {time}</p><h3></h3>{text}'
PRINTED = "<hr><b>作者: </b>{author}&nbsp; <b>时间: </b>{time}<br>{text}"


def page(form, posts):
    rows = (form.format(author=post.author, time=posted(n), text=post.text) for n, post in enumerate(posts))
    return f'<div>{"".join(rows)}<div class="page">页: <b>[1]</b></div></div><div>查看完整版本</div>'


@pytest.mark.parametrize("form", [ARCHIVE, PRINTED])
def test_a_post_runs_from_its_byline_to_the_next(form):
    found = [(post.author, post.posted_at, post.text) for post in posts_on(page(form, CHINESE))]
    assert found == [(post.author, posted(n).isoformat(), post.text) for n, post in enumerate(CHINESE)]


def test_a_quote_among_the_words_starts_no_post():
    quote = f"<blockquote>老农甲 发表于 {posted(1)}<br>{CHINESE[1].text}</blockquote>"
    posts = posts_on(page(ARCHIVE, [*CHINESE[:3], CHINESE[3]._replace(text=f"{quote}有用")]))
    assert [(post.text, post.reply_to) for post in posts[3:]] == [("有用", 2)]


def test_bylines_that_were_pasted_into_a_post_start_no_others():
    pasted = CHINESE[0]._replace(text=page(PRINTED, CHINESE[1:]))
    assert [post.author for post in posts_on(engine_page("discuz", [pasted]))] == [pasted.author]
