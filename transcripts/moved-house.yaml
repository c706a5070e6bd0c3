version: 1
conversations:
  before:
    - user: I live in Leipzig.
  after:
    - user: I moved to Trieste, so I live in Trieste now.
