version: 1
conversations:
  instrument:
    - user: I own a hurdy-gurdy.
