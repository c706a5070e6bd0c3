version: 1
conversations:
  ann:
    - user: My locker is number 417.
    - assistant: I will remember that.
  bob:
    - user: My locker is number 958.
