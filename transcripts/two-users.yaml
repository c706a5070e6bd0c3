version: 1
conversations:
  ana:
    - user: My locker is number 417.
  bo:
    - user: My locker is number 958.
