import pytest

from deploy.local.messages import Outgoing
from siftline.shared.schemas.topics import Topic


def test_a_stack_is_idle_only_once_its_services_have_caught_up(stack):
    fetcher = stack.start("fetcher")
    fetcher.freeze()
    stack.publish({"url": "https://example.org/1", "html": "<p>一</p>"})
    with pytest.raises(TimeoutError):
        stack.wait_idle(timeout=1)
    fetcher.thaw()
    stack.wait_idle()
    assert stack.count(Topic.FETCHED) == 1
    assert fetcher.metric("siftline_messages_consumed_total", outcome="done") == 1
    assert fetcher.stop() == 0


async def test_raw_messages_come_back_as_they_were_sent(stack):
    stack.publish_raw(Topic.PAGES, [Outgoing(b"\xff", b"key", [("name", None)])])
    (message,) = stack.read(Topic.PAGES)
    assert (message.value, message.key, message.headers) == (b"\xff", b"key", {"name": None})
    with pytest.raises(TimeoutError, match="1 of 2"):
        stack.read(Topic.PAGES, 2, timeout=2)
