"""/api/labels"""

from fastapi import APIRouter

from siftline.services.api.database import Stored

router = APIRouter(prefix="/api/labels", tags=["ontology"])


@router.get("")
async def get_labels(database: Stored, version: str | None = None) -> dict[str, str]:
    """What the ontology calls each record field; by default, the ontology that read the newest notice."""
    rows = await database.fetch(
        """
        SELECT DISTINCT ON (field) field, label FROM ontology_concepts
        WHERE field IS NOT NULL AND label IS NOT NULL
        ORDER BY field, version = coalesce($1, (
            SELECT ontology_version FROM notices WHERE published_date IS NOT NULL
            ORDER BY published_date DESC LIMIT 1
        )) DESC, version, position
        """,
        version,
    )
    return {row["field"]: row["label"] for row in rows}
