"""Files as people really save them. Knows nothing of questions or places."""
