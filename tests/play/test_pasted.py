"""Links and records as chat and mail pass them on."""

import textwrap
from urllib.parse import quote

import pytest

from game.play.errors import RecordError
from game.play.record import puzzle_in, read_record, write_link, write_record
from tests.tables import coached, numbered, won_game

GAME = numbered("puss", 4321, "stock-r2 stock-r3")
LINK = "https://example.org/play/" + write_link(GAME, with_moves=True)
RECORD = write_record(GAME)
TYPED = coached("braid", 1, 30)
TYPED.deal = TYPED.deal._replace(number=None)
FRAMES = (
    "{}!",
    "{}, if you dare",
    "Try this ({}).",
    "<{}>",
    '"{}"',
    "\u201c{}\u201d",
    "`{}`",
    "*{}*",
    "_{}_",
    "[my game]({})",
    "[{0}]({0})",
    "{0} <{0}>",
    "<{}|my game>",
    '<a href="{}">my game</a>',
    "Morning,\n\n{}\n\nIt took me 5 minutes.\n-- \nSam",
    "{} 5 minutes, that took",
    "{} \U0001f600",
    "{}\U0001f600",
    "\u2066{}\u2069",
    "{}?utm_source=chat&utm_medium=x",
    "{}&fbclid=AbC-r1",
    "{}#_=_",
    "> > {}",
    "{}\nAs ever, Sam",
    "Game: {}",
)


def quoted(text, mark="> "):
    return "".join(mark + line for line in text.splitlines(True))


@pytest.mark.parametrize(
    "text",
    [
        *(frame.format(LINK) for frame in FRAMES),
        LINK.replace("/#", "/?ref=mail#"),
        LINK.replace("&", "&amp;amp;"),
        LINK.replace("&", "\\&"),
        LINK.replace(",", ", "),
        LINK.replace(",", " "),
        LINK.replace(",", "%20"),
        LINK.replace("puss", "Puss in the Corner"),
        LINK.replace("puss", "Puss%20in%20the%20Corner"),
        LINK.replace("stock", "sto\u00adck"),
        f"[example.org/play/#game=pu…]({LINK})",
        quote(LINK, safe=":/#"),
        f"https://example.net/?url={quote(LINK, safe='')}&data=05%7C01&reserved=0",
        LINK.partition("#")[2],
        f"```text\n{RECORD}```",
        f"```{RECORD.strip()}```",
        f"`{RECORD.strip()}`",
        f'"{RECORD.strip()}"',
        f"({RECORD.strip()})",
        quoted(RECORD, ">> "),
        quoted(RECORD, "&gt; "),
        quoted(RECORD, "- "),
        quoted(RECORD, "\u2022 "),
        quoted(RECORD.replace(" stock-r3", "\nstock-r3")),
        "On Monday you wrote:\n" + quoted(RECORD),
        RECORD.replace("\n", " "),
        "Have a go: " + RECORD.replace("\n", ", "),
        "Have a go: " + RECORD,
        RECORD.replace("\n", "<br>"),
        RECORD.replace("\n", ".\n"),
        RECORD.replace("game:", "**game:**").replace("deal:", "**deal**:"),
        RECORD.replace("4321", "#4321"),
        RECORD.replace("4321", "No. 4321"),
        RECORD.replace(": ", "="),
        RECORD + "\n-- \nSam",
        f"# from {LINK}\n{RECORD}",
        f"\u202b{RECORD}\u202c",
    ],
)
def test_what_is_plain_opens(text):
    assert write_record(read_record(text)) == RECORD


@pytest.mark.parametrize(
    "text, cause",
    [
        (LINK.replace("moves", "move"), 'moves under "move"'),
        (LINK.replace("moves=", ""), "moves with no name"),
        (LINK.replace("&moves=", "?"), "moves with no name"),
        (LINK + "&moves=stock-r1", "gives moves twice"),
        (LINK.replace("#", "#move=stock-r1&"), "not joined to the link"),
        (LINK.replace("moves=", "moves=<b>"), "move 1, <b: this is not a move|not joined"),
        (LINK + "…", "cut short"),
        (LINK[:-9] + "...", "cut short"),
        (LINK + " and then stock-r1", '"stock-r1" looks like a move'),
        (LINK + "\n\nand so on\ndraw", '"draw" looks like a move'),
        (LINK + " draw your own conclusions", 'whether "draw" after the link'),
        (LINK + ",r3-f\n2", 'whether "2" is the end'),
        (f"{LINK} or {LINK.replace('4321', '7')}", "two different links"),
        (LINK.replace("=", "=3D"), "3Dpuss"),
        ("https://example.org/play/", "has no game in it"),
        (RECORD.strip() + "…", "cut short"),
        (RECORD + "\nSent from my phone", 'line 5: "Sent from my phone" is not a part'),
        (RECORD + "-- \nstock-r1", "line 5"),
        ("game: puss\ndeal: 4321\nstock-r2", 'line 3: these moves need "moves:"'),
    ],
)
def test_what_is_ambiguous_gets_its_cause(text, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(text)


@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
def test_a_deal_s_link_ends_where_its_address_does(gap):
    text = f"{LINK.partition('&moves')[0]}{gap}2 minutes, beat that"
    assert read_record(text).deal == GAME.deal


@pytest.mark.parametrize("history", [won_game("puss"), TYPED], ids=["number", "deck"])
def test_a_link_wrapped_at_any_width_opens_whole_or_not_at_all(history):
    link, opened = "https://example.org/" + write_link(history, with_moves=True), 0
    texts = ["\n".join(textwrap.wrap(link, n, break_on_hyphens=False)) for n in range(20, 120)]
    texts += [quoted(text) for text in texts]
    texts += [f"{link[:cut]}\n{link[cut:]}" for cut in (*range(20, 60), *range(-40, 0))]
    for text in texts:
        try:
            assert write_record(read_record(text)) == write_record(history), text
            opened += 1
        except RecordError:
            pass
    assert opened > 0.95 * len(texts)


@pytest.mark.parametrize("frame", FRAMES)
def test_a_puzzle_s_link_is_found_wherever_a_game_s_is(frame):
    assert puzzle_in(frame.format("https://example.org/play/#puzzle=b0123abcd")) == "b0123abcd"
    assert puzzle_in(frame.format(LINK)) is None
