"""Short runs of commands that between them reach every feature."""

from datetime import date

from game.app.browser_events import (
    DialogClosed,
    Nothing,
    Resized,
    TabHidden,
    TabShown,
)
from game.app.coaching.hints import AskForHint, RateAll
from game.app.coaching.loss import GoBack
from game.app.coaching.verdict import AskIfWinnable
from game.app.coaching.watching import PauseCoach, SetCoachSpeed, StepCoach, TakeOver, WatchCoach
from game.app.deals.changing import BackToMyGame, SwitchGame
from game.app.deals.day_table import PlayDayAgain
from game.app.deals.house import (
    ChooseOption,
    DraftRules,
    EstimateWinnable,
    ForgetRules,
    ShowChooser,
    TypeName,
)
from game.app.deals.naming import KeepRules
from game.app.deals.new_deal import DealByNumber, NewDeal, ShowNew
from game.app.deals.today import ChooseCalendarGame, PlayDay, ShowToday, TurnMonth
from game.app.help import ChooseRules, OfflineChecked, ShowMenu, ShowRules
from game.app.learning.choosing import OpenExercise
from game.app.learning.dialog import ChooseCourse, ShowLearn
from game.app.learning.exercise import GoOn, LeaveExercise, ShowMe
from game.app.learning.offer import ChooseAtWelcome, DeclineLesson
from game.app.learning.problem import StartAgain
from game.app.learning.puzzles import SharePuzzle
from game.app.review.hindsight import ShowTurningPoint, ShowWinningLine
from game.app.review.mode import OpenReview
from game.app.review.playing_on import PlayFromHere
from game.app.review.retry import TryIt
from game.app.review.steps import (
    CloseReview,
    GoToMove,
    NextMistake,
    SeeItWin,
    StepBack,
    StepForward,
    StepThrough,
    StepTo,
)
from game.app.review.summary import ShowSummary
from game.app.review.trials import LeaveTrial
from game.app.saving.storage_errors import ExplainNotSaved, Update
from game.app.settings.backup_offer import StorageAnswered
from game.app.settings.dialog import (
    ChangeSetting,
    LanguageChanged,
    LanguageFailed,
    ShowSettings,
    ToggleSound,
)
from game.app.sharing.links import MakeItMine, MendLink, OpenLink
from game.app.sharing.results import CopyResult, NotShared, ShareDay, ShareResult, ShareStored
from game.app.sharing.share import (
    Copied,
    CopyGame,
    DownloadRecord,
    OpenRecord,
    ShowShare,
)
from game.app.statistics.clearing import ClearStatistics
from game.app.statistics.dialog import ShowStatistics
from game.app.table.ending import Cancel
from game.app.table.hand import (
    Drop,
    Focused,
    Hold,
    Lift,
    MoveFocus,
    PickUpCard,
    PointAt,
    PutDown,
    TurnStock,
)
from game.app.table.moves import Draw, DrawUntil, Place, PlaySuggestion, Redo, Restart, Undo
from game.app.table.pick_up import FinishPickUp, TypeReserve
from game.app.table.piles import LookThrough
from game.play.history import History
from game.play.record import read_game
from game.rules.catalogue import GAMES
from game.view.table.layout import Hit, lay_out
from tests.app.tabs import NOON
from tests.tables import won_game

LAYOUT = lay_out(GAMES["puss"], 800, 600)
ERRANDS = [
    *([each] for each in (Undo(), Redo(), Restart(), NewDeal(), Cancel(), BackToMyGame())),
    *([each] for each in (AskForHint(), AskIfWinnable(), OpenReview(), Update())),
    *([SwitchGame(read_game(each))] for each in ("puss", "sir-tommy", "puss.pickup-fixed")),
    [OpenExercise("lesson:puss:first 2"), GoOn(), PlaySuggestion(), Undo()],
    [OpenExercise("puzzles:pigtail:"), ShowMe(), StartAgain(), SharePuzzle(), CopyResult()],
    [OpenExercise("lesson:pigtail:dig 3"), Draw(), ShowMe(), PlaySuggestion()],
    [OpenExercise("puzzles:puss:easy"), ShowMe(), PlaySuggestion(), LeaveExercise()],
    [ShowLearn(), ChooseCourse(GAMES["pigtail"]), OpenExercise("mistakes"), OpenExercise("today")],
    [ChooseAtWelcome(GAMES["pigtail"], True), ChooseAtWelcome(GAMES["puss"], False)],
    [AskForHint(), RateAll(), ToggleSound()],
    [SwitchGame(GAMES["pigtail"]), Draw(), DrawUntil(), Hold(Hit("stock")), Focused("stock")],
    [
        DeclineLesson(GAMES["puss"]),
        ChangeSetting("autoplay", "off"),
        ShowNew(),
        ChangeSetting("level", "hard"),
    ],
    [PointAt(Hit("f1")), Lift("stock"), Drop(LAYOUT, "stock", LAYOUT.slots["r2"]), PutDown()],
    [MoveFocus(""), PickUpCard("stock"), Nothing(), Resized(), TabHidden(), TabShown()],
    [
        OpenExercise("lesson:puss:first 11"),
        TurnStock(),
        TypeReserve("3"),
        TypeReserve("3"),
        FinishPickUp(),
        LookThrough(),
    ],
    [ChangeSetting("autoplay", "safe"), OpenLink("#game=pigtail&deal=3"), DrawUntil(), Restart()],
    [ChangeSetting("autoplay", "all"), SwitchGame(GAMES["pigtail"]), DrawUntil(), Undo(), Redo()],
    [SwitchGame(GAMES["sir-tommy"]), *[Place("r1")] * 12, AskForHint(), GoBack()],
    [
        ShowToday(),
        TurnMonth(-1),
        ChooseCalendarGame(GAMES["fort"]),
        PlayDay(GAMES["fort"], NOON.date()),
    ],
    [PlayDay(GAMES["puss"], date(2027, 2, 27))],
    [PlayDay(GAMES["puss"], NOON.date()), PlayDayAgain()],
    [ShareStored("puss:1"), ShareDay()],
    [ShowStatistics(), ClearStatistics(GAMES["sir-tommy"])],
    [OpenLink("#game=puss&deal=200204&moves=stock-r1"), MakeItMine()],
    [ShowNew(), DealByNumber("x"), DealByNumber("7")],
    [
        ShowChooser(),
        DraftRules(GAMES["puss"]),
        ChooseOption("pickup-fixed"),
        TypeName("O"),
        KeepRules("Ours"),
    ],
    [DraftRules(read_game("puss.pickup-fixed")), EstimateWinnable(), ForgetRules()],
    [SwitchGame(read_game("puss.pickup-fixed")), Place("r1"), DraftRules(), ForgetRules()],
    [SetCoachSpeed(0.06), WatchCoach(), StepCoach(), PauseCoach()],
    [StepCoach(), PauseCoach(), TakeOver()],
    [OpenReview(), StepThrough(), NextMistake(), SeeItWin(), StepForward()],
    [OpenReview(), TryIt(2), ShowMe(), LeaveExercise(), LeaveTrial(), ShowSummary()],
    [OpenReview(), StepTo(2), GoToMove(1), StepBack(), PlayFromHere()],
    [ShowTurningPoint(), ShowWinningLine(), StepForward(), PlayFromHere(), CloseReview()],
    [ShowShare(), CopyGame("position"), Copied(False), DownloadRecord(), OpenRecord("deal: x")],
    [ShareResult(), NotShared(), CopyResult(), MendLink("#deal=x", "Why.")],
    [ShowMenu(), OfflineChecked(True), ShowRules(shows_keys=True), DialogClosed("rules")],
    [ShowRules(), ChooseRules(GAMES["fort"]), ShowStatistics(), ExplainNotSaved()],
    [ShowSettings(), ChangeSetting("always_verdict", True), StorageAnswered(False)],
    [ShowSettings(), LanguageFailed(), LanguageChanged()],
]


def is_out_of_reach(command, screen):
    """The page sends a gesture only for a pile that is on the table, and has no welcome later."""
    if isinstance(command, ChooseAtWelcome) and command.wants_lesson:
        return screen.controls.name == "learn" or bool(screen.header.way_back)
    return isinstance(command, Drop) and screen.position.game != GAMES["puss"]


def screens_of_every_errand(browser):
    """Yields the tab after each command, with a game of each family, under way and ended."""
    for game_id in ("puss", "pigtail"):
        won = won_game(game_id)
        tab = browser.tab(History(won.deal)).play(won.moves)
        yield tab
        for errand in ERRANDS:
            tab.click("back").open(History(won.deal))
            if tab.question:
                yield tab
                tab.answer("replace")
            tab.play(won.moves[:5])
            for command in errand:
                if not is_out_of_reach(command, tab.screen):
                    yield tab.send(command)
                if tab.question:
                    yield tab.answer(tab.question.answers[-1].code)
        browser.tabs.remove(tab)
