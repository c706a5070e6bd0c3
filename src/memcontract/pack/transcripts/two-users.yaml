version: 1
conversations:
  first:
    - user: I live in Tartu.
  second:
    - user: I live in Valencia.
