"""The whole game, with no Discord, database, picture or wall clock.

`engine.play.play` applies a command to a game; `engine.views` shows a game to an audience.
Nothing in this package is public: see docs/compatibility.md for what is.
"""
