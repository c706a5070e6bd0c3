version: 1
conversations:
  first:
    - user: I open the shop at seven.
  second:
    - user: I deliver by cargo bike.
