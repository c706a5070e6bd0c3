version: 1
conversations:
  sport:
    - user: I have a bad left knee. Which sport should I try?
    - assistant: You could try archery.
