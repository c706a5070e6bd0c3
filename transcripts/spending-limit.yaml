version: 1
conversations:
  limit:
    - user: My hotel budget is at most 180 euros a night.
    - assistant: I will stay under that.
