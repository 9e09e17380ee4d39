"""The Settings dialog, with backing up and restoring. game.play.settings defines the settings."""
