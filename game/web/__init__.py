"""Bindings between the game and the page: the only code that touches the browser."""
