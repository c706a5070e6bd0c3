version: 1
conversations:
  family:
    - user: My sister Noor is a beekeeper.
