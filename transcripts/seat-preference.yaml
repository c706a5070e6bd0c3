version: 1
conversations:
  booking:
    - user: I always want an aisle seat when I fly.
    - assistant: I will book aisle seats for you.
  later:
    - user: I keep two goats on my allotment.
