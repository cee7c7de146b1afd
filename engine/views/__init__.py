"""The one gate between a game and its audience. All output is made from these views."""
