"""Calling a service's `store` as its replicas do, with no Kafka."""

import asyncio

import asyncpg

from deploy.local.waiting import complete


async def apply_changes(store, connection, changes):
    """The messages that one batch causes."""
    async with connection.transaction():
        return [message for caused in await store(connection, changes) for message in caused]


def deliver(apply, database, deliveries, batch_size, replicas):
    """What `apply` gives for every batch, with the batches shared among replicas that work at once."""
    batches = [deliveries[start : start + batch_size] for start in range(0, len(deliveries), batch_size)]

    async def replica(share):
        connection = await asyncpg.connect(database.url)
        try:
            return [message for batch in share for message in await apply(connection, *batch)]
        finally:
            await connection.close()

    async def run():
        return await asyncio.gather(*(replica(batches[n::replicas]) for n in range(replicas)))

    return [message for messages in complete(run()) for message in messages]


async def rows_read(connection):
    """So far in the present transaction."""
    return await connection.fetchval(
        "SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0)) FROM pg_stat_xact_user_tables"
    )
