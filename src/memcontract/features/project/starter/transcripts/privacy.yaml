version: 1
conversations:
  boat:
    - user: My boat is called Marigold.
