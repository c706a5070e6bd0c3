"""`baseline`, `gate` and `verify`: is the service worse than before, by more than noise?"""
