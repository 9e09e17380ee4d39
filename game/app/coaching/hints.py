"""Hints and verdicts, and the work that follows a move once the table is quiet."""

from game.app.coaching import par
from game.app.deals import changing as games
from game.app.deals import restocking
from game.app.jobs.queue import HINT, VERDICT, Advice, about
from game.app.modes import COACH_FAILED, Learning, Moment, Playing, PlayMode
from game.app.saving import saves as saving
from game.app.screen import Action, Message
from game.app.state import PROOF_STEPS, State
from game.app.statistics import mistakes as appraising
from game.rules.catalogue import RESERVES
from game.rules.safety import is_safe
from game.solver.answer import Verdict
from game.solver.proof import explain, find_jam
from game.store.settings import change_setting

LULL = 0.15  # seconds
OFFER_TURNS = 8
_WORDS = {"winnable": "yes", "lost": "no", "unknown": "not known"}
_SENTENCES = {
    "winnable": "Yes, this can still be won",
    "lost": "No, this can no longer be won",
    "unknown": "Not known: the solver found neither a win nor a proof of loss",
}


def hint(state: State, what: str) -> None:
    """`what` is "rate" for a rating of every reserve in place of the reason."""
    if isinstance(state.mode, PlayMode):
        ask_coach(state, "The coach is thinking", Action("Do it", "play-hint"), rate=what == "rate")


def ask_coach(state: State, meanwhile: str, *actions: Action, rate: bool = False) -> None:
    table, moment = state.table, state.table.moment
    moment.selection, moment.prompt = None, ""
    waiting = moment.advice = Message(meanwhile, "busy")

    def show(answer: Advice) -> None:
        move, reason, ratings = answer
        can_rate = bool(actions and move and move.target in RESERVES and not rate)
        offered = actions + (Action("Rate all", "hint", "rate"),) * can_rate
        advice = (
            Message(reason, "hint", offered, move, ratings=ratings) if move else Message(reason)
        )
        if _answer(state, moment, waiting, advice):
            saving.note_help(state, table.history.deal)

    def fail() -> None:
        _answer(state, moment, waiting, COACH_FAILED)

    subject = about(table.history, traditional=state.settings["traditional"], rate=rate)
    state.jobs.ask(HINT, subject, show, fail)


def verdict(state: State) -> None:
    table = state.table
    state.show(table)
    moment, status = table.moment, table.history.status
    if status != "playing":
        moment.advice = Message(f"This game is already {status}")
        return
    examine(state)
    if moment.jam:
        moment.advice = moment.jam
    else:
        moment.advice = Message("The solver is looking at every card", "busy")
        _solve(state, moment.advice)


def examine_in_a_lull(state: State) -> None:
    is_due = isinstance(state.mode, PlayMode) and not state.table.moment.is_examined
    if is_due and "examine" not in state.timers:
        state.timers.start("examine", LULL, lambda: examine(state))


def examine(state: State) -> None:
    """Unasked: speak up if the face-up cards prove a loss, and keep the badge current."""
    table, moment = state.table, state.table.moment
    moment.is_examined, moment.badge = True, ""
    history, game = table.history, table.position.game
    if isinstance(table, Playing):
        if history.turns and not state.settings.get(f"{game.id}_guide_offered", True):
            games.decline_guide(state, game.id)
        _offer_autoplay(state, table)
        restocking.check(state, history.deal)
    if not isinstance(table, Learning):
        par.in_a_lull(state, table)
    if history.status != "playing":
        appraising.carry_on(state)
        return
    if jam := find_jam(table.position, PROOF_STEPS):
        way_out = Action("Undo", "undo") if history.turns_done else Action("New deal", "new-deal")
        why = explain(table.position, jam)
        cards = (jam.waiting, "blocking"), (jam.buried, "blocking")
        moment.jam = Message(f"This cannot be won. {why}.", "refusal", (way_out,), cards=cards)
    if state.settings["always_verdict"]:
        moment.badge = "no" if jam else "…"
        if not jam:
            _solve(state, None)


def _offer_autoplay(state: State, table: PlayMode) -> None:
    """Once ever, when it would first be of use, and for a few turns only."""
    history, settings = table.history, state.settings
    if settings["autoplay_offered"] or settings["autoplay"] != "off" or not history.turns_done:
        return
    if any(move.goes_home and is_safe(table.position, move) for move in history.legal):
        state.settings = change_setting(state.store, "autoplay_offered", True)
        table.autoplay_offer = range(history.turns_done, history.turns_done + OFFER_TURNS)


def _solve(state: State, waiting: Message | None) -> None:
    """For the badge, and for the message if the player is `waiting` for it."""
    table, moment = state.table, state.table.moment

    def show(verdict: Verdict) -> None:
        actions = (Action("Review", "review"),) if verdict == "lost" else ()
        text = f"{_SENTENCES[verdict]}. This answer looks at hidden cards."
        moment.badge = _WORDS[verdict]
        is_said = _answer(state, moment, waiting, Message(text, "", actions))
        if is_said or state.settings["always_verdict"]:
            saving.note_help(state, table.history.deal)

    def fail() -> None:
        moment.badge = ""
        _answer(state, moment, waiting, COACH_FAILED)

    state.jobs.ask(VERDICT, about(table.history), show, fail)


def _answer(state: State, moment: Moment, waiting: Message | None, answer: Message) -> bool:
    """Only the player's latest question is answered."""
    if waiting is None or moment.advice is not waiting:
        return False
    moment.advice = answer
    if state.dialog is None:
        state.notice = None
    return True
