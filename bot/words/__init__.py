"""Every sentence that the bot says about a game, made from views and events."""
