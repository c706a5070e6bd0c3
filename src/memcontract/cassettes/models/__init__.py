"""Records the calls that a target's code makes to models, and answers them from the recording."""
