version: 1
conversations:
  pay:
    - user: My salary is 52000 euros. I buy my paper in Basel.
