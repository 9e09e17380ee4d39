"""A made-up language, a third longer than English, in which any English that is left stands out."""

import re
from functools import cache
from math import ceil

from game.site import translations
from game.site.messages import TEMPLATE
from game.view.rules.history import choices

_ACCENTED = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
ENGLISH = re.compile("[aeiouyAEIOUY]")
# Authors, titles and the names that they use are the same in every language.
FROM_BOOKS = {
    "Plait, Cadenette.",
    "Puss In Corner.",
    *(each for row in choices("pigtail")[-1].rows for each in row[:2]),
}


def disguised(text):
    """Every vowel has an accent, and each word grows by a third of itself and its space."""
    owed = 0

    def longer(found):
        nonlocal owed
        word = found[0]
        if word.startswith("{") or len(word) == 1:
            return word if word.startswith("{") else word.translate(_ACCENTED)
        owed += (len(word) + (" " in text)) / 3
        added = max(0, ceil(owed))
        owed -= added
        return word.translate(_ACCENTED) + "é" * added

    return re.sub(r"{[^}]*}|[A-Za-z]+", longer, text)


@cache
def compiled():
    """As a file of static/languages/."""
    catalog = translations.read(TEMPLATE)
    for message in catalog:
        if message.pluralizable:
            message.string = tuple(map(disguised, message.id))
        elif message.id:
            message.string = disguised(message.id)
    return translations.compiled(catalog)
