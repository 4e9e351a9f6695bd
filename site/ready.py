"""The answers that the page can show before Python starts."""

import json

from tools import Files

from letruc.i18n import languages, using_language
from letruc.web import guided_rounds, overviews, replies, scenes


def ready_answers() -> Files:
    """A file for each language, with an answer for each route."""
    files = {}
    for language in languages():
        with using_language(language):
            answers = {
                "guided": guided_rounds.rounds(),
                "manual": replies.rules(),
                "odds": overviews.odds(),
                "table": scenes.undealt(),
                "messages": replies.page_messages(),
            }
        files[f"ready/{language}.json"] = json.dumps(answers, ensure_ascii=False, separators=(",", ":")).encode()
    return files
