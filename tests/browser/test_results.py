"""Statistics, and records in and out."""

import pytest
from playwright.sync_api import expect

from game.play.record import read_record, write_link, write_record
from tests.tables import history_of, numbered, stacked, won_game

RISING = " ".join(rank + suit for suit in "CDHS" for rank in "A23456789TJQK")


def win_an_ordered_deck(player):
    player.follow(history_of(stacked("sir-tommy", {0: RISING}), ""))
    player.play_by_keys(history_of(stacked("sir-tommy", {0: RISING}), "stock-f " * 52).moves)
    assert player.status == "won"


@pytest.mark.slow
def test_there_is_one_result_for_a_deal_whatever_is_undone_reloaded_or_replayed(player):
    page = player.open().page
    win_an_ordered_deck(player)
    player.reload()
    for keys in ("Control+z", "Control+y") * 3:
        page.keyboard.press(keys)
    win_an_ordered_deck(player)
    player.menu("Statistics")
    player.unfold()
    player.press("Sir Tommy")
    player.unfold()
    for name, value in {"Played": "1", "Won": "1", "Clean wins": "1", "Fewest moves": "52"}.items():
        expect(player.figure(name)).to_have_text(value)
    expect(player.figure("Coach's rate")).to_contain_text("%")
    player.press("Review Your own deck")
    expect(page.locator("#summary-verdict")).to_contain_text("You won")
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    player.menu("Statistics")
    player.unfold()
    player.press("Replay Sir Tommy, your own deck")
    assert (player.check().history.move_count, player.check().help) == (0, {"retry"})


def test_links_are_copied_and_records_exported(player):
    history = won_game("pigtail", 8)
    player.open(history).page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.menu("Share and import")
    for button, with_moves in (("Copy link to deal", False), ("Copy link to position", True)):
        player.press(button)
        expect(player.page.locator("#share-report")).to_have_text("Copied.")
        link = player.page.evaluate("() => navigator.clipboard.readText()")
        assert link == player.url + write_link(history, with_moves=with_moves)
    with player.page.expect_download() as download:
        player.press("Download record")
    assert read_record(download.value.path().read_text()).moves == history.moves


def test_records_are_pasted_or_opened_and_never_silently_replace_a_game(player):
    page = player.open(numbered("puss", 9, "stock-r1")).page
    error = page.locator("#import-error")

    def open_file(data):
        page.set_input_files(
            "#record-file", {"name": "game.txt", "mimeType": "text/plain", "buffer": data}
        )

    player.menu("Share and import")
    page.fill("#record-text", "game: <b>puss</b>x\ndeal: 1")
    player.press("Open")
    expect(error).to_contain_text('no game called "<b>puss</b>x"')
    open_file(b"")
    expect(error).to_contain_text("The file is empty")
    open_file(b"x" * (2**20 + 1))
    expect(error).to_contain_text("larger than 1 MB")
    page.fill(
        "#record-text", "My table\nGame: Puss in the Corner\nDeck: " + RISING.replace("TH", "10♥")
    )
    player.press("Open")
    player.press("Keep playing")
    assert player.check().history.deal.number == 9
    player.menu("Share and import")
    open_file(write_record(won_game("puss", -1)).encode("utf-16"))
    player.press("Give it up")
    player.make(won_game("puss").moves[-1])
    assert (player.status, player.results()) == ("won", {})
