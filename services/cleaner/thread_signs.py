"""Cheap signs that a page is a forum thread."""

from siftline.shared.schemas.pages import Page


def looks_like_thread(page: Page) -> bool:
    return "DiscussionForumPosting" in page.html
