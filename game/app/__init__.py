"""The application, with no browser: a command goes in, and a screen comes out."""
