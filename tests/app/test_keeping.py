"""Two tabs, backups, and storage that fails."""

import pytest

from game.app.browser_events import Resized
from game.app.cues import AskToKeepStorage, Download, Reload
from game.app.deals.changing import SwitchGame
from game.app.deals.new_deal import NewDeal
from game.app.settings.backup_offer import StorageAnswered
from game.app.settings.restoring import ChooseSide, Restore
from game.app.sharing.links import OpenLink
from game.app.sharing.share import OpenRecord
from game.app.table.moves import Draw, Place
from game.play.history import History
from game.rules.catalogue import GAMES
from game.store.entries import PREFIX
from tests.app.tabs import Browser
from tests.tables import easy_deal, numbered, won_game

PUSS = won_game("puss")


def test_a_return_opens_the_game_last_played(browser):
    one = browser.tab(numbered("pigtail", 1))
    other = browser.tab().click("game", "fort")
    one.click("draw")
    assert other.reload().header.game == "Fort"
    assert browser.tab().header.game == "Pigtail"


@pytest.mark.parametrize("hears", [True, False])
@pytest.mark.parametrize("moves", [0, 2])
def test_an_open_question_does_not_give_up_another_tab_s_newer_game(browser, hears, moves):
    one = browser.tab(numbered("pigtail", 1)).click("draw")
    other = browser.tab()
    one.click("new-deal")
    other.click("new-deal").answer("replace")
    for _ in range(moves):
        other.click("draw")
    stored = browser.stored("game:", "result:")
    if hears:
        assert one.hear().question is None
    one.click("answer", "replace")
    assert (one.header.deal, one.question) == (other.header.deal, None)
    assert "another tab" in one.message
    assert browser.stored("game:", "result:") == stored


def test_a_question_about_a_link_is_asked_again_if_the_game_has_moved_on(browser):
    one = browser.tab(numbered("pigtail", 1)).click("draw").open(numbered("pigtail", 2))
    browser.tab().click("draw")
    assert "after 2 moves" in one.answer("replace").question.text
    assert one.answer("replace").header.deal == "Deal 2"
    assert browser.results()["pigtail:1"]["moves"] == 2


def test_a_move_meant_for_an_outdated_table_is_not_made(browser):
    one = browser.tab(numbered("pigtail", 1))
    browser.tab().click("draw")
    assert (one.click("draw").screen.move_count, one.saved().history.move_count) == (1, 1)


def test_help_taken_in_either_tab_is_kept(browser):
    one = browser.tab(History(PUSS.deal)).play(PUSS.moves[:1])
    other = browser.tab()
    browser.wait(3)
    one.click("menu").close()  # which stores its time
    other.click("hint").think()
    assert "with help" in one.play(PUSS.moves[1:]).screen.ending.text


def elsewhere(*commands):
    """A backup from another browser, three moves into Pigtail, with the dark table."""
    tab = Browser().tab(numbered("pigtail", 3)).set("theme", "dark")
    for command in commands or [Draw()] * 3:
        tab.send(command)
    return tab.back_up()


def restore(tab, data):
    return tab.click("settings").send(Restore(data))


def test_into_a_fresh_browser_everything_is_restored_unasked(browser):
    tab = restore(browser.tab(), elsewhere())
    assert tab.report == "Restored, with 0 new results."
    assert (tab.header.deal, tab.screen.settings.theme) == ("Deal 3", "dark")


def test_a_typed_deck_is_not_replaced_by_a_restore_unasked(browser):
    backup = elsewhere(SwitchGame(GAMES["sir-tommy"]), Place("r1"))
    tab = restore(browser.by_hand().tab(History(easy_deal())), backup)
    assert tab.dialog.choices[0].mine == "Your own deck, 0 moves, 0 cards home"
    tab.send(ChooseSide("game:sir-tommy", False))
    assert tab.click("restore-chosen").saved().history.deal == easy_deal()


@pytest.mark.parametrize("then", [[], [NewDeal()], [NewDeal(), Place("r1")]])
def test_an_old_backup_does_not_revive_a_deal_that_has_since_been_won(browser, then):
    tab = browser.tab(History(PUSS.deal)).play(PUSS.moves[:6])
    backup = tab.back_up()
    tab.play(PUSS.moves[6:])
    for command in then:
        tab.send(command)
    stored = browser.stored()
    assert restore(tab, backup).report.startswith("Restored")
    assert ("left out" in tab.report) == bool(then)
    assert browser.stored() == stored


@pytest.mark.parametrize("data, why", [(b"", "empty"), (b" \n", "empty"), (None, "could not read")])
def test_a_file_with_nothing_in_it_is_reported(browser, data, why):
    tab = restore(browser.tab(), elsewhere()).send(Restore(data))
    assert tab.report.endswith("Nothing was changed.") and why in tab.report
    assert why in tab.click("share").send(OpenRecord(data)).dialog.error


def test_a_setting_that_could_not_be_stored_is_reported(browser):
    tab = browser.tab().click("settings")
    browser.storage.room = 1
    assert "This setting was not stored" in tab.set("theme", "dark").report
    assert (tab.screen.settings.theme, tab.header.warning) == ("dark", "Not saved")
    assert "Your latest changes are not being saved" in tab.close().message
    browser.storage.room = None
    assert (tab.click("settings").set("bands", True).report, tab.header.warning) == (
        "",
        "",
    )
    assert tab.reload().screen.settings.theme == "dark"


def test_every_damaged_entry_is_reported_whenever_it_is_found(browser):
    for key in ("settings", "game:puss", "game:fort", "result:puss:1"):
        browser.storage.items[PREFIX + key] = "{"
    tab = browser.tab()
    assert "The entry with your settings could not" in tab.message
    assert "The saved game of Puss in the Corner could not" in tab.message
    assert "A result of Puss" in tab.click("statistics").close().message
    assert "The saved game of Fort could not" in tab.click("game", "fort").message
    assert len(browser.stored("aside:")) == 4


def test_an_update_waits_until_the_game_is_stored(browser):
    tab = browser.tab(numbered("pigtail", 1))
    browser.storage.is_blocked = True
    assert "blocks storage" in tab.click("draw").click("update").question.text
    assert Reload() not in tab.cues
    browser.storage.is_blocked = False
    assert tab.click("draw").click("update").cue(Reload)


def test_a_refusal_to_keep_the_storage_is_told_once_and_only_with_something_to_lose(browser):
    assert Browser().tab(numbered("fort", 1)).send(StorageAnswered(False)).message == ""
    tab = browser.tab(numbered("fort", 1)).click("draw").click("new-deal").answer("replace")
    assert tab.cue(AskToKeepStorage)
    assert tab.send(StorageAnswered(True)).message == ""
    assert "may delete your results" in tab.send(StorageAnswered(False)).message
    assert tab.press("Back up").cue(Download)
    assert tab.reload().send(StorageAnswered(False)).message == ""


def test_the_browser_is_asked_to_keep_the_storage_once_and_not_at_every_visit(browser):
    tab = browser.tab(History(PUSS.deal)).play(PUSS.moves)
    tab.reload().back_up()
    other = browser.tab().click("new-deal").place("r1").click("new-deal").answer("replace")
    assert (tab.cues + other.cues).count(AskToKeepStorage()) == 1
    assert AskToKeepStorage() in restore(Browser().tab(), tab.back_up()).cues


def test_the_advice_to_back_up_waits_while_there_is_a_score_to_beat(browser):
    tab = browser.tab(numbered("puss", 5)).place("r1")
    browser.wait(1)
    tab.send(OpenLink(f"#game=puss&deal={PUSS.deal.number}&beat=score-9")).answer("replace")
    browser.wait(1)
    assert tab.send(StorageAnswered(False)).message == ""
    tab.play(PUSS.moves)
    browser.wait(1)
    assert (tab.screen.ending.status, tab.message) == ("won", "")
    tab.click("new-deal")
    browser.wait(1)
    assert "may delete your results" in tab.message


def test_a_refused_link_outlasts_a_reload_and_can_be_mended(browser):
    tab = browser.tab().reload("#game%3Dfort%26deal%3D1%26move%3Ddraw").reload()
    assert 'moves under "move"' in tab.question.text
    text = tab.answer("mend").dialog.to_open
    assert tab.click("open-record", text.replace("move", "moves")).screen.move_count == 1


def test_what_a_win_counts_for_is_not_changed_by_storage_that_cannot_be_read(browser):
    tab = browser.tab(History(PUSS.deal)).play(PUSS.moves)
    tab.open(History(PUSS.deal)).play(PUSS.moves, seconds_each=2)
    assert "your first win stands" in tab.screen.ending.text
    browser.storage.is_blocked = True
    assert "your first win stands" in tab.send(Resized()).screen.ending.text
