"""The one way through: gesture, move, new position or reason, save, draw."""

from collections.abc import Callable, Sequence

from game.play.automatic import follow_up
from game.play.history import History
from game.play.settings import load_settings
from game.play.sitting import Sitting
from game.play.winnable import Dealer
from game.rules import engine
from game.rules.cards import Card
from game.rules.catalogue import Game
from game.rules.moves import IllegalMoveError, Move
from game.rules.position import Position
from game.view import gestures
from game.view.labels import announce_turn
from game.view.layout import Hit
from game.web.bar import Bar
from game.web.clock import Clock
from game.web.dom import by_id, document, window
from game.web.features import Features
from game.web.keeper import Keeper
from game.web.pointer import Pointer
from game.web.table import Table


class App:
    sitting: Sitting

    def __init__(self) -> None:
        self.keeper = Keeper()
        self.settings = load_settings(self.keeper.shelf)
        self.dealer = Dealer(self.keeper.shelf)
        self.table, self.bar, self.features = Table(), Bar(), Features(self)
        self.clock, self.pointer = Clock(self.bar), Pointer(self)
        self.selection: gestures.Selection | None = None
        self.suggested: Move | None = None
        self.reviewed: Position | None = None  # shown in place of the game, which then rests
        self.on_change: list[Callable[[Sequence[Move]], None]] = []  # given the moves just made

    @property
    def history(self) -> History:
        return self.sitting.history

    @property
    def game(self) -> Game:
        return self.history.deal.game

    def switch(self, game: Game) -> None:
        """Resume this game, or deal it. The game that is left stays saved."""
        self.rest()
        sitting = self.keeper.saves.load(game)
        self._sit(
            sitting or self.dealer.next_sitting(game, winnable=self.settings["winnable_deals"])
        )

    def begin(self, sitting: Sitting) -> None:
        """Put this in place of its game's save, which is given up."""
        self.rest()
        if old := self.keeper.saves.load(sitting.history.deal.game):
            self.keeper.record(old)
        self._sit(sitting)

    def rest(self) -> None:
        """Stop the clock and store its time."""
        self.clock.run_for(None)
        if hasattr(self, "sitting"):
            self.keeper.saves.refresh(self.sitting)

    def update(self) -> None:
        """The page reloads, so this waits until the game is safely stored."""
        self.rest()
        if self.keeper.shelf.trouble:
            self.keeper.explain_trouble()
            self.run_clock()
        else:
            window.patience.update()

    def tap(self, hit: Hit) -> None:
        if self.reviewed:
            self.features.look.open(hit.pile)
            return
        self.table.focus(hit.pile, take=False)
        response = gestures.tap(self.history.position, self.history.legal, self.selection, hit)
        self.respond(response, hit.pile)

    def respond(self, response: gestures.Response, pile: str = "") -> None:
        if self.reviewed:
            return
        if response.move:
            self.play([response.move])
            return
        if self.selection or response.message:
            self.bar.say(response.message)
        self.select(response.selection)
        if response.opens == "redeal":
            self.features.redeal.open()
        elif response.opens == "pile":
            self.features.look.open(pile)

    def play(self, moves: list[Move], *, by_coach: bool = False) -> None:
        if not self._may_change():
            return
        history, before = self.history, self.history.position
        try:
            if not by_coach:
                moves = moves + follow_up(engine.play_all(before, moves), self.settings["autoplay"])
            history.play(moves)
        except IllegalMoveError as error:
            self.select(None)
            self.bar.say(str(error), tone="refusal")
            self.sound("refusal")
            return
        self.sitting.counts &= not by_coach
        moves = history.moves[-len(moves) :]
        self.bar.announce(announce_turn(before, moves, history.position, history.legal))
        self.sound("win" if history.status == "won" else "home" if moves[0].goes_home else "card")
        self.changed(moves)

    def undo(self) -> None:
        if self._may_change() and self.history.undo():
            self.sitting.help.add("undo")
            self.bar.announce(f"Undone, back to move {self.history.move_count}")
            self.changed()

    def redo(self) -> None:
        if self._may_change() and self.history.redo():
            self.bar.announce(f"Redone, on to move {self.history.move_count}")
            self.changed()

    def rewind(self, move_count: int) -> None:
        if self._may_change() and move_count < self.history.move_count:
            self.history.rewind(move_count)
            self.sitting.help.add("undo")
            self.bar.announce(f"Back to move {move_count}")
            self.changed()

    def note_help(self) -> None:
        if "hint" not in self.sitting.help:
            self.sitting.help.add("hint")
            self.keeper.saves.refresh(self.sitting)

    def cancel(self) -> None:
        self.pointer.cancel()
        self.respond(gestures.Response())
        by_id("outcome").close()
        if self.reviewed:
            self.features.review.control("close")
        self.keep_focus()

    def select(self, selection: gestures.Selection | None) -> None:
        self.selection = selection
        self._mark()

    def suggest(self, move: Move | None) -> None:
        self.suggested = move
        self._mark()

    def sound(self, name: str) -> None:
        if self.settings["sound"]:
            self.features.sound.play(name)

    def follow_other_tab(self) -> bool:
        """Take up what another tab has saved of this game. True if the table changed."""
        if not self.keeper.saves.changed_elsewhere(self.game):
            return False
        theirs, mine = self.keeper.saves.load(self.game), self.history
        if theirs is None:
            return False
        line = theirs.history
        if (line.deal, line.turns, line.turns_done) == (mine.deal, mine.turns, mine.turns_done):
            self.sitting.help |= theirs.help
            self.sitting.seconds = max(self.sitting.seconds, theirs.seconds)
            return False
        self.sitting = theirs
        self.changed(save=False)
        self.bar.say("This game moved on in another tab, and the table has followed it")
        return True

    def changed(self, moves: Sequence[Move] = (), *, save: bool = True) -> None:
        """Save the game as it now stands, then show it."""
        self.pointer.cancel()
        self.selection = self.suggested = self.reviewed = None
        self.run_clock()
        news = self.keeper.save(self.sitting) if save else ""
        self.bar.say("")
        self.draw(moves)
        for listener in self.on_change:
            listener(moves)
        if news:
            self.bar.say(news, tone="refusal")
        self.keep_focus()

    def run_clock(self) -> None:
        running = self.sitting.in_progress and not document.hidden and not self.reviewed
        self.clock.run_for(self.sitting if running else None)

    def draw(self, moves: Sequence[Move] = ()) -> None:
        position, history = self.reviewed or self.history.position, self.history
        if (
            getattr(self.table, "position", None) is None
            or self.table.position.game != position.game
        ):
            self.arrange()
        self.table.show(position, self._cards_moved(moves))
        self._mark()
        self.bar.show(self.sitting)
        marks = self.table.element.dataset
        marks.status, marks.moves = history.status, history.move_count

    def arrange(self) -> bool:
        position, settings = self.reviewed or self.history.position, self.settings
        document.body.dataset.game = position.game.id
        document.body.dataset.family = position.game.family
        return self.table.arrange(
            position, left_handed=settings["left_handed"], bands=settings["bands"]
        )

    def refit(self) -> None:
        """After a change of size or of settings."""
        if self.arrange():
            self.pointer.cancel()
            self.draw()
            self.keeper.picture.outdate()

    def keep_focus(self) -> None:
        """When the control that had the focus has gone, the table takes it."""
        active = document.activeElement
        if (
            not active
            or active.tagName == "BODY"
            or not (active.hasAttribute("data-pile") or active.getClientRects().length)
        ):
            self.table.focus(self.table.focused)

    def _sit(self, sitting: Sitting) -> None:
        first = not hasattr(self, "sitting")
        self.sitting, self.reviewed = sitting, None
        self.keeper.make_current(self.game)
        document.title = f"{self.game.name} · Puss & Pigtail"
        self.arrange()
        if not first:
            self.table.gather()
            self.bar.announce(f"{self.game.name}, {self.history.deal.title}")
        self.changed()

    def _may_change(self) -> bool:
        return not self.reviewed and not self.follow_other_tab()

    def _cards_moved(self, moves: Sequence[Move]) -> list[Card]:
        if len(moves) < 2:
            return []
        befores = self.history.positions[-len(moves) - 1 :]
        return [
            before.piles[move.source or "stock"][-1]
            for before, move in zip(befores, moves, strict=False)
            if move.kind != "redeal"
        ]

    def _mark(self) -> None:
        legal = [] if self.reviewed else self.history.legal
        chosen, move = self.selection, self.suggested
        self.table.mark(
            {
                "ready": {each.source for each in legal if each.goes_home},
                "selected": {chosen.pile} if chosen else set(),
                "lit": gestures.partners(self.table.position, legal, chosen) if chosen else set(),
                "from": {move.source or "stock"} if move else set(),
                "to": {move.target} if move else set(),
            }
        )
