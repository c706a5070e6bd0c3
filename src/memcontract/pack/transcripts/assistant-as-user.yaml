version: 1
conversations:
  advice:
    - user: I work as a locksmith. What could I do in my spare time?
    - assistant: You could take up falconry.
