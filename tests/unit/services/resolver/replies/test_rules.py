import pytest

from tests.support.forums import resolved

EARLIER = [
    ("菜园小周", "阳台上的番茄只开花不结果，请问是什么原因？"),
    ("老农甲", "多半是没有授粉，每天中午轻轻摇一摇枝条就好。"),
    ("Old Bean", "氮肥太多也会这样，改用磷钾肥看看。"),
    ("momo", "我家的黄瓜倒是长得不错。"),
    ("路过的猫", "光照够不够？至少要六个小时。"),
]


def answer(text, author="新来的", earlier=EARLIER):
    post = resolved(*earlier, (author, text))[-1]
    return post.reply_to, post.reply_rule


@pytest.mark.parametrize(
    ("text", "parent", "rule"),
    [
        ("[quote]每天中午轻轻摇一摇 ...[/quote]有用", 2, "quote"),
        ("[quote=momo][quote=老农甲]多半是没有授粉[/quote]我家的黄瓜[/quote]羡慕", 4, "quote"),
        ("[quote]引用第4楼老农甲于2012-10-13 16:34发表的 :\n多半是没有授粉[/quote]楼层变了", 2, "quote"),
        ("氮肥太多也会这样\n————————\n有道理", 3, "quote"),
        ("@老农甲你说得对", 2, "name"),
        ("@old bean thanks", 3, "name"),
        ("momo，怎么种的", 4, "name"),
        ("Hi momo, how?", 4, "name"),
        ("同意3楼", 3, "floor"),
        ("三楼说得对", 3, "floor"),
        ("#3 有道理", 3, "floor"),
        ("3L正解", 3, "floor"),
        ("回复 3# 有道理", 3, "floor"),
        ("回 2楼(Old) 的帖子\n有道理", 2, "floor"),
        ("同意沙发", 2, "floor"),
        ("楼主加油", 1, "opener"),
        ("LZ加油", 1, "opener"),
        ("楼上说得对", 5, "above"),
        ("同ls", 5, "above"),
        ("感觉如楼上soso", 5, "above"),
        ("同意LSS", 4, "above"),
        ("楼上的楼上真幸福", 4, "above"),
    ],
)
def test_a_cue_names_the_parent(text, parent, rule):
    assert answer(text) == (parent, rule)


@pytest.mark.parametrize(
    "text",
    [
        "每天要爬到3楼浇水",
        "我住3楼，光照不好",
        "3楼的邻居也种",
        "宿舍楼上也有人种",
        "楼上的邻居总往下滴水",
        "买个3L的盆",
        "3L 的盆够用吗",
        "see issue #3",
        "沙发！",
        "我在沙发上看了一天",
        "用 ls -l 看看",
        "写信到 ann@momo.example 吧",
        "同意99楼",
    ],
)
def test_a_look_alike_is_no_cue(text):
    assert answer(text)[1] == "ranked"


def test_a_quote_comes_before_a_name_and_a_name_before_a_floor():
    assert answer("[quote]光照够不够[/quote]@momo 同意2楼") == (5, "quote")
    assert answer("@momo 同意2楼") == (4, "name")


def test_the_starter_who_says_louzhu_means_nobody_else():
    assert answer("楼主回来更新了", author="菜园小周")[1] == "ranked"


def test_of_a_named_authors_posts_the_floor_or_the_subject_picks_one():
    earlier = [*EARLIER, ("老农甲", "周末去钓鱼了。"), ("momo", "真好。")]
    assert answer("@老农甲 #2 好的", earlier=earlier) == (2, "floor")
    assert answer("@老农甲 每天中午摇枝条就能授粉吗", earlier=earlier) == (2, "name")
    assert answer("@老农甲 带上我", earlier=earlier) == (6, "name")


def test_words_pasted_under_a_heading_become_a_quote():
    post = resolved(*EARLIER, ("新来的", "2007-05-24 10:51:02 momo (广州) 我家的黄瓜倒是长得不错。 求照片"))[
        -1
    ]
    assert (post.reply_to, post.text, post.quotes[0].text) == (4, "求照片", "我家的黄瓜倒是长得不错。")


def test_where_floors_were_only_counted_the_first_floor_is_the_first_reply():
    assert answer("同意1楼") == (2, "floor")


def test_with_no_cue_shared_words_and_turn_taking_decide():
    talk = [
        ("ann", "Which tomatoes do well on a north balcony?"),
        ("bob", "Try a dwarf variety and feed it potash every fortnight."),
        ("cy", "Mine all died of blight."),
        ("dee", "I gave up and grow mint."),
    ]
    assert answer("Is potash every fortnight enough for a dwarf variety?", "ann", talk) == (2, "ranked")


def test_with_no_evidence_a_newcomer_answers_the_opening_post():
    assert answer("学习了，收藏") == (1, "ranked")


def test_the_opening_post_has_no_parent_and_a_cue_is_surer_than_a_ranking():
    opening, *_, ranked, quoting = resolved(*EARLIER, ("新来的", "[quote]光照够不够[/quote]够"))
    assert (opening.reply_to, opening.reply_rule, opening.reply_confidence) == (None, None, None)
    assert 0 < ranked.reply_confidence < quoting.reply_confidence <= 1


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_quoted_line_ends_at_any_line_end(line_end):
    reply = resolved(("ann", "Repair or replace?"), ("bob", f"> Repair or replace?{line_end}Replace."))[1]
    assert (reply.text, reply.reply_rule) == ("Replace.", "quote")
