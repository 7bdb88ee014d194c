from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from siftline.services.resolver.times.reading import find_stamp
from siftline.services.resolver.times.stamp import in_iso

NOW = datetime(2021, 3, 10, 12, 30, tzinfo=timezone(timedelta(hours=8)))  # A Wednesday.


def read(*texts, now=None):
    return in_iso([find_stamp(text) for text in texts], now)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("发表于 2015-4-6 22:19", "2015-04-06T22:19"),
        ("2015/10/27 9:48:03", "2015-10-27T09:48:03"),
        ("2015年10月27日 下午3:05", "2015-10-27T15:05"),
        ("发表于 09-11-12 10:00", "2009-11-12T10:00"),
        ("2021-03-04T05:06:07.000+0100", "2021-03-04T05:06:07+01:00"),
        ("Mar 21, 2020, 12:41 AM", "2020-03-21T00:41"),
        ("» Sat Mar 21st, 2020 12:41 pm", "2020-03-21T12:41"),
        ("4 December 2016 at 9:25PM", "2016-12-04T21:25"),
        ("8:41pm On Jun 05, 2019", "2019-06-05T20:41"),
        ("Mon 01-Jun-20 10:00:07", "2020-06-01T10:00:07"),
        ("23. März 2020 um 21:22 Uhr", "2020-03-23T21:22"),
        ("03.12.12 14:09", "2012-12-03T14:09"),
        ("Lun 30 déc. 2017 à 13h05", "2017-12-30T13:05"),
        ("Fri Mar 18 20:52:50 2016", "2016-03-18T20:52:50"),
        ("6/28/2014", "2014-06-28"),
    ],
)
def test_a_time_is_as_precise_as_the_page(text, expected):
    assert read(text) == [expected]


RELATIVE = [
    ("3天前", "2021-03-07"),
    ("半小时前", "2021-03-10T12:00+08:00"),
    ("5 小时 15 分钟前", "2021-03-10T07:15+08:00"),
    ("昨天 08:05", "2021-03-09T08:05"),
    ("前天 23:00", "2021-03-08T23:00"),
    ("刚刚", "2021-03-10T12:30+08:00"),
    ("yesterday", "2021-03-09"),
    ("Today, 01:15 PM", "2021-03-10T13:15"),
    ("Monday at 9:00 AM", "2021-03-08T09:00"),
    ("an hour ago", "2021-03-10T11:30+08:00"),
    ("vor 2 Wochen", "2021-02-24"),
    ("il y a 2 jours", "2021-03-08"),
    ("December 24", "2020-12-24"),
    ("03-09 10:00", "2021-03-09T10:00"),
]


@pytest.mark.parametrize(("text", "expected"), RELATIVE)
def test_a_relative_time_counts_back_from_the_fetch_and_is_null_without_one(text, expected):
    assert read(text, now=NOW) == [expected]
    assert read(text) == [None]


def test_one_date_on_a_page_settles_the_order_of_day_and_month():
    assert read("04/03/2020", "25/03/2020") == ["2020-03-04", "2020-03-25"]
    assert read("04/03/2020", "04/25/2020") == ["2020-04-03", "2020-04-25"]


def test_failing_that_the_order_wins_that_keeps_posts_close():
    assert read("01/03/2020", "02/03/2020") == ["2020-03-01", "2020-03-02"]


@pytest.mark.parametrize(
    "text", ["version 1.2.3", "192.168.10.20", "2020-13-45", "not today, thanks", "12 posts"]
)
def test_other_numbers_and_words_are_no_time(text):
    assert find_stamp(text) is None


@given(
    st.lists(
        st.sampled_from([*"0123459-/.: 年月日T+Z,", "2020", "Feb", "pm", "天前", "years ago", "29", "٣"]),
        max_size=14,
    )
)
def test_whatever_is_read_is_a_valid_time(parts):
    [moment] = in_iso([find_stamp("".join(parts))], NOW)
    assert moment is None or datetime.fromisoformat(moment)
