version: 1
conversations:
  before:
    - user: I live in Tartu.
  after:
    - user: I moved to Bilbao, so I don't live in Tartu any more.
