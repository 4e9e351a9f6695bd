"""The guided rounds as JSON: a tree with a branch for each choice, which the page only has to follow."""

from letruc.service.guided_rounds import OPPONENT, GuidedStep, Topic, first_step
from letruc.text import guided_rounds as words
from letruc.web import scenes
from letruc.web.reply_types.table import GuidedJson, GuidedStepJson


def rounds() -> GuidedJson:
    return {"rounds": [_step(topic, first_step(topic), None) for topic in Topic], "parting": words.parting()}


def _step(topic: Topic, step: GuidedStep, before: GuidedStep | None) -> GuidedStepJson:
    position = scenes.practice(OPPONENT, step.view, step.seen)
    scene, board = position["scene"], step.view.board
    if before and before.taught:
        word = words.word_on_choice(step.seen[0].move, before.taught.move, board)
        news = f"{word} {scene['brief'][0]}"
    else:
        word = news = words.opening(topic)
    guidance = words.guidance(step.taught) if step.taught else words.conclusion(topic, board)
    scene["brief"] = [news, guidance]
    scene["story"] = [word, *scene["story"], guidance]
    scene["prompt"] = guidance  # the usual one may name a call that is not on offer
    after = {str(move): _step(topic, following, step) for move, following in step.choices.items()}
    return {
        **position,
        "moves": [move for move in position["moves"] if move["move"] in after],
        "suggested": str(step.taught.move) if step.taught else None,
        "their_hand": [str(card) for card in step.their_hand] if step.their_hand else None,
        "after": after,
    }
