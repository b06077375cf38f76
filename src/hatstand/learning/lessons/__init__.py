"""Lessons are records with comments. CONTRIBUTING.md says how to write one."""

from hatstand.learning.lessons.lesson import Lesson, Step, course, read_lesson
from hatstand.learning.lessons.progress import LearnerAction, Progress
from hatstand.learning.lessons.tutor import LessonPlace, Reply, answer

__all__ = ["LearnerAction", "Lesson", "Progress", "Step", "course", "read_lesson"]
__all__ += ["LessonPlace", "Reply", "answer"]
