"""How things look and read: layouts, gestures, words and markup. No browser is needed."""
