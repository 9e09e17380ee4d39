"""Learn: the course and the puzzles of one game, with the player's progress."""

from collections.abc import Iterator, Sequence, Set

from game.play.puzzles import Puzzle, in_series, shipped_puzzles
from game.play.settings import LEVEL_NAMES
from game.play.winnable import LEVELS
from game.reasons.ideas import Idea
from game.rules.catalogue import GAMES, Game
from game.rules.names import game_name
from game.view.coaching.ideas import idea_name
from game.view.dialogs.dialog import Dialog
from game.view.html import Content, Html, aside, button, tag
from game.view.learning.course import lesson_title, lessons_of
from game.view.learning.lesson import Lesson
from game.view.results.medals import medal_icon
from game.words import _, ngettext


class Learn(Dialog):
    id = "learn"

    game: Game
    done: Set[str]  # the names of lessons and puzzles
    mistakes: int  # of the player's own, in any game, that are not solved yet
    news: str = ""
    is_examining: bool = False  # the player's latest games

    def heading(self) -> Content:
        return _("Learn")

    def body(self) -> Iterator[Content]:
        yield tag("div", map(self._tab, (GAMES["puss"], GAMES["pigtail"])), class_="grid")
        yield tag("p", self.news, role="status")
        title, bookmark = self.next_thing
        contents = [tag("small", _("Next")), " ", title]
        yield button(
            contents, "exercise", bookmark, id="learn-next", class_="primary", autofocus=True
        )
        rows = [self._row(lesson_title(each), each, each.idea) for each in lessons_of(self.game)]
        rows += [self._row(idea_name(self.game, each), None, each) for each in self._other_ideas()]
        yield tag("ul", rows, id="learn-ideas")
        yield tag("h3", _("Puzzles by level"))
        levels = [self._puzzles(_(LEVEL_NAMES[level]), level) for level in LEVELS]
        yield tag("div", levels, id="learn-levels")
        yield tag("h3", _("Your own mistakes"))
        yield tag("div", self._mistakes(), id="learn-mistakes")

    @property
    def next_thing(self) -> tuple[str, str]:
        """Its title and its bookmark: a lesson, else a mistake, else the idea least practised."""
        for lesson in lessons_of(self.game):
            if lesson.name not in self.done:
                return _("Lesson: {title}").format(title=lesson_title(lesson)), lesson.name
        if self.mistakes:
            return _("Put right a mistake of your own"), "mistakes"
        unsolved = [each for each in self._of("") if each.name not in self.done]
        if not unsolved:
            return _("A puzzle"), self._series("")
        ideas = sorted({each.idea for each in unsolved})
        idea = min(ideas, key=lambda each: self._solved(self._of(each)))
        return _("Puzzles: {title}").format(title=idea_name(self.game, idea)), self._series(idea)

    def _series(self, which: str) -> str:
        return f"puzzles:{self.game.id}:{which}"

    def _of(self, which: str) -> list[Puzzle]:
        return in_series(shipped_puzzles().values(), self._series(which))

    def _solved(self, puzzles: Sequence[Puzzle]) -> int:
        return sum(each.name in self.done for each in puzzles)

    def _other_ideas(self) -> list[Idea]:
        """Those that have puzzles, but no lesson."""
        taught = {each.idea for each in lessons_of(self.game)}
        return sorted({each.idea for each in self._of("") if each.idea not in taught})

    def _tab(self, game: Game) -> Html:
        is_chosen = "true" if game == self.game else "false"
        return button(
            game_name(game), "learn-game", game.id, data_stays=True, aria_pressed=is_chosen
        )

    def _row(self, title: str, lesson: Lesson | None, idea: Idea | None) -> Html:
        about = tag("span", " ", title, class_="unseen")
        parts: list[Content] = [tag("span", title)]
        if lesson:
            done = [medal_icon("win"), tag("span", _(", done"), class_="unseen")]
            contents = [_("Lesson"), about, done if lesson.name in self.done else None]
            parts.append(button(contents, "exercise", lesson.name, class_="lesson"))
        if idea and self._of(idea):
            parts.append(self._puzzles([_("Puzzles"), about], idea))
        return tag("li", parts)

    def _puzzles(self, label: Content, which: str) -> Html:
        puzzles = self._of(which)
        count = _("{solved} of {count}").format(solved=self._solved(puzzles), count=len(puzzles))
        contents = [label, " ", tag("small", count)]
        return button(contents, "exercise", self._series(which), class_="puzzles")

    def _mistakes(self) -> Iterator[Content]:
        if self.mistakes:
            text = ngettext("{count} to put right", "{count} to put right", self.mistakes)
            yield button(text.format(count=self.mistakes), "exercise", "mistakes")
        if self.is_examining:
            yield aside(_("The coach is going through your latest games."))
        elif not self.mistakes:
            yield aside(_("When you finish a game, its worst moves come back here as puzzles."))
