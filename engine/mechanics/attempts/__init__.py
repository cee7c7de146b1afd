"""What comes of parleys, stunts, and the answers that authors write."""
