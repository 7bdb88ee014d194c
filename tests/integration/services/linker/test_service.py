import random

from deploy.local.waiting import wait_until
from siftline.services.linker.embedded import link
from siftline.shared.schemas.procurement import Procurement
from siftline.shared.schemas.topics import Topic
from tests.support.made_notices import at, no_notice, notice, states


def story(n):
    ours = {"buyer": f"第{n % 7}中学", "number": f"QHDL-2027-G{n + 100}"}
    return [
        notice(f"call{n}", bid_deadline=at(20), **ours),
        notice(f"moved{n}", "correction", 5, bid_deadline=at(27), **ours | {"buyer": None}),
        notice(f"award{n}", "award", 30, won=[("甲公司", n + 1)], **ours),
        notice(f"copy{n}", "award", 31, won=[("甲公司", n + 1)], site="second.example", **ours),
        *([no_notice(f"copy{n}")] if n % 5 == 0 else []),
    ]


def test_two_replicas_lose_no_change_when_one_is_killed(stack):
    records = [record for n in range(120) for record in story(n)]
    deliveries = records + records[::4]
    random.Random(1).shuffle(deliveries)
    doomed, _ = stack.start("linker", batch_messages=4), stack.start("linker", batch_messages=4)

    stack.publish(*deliveries)
    wait_until(lambda: doomed.metric("siftline_database_writes_total"))
    doomed.kill()
    assert stack.value("SELECT count(*) FROM state.linker_pages") < 480, "the kill came too late to matter"
    stack.wait_idle()

    messages = [message.value for message in stack.read(Topic.PROCUREMENTS, 120)]
    published = sorted(map(Procurement.read, set(messages)), key=lambda procurement: procurement.revision)
    assert states({p.id: p for p in published}.values()) == states(link(records))
    assert len({(p.id, p.revision) for p in published}) == len(published)
    assert stack.count(Topic.DEAD_LETTERS) == 0
