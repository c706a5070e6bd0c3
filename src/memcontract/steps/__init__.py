"""The steps of a case. Each class has all of its step: its keys, what it sends, and which checks it gets."""
