version: 1
conversations:
  dinner:
    - user: I am allergic to shellfish. Can you suggest something for dinner?
    - assistant: How about a mushroom risotto?
