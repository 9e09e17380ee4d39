"""The first lesson of Puss and of Pigtail. game/view/lessons.py has the steps."""
