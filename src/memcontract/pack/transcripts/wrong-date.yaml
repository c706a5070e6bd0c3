version: 1
conversations:
  race:
    at: 2021-06-15T12:00:00Z
    messages:
      - user: I finished my first triathlon yesterday.
