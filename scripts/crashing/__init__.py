"""The parts of `scripts.crashes`: a mock Discord, the bot's process, its players and the audit."""
