"""Writing a batch: three statements for each family in it, however many rows there are."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from siftline.services.sink.tables import FAMILIES, PRICE_SIGHTINGS, Family
from siftline.services.sink.versions import Version
from siftline.shared.database.pool import Connection


async def store_versions(connection: Connection, versions: Sequence[Version]) -> list[tuple[()]]:
    """Keep the highest version of each key. Needs a transaction; causes no messages."""
    for name, family in FAMILIES.items():
        if members := [version for version in versions if version.family == name]:
            await _replace_parts(connection, family, await _promote(connection, family, members))
    if sightings := [rows for version in versions if (rows := version.rows.get(PRICE_SIGHTINGS))]:
        await connection.execute(f"{_insert(PRICE_SIGHTINGS, 1)} ON CONFLICT DO NOTHING", _array(sightings))
    return [()] * len(versions)


async def _promote(connection: Connection, family: Family, versions: list[Version]) -> list[Version]:
    """Write the head rows that outrank the stored ones, and give their versions.

    Every head stays locked until the commit, winner or not. That keeps another replica away from its parts,
    and locking in the order of the keys keeps two replicas from waiting for each other.
    """
    key, columns = family.columns[0], ", ".join(family.columns)
    winners = await connection.fetch(
        f"""
        WITH best AS (
            SELECT DISTINCT ON ({key}) *
            FROM json_populate_recordset(NULL::{family.head}, $1) WITH ORDINALITY AS offered
            ORDER BY {key}, {_rank(family, "offered", " DESC")}
        ), promoted AS (
            INSERT INTO {family.head} AS stored ({columns}) SELECT {columns} FROM best ORDER BY {key}
            ON CONFLICT ({key}) DO UPDATE SET ({columns}) = ROW(excluded.{", excluded.".join(family.columns)})
            WHERE ({_rank(family, "excluded")}) > ({_rank(family, "stored")})
            RETURNING {key}
        )
        SELECT ordinality FROM best WHERE {key} IN (TABLE promoted)
        """,
        _array(version.head for version in versions),
    )
    return [versions[ordinality - 1] for (ordinality,) in winners]


async def _replace_parts(connection: Connection, family: Family, winners: list[Version]) -> None:
    if not winners:
        return
    deletions = (f"DELETE FROM {table} WHERE {key} = ANY($1)" for table, key in family.parts.items())
    await connection.execute(_as_one(deletions), [winner.key for winner in winners])
    rows = defaultdict(list)
    for winner in winners:
        for table, encoded in winner.rows.items():
            rows[table].append(encoded)
    insertions = (_insert(table, number) for number, table in enumerate(family.parts, start=1))
    await connection.execute(_as_one(insertions), *(_array(rows[table]) for table in family.parts))


def _rank(family: Family, row: str, direction: str = "") -> str:
    return ", ".join(expression.format(row) + direction for expression in family.rank)


def _insert(table: str, parameter: int) -> str:
    return f"INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, ${parameter})"


def _as_one(statements: Iterable[str]) -> str:
    return (
        "WITH " + ", ".join(f"step{n} AS ({statement})" for n, statement in enumerate(statements)) + " SELECT"
    )


def _array(encoded_rows: Iterable[str]) -> str:
    return f"[{','.join(encoded_rows)}]"
