"""What a drill can be about."""

from letruc.coach.categories import Theme
from letruc.coach.lessons import LESSON_OF_PRINCIPLE
from letruc.strategy.playbook import Principle

Topic = Theme | Principle

# A theme goes by its name, and a principle by its lesson's number.
TOPICS: dict[str, Topic] = {
    **{str(theme): theme for theme in Theme},
    **{str(lesson.value): principle for principle, lesson in LESSON_OF_PRINCIPLE.items()},
}
